#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

/// What the set-up asks for, whether for a new league or to change one.
struct LeaguePlan : LeagueSetup
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeaguePlan)

public:
    int weekCount = 0;
    QDate firstDate = {};
    /// The teams that resize() dropped, in case it is asked for more again.
    QList<Team> setAside = {};

    /// A league of the usual size, with no names yet.
    [[nodiscard]] static LeaguePlan blank(QDate today);
    [[nodiscard]] static LeaguePlan of(const League &league);
    /// The same teams and rules, entering with the averages that they finished on.
    [[nodiscard]] static LeaguePlan nextSeason(const League &league, QDate today);

    /// Adds or drops teams and positions at the end, but first drops any team that has no bowlers.
    void resize(int teamsWanted, int bowlersEach);
    /// Drops the substitutes that are blank or have joined a team, and the averages of names that were typed since the
    /// start and are listed no more: storing them would add those names to the club.
    void dropStrayEntries(const LeaguePlan &start);

    /// Each throws an Error that says what to mend.
    void checkSeason() const;
    void checkRoster() const;

    [[nodiscard]] League create() const;
    /// Nothing that was bowled is lost: line-ups change from the next week, and a team that joins is scheduled in
    /// each week to come in which nothing is bowled. Throws Error if the plan has no room for what was bowled.
    void applyTo(League &league) const;

private:
    void checkFits(const League &league) const;
    void applyLineUp(League &league, int week, int team) const;
};

/// Whole rounds, enough of them for a term.
[[nodiscard]] int suggestedWeeks(int teams);
/// How many weeks a league must keep for the sake of their scores.
[[nodiscard]] int weeksInUse(const League &league);

} // namespace gamenight::bowling
