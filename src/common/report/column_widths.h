#pragma once

#include <QList>
#include <QString>

namespace gamenight {

/// The room that a column asks for, on screen or on paper.
struct ColumnNeed
{
    /// Shows all that it holds.
    qreal whole = 0;
    /// What it can be narrowed to.
    qreal least = 0;
};

[[nodiscard]] qreal wholeWidth(const QList<ColumnNeed> &needs);

/// All columns share the room that is left over. Where it is short the widest give way first, so that one long name
/// costs the short ones nothing. The widths exceed the room only if every column is at its least.
[[nodiscard]] QList<qreal> columnWidths(const QList<ColumnNeed> &needs, qreal room);

/// Breaks a column's title at its last space.
[[nodiscard]] QString onTwoLines(QString title);

} // namespace gamenight
