#include "bowling/view/sheet/cell_editor.h"

#include "common/view/theme.h"

#include <QKeyEvent>

namespace gamenight::bowling {

CellEditor::CellEditor(const QString &text, QWidget *sheet)
    : QLineEdit(text, sheet)
{
    setFont(scaledFont(font(), 1.25, QFont::DemiBold));
    selectAll();
}

void CellEditor::openOver(std::function<QRectF()> cell)
{
    m_cell = std::move(cell);
    parentWidget()->installEventFilter(this);
    coverCell();
    show();
    setFocus();
}

bool CellEditor::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        coverCell();
    }
    return false;
}

void CellEditor::coverCell()
{
    const QRectF cell = m_cell();
    constexpr int Margin = 4;
    QRect place = cell.toRect().adjusted(Margin, 0, -Margin, 0);
    place.setHeight(std::min(place.height() - Margin, sizeHint().height() + 2 * Margin));
    place.moveCenter(cell.center().toPoint());
    setGeometry(place);
}

void CellEditor::finish(bool keep)
{
    if (std::exchange(m_finished, true)) {
        return;
    }
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
    deleteLater();
    if (keep) {
        emit entered(text());
    }
}

void CellEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape) {
        finish(event->key() != Qt::Key_Escape);
    } else {
        QLineEdit::keyPressEvent(event);
    }
    // No key typed here may reach the sheet as a ball.
    event->accept();
}

void CellEditor::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        finish(true);
    }
}

} // namespace gamenight::bowling
