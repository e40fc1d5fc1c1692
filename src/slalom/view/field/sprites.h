#pragma once

#include "slalom/model/level.h"

#include <QIcon>
#include <QPixmap>

namespace gamenight::slalom {

/// The skiers and ghosts are in the order of Pose, the flags in that of GateMark.
enum class Sprite {
    SkierStraight,
    SkierLeft,
    SkierRight,
    SkierFallen,
    GhostStraight,
    GhostLeft,
    GhostRight,
    GhostFallen,
    FlagRed,
    FlagPassed,
    FlagMissed,
    LeftChildWaiting,
    LeftChildWinding,
    LeftChildThrowing,
    RightChildWaiting,
    RightChildWinding,
    RightChildThrowing,
    BadgePassed,
    BadgeMissed,
    FirTall,
    FirSmall,
    Snowball,
    Aim,
    AimDot,
    Splat,
    Spray,
    FineSpray,
    Star,
    Track,
    StraightTrack,
    GateLine,
    FinishLine,
    Bunting,
    Snowman,
    Chalet,
    Snow,
};
constexpr std::size_t spriteCount = static_cast<std::size_t>(Sprite::Snow) + 1;

/// No sprite but the snow is drawn farther below the point where it touches the snow, in pixels.
constexpr int deepestSprite = 20;
/// Nor farther above it than this.
[[nodiscard]] constexpr int spriteReach(Sprite sprite)
{
    return sprite == Sprite::FirTall || sprite == Sprite::Bunting || sprite == Sprite::Chalet ? 105 : 70;
}

[[nodiscard]] QString spritePath(Sprite sprite);
/// A square, with the drawing as large as fits in its middle.
[[nodiscard]] QPixmap svgPixmap(const QString &path, int side, qreal pixelRatio);
/// Each level has a shape as well as a colour.
[[nodiscard]] QIcon levelIcon(Level level);

/// The sprites, each rasterised once for a scale, so that drawing one is a plain copy and stays sharp.
class SpriteSet
{
public:
    struct Image
    {
        QPixmap pixmap;
        /// Its top left corner, from the point where it touches the snow: the origin of its SVG.
        QPoint offset;
    };

    /// In device pixels to a pixel of the field.
    void setScale(double scale);
    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] const Image &image(Sprite sprite);

private:
    double m_scale = 1;
    std::array<Image, spriteCount> m_images;
};

} // namespace gamenight::slalom
