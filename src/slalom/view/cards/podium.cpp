#include "slalom/view/cards/podium.h"

#include "common/view/theme.h"
#include "slalom/view/cards/card_art.h"
#include "slalom/view/field/light.h"
#include "slalom/view/field/sprites.h"

#include <QPainter>

namespace gamenight::slalom {
namespace {

constexpr int podiumSteps = 3;
constexpr int stepRise = 18;
constexpr int winnerHeight = 64;

} // namespace

void Podium::showParty(const Party &party)
{
    m_best = party.standings();
    m_best.resize(std::min<std::size_t>(m_best.size(), podiumSteps));
    QStringList lines;
    for (const Party::Standing &standing : m_best) {
        //: A place and a name.
        lines += tr("Place %1: %2, %n point(s).", nullptr, standing.points)
                     .arg(QString::number(standing.place), standing.player.name);
    }
    setAccessibleName(lines.join(u' '));
    update();
}

QSize Podium::sizeHint() const
{
    return {180, space::small + fontMetrics().lineSpacing() + winnerHeight + (podiumSteps + 1) * stepRise};
}

void Podium::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSnowPatch(painter, rect());
    // The winner stands in the middle, with the second on the left.
    constexpr std::array<int, podiumSteps> columns = {1, 0, 2};
    const int side = (width() - 2 * space::small) / podiumSteps;
    const int left = (width() - side * static_cast<int>(m_best.size())) / 2;
    for (std::size_t index = 0; index < m_best.size(); ++index) {
        paintStep(painter, QRect(left + columns.at(index) * side, 0, side, height()), m_best[index]);
    }
}

void Podium::paintStep(QPainter &painter, const QRect &column, const Party::Standing &standing) const
{
    constexpr std::array<QRgb, podiumSteps> medals = {0xffc93c, 0xcfd6e2, 0xe3a36f};
    const int line = fontMetrics().lineSpacing();
    const QRect name(column.left(), space::small + (standing.place - 1) * stepRise, column.width(), line);
    const QRect skier(column.center().x() - winnerHeight / 2, name.bottom(), winnerHeight, winnerHeight);
    const QRect step(QPoint(column.left() + 2, skier.bottom() - 6), column.bottomRight() - QPoint(2, 0));

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(medals.at(static_cast<std::size_t>(standing.place - 1))));
    painter.drawRoundedRect(step, 4, 4);
    painter.drawPixmap(skier.topLeft(), svgPixmap(spritePath(Sprite::SkierStraight), winnerHeight, devicePixelRatio(),
                                                  standing.player.jacket));
    painter.setPen(Qt::black);
    painter.setFont(scaledFont(font(), 1.4, QFont::Bold));
    painter.drawText(step.adjusted(0, 6, 0, 0), Qt::AlignCenter, QString::number(standing.place));
    painter.setPen(snowInk);
    painter.setFont(font());
    painter.drawText(name, Qt::AlignCenter,
                     fontMetrics().elidedText(standing.player.name, Qt::ElideRight, name.width() - 4));
}

} // namespace gamenight::slalom
