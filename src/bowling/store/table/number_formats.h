#pragma once

#include "bowling/store/table/table_builder.h"

#include <QHash>

namespace gamenight::bowling {

/// Excel stores a date as a number, and only its cell's style says that it is one. Both of its formats do so alike.
class NumberFormats
{
public:
    void define(int id, QStringView code);
    /// Styles count from 0, in the order in which they are added.
    void addStyle(int formatId);
    void countFrom1904() { m_epochShift = daysFrom1900To1904; }
    [[nodiscard]] int epochShift() const { return m_epochShift; }

    [[nodiscard]] bool isPlain(int style) const { return kindOf(style) == Kind::Plain; }
    /// As a number, a date or a time of day.
    [[nodiscard]] CellTable::Cell keep(TableBuilder &builder, double value, int style) const;

private:
    enum class Kind : quint8 { Plain, Date, Time };
    static constexpr int daysFrom1900To1904 = 1462;

    [[nodiscard]] Kind kindOf(int style) const;

    QHash<int, Kind> m_defined;
    std::vector<Kind> m_styles;
    int m_epochShift = 0;
};

/// Without the noise of binary fractions, so that a formula's 149.99999999999997 is 150.
[[nodiscard]] QString numberText(double value);

} // namespace gamenight::bowling
