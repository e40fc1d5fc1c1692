#include "bowling/store/import/date_order.h"

#include "bowling/store/import/cross_table.h"
#include "bowling/store/import/night_label.h"
#include "bowling/store/import/row_cells.h"
#include "bowling/store/table/cells.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Of these orders, those that give a date, if they do not all give the same.
std::vector<DateOrder> ordersThatDiffer(const DateReadings &readings, std::vector<DateOrder> orders)
{
    std::erase_if(orders, [&](DateOrder order) { return !readings.in(order).isValid(); });
    const auto differs = [&](DateOrder order) { return readings.in(order) != readings.in(orders.front()); };
    return std::ranges::any_of(orders, differs) ? orders : std::vector<DateOrder>();
}

} // namespace

void DateEvidence::weigh(QStringView text, const DateReadings &readings, int sheet, int line)
{
    if (!readings.isDate() || readings == DateReadings::certain(readings.dayFirst)) {
        return;
    }
    for (const DateOrder order : dateOrders) {
        // A date with slashes says nothing of how those with dashes are meant.
        const bool applies = order != DateOrder::YearFirst || readings.mayStartWithYear;
        m_refuted[static_cast<size_t>(order)] += applies && !readings.in(order).isValid() ? 1 : 0;
    }
    const std::vector<DateOrder> orders = ordersThatDiffer(readings, {dateOrders.begin(), dateOrders.end()});
    if (!orders.empty() && std::ranges::count(m_ambiguous, orders, &DateDoubt::orders) == 0) {
        m_ambiguous.push_back({sheet, line, quotable(text), readings, orders});
    }
}

void DateEvidence::weigh(const CellTable &table, const Layout &layout, int sheet)
{
    const auto weighLabel = [&](const std::optional<NightLabel> &label, int line) {
        if (label) {
            weigh(label->date, readDate(label->date), sheet, line);
        }
    };
    for (const int column : layout.findAll(Column::Role::ScoreOfDate)) {
        const ColumnHeading heading = columnHeading(table, layout.headerRow, column);
        weighLabel(readNightLabel(heading.text), table.line(heading.row));
    }
    if (takesNightFromTitles(layout)) {
        weighLabel(readNightLabel(table.name()), 1);
        for (int row = 0; row < table.rowCount(); ++row) {
            weighLabel(readNightTitle(table, layout, row), table.line(row));
        }
    }
    RowCells cells(table, layout);
    for (int row = layout.headerRow + 1; row < table.rowCount() && layout.has(Column::Role::Date); ++row) {
        weigh(cells.own(row, Column::Role::Date), cells.dateAt(row), sheet, table.line(row));
    }
}

DateOrder DateEvidence::likeliest() const
{
    const bool hasShortYears =
        std::ranges::any_of(m_ambiguous, [](const DateDoubt &each) { return each.readings.mayStartWithYear; });
    const DateOrder usual = refutations(DateOrder::MonthFirst) < refutations(DateOrder::DayFirst)
                                ? DateOrder::MonthFirst
                                : DateOrder::DayFirst;
    return hasShortYears && refutations(usual) > 0 && refutations(DateOrder::YearFirst) == 0 ? DateOrder::YearFirst
                                                                                             : usual;
}

std::optional<DateDoubt> DateEvidence::doubt() const
{
    // Where some dates refute each of the usual orders, the file is mixed and both stay open.
    const bool isMixed = refutations(DateOrder::DayFirst) > 0 && refutations(DateOrder::MonthFirst) > 0 &&
                         likeliest() != DateOrder::YearFirst;
    for (DateDoubt each : m_ambiguous) {
        std::erase_if(each.orders, [&](DateOrder order) {
            return refutations(order) > 0 && (!isMixed || order == DateOrder::YearFirst);
        });
        each.orders = ordersThatDiffer(each.readings, each.orders);
        if (!each.orders.empty()) {
            return each;
        }
    }
    return std::nullopt;
}

} // namespace gamenight::bowling
