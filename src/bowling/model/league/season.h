#pragma once

#include "bowling/model/league/week_result.h"

namespace gamenight::bowling {

struct BowlerStanding : BowlerTally
{
    BowlerId id = BowlerId::None;
    QString name = {};
    /// noTeam for a substitute or a former regular.
    int team = noTeam;
    /// Their own; the entering average until they have bowled.
    std::optional<int> average = std::nullopt;
    /// The average that the following week's handicap rests on. It differs from their own while the entering average
    /// holds, and where a floor does.
    std::optional<int> handicapAverage = std::nullopt;
    /// For the following week.
    std::optional<int> handicap = std::nullopt;
};

/// A league's results and standings after some of its weeks. They are always worked out from the scores, week by week,
/// so a correction carries through to all that follows.
class Season
{
public:
    Season() = default;
    Season(League league, int weeksCounted);
    /// The same, but the first weeks are taken from another season for as long as nothing in them differs.
    Season(League league, int weeksCounted, const Season &known);
    /// As things stand today.
    explicit Season(const League &league);

    [[nodiscard]] const League &league() const { return m_league; }
    [[nodiscard]] int weeksCounted() const { return static_cast<int>(m_weeks.size()); }
    /// The same league after that week, earlier or later.
    [[nodiscard]] Season after(int week) const { return {m_league, week, *this}; }

    /// Of a week that is counted.
    [[nodiscard]] const WeekResult &weekResult(int week) const { return m_weeks[week - 1]; }
    /// In the order of the week's matches.
    [[nodiscard]] const QList<MatchResult> &results(int week) const { return weekResult(week).matches; }
    /// The week to enter scores for: the last one counted while it lacks some, else the next.
    [[nodiscard]] int weekDue() const;

    /// Over the whole season, best first.
    [[nodiscard]] QList<TeamStanding> teams() const;
    /// Over those of these weeks that are counted, such as one of League::parts(); of one division, if it is named.
    [[nodiscard]] QList<TeamStanding> teams(WeekRange weeks, const std::optional<QString> &division = {}) const;
    /// What teams rank by before their pins: their points, or their share of them.
    [[nodiscard]] double merit(const TeamStanding &team) const;
    /// Everyone on the roster or who has bowled, by name.
    [[nodiscard]] QList<BowlerStanding> bowlers() const;

private:
    [[nodiscard]] QList<TeamStanding> ranked(WeekRange weeks, const std::optional<QString> &division) const;

    League m_league;
    QList<WeekResult> m_weeks;
};

} // namespace gamenight::bowling
