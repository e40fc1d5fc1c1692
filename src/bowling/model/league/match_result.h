#pragma once

#include "bowling/model/league/league.h"

#include <functional>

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
    Pins &operator+=(const Pins &other);
};

struct SeatResult
{
    /// The average that the handicap rests on. A new bowler has none until their first game is over.
    std::optional<int> average = std::nullopt;
    /// The handicap is known before the game is bowled.
    Pins pins = {};
};

struct SideResult
{
    int team = 0;
    /// By position, then game.
    QList<QList<SeatResult>> seats = {};
    /// The team's games and then their total. Only what has been bowled is added in.
    QList<Pins> totals = {};
    /// What each of those totals won; nothing while it is undecided.
    QList<std::optional<double>> totalPoints = {};
    /// Individual match points, by position and game; those for the series come last.
    QList<QList<double>> bowlerPoints = {};
    double points = 0;
    /// The points decided so far that the team did not win.
    double pointsLost = 0;
    /// The team has to reach its targets.
    bool earns = false;

    [[nodiscard]] Pins series(int position) const;
    /// The individual points of whoever bowls these games of a position. The series' go only with all of them.
    [[nodiscard]] double pointsOf(int position, const QList<int> &games) const;
};

struct MatchResult
{
    /// The home team and, unless it has a bye, its opponent.
    QList<SideResult> sides = {};
    /// Every point is decided.
    bool complete = true;
};

/// A bowler's average for a game of the night, if they have one.
using AverageLookup = std::function<std::optional<int>(const QString &bowler, int game)>;

[[nodiscard]] MatchResult scoreMatch(const LeagueSetup &league, const Week &week, const Match &match,
                                     const AverageLookup &averageOf);

} // namespace gamenight::bowling
