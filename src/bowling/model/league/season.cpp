#include "bowling/model/league/season.h"

#include "common/model/search_key.h"

#include <algorithm>

namespace gamenight::bowling {

Season::Season(League league, int weeksCounted)
    : Season(std::move(league), weeksCounted, Season())
{
}

Season::Season(League league, int weeksCounted, const Season &known)
    : m_league(std::move(league))
{
    const League &own = m_league;
    const League &other = known.league();
    // Lists that were not touched still share their data, so these comparisons cost next to nothing.
    bool same = static_cast<const LeagueSetup &>(own) == other && own.weekCount() == other.weekCount();
    for (int week = 1; week <= qMin(weeksCounted, own.weekCount()); ++week) {
        same = same && week <= known.weeksCounted() && own.night(week) == other.night(week);
        m_weeks.append(same ? known.weekResult(week)
                            : scoreWeek(own, week, week == 1 ? carriedTallies(own) : m_weeks.constLast().bowlers));
    }
}

Season::Season(const League &league)
    : Season(league, league.weeksBowled())
{
}

int Season::weekDue() const
{
    const int last = weeksCounted();
    for (int match = 0; last > 0 && match < results(last).size(); ++match) {
        if (!results(last)[match].complete && m_league.night(last).matches[match].timing != Match::Timing::Postponed) {
            return last;
        }
    }
    return qMin(last + 1, m_league.weekCount());
}

double Season::merit(const TeamStanding &team) const
{
    return m_league.rulesIn(weeksCounted()).rankByShare ? team.share() : team.points;
}

QList<TeamStanding> Season::ranked(WeekRange weeks, const std::optional<QString> &division) const
{
    QList<TeamStanding> table;
    for (int team = 0; team < m_league.teamCount(); ++team) {
        if (division && m_league.teams[team].division != *division) {
            continue;
        }
        TeamStanding standing{.team = team};
        if (const CarriedTotals &before = m_league.teams[team].before; weeks.contains(m_league.weeksBefore)) {
            standing.add({.points = before.points,
                          .pointsLost = before.pointsLost,
                          .scratchPins = before.scratchPins,
                          .handicapPins = before.handicapPins});
        }
        for (int week = weeks.first; week <= weeks.last; ++week) {
            standing.add(weekResult(week).teams[team]);
        }
        table.append(standing);
    }
    const bool withHandicap = m_league.rulesIn(weeksCounted()).rankByHandicapPins;
    const auto key = [&](const TeamStanding &team) {
        return std::pair(merit(team), withHandicap ? team.handicapPins : team.scratchPins);
    };
    std::sort(table.begin(), table.end(), [&](const TeamStanding &a, const TeamStanding &b) {
        return key(a) == key(b) ? a.team < b.team : key(a) > key(b);
    });
    for (int index = 0; index < table.size(); ++index) {
        const bool level = index > 0 && key(table[index]) == key(table[index - 1]);
        table[index].rank = level ? table[index - 1].rank : index + 1;
    }
    return table;
}

QList<TeamStanding> Season::teams() const
{
    return teams({1, m_league.regularWeeks()});
}

QList<TeamStanding> Season::teams(WeekRange weeks, const std::optional<QString> &division) const
{
    weeks.last = qMin(weeks.last, weeksCounted());
    QList<TeamStanding> table = ranked(weeks, division);
    if (weeks.last > qMax(weeks.first, m_league.weeksBefore)) {
        for (const TeamStanding &earlier : ranked({weeks.first, weeks.last - 1}, division)) {
            std::ranges::find(table, earlier.team, &TeamStanding::team)->previousRank = earlier.rank;
        }
    }
    return table;
}

QList<BowlerStanding> Season::bowlers() const
{
    const BowlerTallies tallies = m_weeks.isEmpty() ? carriedTallies(m_league) : m_weeks.last().bowlers;
    const LeagueRules &rules = m_league.rulesIn(weeksCounted() + 1);
    QMap<std::pair<QString, BowlerId>, BowlerStanding> byName;
    for (const auto &[id, member] : m_league.members.asKeyValueRange()) {
        BowlerStanding bowler{tallies.value(id), id, member.name, m_league.teamOf(id)};
        if (bowler.team == noTeam && bowler.games == 0 && !m_league.substitutes.contains(id)) {
            continue;
        }
        bowler.handicapAverage = averageInForce(rules, member.enteringAverage, bowler.games, bowler.pins);
        bowler.average = bowler.games > 0 ? bowler.pins / bowler.games : bowler.handicapAverage;
        if (bowler.handicapAverage) {
            bowler.handicap = rules.handicapFor(*bowler.handicapAverage);
        }
        byName.insert({searchKey(member.name), id}, bowler);
    }
    return byName.values();
}

} // namespace gamenight::bowling
