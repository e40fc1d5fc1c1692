#include "bowling/report/league/league_tables.h"

#include "bowling/report/date_text.h"
#include "bowling/report/league/league_text.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr auto nameContent = LeagueTable::Content::Name;
constexpr auto textContent = LeagueTable::Content::Text;
constexpr auto numberContent = LeagueTable::Content::Number;
constexpr int leadersListed = 3;

LeagueTable::Cell pinsCell(std::optional<int> pins)
{
    return pins ? LeagueTable::Cell{LeagueText::pins(*pins), *pins} : LeagueTable::Cell();
}

LeagueTable::Cell highCell(int pins)
{
    return pins > 0 ? pinsCell(pins) : LeagueTable::Cell();
}

LeagueTable::Cell pointsCell(double points)
{
    return {LeagueText::points(points), points};
}

/// Less its last column, of remarks, if there are none.
LeagueTable withoutEmptyRemarks(LeagueTable table)
{
    if (std::ranges::all_of(table.rows, [](const auto &row) { return row.last().text.isEmpty(); })) {
        table.columns.removeLast();
        for (QList<LeagueTable::Cell> &row : table.rows) {
            row.removeLast();
        }
    }
    return table;
}

QList<LeagueTable::Cell> resultRow(const League &league, const Match &match, const SideResult &side)
{
    QList<LeagueTable::Cell> row{{side.team == match.home ? LeagueText::lanes(match) : QString()},
                                 {league.teamName(side.team)}};
    for (const Pins &total : side.totals) {
        const int pins = league.rules.pointsWithHandicap ? total.withHandicap() : total.scratch;
        row << (total.complete ? pinsCell(pins) : LeagueTable::Cell());
    }
    return row << (side.points + side.pointsLost > 0 ? pointsCell(side.points) : LeagueTable::Cell());
}

QString remark(const Week &night, const Match &match, int team)
{
    if (night.sides[team].forfeits) {
        return LeagueTables::tr("Forfeit");
    }
    if (team == match.home && match.timing != Match::Timing::AsScheduled) {
        return LeagueText::timingNote(night, match);
    }
    return match.isBye() ? LeagueTables::tr("Bye") : QString();
}

using NamedHighs = QList<std::pair<QString, Highs>>;

void addLeaders(LeagueTable &table, const QString &title, NamedHighs holders, int Highs::*high)
{
    std::sort(holders.begin(), holders.end(), [&](const auto &a, const auto &b) {
        return a.second.*high == b.second.*high ? a.first < b.first : a.second.*high > b.second.*high;
    });
    if (holders.isEmpty() || holders.first().second.*high == 0) {
        return;
    }
    QList<LeagueTable::Cell> row{{title}};
    for (int rank = 0; rank < leadersListed; ++rank) {
        const auto [name, highs] = holders.value(rank);
        const QString figure = LeagueText::pins(highs.*high) + "   "_L1;
        row << (highs.*high > 0 ? LeagueTable::Cell{.text = figure + name, .figureLength = figure.size()}
                                : LeagueTable::Cell());
    }
    table.rows << row;
}

} // namespace

LeagueTable LeagueTables::standings(const Season &season)
{
    const League &league = season.league();
    LeagueTable table{.title = tr("Standings"),
                      .columns = {{tr("Rank")},
                                  {league.isSingles() ? tr("Bowler") : tr("Team"), nameContent, true},
                                  {tr("Points won"), numberContent, true},
                                  {tr("Points lost")},
                                  {tr("Scratch pins")},
                                  {tr("With handicap")},
                                  {tr("High game")},
                                  {tr("High series")}}};
    for (const TeamStanding &team : season.teams()) {
        table.rows.append({pinsCell(team.rank),
                           {league.teamName(team.team)},
                           pointsCell(team.points),
                           pointsCell(team.pointsLost),
                           pinsCell(team.scratchPins),
                           pinsCell(team.handicapPins),
                           highCell(team.highs.game),
                           highCell(team.highs.series)});
    }
    return table;
}

LeagueTable LeagueTables::results(const Season &season)
{
    const League &league = season.league();
    const int week = season.weeksCounted() - 1;
    if (week < 0) {
        return {};
    }
    const bool withHandicap = league.rules.pointsWithHandicap;
    LeagueTable table{
        .title = (withHandicap ? tr("Results of week %1, with handicap") : tr("Results of week %1")).arg(week + 1),
        .columns = {{tr("Lanes"), textContent}, {league.isSingles() ? tr("Bowler") : tr("Team"), nameContent}}};
    for (int game = 1; game <= league.gamesPerNight; ++game) {
        table.columns.append({tr("Game %1").arg(game)});
    }
    table.columns += {{tr("Total")}, {tr("Points"), numberContent, true}, {QString(), textContent}};

    const Week &night = league.weeks[week];
    for (int index = 0; index < night.matches.size(); ++index) {
        const Match &match = night.matches[index];
        for (const SideResult &side : season.results(week)[index].sides) {
            table.rows << resultRow(league, match, side);
            table.rows.last().append({remark(night, match, side.team)});
        }
    }
    return withoutEmptyRemarks(table);
}

