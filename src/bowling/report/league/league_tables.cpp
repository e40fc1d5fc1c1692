#include "bowling/report/league/league_tables.h"

#include "bowling/report/league/league_text.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr auto nameContent = LeagueTable::Content::Name;
constexpr auto textContent = LeagueTable::Content::Text;
constexpr auto numberContent = LeagueTable::Content::Number;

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

QList<LeagueTable::Cell> resultRow(const League &league, const Match &match, const SideResult &side, bool withHandicap)
{
    QList<LeagueTable::Cell> row{{side.team == match.home ? LeagueText::lanes(match) : QString()},
                                 {league.teamName(side.team)}};
    for (qsizetype column = 0; column < side.totals.size(); ++column) {
        const Pins &total = side.totals[column];
        const int pins = withHandicap ? total.withHandicap() : total.scratch;
        row << (total.complete && !side.forfeited[column] ? pinsCell(pins) : LeagueTable::Cell());
    }
    return row << (side.hasPoints() ? pointsCell(side.points) : LeagueTable::Cell());
}

QString remark(const Week &night, const Match &match, const SideResult &side)
{
    if (!night.sides[side.team].adjustments.isEmpty() && match.round == 0) {
        return LeagueText::adjustments(night.sides[side.team]).join(", "_L1);
    }
    if (side.forfeited.contains(true)) {
        return LeagueTables::tr("Forfeit");
    }
    if (side.team == match.home && match.timing != Match::Timing::AsScheduled) {
        return LeagueText::timingNote(night, match);
    }
    return match.isBye() ? LeagueTables::tr("Bye") : QString();
}

bool hasUnearnedPoints(const QList<TeamStanding> &teams)
{
    return std::ranges::any_of(teams, [](const TeamStanding &team) { return team.pointsUnearned > 0; });
}

} // namespace

QList<TeamStanding> LeagueTables::ranking(const Season &season, std::optional<int> part)
{
    const League &league = season.league();
    const WeekRange weeks = part ? league.parts().at(*part) : WeekRange{1, league.regularWeeks()};
    const QStringList divisions = league.divisions();
    QList<TeamStanding> teams = divisions.isEmpty() ? season.teams(weeks) : QList<TeamStanding>();
    for (const QString &division : divisions) {
        teams += season.teams(weeks, division);
    }
    return teams;
}

LeagueTable::Cell LeagueTables::moveCell(const TeamStanding &team)
{
    const int rise = team.previousRank == 0 ? 0 : team.previousRank - team.rank;
    return {rise == 0 ? QString() : (rise > 0 ? u"+"_s : u"−"_s) + LeagueText::pins(qAbs(rise)), rise};
}

LeagueTable LeagueTables::standings(const Season &season, std::optional<int> part)
{
    const League &league = season.league();
    const QList<TeamStanding> teams = ranking(season, part);
    LeagueTable table{.title = part ? LeagueText::partTitle(league, *part) : tr("Standings")};
    table.rows.resize(teams.size());
    const auto add = [&](bool wanted, const LeagueTable::Column &column, const auto &cellOf) {
        for (qsizetype row = 0; row < teams.size() && wanted; ++row) {
            table.rows[row].append(cellOf(teams.at(row)));
        }
        table.columns += wanted ? QList{column} : QList<LeagueTable::Column>();
    };
    using Row = const TeamStanding &;
    add(true, {tr("Rank")}, [](Row team) { return pinsCell(team.rank); });
    add(true, {league.isSingles() ? tr("Bowler") : tr("Team"), nameContent, true},
        [&](Row team) { return LeagueTable::Cell{league.teamName(team.team)}; });
    add(!league.divisions().isEmpty(), {tr("Division"), textContent},
        [&](Row team) { return LeagueTable::Cell{league.teams[team.team].division}; });
    add(true, {tr("Points won"), numberContent, true}, [](Row team) { return pointsCell(team.points); });
    add(true, {tr("Points lost")}, [](Row team) { return pointsCell(team.pointsLost); });
    add(hasUnearnedPoints(teams), {tr("Unearned")}, [](Row team) { return pointsCell(team.pointsUnearned); });
    add(league.rulesIn(season.weeksCounted()).rankByShare, {tr("Share won")},
        [](Row team) { return LeagueTable::Cell{LeagueText::fraction(team.share()), team.share()}; });
    add(true, {.title = tr("Scratch pins"), .minor = true}, [](Row team) { return pinsCell(team.scratchPins); });
    add(league.rules.hasHandicap(), {.title = tr("With handicap"), .minor = true},
        [](Row team) { return pinsCell(team.handicapPins); });
    add(true, {.title = tr("High game"), .minor = true}, [](Row team) { return highCell(team.highs.game); });
    add(true, {.title = tr("High series"), .minor = true}, [](Row team) { return highCell(team.highs.series); });
    return table;
}

