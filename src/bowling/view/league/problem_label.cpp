#include "bowling/view/league/problem_label.h"

#include "common/view/theme.h"

#include <QAccessible>

namespace gamenight::bowling {

ProblemLabel::ProblemLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long name in a message must not widen the window.
    setMinimumWidth(1);
    hide();
}

void ProblemLabel::report(const QString &message)
{
    QPalette warning;
    warning.setColor(QPalette::WindowText, colors(window()->palette()).bad);
    setPalette(warning);
    setText(message);
    setVisible(!message.isEmpty());
    if (!message.isEmpty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

bool ProblemLabel::attempt(const std::function<void()> &work)
{
    try {
        work();
    } catch (const std::exception &error) {
        report(QString::fromUtf8(error.what()));
        return false;
    }
    report({});
    return true;
}

} // namespace gamenight::bowling
