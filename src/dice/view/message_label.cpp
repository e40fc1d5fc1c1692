#include "dice/view/message_label.h"

#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::dice {

MessageLabel::MessageLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeading | Qt::AlignTop);
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
}

void MessageLabel::paintEvent(QPaintEvent * /*event*/)
{
    const Colors theme = colors(palette());
    QPainter painter(this);
    painter.setPen(m_isProblem ? theme.bad : theme.mutedText);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
}

void MessageLabel::showMessage(const QString &message, bool isProblem)
{
    constexpr qsizetype longest = 600;
    m_isProblem = isProblem;
    setText(message.size() > longest ? message.left(longest) + u'…' : message);
    setHidden(message.isEmpty());
    update();
}

} // namespace gamenight::dice
