#include "bowling/report/league/notice.h"

#include "bowling/model/league/pairing.h"
#include "bowling/report/league/league_tables.h"
#include "bowling/report/league/league_text.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

namespace {

Table::Cell noticePins(std::optional<int> pins, bool shown = true)
{
    return pins && shown ? Table::Cell{LeagueText::pins(*pins), *pins} : Table::Cell();
}

/// Leaves the first cell blank in each row that repeats the one above.
Table groupedByFirstColumn(Table table)
{
    QString above;
    for (QList<Table::Cell> &cells : table.rows) {
        if (std::exchange(above, cells.first().text) == cells.first().text) {
            cells.first() = {};
        }
    }
    return table;
}

/// A row for each bowler who bowled a game of this position, or whose absence stood in for one.
QList<QList<Table::Cell>> scoreRows(const Season &season, int team, int position)
{
    const League &league = season.league();
    const int week = season.weeksCounted();
    const QList<Seat> &seats = league.night(week).sides[team].places[position].seats;
    QList<QList<Table::Cell>> rows;
    QList<BowlerId> listed;
    for (qsizetype first = 0; first < seats.size(); ++first) {
        const BowlerId bowler = seats[first].bowler;
        if (seats[first].isVacant() || (!seats[first].pins && !seats[first].absent) || listed.contains(bowler)) {
            continue;
        }
        listed << bowler;
        const SeatResult &result = season.weekResult(week).seats[team][position][first];
        QList<Table::Cell> &cells = rows.emplace_back(QList<Table::Cell>{{league.teamName(team)},
                                                                         {league.nameOf(bowler)},
                                                                         noticePins(result.average),
                                                                         noticePins(result.pins.handicap)});
        int series = 0;
        for (const Seat &seat : seats) {
            const bool own = seat.bowler == bowler;
            cells << (own && seat.absent ? Table::Cell{Notice::tr("absent")} : noticePins(seat.pins, own));
            series += own ? seat.pins.value_or(0) : 0;
        }
        cells << noticePins(series, series > 0);
    }
    return rows;
}

} // namespace

Notice::Notice(Season season)
    : m_season(std::move(season))
{
}

Notice Notice::toShare(const Season &season)
{
    League league = season.league();
    for (Week &night : league.weeks) {
        for (Side &side : night.sides) {
            for (Adjustment &adjustment : side.adjustments) {
                adjustment.reason = tr("adjusted");
            }
        }
    }
    return Notice(Season(league, season.weeksCounted(), season));
}

QString Notice::subtitle() const
{
    return LeagueText::progress(m_season.league(), m_season.weeksCounted());
}

QString Notice::champion() const
{
    QStringList names;
    for (const int team : champions(m_season)) {
        names << m_season.league().teamName(team);
    }
    return names.isEmpty() ? QString() : tr("Champion: %1").arg(names.join(", "_L1));
}

QList<std::optional<int>> Notice::partsShown() const
{
    const League &league = m_season.league();
    if (league.parts().size() == 1) {
        return {std::nullopt};
    }
    const int part = league.partOf(std::max(1, m_season.weeksCounted()));
    return part == 0 ? QList<std::optional<int>>{part} : QList<std::optional<int>>{part, std::nullopt};
}

Table Notice::standings(std::optional<int> part) const
{
    Table table = LeagueTables::standings(m_season, part);
    const QList<TeamStanding> teams = LeagueTables::ranking(m_season, part);
    table.columns.insert(1, {tr("Move")});
    for (qsizetype row = 0; row < teams.size(); ++row) {
        table.rows[row].insert(1, LeagueTables::moveCell(teams[row]));
    }
    if (!part && m_season.league().parts().size() > 1) {
        table.title = tr("Whole season");
    }
    return table;
}

QList<Table> Notice::briefStandings() const
{
    QList<Table> tables;
    for (const std::optional<int> part : partsShown()) {
        Table &table = tables.emplace_back(standings(part));
        for (qsizetype column = table.columns.size() - 1; column >= 0; --column) {
            if (table.columns[column].minor) {
                table.removeColumn(column);
            }
        }
    }
    return tables;
}

