#pragma once

#include <QWidget>

class QTableView;

namespace gamenight {

/// Shows a table and, where its rows would leave a blank below them, something else there.
class SpareRoom : public QWidget
{
public:
    /// The holder is the table itself, or a card that has it. The filler shows only if it gets its minimum height.
    SpareRoom(QTableView *table, QWidget *holder, QWidget *filler);

    /// Call it once the number of rows, or the filler's needs, have changed.
    void share();
    [[nodiscard]] QSize minimumSizeHint() const override { return m_holder->minimumSizeHint(); }

protected:
    bool event(QEvent *event) override;

private:
    QTableView *m_table;
    QWidget *m_holder;
    QWidget *m_filler;
};

} // namespace gamenight
