#include "bowling/store/import/row_totals.h"

#include "bowling/store/table/cells.h"
#include "common/model/error.h"

#include <algorithm>
#include <map>

namespace gamenight::bowling {

RowTotals::RowTotals(const CellTable &table, const Layout &layout)
    : m_table(table)
    , m_total(layout.find(Column::Role::Total))
    , m_handicap(layout.find(Column::Role::Handicap))
    , m_withHandicap(layout.findAll(Basis::WithHandicap))
    , m_isProved(m_total >= 0 && layout.basis(m_total) == Basis::Arithmetic)
{
}

bool RowTotals::agrees(int row, int total, int pins, int games) const
{
    const qint64 handicap = wholeNumber(m_table.cell(row, m_handicap)).value_or(0);
    return total == pins || total == pins + handicap || total == pins + handicap * games;
}

/// That of a bowler who missed part of the night: the total with handicap counts it, and the scratch total does not.
std::optional<int> RowTotals::blindScore(int row, std::span<const ImportedGame> night, int missing, int pins) const
{
    const auto countsAll = [&](int column) {
        const int figure = wholeNumber(m_table.cell(row, column)).value_or(0);
        return figure > pins && agrees(row, figure, pins, static_cast<int>(night.size()));
    };
    const auto isMissing = [&](const ImportedGame &entry) {
        const auto isEqual = [&](const ImportedGame &other) { return other.game.score == entry.game.score; };
        return entry.game.score.value_or(0) * std::ranges::count_if(night, isEqual) == missing;
    };
    const auto blind = std::ranges::find_if(night, isMissing);
    return blind != night.end() && std::ranges::any_of(m_withHandicap, countsAll) ? blind->game.score : std::nullopt;
}

void RowTotals::check(int row, std::span<ImportedGame> night) const
{
    using enum ImportedGame::Attendance;
    const std::optional<int> total = wholeNumber(m_table.cell(row, m_total));
    int pins = 0;
    int played = 0;
    for (const ImportedGame &entry : night) {
        if (entry.attendance == Absent || entry.attendance == Vacant) {
            return;
        }
        pins += entry.game.score.value_or(0);
        played += entry.game.score ? 1 : 0;
    }
    if (!total || agrees(row, *total, pins, played)) {
        return;
    }
    // League programs print a blind score in a game, and count none of it in the series.
    const std::optional<int> blind = blindScore(row, night, pins - *total, pins);
    if (!m_isProved || (total != 0 && !blind)) {
        throw Error(tr("The total is %1, but the games add up to %2.").arg(*total).arg(pins));
    }
    for (ImportedGame &entry : night) {
        if (total == 0 || entry.game.score == blind) {
            markAs(entry, Absent);
        }
    }
}

void markAs(ImportedGame &entry, ImportedGame::Attendance attendance)
{
    entry.attendance = attendance;
    entry.game.score.reset();
    entry.game.balls.clear();
    if (attendance == ImportedGame::Attendance::Vacant) {
        entry.game.bowler.clear();
    }
}

void markNightsOfZeros(std::span<ImportedGame> games, bool rowIsNight)
{
    using Night = std::tuple<QString, QDate, int, int>;
    const auto nightOf = [rowIsNight](const ImportedGame &entry) {
        return Night(entry.game.bowler, entry.game.date, entry.week, rowIsNight ? entry.line : 0);
    };
    std::map<Night, int> zeros;
    for (const ImportedGame &entry : games) {
        if (entry.game.score == 0) {
            ++zeros[nightOf(entry)];
        }
    }
    for (const ImportedGame &entry : zeros.empty() ? games.first(0) : games) {
        if (entry.game.score > 0) {
            zeros.erase(nightOf(entry));
        }
    }
    for (ImportedGame &entry : games) {
        if (entry.game.score == 0 && zeros[nightOf(entry)] > 1) {
            markAs(entry, ImportedGame::Attendance::Absent);
        }
    }
}

} // namespace gamenight::bowling