Table Notice::scores() const
{
    constexpr qsizetype handicapColumn = 3;
    const League &league = m_season.league();
    const int week = m_season.weeksCounted();
    if (week <= league.weeksBefore) {
        return {};
    }
    Table table{.title = tr("Scores of week %1").arg(week),
                .columns = {{tr("Team"), Table::Content::Name, true},
                            {tr("Bowler"), Table::Content::Name},
                            {.title = tr("Average"), .minor = true},
                            {.title = tr("Handicap"), .minor = true}}};
    for (int game = 1; game <= league.gamesPerNight; ++game) {
        table.columns.append({tr("Game %1").arg(game)});
    }
    table.columns.append({tr("Series"), Table::Content::Number, true});
    for (int team = 0; team < league.teamCount(); ++team) {
        for (int position = 0; position < league.teamSize; ++position) {
            table.rows += scoreRows(m_season, team, position);
        }
    }
    if (!league.rulesIn(week).hasHandicap() || league.rulesIn(week).handicapByDifference) {
        table.removeColumn(handicapColumn);
    }
    if (league.isSingles()) {
        table.removeColumn(0);
        return table;
    }
    return groupedByFirstColumn(table);
}

Table Notice::averagesByTeam() const
{
    Table table = LeagueTables::averages(m_season);
    if (m_season.league().isSingles()) {
        return table;
    }
    table.columns.swapItemsAt(0, 1);
    table.columns.first().bold = true;
    for (QList<Table::Cell> &cells : table.rows) {
        cells.swapItemsAt(0, 1);
    }
    return groupedByFirstColumn(table);
}

QList<AwardList> Notice::weeksHighs() const
{
    const int week = m_season.weeksCounted();
    return week > m_season.league().weeksBefore ? Awards(m_season).ofWeek(week) : QList<AwardList>();
}

QList<Notice::Section> Notice::sections() const
{
    const League &league = m_season.league();
    const int week = m_season.weeksCounted();
    QList<Section> all;
    for (const std::optional<int> part : partsShown()) {
        all.append({standings(part)});
    }
    all.last().notes = LeagueText::outstanding(m_season);
    all += {{LeagueTables::results(m_season)},
            {LeagueTables::nextLanes(m_season)},
            {LeagueTables::awards(tr("Highs of week %1").arg(week), weeksHighs())},
            {.table = scores(), .isLong = true},
            {LeagueTables::highs(m_season)},
            {averagesByTeam(), {LeagueText::rulesSummary(league.rulesIn(week + 1))}, true}};
    all.removeIf([](const Section &section) { return section.table.rows.isEmpty(); });
    return all;
}

QString Notice::chatText() const
{
    const League &league = m_season.league();
    QList<QStringList> paragraphs{{title(), subtitle(), champion()}};
    for (const std::optional<int> part : partsShown()) {
        QStringList &lines = paragraphs.emplace_back(standings(part).title);
        QString division;
        for (const TeamStanding &team : LeagueTables::ranking(m_season, part)) {
            if (const QString own = league.teams[team.team].division; std::exchange(division, own) != own) {
                lines << own;
            }
            const QString move = LeagueTables::moveCell(team).text.replace(u'+', u'▲').replace(u'−', u'▼');
            //: A team's rank, name, points won and points lost
            lines << tr("%1. %2: %3 won, %4 lost")
                             .arg(LeagueText::pins(team.rank), league.teamName(team.team),
                                  LeagueText::points(team.points), LeagueText::points(team.pointsLost)) +
                         u' ' + move;
        }
    }
    paragraphs << LeagueText::outstanding(m_season);

    QStringList highs;
    for (const AwardList &list : weeksHighs()) {
        for (const Placing &placing : list.placings) {
            if (placing.rank == 1 && (list.award == Award::HighGame || list.award == Award::HighSeries)) {
                highs << tr("%1: %2").arg(Awards::title(list),
                                          placing.name + ", "_L1 + LeagueTables::awardValue(list, placing));
            }
        }
    }
    paragraphs << (highs.isEmpty() ? highs : QStringList(tr("Highs of week %1").arg(m_season.weeksCounted())) + highs);

    const Table next = LeagueTables::nextLanes(m_season);
    paragraphs.emplace_back(next.title);
    for (const QList<Table::Cell> &cells : next.rows) {
        paragraphs.last() << tr("%1: %2").arg(cells[0].text, cells[1].text + u' ' + cells.value(2).text);
    }

    QStringList text;
    for (QStringList &lines : paragraphs) {
        std::ranges::transform(lines, lines.begin(), oneLine);
        lines.removeAll(QString());
        text << lines.join(u'\n');
    }
    text.removeAll(QString());
    return text.join("\n\n"_L1);
}

} // namespace gamenight::bowling
