#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

/// What the set-up asks for, whether for a new league or to change one.
struct LeaguePlan : LeagueSetup
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeaguePlan)

public:
    /// The play-off's weeks come on top.
    int weekCount = 0;
    QDate firstDate = {};
    /// The league's own schedule, from week 1: dates and matches alone. What it leaves out is drawn.
    QList<Week> grid = {};
    /// The teams that resize() dropped, in case it is asked for more again.
    QList<Team> setAside = {};

    /// A league of the usual size, with no names yet.
    [[nodiscard]] static LeaguePlan blank(QDate today);
    [[nodiscard]] static LeaguePlan of(const League &league);
    /// The same teams and rules, entering with the averages that they finished on.
    [[nodiscard]] static LeaguePlan nextSeason(const League &league, QDate today);

    /// Adds or drops teams and positions at the end, but first drops any team that has no bowlers. A bowler who loses
    /// their position becomes a reserve, and a reserve takes a new one.
    void resize(int teamsWanted, int bowlersEach);
    /// Into parts as equal as can be, each perhaps ending on a position round.
    void divide(int parts, bool positionRoundEach);
    /// Drops the reserves and substitutes that are blank or have joined a line-up, and the names that were typed since
    /// the start and are listed no more: storing them would add them to the club.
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
    void applyWeeks(League &league, const League &before) const;
    void applyGrid(League &league) const;
};

/// Whole rounds, enough of them for a term.
[[nodiscard]] int suggestedWeeks(int teams);

} // namespace gamenight::bowling
