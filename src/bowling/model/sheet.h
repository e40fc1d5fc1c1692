#pragma once

#include "bowling/model/bowling_game.h"
#include "bowling/model/league_slot.h"

#include "bowling/model/game_details.h"
#include <QDate>
#include <QStringList>

namespace gamenight::bowling {

constexpr int maxLines = 12;

/// One bowler's game on a sheet.
struct SheetLine
{
    /// Names the stored game, and stays the same through undo and redo. 0 until the sheet is opened.
    qint64 id = 0;
    /// Empty for a guest.
    QString name = {};
    BowlingGame game = {};
    /// The score of a game known only by its total. Such a line has no balls and takes no turn.
    std::optional<int> total = std::nullopt;
    /// An index into the sheet's teams, or 0 if it has none.
    int team = 0;
    int handicap = 0;
    /// The total was set by a league for an absent bowler or a vacancy. It cannot be edited and is nobody's game.
    bool standIn = false;
    /// The bowler's first, second... game of that night; 0 if unknown.
    int number = 0;
    LeagueSlot slot = {};
    /// Set if the game was given another date than its sheet's.
    std::optional<QDate> ownDate = std::nullopt;
    GameDetails details = {};

    /// Whether it holds a ball or a total.
    [[nodiscard]] bool isStarted() const { return total || !game.isEmpty(); }
    /// Without handicap, like the next two. Nothing until the game is over.
    [[nodiscard]] std::optional<int> score() const;
    [[nodiscard]] int scoreSoFar() const { return total ? *total : game.scoreSoFar(); }
    [[nodiscard]] int maxPossible() const { return total ? *total : game.maxPossible(); }

    bool operator==(const SheetLine &) const = default;
};

/// The game of a league match that a sheet stands for. The numbers are the league's own.
struct MatchGame
{
    qint64 leagueId = 0;
    int week = 1;
    /// The id of its home team.
    int match = 0;
    int game = 0;

    bool operator==(const MatchGame &) const = default;
};

/// A ball box on one line of a sheet.
struct SheetPosition
{
    int line = 0;
    BallPosition box = {};

    bool operator==(const SheetPosition &) const = default;
};

struct TeamScore
{
    int scratch = 0;
    int handicap = 0;
    bool complete = true;

    [[nodiscard]] int total() const { return scratch + handicap; }
};

/// One game for 1 to maxLines bowlers, all under the same rules. Whose turn it is follows from the balls.
struct Sheet
{
    /// Shared by the games bowled together. 0 until the sheet is opened.
    qint64 id = 0;
    /// Null if unknown.
    QDate date = {};
    /// Shown above the lines; empty for a casual game.
    QString title = {};
    /// Empty for a casual game. The lines of a team follow each other.
    QStringList teams = {};
    std::vector<SheetLine> lines = {SheetLine{}};
    /// In a league match, the line-up and the rules cannot be changed from the sheet.
    std::optional<MatchGame> match = std::nullopt;

    [[nodiscard]] int lineCount() const { return static_cast<int>(lines.size()); }
    [[nodiscard]] const SheetLine &line(int index) const { return lines.at(static_cast<size_t>(index)); }
    [[nodiscard]] SheetLine &line(int index) { return lines.at(static_cast<size_t>(index)); }
    /// The line's name, or "Guest 2".
    [[nodiscard]] QString displayName(int index) const;
    /// Whether another line than this one has that bowler.
    [[nodiscard]] bool hasElsewhere(const QString &name, int index) const;

    /// Whether the line is the first of a team.
    [[nodiscard]] bool startsTeam(int index) const;

    [[nodiscard]] Rules rules() const { return lines.front().game.rules(); }
    /// Rescores the lines. False if that cleared balls which the rules do not allow.
    bool setRules(Rules rules);
    /// Dates every line, those with a date of their own too.
    void setDate(QDate day);

    [[nodiscard]] bool canChangeLineUp() const { return !match; }
    [[nodiscard]] bool canAddLine() const { return canChangeLineUp() && lineCount() < maxLines; }
    [[nodiscard]] bool canRemoveLine() const { return canChangeLineUp() && lineCount() > 1; }
    [[nodiscard]] bool canMoveLine(int index, int step) const;
    [[nodiscard]] bool canSetTotal(int index) const { return !line(index).standIn; }
    /// These four do nothing unless the question above allows it.
    void addLine();
    void removeLine(int index);
    void moveLine(int index, int step);
    /// Replaces the line's balls; with no total, it takes balls again. Throws BowlingError if no game scores that.
    void setTotal(int index, std::optional<int> total);

    /// Whether any ball or total has been entered, and whether all have.
    [[nodiscard]] bool isStarted() const;
    [[nodiscard]] bool isComplete() const;
    /// The ball that a team bowls next: in the earliest unfinished frame, that of whoever began it or comes first.
    [[nodiscard]] std::optional<SheetPosition> turn(int team = 0) const;
    /// That team's turn, or another's once it has finished.
    [[nodiscard]] std::optional<SheetPosition> nextTurn(int team = 0) const;
    [[nodiscard]] TeamScore teamScore(int team) const;

    /// The same bowlers and rules on a new, empty sheet.
    [[nodiscard]] Sheet nextGame(QDate day) const;
    /// Within one day, a bowler who has yet to start keeps the ball, centre and pattern of the game before.
    void carryDetails(const Sheet &previous);

    bool operator==(const Sheet &) const = default;
};

} // namespace gamenight::bowling
