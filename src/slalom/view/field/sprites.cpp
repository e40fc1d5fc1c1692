#include "slalom/view/field/sprites.h"

#include "common/model/strings.h"
#include "common/view/cached_pixmap.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>

namespace gamenight::slalom {
namespace {

/// As on the buttons of the course panel, which then need not scale it.
constexpr int levelIconSide = 24;

/// Washes out what has been painted: a ghost is a pale, see-through skier.
void makeGhostly(QPainter &painter, const QRect &rect)
{
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(rect, QColor(120, 130, 190, 150));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(rect, QColor(0, 0, 0, 125));
}

SpriteSet::Image rasterize(Sprite sprite, double scale)
{
    QSvgRenderer svg(spritePath(sprite));
    const QRectF exact = QTransform::fromScale(scale, scale).mapRect(svg.viewBoxF());
    const QRect whole = exact.toAlignedRect();
    // The snow is opaque and fills its pixmap, so that its copies are quick and meet without a seam.
    const bool isSnow = sprite == Sprite::Snow;
    QPixmap pixmap(whole.size());
    pixmap.fill(isSnow ? Qt::white : Qt::transparent);
    QPainter painter(&pixmap);
    svg.render(&painter, isSnow ? QRectF(pixmap.rect()) : exact.translated(-whole.topLeft()));
    if (sprite >= Sprite::GhostStraight && sprite <= Sprite::GhostFallen) {
        makeGhostly(painter, pixmap.rect());
    }
    painter.end();
    return {pixmap, whole.topLeft()};
}

} // namespace

QString spritePath(Sprite sprite)
{
    static constexpr auto names = std::to_array<const char *>({
        "skier_straight",
        "skier_left",
        "skier_right",
        "skier_fallen",
        "skier_straight",
        "skier_left",
        "skier_right",
        "skier_fallen",
        "flag_red",
        "flag_passed",
        "flag_missed",
        "child_left_waiting",
        "child_left_winding",
        "child_left_throwing",
        "child_right_waiting",
        "child_right_winding",
        "child_right_throwing",
        "badge_passed",
        "badge_missed",
        "fir_tall",
        "fir_small",
        "snowball",
        "aim",
        "aim_dot",
        "splat",
        "spray",
        "spray_fine",
        "star",
        "track",
        "track_straight",
        "gate_line",
        "finish_line",
        "bunting",
        "snowman",
        "chalet",
        "snow",
    });
    static_assert(names.size() == spriteCount);
    return u":/sprites/%1.svg"_s.arg(QLatin1StringView(names.at(static_cast<std::size_t>(sprite))));
}

QPixmap svgPixmap(const QString &path, int side, qreal pixelRatio)
{
    const QString key = u"%1 %2 %3"_s.arg(path).arg(side).arg(pixelRatio);
    return cachedPixmap(key, {side, side}, pixelRatio, [&](QPainter &painter) {
        QSvgRenderer svg(path);
        QRectF fitted(QPointF(), svg.viewBoxF().size().scaled(side, side, Qt::KeepAspectRatio));
        fitted.moveCenter(QPointF(side, side) / 2);
        svg.render(&painter, fitted);
    });
}

QIcon levelIcon(Level level)
{
    // An icon made from a file would load every image plugin, which slows the start.
    return svgPixmap(u":/sprites/level_%1.svg"_s.arg(levelId(level)), levelIconSide, qApp->devicePixelRatio());
}

void SpriteSet::setScale(double scale)
{
    if (!qFuzzyCompare(scale, m_scale)) {
        m_scale = scale;
        m_images = {};
    }
}

const SpriteSet::Image &SpriteSet::image(Sprite sprite)
{
    Image &image = m_images.at(static_cast<std::size_t>(sprite));
    if (image.pixmap.isNull()) {
        image = rasterize(sprite, m_scale);
    }
    return image;
}

} // namespace gamenight::slalom
