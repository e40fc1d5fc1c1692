#include "bowling/cli/league/standings_command.h"

#include "bowling/cli/command_parts.h"
#include "bowling/model/league/pairing.h"
#include "bowling/report/league/league_reports.h"
#include "bowling/report/league/league_tables.h"
#include "bowling/report/league/league_text.h"
#include "bowling/report/league/shared_standings.h"
#include "bowling/store/league/league_store.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QLocale>

namespace gamenight::bowling {

namespace {

League loadNamedLeague(const AppContext &context, const QString &name)
{
    ClubStore club(context.dataDir, ClubStore::Mode::Read);
    LeagueStore store(club);
    if (const RecordId id = store.find(name); id != 0) {
        return store.load(id);
    }
    QStringList names;
    for (const LeagueEntry &entry : store.leagues()) {
        names << entry.name;
    }
    if (names.isEmpty()) {
        throw Error(
            QCoreApplication::translate("StandingsCommand", "There is no league called %1: the club has none yet.")
                .arg(name));
    }
    throw Error(QCoreApplication::translate("StandingsCommand", "There is no league called %1. The club has %2.")
                    .arg(name, QLocale().createSeparatedList(names)));
}

QJsonArray teamsJson(const League &league, const QList<TeamStanding> &standings)
{
    QJsonArray teams;
    for (const TeamStanding &team : standings) {
        const QString division = league.teams[team.team].division;
        teams << QJsonObject{{"name"_L1, league.teamName(team.team)},
                             {"rank"_L1, team.rank},
                             {"points"_L1, team.points},
                             {"points_lost"_L1, team.pointsLost},
                             {"points_unearned"_L1, team.pointsUnearned},
                             {"division"_L1, division.isEmpty() ? QJsonValue() : division},
                             {"scratch_pins"_L1, team.scratchPins},
                             {"handicap_pins"_L1, team.handicapPins}};
    }
    return teams;
}

QJsonArray segmentsJson(const Season &season)
{
    const League &league = season.league();
    QJsonArray segments;
    for (const WeekRange &part : league.partLengths.isEmpty() ? QList<WeekRange>() : league.parts()) {
        segments << QJsonObject{{"first_week"_L1, part.first},
                                {"last_week"_L1, part.last},
                                {"teams"_L1, teamsJson(league, season.teams(part))}};
    }
    return segments;
}

QJsonArray nextWeekJson(const Season &season)
{
    const League &league = season.league();
    QJsonArray matches;
    for (const Match &match : league.weeks.value(season.weeksCounted()).matches) {
        QJsonArray names;
        for (const int team : match.teams()) {
            names << league.teamName(team);
        }
        QJsonObject written{{"lane"_L1, match.lane}, {"teams"_L1, names}};
        if (league.rounds > 1) {
            written["round"_L1] = match.round + 1;
        }
        matches << written;
    }
    return matches;
}

QJsonObject awardsJson(const Season &season)
{
    const Awards awards(season);
    QJsonObject lists;
    for (const auto &[key, award] :
         {std::pair("high_game"_L1, Award::HighGame), std::pair("high_series"_L1, Award::HighSeries),
          std::pair("high_average"_L1, Award::HighAverage), std::pair("most_improved"_L1, Award::MostImproved)}) {
        QJsonArray placings;
        for (const Placing &placing : awards.list(award).placings) {
            placings << QJsonObject{{"rank"_L1, placing.rank}, {"name"_L1, placing.name}, {"value"_L1, placing.value}};
        }
        lists[key] = placings;
    }
    return lists;
}

QJsonObject standingsJson(const Season &season)
{
    const League &league = season.league();
    QJsonArray winners;
    for (const int team : champions(season)) {
        winners << league.teamName(team);
    }
    QJsonArray bowlers;
    for (const BowlerStanding &bowler : season.bowlers()) {
        bowlers << QJsonObject{{"name"_L1, bowler.name},
                               {"team"_L1, bowler.team == noTeam ? QJsonValue() : league.teamName(bowler.team)},
                               {"games"_L1, bowler.games},
                               {"pins"_L1, bowler.pins},
                               {"average"_L1, numberOrNull(bowler.average)},
                               {"handicap"_L1, numberOrNull(bowler.handicap)},
                               {"handicap_average"_L1, numberOrNull(bowler.handicapAverage)},
                               {"high_game"_L1, bowler.highs.game},
                               {"high_series"_L1, bowler.highs.series},
                               {"points"_L1, bowler.points}};
    }
    return {{"league"_L1, league.name},
            {"week"_L1, season.weeksCounted()},
            {"teams"_L1, teamsJson(league, season.teams())},
            {"bowlers"_L1, bowlers},
            {"segments"_L1, segmentsJson(season)},
            {"next_week"_L1, nextWeekJson(season)},
            {"awards"_L1, awardsJson(season)},
            {"champions"_L1, winners}};
}

void printLeagueTable(QTextStream &out, const LeagueTable &table)
{
    if (table.rows.isEmpty()) {
        return;
    }
    QList<QList<LeagueTable::Cell>> rows = table.rows;
    rows.prepend(QList<LeagueTable::Cell>());
    QList<qsizetype> widths;
    for (const LeagueTable::Column &column : table.columns) {
        rows.first().append({column.title});
        qsizetype width = 0;
        for (const QList<LeagueTable::Cell> &row : std::as_const(rows)) {
            width = qMax(width, row[widths.size()].text.size());
        }
        widths << width;
    }
    out << u'\n' << table.title << u'\n';
    for (const QList<LeagueTable::Cell> &row : std::as_const(rows)) {
        QString line;
        for (int column = 0; column < widths.size(); ++column) {
            const QString &text = row[column].text;
            const bool number = table.columns[column].content == LeagueTable::Content::Number;
            line += u"  "_s + (number ? text.rightJustified(widths[column]) : text.leftJustified(widths[column]));
        }
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
        out << line << u'\n';
    }
}

void runStandings(const Invocation &call)
{
    const League league = loadNamedLeague(call.context, call.arguments.first());
    const Season season(league, call.integer(u"week"_s, league.weeksBowled(), 0, league.weekCount()));
    if (const auto pdf = call.outputOption(u"pdf"_s)) {
        pdf->write(renderPdf(call.has(u"pack"_s) ? weekPackReport(season) : noticeBoardReport(season)));
    } else if (call.has(u"pack"_s)) {
        throw UsageError(QCoreApplication::translate("StandingsCommand", "--pack goes with --pdf."));
    }
    if (const auto html = call.outputOption(u"html"_s)) {
        html->write(standingsWebPage(Notice::toShare(season), QLocale()));
    }
    if (call.json) {
        call.printJson(standingsJson(season));
        return;
    }
    call.out << league.name << u'\n' << LeagueText::progress(league, season.weeksCounted()) << u'\n';
    for (int part = 0; league.parts().size() > 1 && part <= league.partOf(season.weeksCounted()); ++part) {
        printLeagueTable(call.out, LeagueTables::standings(season, part));
    }
    printLeagueTable(call.out, LeagueTables::standings(season));
    for (const QString &line : LeagueText::outstanding(season)) {
        call.out << line << u'\n';
    }
    printLeagueTable(call.out, LeagueTables::results(season));
    printLeagueTable(call.out, LeagueTables::nextLanes(season));
    printLeagueTable(call.out, LeagueTables::highs(season));
    printLeagueTable(call.out, LeagueTables::averages(season));
}

} // namespace

Command standingsCommand()
{
    return {.group = u"bowling"_s,
            .name = u"standings"_s,
            .summary = QCoreApplication::translate("StandingsCommand", "Show a league's standings and averages"),
            .arguments = {u"NAME"_s},
            .options = {{u"week"_s, u"N"_s,
                         QCoreApplication::translate("StandingsCommand", "Show them as they stood after this week")},
                        {u"pdf"_s, u"FILE"_s,
                         QCoreApplication::translate("StandingsCommand", "Also write the sheet for the notice board")},
                        {u"pack"_s,
                         {},
                         QCoreApplication::translate("StandingsCommand", "Add next week's recap sheets to the PDF")},
                        {u"html"_s, u"FILE"_s,
                         QCoreApplication::translate("StandingsCommand", "Also write a web page to share")},
                        forceOption()},
            .run = runStandings};
}

} // namespace gamenight::bowling
