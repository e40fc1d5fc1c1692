#include "common/view/message_label.h"

#include "common/view/announcement.h"
#include "common/view/theme.h"

namespace gamenight {

MessageLabel::MessageLabel(QWidget *parent)
    : WrappedLabel(parent)
{
    hide();
}

void MessageLabel::showNote(const QString &note)
{
    showMessage(note, mutedTextRole);
}

void MessageLabel::showProblem(const QString &problem)
{
    showProblemQuietly(problem);
    announce(this, text());
}

void MessageLabel::showProblemQuietly(const QString &problem)
{
    showMessage(problem, badTextRole);
}

bool MessageLabel::attempt(const std::function<void()> &work)
{
    try {
        work();
    } catch (const std::exception &error) {
        showProblem(QString::fromUtf8(error.what()));
        return false;
    }
    showProblem({});
    return true;
}

void MessageLabel::showMessage(const QString &message, QPalette::ColorRole role)
{
    constexpr qsizetype longest = 1000;
    setForegroundRole(role);
    setText(message.size() > longest ? message.left(longest) + u'…' : message);
    setHidden(message.isEmpty());
}

} // namespace gamenight
