#include "slalom/view/panels/gate_strip.h"

#include "common/view/theme.h"
#include "slalom/view/field/sprites.h"

#include <QPainter>

namespace gamenight::slalom {

void GateStrip::showGame(const SlalomGame &game)
{
    const int first = game.currentLeg().number / gatesPerRun * gatesPerRun;
    std::vector<GateMark> marks;
    for (int gate = first; gate < first + gatesPerRun; ++gate) {
        marks.push_back(game.mark(gate));
    }
    if (marks != m_marks || first != m_firstGate) {
        m_marks = marks;
        m_firstGate = first;
        setAccessibleName(tr("Gates passed: %1. Gates missed: %2.").arg(game.score()).arg(game.misses()));
        update();
    }
}

QSize GateStrip::sizeHint() const
{
    return {gatesPerRun * 22, 32};
}

void GateStrip::paintEvent(QPaintEvent * /*event*/)
{
    const Colors own = colors(palette());
    const int side = std::min(height(), width() / gatesPerRun - 2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int widest = fontMetrics().horizontalAdvance(QString::number(m_firstGate + gatesPerRun));
    if (const int room = side - 8; widest > room) {
        painter.setFont(scaledFont(font(), static_cast<qreal>(room) / widest));
    }
    int index = 0;
    for (const GateMark mark : m_marks) {
        const QRect box(index * (width() - side) / (gatesPerRun - 1), (height() - side) / 2, side, side);
        ++index;
        if (mark != GateMark::Ahead) {
            const Sprite badge = mark == GateMark::Passed ? Sprite::BadgePassed : Sprite::BadgeMissed;
            painter.drawPixmap(box.topLeft(), svgPixmap(spritePath(badge), side, devicePixelRatio()));
            continue;
        }
        painter.setPen(own.border);
        painter.setBrush(own.tint);
        painter.drawEllipse(QRectF(box).adjusted(1.5, 1.5, -1.5, -1.5));
        painter.setPen(own.mutedText);
        painter.drawText(box, Qt::AlignCenter, QString::number(m_firstGate + index));
    }
}

} // namespace gamenight::slalom
