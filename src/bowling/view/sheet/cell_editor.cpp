#include "bowling/view/sheet/cell_editor.h"

#include "bowling/view/digit_keys.h"
#include "common/view/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

namespace gamenight::bowling {

CellEditor::CellEditor(const QString &text, QWidget *sheet)
    : QLineEdit(text, sheet)
{
    setFont(scaledFont(font(), 1.25, QFont::Bold));
    setTextMargins(fontMetrics().averageCharWidth() / 2, 0, 0, 0);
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
    constexpr int textMargin = 4;
    setGeometry(m_cell().toRect().adjusted(textMargin, textMargin, -textMargin, -textMargin));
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
    const bool suggesting = completer() != nullptr && completer()->popup()->isVisible();
    if (event->key() == Qt::Key_Escape && suggesting) {
        completer()->popup()->hide();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape) {
        if (suggesting && completer()->completionCount() == 1) {
            setText(completer()->currentCompletion());
        }
        finish(event->key() != Qt::Key_Escape);
    } else if (const auto digit = digitOfKey(*event); digit && inputMethodHints().testFlag(Qt::ImhDigitsOnly)) {
        insert(QString::number(*digit));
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
