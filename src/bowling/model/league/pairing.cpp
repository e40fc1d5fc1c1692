#include "bowling/model/league/pairing.h"

#include "bowling/model/league/schedule.h"

#include <algorithm>
#include <bit>

namespace gamenight::bowling {

namespace {

using TeamPairs = QList<std::pair<int, int>>;

/// All teams as one, unless the league has divisions.
QList<std::optional<QString>> rankingGroups(const League &league)
{
    const QStringList divisions = league.divisions();
    return divisions.isEmpty() ? QList<std::optional<QString>>(1)
                               : QList<std::optional<QString>>(divisions.begin(), divisions.end());
}

TeamPairs neighbours(const QList<int> &teams)
{
    TeamPairs pairs;
    for (qsizetype index = 0; index < teams.size(); index += 2) {
        pairs.append({teams[index], teams.value(index + 1, noTeam)});
    }
    return pairs;
}

/// First meets second, and so on down each division. The teams that are left over meet each other.
TeamPairs positionPairs(const Season &season, int week)
{
    const League &league = season.league();
    const WeekRange part = league.parts().at(league.partOf(week));
    QList<int> order;
    QList<int> leftOver;
    for (const std::optional<QString> &division : rankingGroups(league)) {
        // A part that opens on a position round has no standings of its own yet.
        for (const TeamStanding &team : season.teams({part.first < week ? part.first : 1, week - 1}, division)) {
            order << team.team;
        }
        if (order.size() % 2 == 1) {
            leftOver << order.takeLast();
        }
    }
    return neighbours(order + leftOver);
}

/// What a team made of a night of the play-off: its points, then the pins that count.
std::pair<double, int> playOffScore(const Season &season, int week, int team)
{
    const League &league = season.league();
    std::pair<double, int> score;
    for (const MatchResult &match : season.results(week)) {
        if (const auto side = std::ranges::find(match.sides, team, &SideResult::team); side != match.sides.end()) {
            const Pins &total = side->totals.last();
            score.first += side->points;
            score.second += league.rulesIn(week).pointsWithHandicap ? total.withHandicap() : total.scratch;
        }
    }
    for (const Adjustment &adjustment : league.night(week).sides[team].adjustments) {
        score.first += adjustment.points;
    }
    return score;
}

/// Those who are still in after a night of the knock-out, in the order of their seeding. A dead heat goes to the team
/// that finished higher.
QList<int> survivors(const Season &season, int week, QList<int> seeded)
{
    for (const Match &match : season.league().night(week).matches) {
        if (match.round > 0 || match.isBye()) {
            continue;
        }
        for (const int team : match.teams()) {
            if (!seeded.contains(team)) {
                seeded << team;
            }
        }
        const auto merit = [&](int team) { return std::pair(playOffScore(season, week, team), -seeded.indexOf(team)); };
        seeded.removeAll(merit(match.home) < merit(match.away) ? match.home : match.away);
    }
    return seeded;
}

/// The best meets the worst. Before the last night, the best sit out until a power of two is left.
TeamPairs playOffPairs(const Season &season, int week)
{
    const League &league = season.league();
    QList<int> teams = qualifiers(season);
    for (int earlier = league.regularWeeks() + 1; earlier < week; ++earlier) {
        teams = survivors(season, earlier, teams);
    }
    if (teams.size() < minTeams || week == league.weekCount()) {
        return teams.size() < minTeams ? TeamPairs() : neighbours(teams);
    }
    const auto count = static_cast<size_t>(teams.size());
    teams.remove(0, static_cast<qsizetype>(std::bit_ceil(count) - count));
    TeamPairs pairs;
    while (!teams.isEmpty()) {
        const int best = teams.takeFirst();
        pairs.append({best, teams.takeLast()});
    }
    return pairs;
}

/// Lanes and dates that were set by hand stay for as long as the same teams meet.
void putPairs(League &league, int week, const TeamPairs &pairs)
{
    const Week &night = std::as_const(league).night(week);
    const auto meets = [&](const std::pair<int, int> &pair) {
        const int index = night.matchOf(pair.first);
        return index >= 0 && night.matches[index].opponentOf(pair.first) == pair.second;
    };
    if (night.matches.size() == pairs.size() * league.rounds && std::ranges::all_of(pairs, meets)) {
        return;
    }
    QList<Match> matches;
    for (int round = 0; round < league.rounds; ++round) {
        for (int index = 0; index < pairs.size(); ++index) {
            matches.append({.home = pairs[index].first,
                            .away = pairs[index].second,
                            .lane = league.firstLane + index * lanesPerMatch,
                            .round = round});
        }
    }
    league.night(week).matches = matches;
}

bool followsStandings(const League &league, int week)
{
    return league.kindOf(week) == WeekKind::PlayOff || (league.kindOf(week) == WeekKind::Position && week > 1);
}

bool isFullyBowled(const Season &season, int lastWeek)
{
    for (int week = 1; week <= lastWeek; ++week) {
        if (week > season.weeksCounted() || !std::ranges::all_of(season.results(week), &MatchResult::complete)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool awaitsPairing(const League &league, int week)
{
    return followsStandings(league, week) && league.night(week).pairing == Week::Pairing::Open &&
           week > league.weeksBowled() + 1;
}

void pairByStandings(League &league, const Season &known)
{
    const League &current = league;
    Season season = known;
    for (int week = current.weeksBefore + 1; week <= current.weekCount(); ++week) {
        if (!followsStandings(current, week) || current.night(week).pairing != Week::Pairing::Open) {
            continue;
        }
        const bool playOff = current.kindOf(week) == WeekKind::PlayOff;
        if (!awaitsPairing(current, week)) {
            season = Season(current, week - 1, season);
            putPairs(league, week, playOff ? playOffPairs(season, week) : positionPairs(season, week));
        } else if (playOff) {
            putPairs(league, week, {});
        }
    }
}

void keepBegunPairings(League &league)
{
    const League &current = league;
    for (int week = 1; week <= current.weekCount(); ++week) {
        const Week &night = current.night(week);
        if (!followsStandings(current, week) || night.pairing == Week::Pairing::ByHand) {
            continue;
        }
        const bool begun = night.isStarted() && week <= current.weeksBowled();
        if (begun != (night.pairing == Week::Pairing::Kept)) {
            league.night(week).pairing = begun ? Week::Pairing::Kept : Week::Pairing::Open;
        }
    }
}

QList<int> qualifiers(const Season &season)
{
    const League &league = season.league();
    QList<int> winners;
    for (const WeekRange &part : league.parts()) {
        for (const std::optional<QString> &division : rankingGroups(league)) {
            const QList<TeamStanding> table = season.teams(part, division);
            // A part that was over before the league was taken up here has no table to win.
            for (const TeamStanding &team : part.last < league.weeksBefore ? QList<TeamStanding>() : table) {
                if (season.merit(team) == season.merit(table.first())) {
                    winners << team.team;
                }
            }
        }
    }
    QList<int> teams;
    for (const TeamStanding &team : season.teams()) {
        if (league.playOff == PlayOff::TopTeams ? teams.size() < league.playOffTeams : winners.contains(team.team)) {
            teams << team.team;
        }
    }
    return teams;
}

QList<int> champions(const Season &season)
{
    const League &league = season.league();
    const int last = league.weekCount();
    QList<int> best;
    if (last == 0 || !isFullyBowled(season, league.regularWeeks())) {
        return best;
    }
    if (league.playOff == PlayOff::None) {
        for (const TeamStanding &team : season.teams()) {
            best += team.rank == 1 ? QList{team.team} : QList<int>();
        }
        return best;
    }
    if (league.night(last).matches.isEmpty()) {
        const bool everyWinnerIsKnown = league.parts().first().last >= league.weeksBefore;
        return everyWinnerIsKnown && qualifiers(season).size() == 1 ? qualifiers(season) : best;
    }
    if (!isFullyBowled(season, last)) {
        return best;
    }
    // More than two teams do not all meet, so their pins alone decide.
    const bool byPins = league.night(last).matches.size() > league.rounds;
    QMap<std::pair<double, int>, QList<int>> byScore;
    for (int team = 0; team < league.teamCount(); ++team) {
        if (league.night(last).matchOf(team) >= 0) {
            const auto [points, pins] = playOffScore(season, last, team);
            byScore[{byPins ? 0 : points, pins}] << team;
        }
    }
    return byScore.last();
}

} // namespace gamenight::bowling
