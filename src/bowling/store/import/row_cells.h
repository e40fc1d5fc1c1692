#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/table/cell_table.h"
#include "bowling/store/table/dates.h"

#include <QHash>

#include <array>

namespace gamenight::bowling {

/// A table's cells by their role. A file repeats few names and dates many times, so each is worked out once.
class RowCells
{
public:
    using Role = Column::Role;

    RowCells(const CellTable &table, const Layout &layout);

    /// As it is written in that row.
    [[nodiscard]] QStringView own(int row, Role role) const { return m_table.cell(row, column(role)); }
    /// Makes this the row that at() reads. Rows of games must come in order.
    void moveTo(int row);
    /// Where cells were merged before the table was saved as text, an empty one repeats the one above.
    [[nodiscard]] QStringView at(Role role) const { return own(rowOf(role), role); }
    /// Whether its shape shows that, outside a league's file, each date is written only on the first of its rows.
    [[nodiscard]] bool repeatsDates() const { return m_repeatsDates; }

    [[nodiscard]] DateReadings date() { return dateAt(rowOf(Role::Date)); }
    [[nodiscard]] DateReadings dateAt(int row);
    [[nodiscard]] DateReadings date(QStringView text) { return cached(m_dates, text, readDate); }
    /// Without the apostrophe that guards a formula in a text file.
    [[nodiscard]] QStringView text(QStringView cell) const;
    [[nodiscard]] QString name(QStringView cell);
    /// Its keyword().
    [[nodiscard]] QString word(QStringView cell);
    /// In lower case.
    [[nodiscard]] QString settings(Role role);
    /// 3, "Week 3" or "S3"; else zero.
    [[nodiscard]] int week();

    template <typename Value, typename Compute>
    static Value cached(QHash<QStringView, Value> &cache, QStringView key, Compute compute)
    {
        const auto found = cache.constFind(key);
        return found != cache.constEnd() ? *found : *cache.insert(key, compute(key));
    }

private:
    [[nodiscard]] int column(Role role) const { return m_columns[static_cast<size_t>(role)]; }
    [[nodiscard]] int rowOf(Role role) const;
    [[nodiscard]] bool standsOverItsRows(Role role) const;

    const CellTable &m_table;
    int m_firstRow;
    std::array<int, Column::roleCount> m_columns{};
    /// By role, the row whose cell stands for that of the row being read; -1 for its own.
    std::array<int, Column::roleCount> m_rowAbove{};
    int m_row = 0;
    bool m_repeatsSides;
    bool m_repeatsDates = false;
    bool m_repeatsWeeks = false;
    QHash<QStringView, DateReadings> m_dates;
    QHash<QStringView, QString> m_words;
    QHash<QStringView, QString> m_names;
    QHash<QStringView, QString> m_settings;
};

} // namespace gamenight::bowling
