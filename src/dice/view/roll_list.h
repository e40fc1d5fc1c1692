#pragma once

#include "common/view/data_table.h"
#include "common/view/rows_model.h"

namespace gamenight::dice {

/// Two columns of rolls, in which one click or Enter chooses a row.
class RollList : public DataTable
{
    Q_OBJECT

public:
    explicit RollList(QWidget *parent = nullptr);

    /// Shown while it is empty.
    void setHint(const QString &hint);
    /// The current row keeps its number.
    void setRows(const QStringList &headings, QList<RowsModel::Row> rows);
    /// -1 if there is none.
    [[nodiscard]] int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void chosen(int row);
    void renamed(int row, const QString &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    RowsModel *m_rows;
};

} // namespace gamenight::dice