LeagueTable LeagueTables::nextLanes(const Season &season)
{
    const League &league = season.league();
    const int week = season.weeksCounted();
    if (week >= league.weekCount()) {
        return {};
    }
    LeagueTable table{.title = tr("Coming next: %1").arg(LeagueText::weekTitle(league, week)),
                      .columns = {{tr("Lanes"), textContent}, {tr("Match"), nameContent}, {QString(), textContent}}};
    for (const Match &match : league.weeks[week].matches) {
        table.rows.append({{LeagueText::lanes(match)},
                           {LeagueText::matchTitle(league, match)},
                           {LeagueText::timingNote(league.weeks[week], match)}});
    }
    return withoutEmptyRemarks(table);
}

LeagueTable LeagueTables::averages(const Season &season)
{
    const League &league = season.league();
    const bool withPoints = league.rules.stakes.areIndividual();
    LeagueTable table{.title = tr("Averages"),
                      .columns = {{tr("Bowler"), nameContent},
                                  {tr("Team"), nameContent},
                                  {tr("Games")},
                                  {tr("Pins")},
                                  {tr("Average"), numberContent, true},
                                  {tr("Handicap")},
                                  {tr("High game")},
                                  {tr("High series")}}};
    if (withPoints) {
        table.columns.append({tr("Points")});
    }
    QList<BowlerStanding> bowlers = season.bowlers();
    const auto place = [&](const BowlerStanding &bowler) {
        return bowler.team == noTeam
                   ? std::tuple(league.teamCount(), league.substitutes.indexOf(bowler.name), bowler.name)
                   : std::tuple(bowler.team, league.teams[bowler.team].lineUp.indexOf(bowler.name), bowler.name);
    };
    std::sort(bowlers.begin(), bowlers.end(),
              [&](const BowlerStanding &a, const BowlerStanding &b) { return place(a) < place(b); });
    for (const BowlerStanding &bowler : std::as_const(bowlers)) {
        const QString role = league.substitutes.contains(bowler.name) ? tr("Substitute") : tr("Former regular");
        QList<LeagueTable::Cell> row{{bowler.name},
                                     {bowler.team == noTeam ? role : league.teamName(bowler.team)},
                                     pinsCell(bowler.games),
                                     pinsCell(bowler.pins),
                                     pinsCell(bowler.average),
                                     pinsCell(bowler.handicap),
                                     highCell(bowler.highs.game),
                                     highCell(bowler.highs.series)};
        if (withPoints) {
            row << pointsCell(bowler.points);
        }
        if (league.isSingles()) {
            row.removeAt(1);
        }
        table.rows << row;
    }
    if (league.isSingles()) {
        table.columns.removeAt(1);
    }
    return table;
}

LeagueTable LeagueTables::highs(const Season &season)
{
    const League &league = season.league();
    LeagueTable table{.title = tr("Season highs"), .columns = {{QString(), textContent}}};
    for (const QString &rank : {tr("First"), tr("Second"), tr("Third")}) {
        table.columns.append({rank, nameContent});
    }
    NamedHighs bowlers;
    for (const BowlerStanding &bowler : season.bowlers()) {
        bowlers.append({bowler.name, bowler.highs});
    }
    NamedHighs teams;
    for (const TeamStanding &team : league.isSingles() ? QList<TeamStanding>() : season.teams()) {
        teams.append({league.teamName(team.team), team.highs});
    }
    const bool handicaps = league.rules.handicapPercent > 0;
    addLeaders(table, tr("Game"), bowlers, &Highs::game);
    addLeaders(table, tr("Series"), bowlers, &Highs::series);
    if (handicaps) {
        addLeaders(table, tr("Game with handicap"), bowlers, &Highs::handicapGame);
        addLeaders(table, tr("Series with handicap"), bowlers, &Highs::handicapSeries);
    }
    addLeaders(table, tr("Team game"), teams, &Highs::game);
    addLeaders(table, tr("Team series"), teams, &Highs::series);
    if (handicaps) {
        addLeaders(table, tr("Team game with handicap"), teams, &Highs::handicapGame);
        addLeaders(table, tr("Team series with handicap"), teams, &Highs::handicapSeries);
    }
    return table;
}

LeagueTable LeagueTables::schedule(const League &league)
{
    LeagueTable table{.title = tr("Schedule"),
                      .columns = {{tr("Week")},
                                  {tr("Date"), textContent},
                                  {tr("Lanes"), textContent},
                                  {tr("Match"), nameContent},
                                  {QString(), textContent}}};
    for (int week = 0; week < league.weekCount(); ++week) {
        bool first = true;
        for (const Match &match : league.weeks[week].matches) {
            table.rows.append({{first ? LeagueText::pins(week + 1) : QString()},
                               {first ? dateText(league.weeks[week].date) : QString()},
                               {LeagueText::lanes(match)},
                               {LeagueText::matchTitle(league, match)},
                               {LeagueText::timingNote(league.weeks[week], match)}});
            first = false;
        }
    }
    return withoutEmptyRemarks(table);
}

} // namespace gamenight::bowling
