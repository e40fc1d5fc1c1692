#pragma once

#include "bowling/store/import/game_reader.h"
#include "bowling/store/import/night_label.h"
#include "bowling/store/import/row_cells.h"

namespace gamenight::bowling {

/// Reads what a row says of its games beside their scores: when, how and for whom. Whatever it cannot read throws
/// Error.
class RowFacts
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RowFacts)

public:
    RowFacts(const Layout &layout, RowCells &cells, DateOrder order);

    /// For the rows that follow, if they have no date or week of their own.
    void startNight(const NightLabel &label);
    /// Invalid for an empty text.
    [[nodiscard]] QDate date(QStringView text, const DateReadings &readings) const;
    [[nodiscard]] Rules rules();
    /// Of the row that the cells have moved to.
    void describe(ImportedGame &entry);
    /// Apart, since only a league needs it.
    [[nodiscard]] std::optional<int> enteringAverage() const;

private:
    [[nodiscard]] QDate dateOfRow();
    [[nodiscard]] QString detail(Column::Role role);

    RowCells &m_cells;
    DateOrder m_order;
    bool m_hasSplitDate;
    bool m_isExport;
    QDate m_night;
    int m_week = 0;
    QHash<QStringView, Rules> m_rules;
};

} // namespace gamenight::bowling
