#pragma once

#include "common/view/chip.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace gamenight {

/// A list that is worked out whole and only shown, for a DataTable.
class RowsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Cell
    {
        QString text;
        /// A number or a date that the text stands for.
        QVariant sortKey = {};
        Tone tone = Tone::Plain;
        bool strong = false;
        /// Plain text.
        QString toolTip = {};
        /// A second line. If one cell of a column has it, all do.
        QString detail = {};
        QIcon icon = {};
    };
    struct Row
    {
        QList<Cell> cells;
        QVariant id = {};
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// If the headings and the rows' ids are as before, the table keeps its place and its selection.
    void setRows(const QStringList &headings, QList<Row> rows);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    QList<Row> m_rows;
};

} // namespace gamenight
