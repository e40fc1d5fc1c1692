#pragma once

#include "bowling/model/game_details.h"
#include "bowling/model/league_slot.h"
#include "bowling/model/rules.h"

#include <QDate>
#include <QString>

#include <optional>
#include <vector>

// The rows of the club's database, as plain values.
namespace gamenight::bowling {

/// Zero stands for none.
using RecordId = qint64;

/// An id for a new game or sheet. It is made without the database, so that a game keeps its identity through undo and
/// redo and while the disk refuses it. Later ids are larger.
[[nodiscard]] RecordId newRecordId();
/// The first of so many ids in a row.
[[nodiscard]] RecordId newRecordIds(qint64 count);

struct BowlerRecord
{
    RecordId id = 0;
    QString name;
    bool retired = false;

    bool operator==(const BowlerRecord &) const = default;
};

/// One bowler's game: a line of a scoresheet, or a total alone.
struct GameRecord
{
    RecordId id = 0;
    /// Empty for a guest. Storing a name that the club lacks adds that bowler.
    QString bowler{};
    /// Invalid for an undated game.
    QDate date{};
    /// The bowler's first, second... game of that night; 0 if unknown.
    int number = 0;
    Rules rules = Rules::Standard;
    /// From toLosslessMarks(). Empty for a game with only a total.
    QString balls{};
    /// Only a finished game has one.
    std::optional<int> score{};
    LeagueSlot slot{};
    /// The sheet that it is a line of, if any. Set by ClubStore::saveSheet().
    RecordId sheet = 0;
    GameDetails details{};

    bool operator==(const GameRecord &) const = default;
};

/// Enough for the user to find it: "Ann (17 Mar 2026, 167)".
[[nodiscard]] QString describeGame(const GameRecord &game);

struct SheetRecord
{
    RecordId id = 0;
    /// What the sheet holds beyond its games, such as teams and handicaps, as JSON. The store does not read it.
    QString setup;
    /// From top to bottom, empty lines too.
    std::vector<GameRecord> games;

    bool operator==(const SheetRecord &) const = default;
};

/// Which games to read. What is left unset does not narrow the choice.
struct GameFilter
{
    enum class Kind { Any, League, Practice };
    /// Started games have a ball or a total. The rest are the empty lines of sheets.
    enum class Progress { Any, Started, Finished };

    Progress progress = Progress::Finished;
    RecordId bowler = 0;
    /// Both ends included. Either one leaves out undated games.
    QDate from{};
    QDate to{};
    Kind kind = Kind::Any;
    RecordId league = 0;
    std::optional<Rules> rules{};
    /// An empty text asks for the games that name none.
    std::optional<QString> ball{};
    std::optional<QString> centre{};
    std::optional<QString> pattern{};
};

} // namespace gamenight::bowling
