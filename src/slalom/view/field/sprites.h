#pragma once

#include "slalom/model/jackets.h"

#include <QIcon>
#include <QPixmap>

#include <map>

namespace gamenight::slalom {

/// The skiers and ghosts are in the order of Pose, the flags in that of GateMark, the medals in that of Medal.
enum class Sprite {
    SkierStraight,
    SkierLeft,
    SkierRight,
    SkierFallen,
    SkierTucked,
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
    NoMedal,
    BronzeMedal,
    SilverMedal,
    GoldMedal,
    Confetti,
    Flake,
    Streak,
    Marker,
    Rock,
    Lamp,
    Balloon,
};
constexpr std::size_t spriteCount = static_cast<std::size_t>(Sprite::Balloon) + 1;

/// A ghost in this jacket is all pale.
constexpr int noJacket = -1;

/// No sprite is drawn farther below the point where it touches the snow, in pixels.
constexpr int deepestSprite = 40;
/// Nor farther above it than this.
[[nodiscard]] constexpr int spriteReach(Sprite sprite)
{
    const bool tall =
        sprite == Sprite::FirTall || sprite == Sprite::Bunting || sprite == Sprite::Chalet || sprite == Sprite::Lamp;
    return tall ? 105 : 70;
}

template <typename Index>
[[nodiscard]] constexpr Sprite spriteAfter(Sprite first, Index index)
{
    return static_cast<Sprite>(static_cast<int>(first) + static_cast<int>(index));
}

[[nodiscard]] QString spritePath(Sprite sprite);
/// A square, with the drawing as large as fits in its middle.
[[nodiscard]] QPixmap svgPixmap(const QString &path, int side, qreal pixelRatio, int jacket = 0);
[[nodiscard]] QPixmap medalPixmap(Medal medal, int side, qreal pixelRatio);
/// Disabled, it fades and keeps its colour.
[[nodiscard]] QIcon jacketIcon(int jacket);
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

    /// The scale is in device pixels to a pixel of the field. The level gives the light.
    void setLook(double scale, Level level);
    [[nodiscard]] double scale() const { return m_scale; }
    /// What is blue in the first jacket takes the colour of this one. The banks are less well lit than the piste.
    [[nodiscard]] const Image &image(Sprite sprite, int jacket = 0, bool onBank = false);

private:
    double m_scale = 1;
    Level m_level = Level::Green;
    std::map<std::tuple<Sprite, int, bool>, Image> m_images;
};

} // namespace gamenight::slalom
