#include "bowling/view/league/team_ball.h"

#include "bowling/report/lane_art.h"

#include <QPainter>
#include <QPixmapCache>

#include <array>

namespace gamenight::bowling {

QColor teamColor(int team)
{
    constexpr std::array<QRgb, 12> shades{0xc2262e, 0x2b62c4, 0x1f8f55, 0xe07a12, 0x8343c2, 0x0f93a3,
                                          0xd63f8c, 0x59626e, 0x7d9c14, 0x94572b, 0x4aa3e8, 0xc9a400};
    return shades.at(static_cast<size_t>(team) % shades.size());
}

QIcon teamBall(int team)
{
    constexpr int side = 64;
    constexpr qreal middle = side / 2.0;
    const QString key = QLatin1StringView("team ball ") + teamColor(team).name();
    QPixmap ball;
    if (!QPixmapCache::find(key, &ball)) {
        ball = QPixmap(side, side);
        ball.fill(Qt::transparent);
        QPainter painter(&ball);
        painter.setRenderHint(QPainter::Antialiasing);
        paintBowlingBall(painter, {middle, middle}, middle - 1, 0, teamColor(team));
        painter.end();
        QPixmapCache::insert(key, ball);
    }
    return ball;
}

} // namespace gamenight::bowling
