#include "slalom/view/field/sprites.h"

#include "common/model/strings.h"
#include "common/report/drawing.h"
#include "common/view/cached_pixmap.h"
#include "slalom/view/field/light.h"

#include <QGuiApplication>
#include <QPainter>

namespace gamenight::slalom {
namespace {

constexpr int levelIconSide = 24;
/// A medal swells as it is won, so it is drawn large and scaled down.
constexpr double medalSize = 2.2;

Drawing drawingInJacket(const QString &path, int jacket)
{
    Drawing drawing(path);
    if (jacket > 0) {
        drawing.recolour(allJackets().front().colour, allJackets().at(static_cast<std::size_t>(jacket)).colour);
    }
    return drawing;
}

/// The colour that is laid over a sprite.
QColor washOf(Sprite sprite, int jacket, const Light &light, bool onBank)
{
    if (jacket == noJacket) {
        return {120, 130, 190, 150};
    }
    if (sprite == Sprite::Track || sprite == Sprite::StraightTrack) {
        return light.hollow.darker(108);
    }
    const bool isFir = sprite == Sprite::FirTall || sprite == Sprite::FirSmall;
    return seeThrough(light.veil, light.veil.alphaF() * (onBank ? 1 : isFir ? 0.4 : 0));
}

SpriteSet::Image rasterize(Sprite sprite, int jacket, const QColor &wash, double scale)
{
    const Drawing drawing = drawingInJacket(spritePath(sprite), jacket);
    scale *= sprite > Sprite::NoMedal && sprite <= Sprite::GoldMedal ? medalSize : 1;
    const QRectF exact = QTransform::fromScale(scale, scale).mapRect(drawing.box());
    const QRect whole = exact.toAlignedRect();
    QPixmap pixmap(whole.size());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    drawing.paint(painter, exact.translated(-whole.topLeft()));
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(pixmap.rect(), wash);
    if (sprite >= Sprite::GhostStraight && sprite <= Sprite::GhostFallen) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 130));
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
        "skier_tuck",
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
        "medal_none",
        "medal_bronze",
        "medal_silver",
        "medal_gold",
        "confetti",
        "flake",
        "streak",
        "marker",
        "rock",
        "lamp",
        "balloon",
    });
    static_assert(names.size() == spriteCount);
    return u":/sprites/%1.svg"_s.arg(QLatin1StringView(names.at(static_cast<std::size_t>(sprite))));
}

QPixmap svgPixmap(const QString &path, int side, qreal pixelRatio, int jacket)
{
    const QString key = u"%1 %2 %3 %4"_s.arg(path).arg(side).arg(pixelRatio).arg(jacket);
    return cachedPixmap(key, {side, side}, pixelRatio, [&](QPainter &painter) {
        const Drawing drawing = drawingInJacket(path, jacket);
        QRectF fitted(QPointF(), drawing.box().size().scaled(side, side, Qt::KeepAspectRatio));
        fitted.moveCenter(QPointF(side, side) / 2);
        drawing.paint(painter, fitted);
    });
}

QPixmap medalPixmap(Medal medal, int side, qreal pixelRatio)
{
    return svgPixmap(spritePath(spriteAfter(Sprite::NoMedal, medal)), side, pixelRatio);
}

QIcon jacketIcon(int jacket)
{
    constexpr int side = 32;
    const QPixmap worn = svgPixmap(u":/sprites/jacket.svg"_s, side, qApp->devicePixelRatio(), jacket);
    QIcon icon(worn);
    icon.addPixmap(cachedPixmap(u"slalom locked jacket %1"_s.arg(worn.cacheKey()), {side, side},
                                worn.devicePixelRatio(),
                                [&worn](QPainter &painter) {
                                    painter.setOpacity(0.3);
                                    painter.drawPixmap(0, 0, worn);
                                }),
                   QIcon::Disabled);
    return icon;
}

QIcon levelIcon(Level level)
{
    return svgPixmap(u":/sprites/level_%1.svg"_s.arg(levelId(level)), levelIconSide, qApp->devicePixelRatio());
}

void SpriteSet::setLook(double scale, Level level)
{
    if (!qFuzzyCompare(scale, m_scale) || level != m_level) {
        m_scale = scale;
        m_level = level;
        m_images.clear();
    }
}

const SpriteSet::Image &SpriteSet::image(Sprite sprite, int jacket, bool onBank)
{
    Image &image = m_images[{sprite, jacket, onBank}];
    if (image.pixmap.isNull()) {
        image = rasterize(sprite, jacket, washOf(sprite, jacket, lightOf(m_level), onBank), m_scale);
    }
    return image;
}

} // namespace gamenight::slalom
