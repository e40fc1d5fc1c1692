#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace gamenight {

/// A table of a report, the same on screen, on paper and in a terminal. Every text is plain.
struct Table
{
    enum class Content { Name, Text, Number };

    struct Column
    {
        QString title;
        /// Names give up their room first where it is short.
        Content content = Content::Number;
        bool bold = false;
        /// A phone's screen does without it.
        bool minor = false;
    };

    struct Cell
    {
        QString text = {};
        /// What a number sorts by.
        std::optional<double> value = std::nullopt;
        /// How much of the text is a figure before a name. A name that wraps stays beside it.
        qsizetype figureLength = 0;
        bool bold = false;
    };

    QString title = {};
    QList<Column> columns = {};
    /// Each has a cell for every column. A row whose first cell is blank belongs with the one above it.
    QList<QList<Cell>> rows = {};

    void removeColumn(qsizetype index)
    {
        columns.removeAt(index);
        for (QList<Cell> &cells : rows) {
            cells.removeAt(index);
        }
    }
};

} // namespace gamenight
