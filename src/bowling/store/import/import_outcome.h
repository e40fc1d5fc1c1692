#pragma once

#include "bowling/store/import/file_reading.h"
#include "bowling/store/import/game_matching.h"

namespace gamenight::bowling {

struct GameChange
{
    GameMatch::Kind kind = GameMatch::Kind::OtherScore;
    RowPlace place;
    QString bowler;
    QDate date;
    int before = 0;
    /// None if the bowler is now absent.
    std::optional<int> after;
    QString formerBowler{};
    QDate formerDate{};

    [[nodiscard]] QString describe() const;
};

/// What the file has of one bowler.
struct ImportedBowler
{
    /// Empty for guests.
    QString name;
    int games = 0;
    qint64 pins = 0;
    /// Among the games.
    int newGames = 0;
    bool isNewToClub = false;
};

/// A row's absent, blind or vacant scores.
struct ImportedAbsence
{
    RowPlace place;
    /// Empty for a vacancy.
    QString bowler;
    QDate date;

    [[nodiscard]] QString describe() const;
};

/// What an import did, or would do.
struct ImportOutcome
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ImportOutcome)

public:
    /// Why nothing was stored: the first question that is open.
    enum class Obstacle {
        None,
        Encoding,
        Sheets,
        Summary,
        Columns,
        NoScores,
        Bowler,
        BowlerColumns,
        DateOrder,
        BadRows,
        Names,
        Changes,
        League
    };

    Obstacle obstacle = Obstacle::None;
    FileReading reading;
    int imported = 0;
    int duplicates = 0;
    int corrected = 0;
    /// In the file, but deleted in the club since.
    int deleted = 0;
    bool restoresDeleted = false;
    /// Among the imported.
    int undated = 0;
    int ofGuests = 0;
    int ofZero = 0;
    /// By name.
    std::vector<ImportedBowler> bowlers;
    std::vector<GameChange> changes;
    std::vector<ImportProblem> problems;
    std::vector<ImportedAbsence> absences;
    std::vector<RowPlace> figureRows;
    std::vector<NameDoubt> nameDoubts;
    /// By a league that the file or the request names, the one that has its games already.
    QMap<QString, QString> twinLeagues;
    /// Its rows have weeks, teams and opponents, but no column names their league.
    bool couldBeLeague = false;
    /// The league that has the file's games, or awaits them, if none was named.
    QString formerLeague;
    /// Those that the import makes, with the rules that they would get unasked.
    QMap<QString, LeagueRules> newLeagues;
    /// Why a league could not be made or extended.
    QStringList leagueProblems;
    /// A league is filled from a file that has handicaps of its own.
    bool passesOverHandicaps = false;
    bool repeatsDates = false;
    bool followsKeptDateOrder = false;

    /// A row may have several problems.
    [[nodiscard]] int badRows() const;
    [[nodiscard]] bool hasChanges() const { return !changes.empty() || !twinLeagues.isEmpty(); }
    [[nodiscard]] QStringList describeTwinLeagues() const;
    /// Sentences on what may not be meant, such as new games that lack a date or a name.
    [[nodiscard]] QStringList cautions() const;
    /// Sentences on what the file has beside new games.
    [[nodiscard]] QStringList passedOver() const;
    /// The counts, for people, of an import that is done.
    [[nodiscard]] QString describe() const;
};

} // namespace gamenight::bowling