LeagueTable LeagueTables::results(const Season &season)
{
    const League &league = season.league();
    const int week = season.weeksCounted();
    if (week <= league.weeksBefore) {
        return {};
    }
    const bool withHandicap = league.rulesIn(week).pointsWithHandicap && league.rulesIn(week).hasHandicap();
    LeagueTable table{
        .title = (withHandicap ? tr("Results of week %1, with handicap") : tr("Results of week %1")).arg(week),
        .columns = {{tr("Lanes"), textContent}, {league.isSingles() ? tr("Bowler") : tr("Team"), nameContent}}};
    for (int game = 1; game <= league.gamesPerMatch(); ++game) {
        table.columns.append({.title = tr("Game %1").arg(game), .minor = true});
    }
    table.columns += {{tr("Total")}, {tr("Points"), numberContent, true}, {QString(), textContent}};

    const Week &night = league.night(week);
    for (int index = 0; index < night.matches.size(); ++index) {
        const Match &match = night.matches[index];
        for (const SideResult &side : season.results(week)[index].sides) {
            table.rows << resultRow(league, match, side, withHandicap);
            table.rows.last().append({remark(night, match, side)});
        }
    }
    return withoutEmptyRemarks(table);
}

LeagueTable LeagueTables::nextLanes(const Season &season)
{
    const League &league = season.league();
    const int week = season.weeksCounted() + 1;
    if (week > league.weekCount()) {
        return {};
    }
    LeagueTable table{.title = tr("Coming next: %1").arg(LeagueText::weekTitle(league, week)),
                      .columns = {{tr("Lanes"), textContent}, {tr("Match"), nameContent}, {QString(), textContent}}};
    for (const Match &match : league.night(week).matches) {
        table.rows.append({{LeagueText::lanes(match)},
                           {LeagueText::matchTitle(league, match)},
                           {LeagueText::timingNote(league.night(week), match)}});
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
                                  {.title = tr("Pins"), .minor = true},
                                  {tr("Average"), numberContent, true},
                                  {tr("Handicap")},
                                  {.title = tr("High game"), .minor = true},
                                  {.title = tr("High series"), .minor = true}}};
    if (withPoints) {
        table.columns.append({tr("Points")});
    }
    QList<BowlerStanding> bowlers = season.bowlers();
    // A handicap must never stand beside an average that it was not made from, with no word of it.
    constexpr qsizetype handicapColumn = 5;
    const bool withBasis = std::ranges::any_of(
        bowlers, [](const BowlerStanding &bowler) { return bowler.handicapAverage != bowler.average; });
    if (withBasis) {
        table.columns.insert(handicapColumn, {tr("Average used")});
    }
    const auto place = [&](const BowlerStanding &bowler) {
        if (bowler.team == noTeam) {
            return std::tuple(league.teamCount(), league.substitutes.indexOf(bowler.id), bowler.name);
        }
        const Team &team = league.teams[bowler.team];
        return std::tuple(bowler.team, (team.lineUp + team.reserves).indexOf(bowler.id), bowler.name);
    };
    std::sort(bowlers.begin(), bowlers.end(),
              [&](const BowlerStanding &a, const BowlerStanding &b) { return place(a) < place(b); });
    for (const BowlerStanding &bowler : std::as_const(bowlers)) {
        const QString role = league.substitutes.contains(bowler.id) ? tr("Substitute") : tr("Former regular");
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
        if (withBasis) {
            row.insert(handicapColumn, pinsCell(bowler.handicapAverage));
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
    return awards(tr("Season highs"), Awards(season).ofSeason());
}

QString LeagueTables::awardValue(const AwardList &list, const Placing &placing)
{
    const QString figure =
        list.hasDecimals() ? LeagueText::fraction(placing.value) : LeagueText::pins(qRound(placing.value));
    return list.award == Award::MostImproved ? QString(u'+' + figure) : figure;
}

LeagueTable LeagueTables::awards(const QString &title, const QList<AwardList> &lists)
{
    LeagueTable table{.title = title, .columns = {{QString(), textContent}}};
    for (const QString &rank : {tr("First"), tr("Second"), tr("Third")}) {
        table.columns.append({rank, nameContent});
    }
    for (const AwardList &list : lists) {
        const qsizetype top = table.rows.size();
        for (qsizetype index = 0; index < list.placings.size(); ++index) {
            const Placing &placing = list.placings[index];
            const qsizetype row = top + index - (placing.rank - 1);
            if (row == table.rows.size()) {
                table.rows.append(QList<LeagueTable::Cell>(table.columns.size()));
                table.rows.last().first().text = row == top ? Awards::title(list) : QString();
            }
            const QString figure = awardValue(list, placing) + "   "_L1;
            table.rows[row][placing.rank] = {.text = figure + placing.name, .figureLength = figure.size()};
        }
    }
    return table;
}

} // namespace gamenight::bowling
