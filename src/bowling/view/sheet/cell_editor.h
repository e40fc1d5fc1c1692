#pragma once

#include <QLineEdit>

#include <functional>

namespace gamenight::bowling {

/// A field laid over a cell of the sheet. Enter, or leaving it, keeps the text; Escape drops it. It then deletes
/// itself. While a text is suggested, Enter takes it if it is the only one, and Escape turns the suggestions down.
class CellEditor : public QLineEdit
{
    Q_OBJECT

public:
    CellEditor(const QString &text, QWidget *sheet);

    /// The cell is asked for again whenever the sheet is resized.
    void openOver(std::function<QRectF()> cell);
    void finish(bool keep);

signals:
    void entered(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void coverCell();

    std::function<QRectF()> m_cell;
    bool m_finished = false;
};

} // namespace gamenight::bowling
