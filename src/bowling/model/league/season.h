#pragma once

#include "bowling/model/league/match_result.h"

#include <QHash>

namespace gamenight::bowling {

/// The best complete game and series so far; zero if there is none.
struct Highs
{
    int game = 0;
    int series = 0;
    int handicapGame = 0;
    int handicapSeries = 0;
};

struct TeamStanding
{
    int team = 0;
    /// From 1. Teams level on points and pins share one.
    int rank = 0;
    double points = 0;
    double pointsLost = 0;
    int scratchPins = 0;
    /// Scratch pins plus handicap.
    int handicapPins = 0;
    Highs highs = {};
};

/// Only what the bowler really bowled: an absence counts for the team alone.
struct BowlerStanding
{
    QString name = {};
    /// noTeam for a substitute or a former regular.
    int team = noTeam;
    int games = 0;
    int pins = 0;
    /// The entering average until they have bowled.
    std::optional<int> average = std::nullopt;
    /// For the following week.
    std::optional<int> handicap = std::nullopt;
    /// Individual match points.
    double points = 0;
    Highs highs = {};
};

/// A league's results and standings after some of its weeks. They are always worked out from the scores, week by week,
/// so a correction carries through to all that follows.
class Season
{
public:
    Season(League league, int weeksCounted);
    /// As things stand today.
    explicit Season(const League &league);

    [[nodiscard]] const League &league() const { return m_league; }
    [[nodiscard]] int weeksCounted() const { return static_cast<int>(m_results.size()); }
    /// In the order of the week's matches.
    [[nodiscard]] const QList<MatchResult> &results(int week) const { return m_results[week]; }
    /// The week to enter scores for: the last one counted while it lacks some, else the next.
    [[nodiscard]] int weekDue() const;
    /// Best first.
    [[nodiscard]] QList<TeamStanding> teams() const;
    /// Everyone on the roster or who has bowled, by name.
    [[nodiscard]] QList<BowlerStanding> bowlers() const;

private:
    void addWeek(int week);
    void addTeamNight(const Side &side, const SideResult &result);
    void addBowlersNight(const Side &side, const SideResult &result);
    [[nodiscard]] std::optional<int> averageInForce(const QString &bowler, int games, int pins) const;

    League m_league;
    QList<QList<MatchResult>> m_results;
    QList<TeamStanding> m_teams;
    QHash<QString, BowlerStanding> m_bowlers;
};

} // namespace gamenight::bowling
