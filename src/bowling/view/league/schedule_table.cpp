#include "bowling/view/league/schedule_table.h"

#include "bowling/model/date_text.h"
#include "bowling/model/league/pairing.h"
#include "bowling/model/league/schedule.h"
#include "bowling/report/league/league_text.h"
#include "common/view/rows_model.h"

#include <algorithm>
#include <set>

namespace gamenight::bowling {

namespace {

constexpr int nightDateColumn = 1;
constexpr int nightKindColumn = 2;
constexpr int firstLaneColumn = 3;

} // namespace

ScheduleTable::ScheduleTable(QWidget *parent)
    : DataTable(parent)
    , m_model(new RowsModel(this))
{
    DataTable::setModel(m_model);
    setAccessibleName(tr("Schedule"));
    setSelectionBehavior(SelectItems);
    setTextElideMode(Qt::ElideMiddle);
    setTallestRow(3.6);
}

QString ScheduleTable::matchText(const Night &night, int lane) const
{
    if (m_unpaired.contains(night.week)) {
        const int place = lane - m_league.firstLane + 1;
        const bool known = m_league.kindOf(night.week) == WeekKind::Position && m_league.divisions().isEmpty() &&
                           place % lanesPerMatch == 1 && place < m_league.teamCount();
        //: Two places in the standings, whose teams will meet.
        return known ? tr("No. %1 v no. %2").arg(place).arg(place + 1) : QString();
    }
    for (const Match &match : m_league.weeks.value(night.week - 1).matches) {
        if (match.round == night.round && match.lane == lane) {
            const QString note = LeagueText::timingNote(m_league.night(night.week), match);
            const QString title = LeagueText::matchTitle(m_league, match);
            return note.isEmpty() ? title : tr("%1 (%2)").arg(title, note);
        }
    }
    return {};
}

void ScheduleTable::showLeague(const League &league)
{
    m_league = league;
    m_nights.clear();
    m_unpaired.clear();
    std::set<int> lanes;
    std::set<QDate> holidays(league.holidays.begin(), league.holidays.end());
    for (int week = 1; week <= league.weekCount(); ++week) {
        const Week &night = league.night(week);
        while (!holidays.empty() && *holidays.begin() < night.date) {
            m_nights.append({.date = holidays.extract(holidays.begin()).value()});
        }
        for (int round = 0; round < league.rounds; ++round) {
            m_nights.append({night.date, week, round});
        }
        for (const Match &match : night.matches) {
            lanes.insert(match.lane);
        }
        m_unpaired += awaitsPairing(league, week) && !night.isStarted() ? QList{week} : QList<int>();
    }
    m_lanes = {lanes.begin(), lanes.end()};

    QStringList headings{tr("Week"), tr("Date"), QString()};
    for (const int lane : lanes) {
        headings << tr("Lanes %1").arg(LeagueText::lanes({.lane = lane}));
    }
    const int bowled = league.weeksBowled();
    QList<RowsModel::Row> rows;
    for (const Night &night : std::as_const(m_nights)) {
        const Tone tone = night.week <= bowled || m_unpaired.contains(night.week) ? Tone::Muted : Tone::Plain;
        const bool opens = night.round == 0;
        const QString kind = night.week == 0 ? tr("No bowling") : LeagueText::kindOfWeek(league, night.week);
        QList<RowsModel::Cell> cells{
            {opens && night.week > 0 ? LeagueText::pins(night.week) : QString(), night.week, tone, true},
            {opens ? dateText(night.date) : QString(), {}, tone},
            {opens ? kind : QString(), {}, night.week == 0 ? Tone::Muted : Tone::Accent}};
        for (const int lane : lanes) {
            const QString text = matchText(night, lane);
            cells.append({text, {}, tone, false, text});
        }
        rows.append({cells, static_cast<int>(rows.size())});
    }
    const QModelIndex was = currentIndex();
    m_model->setRows(headings, rows);
    setColumnHidden(nightKindColumn, std::ranges::all_of(rows, [](const RowsModel::Row &row) {
                        return row.cells.at(nightKindColumn).text.isEmpty();
                    }));
    setWideColumn(nightDateColumn);
    if (was.isValid()) {
        setCurrentIndex(m_model->index(was.row(), was.column()));
    }
}

void ScheduleTable::goToWeek(int week)
{
    const auto night = std::ranges::find(std::as_const(m_nights), week, &Night::week);
    setCurrentIndex(m_model->index(static_cast<int>(night - m_nights.cbegin()), firstLaneColumn));
}

QDate ScheduleTable::currentDate() const
{
    return m_nights.value(currentIndex().row()).date;
}

int ScheduleTable::currentWeek() const
{
    return m_nights.value(currentIndex().row()).week;
}

std::optional<SeatId> ScheduleTable::currentMatch() const
{
    const Night night = m_nights.value(currentIndex().row());
    const int lane = m_lanes.value(currentIndex().column() - firstLaneColumn);
    for (const Match &match :
         m_unpaired.contains(night.week) ? QList<Match>() : m_league.weeks.value(night.week - 1).matches) {
        if (match.round == night.round && (match.lane == lane || lane == 0)) {
            return SeatId{night.week, match.home, 0, match.round * m_league.gamesPerMatch()};
        }
    }
    return std::nullopt;
}

} // namespace gamenight::bowling
