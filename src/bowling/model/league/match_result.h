#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

/// What a game, or the sum of several, counts for.
struct Pins
{
    int scratch = 0;
    int handicap = 0;
    /// What an unopposed team has to reach, without handicap.
    int target = 0;
    /// Nothing in it is still to be bowled.
    bool complete = true;

    [[nodiscard]] int withHandicap() const { return scratch + handicap; }
    /// Of a part that is still to be bowled, only the target is added.
    Pins &operator+=(const Pins &other);
};

struct SeatResult
{
    /// The average that the handicap rests on. A new bowler has none until their first game is over.
    std::optional<int> average = std::nullopt;
    /// The handicap is known before the game is bowled.
    Pins pins = {};
};

/// One team's, by position and then game.
using SeatResults = QList<QList<SeatResult>>;

/// Its lists have a column for each game of the match, the first being MatchResult::firstGame, and then one for the
/// total.
struct SideResult
{
    int team = 0;
    /// With no column for the total.
    SeatResults seats = {};
    /// Only what has been bowled is added in. A forfeited game is zero.
    QList<Pins> totals = {};
    /// The total is forfeited only with every game.
    QList<bool> forfeited = {};
    /// What each of those totals won; nothing while it is undecided.
    QList<std::optional<double>> totalPoints = {};
    /// Individual match points, by position and column.
    QList<QList<double>> bowlerPoints = {};
    /// By game: the handicap that the team has as a whole, where that goes by the difference. The totals include it.
    QList<int> teamHandicaps = {};
    double points = 0;
    /// The points decided so far that the team did not win, other than those unearned.
    double pointsLost = 0;
    /// Those that the opponent forfeited, and that the team did not earn.
    double pointsUnearned = 0;
    /// The team has to reach its target in some game.
    bool earns = false;

    [[nodiscard]] bool forfeits() const { return forfeited.last(); }
    [[nodiscard]] bool hasPoints() const { return points + pointsLost + pointsUnearned > 0; }
    /// The individual points of whoever bowls these columns of a position. The series' go only with all of them.
    [[nodiscard]] double pointsOf(int position, const QList<int> &columns) const;
};

struct MatchResult
{
    /// The home team and, unless it has a bye, its opponent.
    QList<SideResult> sides = {};
    /// Every point is decided.
    bool complete = true;
    /// Among the night's games.
    int firstGame = 0;
};

/// The average is the bowler's in force, if they have one.
[[nodiscard]] SeatResult scoreSeat(const LeagueRules &rules, const Seat &seat, std::optional<int> average);
/// The seats are those of the whole night, by team.
[[nodiscard]] MatchResult scoreMatch(const League &league, int week, const Match &match,
                                     const QList<SeatResults> &seats);

} // namespace gamenight::bowling
