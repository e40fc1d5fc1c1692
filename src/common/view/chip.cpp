#include "common/view/chip.h"

#include "common/view/box.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QPainter>

#include <array>

namespace gamenight {

QColor toneColor(Tone tone, const Colors &colors)
{
    return std::array{colors.text, colors.mutedText, colors.accent, colors.good, colors.warning, colors.bad}.at(
        static_cast<int>(tone));
}

Chip::Chip(QWidget *parent)
    : Chip({}, parent)
{
}

Chip::Chip(const QString &label, QWidget *parent)
    : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setLabel(label);
}

void Chip::setLabel(const QString &label)
{
    setText(plainLabel(label));
}

void Chip::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Chip::makePassive()
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
}

int Chip::iconRoom() const
{
    return icon().isNull() ? 0 : fontMetrics().height() + space::tiny;
}

QSize Chip::sizeHint() const
{
    const QSize words = fontMetrics().size(Qt::TextShowMnemonic, text());
    return {words.width() + iconRoom() + 2 * space::medium, fontMetrics().height() + space::small + 2};
}

void Chip::paintEvent(QPaintEvent * /*event*/)
{
    const Colors own = colors(palette());
    const QColor ink = isEnabled() ? toneColor(m_tone, own) : mixed(own.mutedText, own.window, 0.4F);
    const QColor strong = m_tone == Tone::Plain && isEnabled() ? own.accent : ink;
    const bool passive = testAttribute(Qt::WA_TransparentForMouseEvents);
    QColor fill = m_tone == Tone::Plain && !passive ? own.card : mixed(own.card, ink, 0.08F);
    if (isChecked()) {
        fill = strong;
    } else if (isEnabled() && (isDown() || underMouse())) {
        fill = own.tint;
    }
    QPainter painter(this);
    const qreal radius = height() / 2.0 - 1;
    drawBox(&painter, rect(), fill, passive || isChecked() ? fill : own.border, 1, radius);
    if (hasFocus()) {
        drawBox(&painter, rect().adjusted(1, 1, -1, -1), Qt::NoBrush, isChecked() ? own.onAccent : own.accent, 2,
                radius - 2);
    }
    const QRect inside = rect().adjusted(space::medium - 1, 0, 1 - space::medium, 0);
    const int side = fontMetrics().height();
    icon().paint(&painter, inside.left(), (height() - side) / 2, side, side, Qt::AlignCenter,
                 isChecked() ? QIcon::Selected : QIcon::Normal);
    const QRect words = inside.adjusted(iconRoom(), 0, 0, 0);
    painter.setPen(isChecked() ? own.onAccent : ink);
    painter.drawText(words, Qt::AlignCenter | Qt::TextShowMnemonic,
                     fontMetrics().elidedText(text(), Qt::ElideRight, words.width(), Qt::TextShowMnemonic));
}

} // namespace gamenight
