#include "bowling/view/league/race_lanes.h"

#include "bowling/model/league/pairing.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/team_ball.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

QList<LaneRace::Lane> lanesOfSeason(const Season &season)
{
    const QList<TeamStanding> teams = season.teams();
    const double best = teams.isEmpty() ? 0 : season.merit(teams.first());
    QList<LaneRace::Lane> lanes;
    for (const TeamStanding &team : teams) {
        lanes.append({season.league().teamName(team.team), teamColor(team.team), LeagueText::points(team.points),
                      best > 0 ? season.merit(team) / best : 0});
    }
    return lanes;
}

QList<LaneRace::Lane> lanesOfMatch(const Season &season, int match)
{
    // The lane is as long as a night of such games, so that the balls roll on as the scores come.
    constexpr int goodGame = 220;
    const League &league = season.league();
    const QList<SideResult> &sides = season.results(season.weeksCounted())[match].sides;
    QList<LaneRace::Lane> lanes;
    int length = goodGame * league.teamSize * league.gamesPerMatch();
    const auto add = [&](const QString &name, const QColor &ball, int pins) {
        lanes.append({name, ball, LeagueText::pins(pins), static_cast<double>(pins)});
        length = std::max(length, pins);
    };
    for (const SideResult &side : sides) {
        const bool withHandicap = league.rulesIn(season.weeksCounted()).pointsWithHandicap && !side.earns;
        add(league.teamName(side.team), teamColor(side.team),
            withHandicap ? side.totals.last().withHandicap() : side.totals.last().scratch);
    }
    if (sides.size() == 1 && sides.first().earns) {
        add(LaneRace::tr("Pins to reach"), Qt::gray, sides.first().totals.last().target);
    }
    for (LaneRace::Lane &lane : lanes) {
        lane.share /= length;
    }
    return lanes;
}

QList<LaneRace::Lane> lanesOfWeek(const Season &season, int week)
{
    const League &league = season.league();
    if (!league.contains({week}) || (awaitsPairing(league, week) && !league.night(week).isStarted())) {
        return {};
    }
    const QList<Match> &matches = league.night(week).matches;
    const QList<MatchResult> results = week <= season.weeksCounted() ? season.results(week) : QList<MatchResult>();
    QList<LaneRace::Lane> lanes;
    for (int index = 0; index < matches.size(); ++index) {
        const Match &match = matches[index];
        for (int side = 0; side < (match.isBye() ? 1 : 2); ++side) {
            const int team = side == 0 ? match.home : match.away;
            lanes.append(
                {u"%1   %2"_s.arg(QString::number(match.lane + side), league.teamName(team)), teamColor(team)});
            if (const SideResult result = results.value(index).sides.value(side); result.hasPoints()) {
                lanes.last().figure = LeagueText::points(result.points);
                lanes.last().share = result.points / (result.points + result.pointsLost + result.pointsUnearned);
            }
        }
    }
    return lanes;
}

} // namespace gamenight::bowling
