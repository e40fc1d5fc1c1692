#include "slalom/view/cards/card_art.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/theme.h"
#include "slalom/view/field/light.h"
#include "slalom/view/field/sprites.h"

#include <QPainter>

namespace gamenight::slalom {

void paintSnowPatch(QPainter &painter, const QRect &rect)
{
    const Light &noon = lightOf(Level::Blue);
    drawBox(&painter, rect, noon.snow, noon.snow, 1, space::controlRadius);
}

void KeyPicture::showKeys(bool tucks, int jacket)
{
    m_tucks = tucks;
    m_jacket = jacket;
    setAccessibleName(tucks ? tr("Steer with the left and right arrows, and tuck with the down arrow.")
                            : tr("Steer with the left and right arrows."));
    update();
}

QSize KeyPicture::sizeHint() const
{
    return {250, 76};
}

void KeyPicture::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSnowPatch(painter, rect());
    constexpr int tall = 64;
    constexpr double side = 48;
    const QRectF middle((width() - side) / 2, (height() - side) / 2, side, side);
    const double apart = m_tucks ? side + 8 : side / 2 + 5;
    for (const int way : {-1, 1}) {
        paintKey(painter, middle.translated(way * apart, 0), -90 * way);
        const QPixmap skier =
            svgPixmap(spritePath(way < 0 ? Sprite::SkierLeft : Sprite::SkierRight), tall, devicePixelRatio(), m_jacket);
        painter.drawPixmap((width() - tall) / 2 + way * qRound(apart + side + 12), (height() - tall) / 2, skier);
    }
    if (m_tucks) {
        paintKey(painter, middle, 0);
    }
}

void KeyPicture::paintKey(QPainter &painter, const QRectF &cap, int angle)
{
    const Colors theme = colors(Mood::Snow, false);
    const QRectF face = cap.adjusted(0, 0, 0, -5);
    drawBox(&painter, cap, theme.accent, theme.accent, 1, space::cardRadius);
    drawBox(&painter, face, theme.card, theme.accent, 1.5, space::cardRadius);
    painter.save();
    painter.translate(face.center());
    painter.rotate(angle);
    painter.setPen(QPen(theme.text, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(0, -9, 0, 9);
    painter.drawPolyline(QPolygon({{-7, 2}, {0, 9}, {7, 2}}));
    painter.restore();
}

MedalRow::MedalRow(Qt::Orientation textPlace, QWidget *parent)
    : QWidget(parent)
    , m_textPlace(textPlace)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void MedalRow::showEntries(std::vector<Entry> entries)
{
    m_entries = std::move(entries);
    QStringList said;
    for (const Entry &entry : m_entries) {
        said += u"%1 %2"_s.arg(medalName(entry.medal), entry.text);
    }
    setAccessibleName(said.join(", "_L1));
    update();
}

QSize MedalRow::sizeHint() const
{
    const int line = fontMetrics().height();
    return {14 * line, m_textPlace == Qt::Horizontal ? 2 * line : 7 * line / 2};
}

void MedalRow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colors theme = colors(palette());
    const int line = fontMetrics().height();
    const int side = line * 8 / 5;
    const int count = static_cast<int>(m_entries.size());
    for (int index = 0; index < count; ++index) {
        const Entry &entry = m_entries[static_cast<std::size_t>(index)];
        const QRect cell(index * width() / count, 0, width() / count, height());
        if (entry.marked) {
            drawBox(&painter, cell, theme.tint, theme.accent, 1, space::controlRadius);
        }
        const QPixmap medal = medalPixmap(entry.medal, side, devicePixelRatio());
        painter.setPen(theme.text);
        if (m_textPlace == Qt::Horizontal) {
            const int left = cell.center().x() - (side + 2 + fontMetrics().horizontalAdvance(entry.text)) / 2;
            painter.drawPixmap(left, (height() - side) / 2, medal);
            painter.drawText(QRect(QPoint(left + side + 2, 0), cell.bottomRight()), Qt::AlignVCenter, entry.text);
        } else {
            painter.drawPixmap(cell.center().x() - side / 2, line / 3, medal);
            painter.drawText(cell.adjusted(0, 0, 0, -line / 4), Qt::AlignHCenter | Qt::AlignBottom, entry.text);
        }
    }
}

} // namespace gamenight::slalom
