#pragma once

#include "bowling/model/league/match_result.h"

#include <QHash>

namespace gamenight::bowling {

/// The best complete game and series; zero if there is none.
struct Highs
{
    int game = 0;
    int series = 0;
    int handicapGame = 0;
    int handicapSeries = 0;

    void add(const Highs &other);
};

struct TeamStanding
{
    int team = 0;
    /// From 1. Teams level on points and pins share one.
    int rank = 0;
    /// In the same table a week before; zero if that was its first week.
    int previousRank = 0;
    double points = 0;
    double pointsLost = 0;
    /// Forfeited by an opponent, and not earned.
    double pointsUnearned = 0;
    int scratchPins = 0;
    /// Scratch pins plus handicap.
    int handicapPins = 0;
    Highs highs = {};

    /// Won, over won, lost and unearned: from 0 to 1.
    [[nodiscard]] double share() const;
    void add(const TeamStanding &other);
};

/// Only what a bowler really bowled: an absence counts for the team alone.
struct BowlerTally
{
    int games = 0;
    int pins = 0;
    /// Individual match points.
    double points = 0;
    Highs highs = {};
    /// Their first games, as many as League's openingGames(), for a bowler who has no entering average to improve on.
    int openingGames = 0;
    int openingPins = 0;
};

using BowlerTallies = QHash<BowlerId, BowlerTally>;

struct WeekResult
{
    /// By team, for the whole night.
    QList<SeatResults> seats = {};
    /// In the order of the week's matches.
    QList<MatchResult> matches = {};
    /// By team: what this week adds to the standings.
    QList<TeamStanding> teams = {};
    /// This week's alone.
    QHash<BowlerId, Highs> bowlerHighs = {};
    /// The season's, this week included.
    BowlerTallies bowlers = {};
};

/// What the bowlers brought to a league that was taken up in mid-season.
[[nodiscard]] BowlerTallies carriedTallies(const League &league);
/// How many games make the average that a bowler without an entering one improves on.
[[nodiscard]] int openingGames(const League &league);
/// The one that handicaps and absentees' scores rest on, after so many games.
[[nodiscard]] std::optional<int> averageInForce(const LeagueRules &rules, std::optional<int> entering, int games,
                                                int pins);
[[nodiscard]] WeekResult scoreWeek(const League &league, int week, const BowlerTallies &before);

} // namespace gamenight::bowling
