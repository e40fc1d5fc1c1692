#pragma once

#include <QTreeWidget>

namespace gamenight::dice {

/// Two columns of rolls, in which one click or Enter chooses a row.
class RollList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit RollList(QWidget *parent = nullptr);

    /// Shown while it is empty.
    void setHint(const QString &hint);
    /// The current row keeps its number.
    void setRows(const std::vector<std::pair<QString, QString>> &rows);
    /// -1 if there is none.
    [[nodiscard]] int currentRow() const { return currentIndex().row(); }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    QString m_hint;
};

} // namespace gamenight::dice
