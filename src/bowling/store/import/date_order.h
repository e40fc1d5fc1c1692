#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/table/cell_table.h"
#include "bowling/store/table/dates.h"

#include <array>

namespace gamenight::bowling {

/// A date that the rest of the file does not settle.
struct DateDoubt
{
    int sheet = 0;
    int line = 0;
    QString text;
    DateReadings readings;
    /// The ways in which the file may be meant.
    std::vector<DateOrder> orders{};
};

/// Tells day, month and year apart by the dates that can be read only one way.
class DateEvidence
{
public:
    /// Every date that the import will read there: in its column, its headings, its titles and the sheet's name.
    void weigh(const CellTable &table, const Layout &layout, int sheet);

    [[nodiscard]] DateOrder likeliest() const;
    [[nodiscard]] std::optional<DateDoubt> doubt() const;

private:
    void weigh(QStringView text, const DateReadings &readings, int sheet, int line);
    [[nodiscard]] int refutations(DateOrder order) const { return m_refuted[static_cast<size_t>(order)]; }

    /// By order, the dates that make no sense in it.
    std::array<int, dateOrders.size()> m_refuted{};
    /// The first date of each kind that reads in several ways.
    std::vector<DateDoubt> m_ambiguous;
};

} // namespace gamenight::bowling
