#pragma once

#include "slalom/view/field/sprites.h"

#include <vector>

namespace gamenight::slalom {

struct Placement
{
    Sprite sprite = Sprite::Track;
    /// Where it touches the snow, in pixels of the slope.
    QPointF at;
    /// How far above that it is drawn, and turned by how many degrees.
    double lift = 0;
    double angle = 0;
    int jacket = 0;
    /// Only for what is airborne, and only for a moment: scaling is slow.
    double size = 1;
};

/// A name over a ghost's head.
struct NameTag
{
    QString name;
    QPointF at;
    int jacket = 0;
};

/// All that one frame shows.
struct Picture
{
    /// The y that is level with the skier's row.
    double depth = 0;
    /// Flat on the snow.
    std::vector<Placement> marks;
    /// Standing up, the farthest first.
    std::vector<Placement> figures;
    /// In front of all else.
    std::vector<Placement> airborne;
    std::vector<NameTag> tags;
    Level level = Level::Green;
    bool still = false;
    /// The piste is hidden, as it is in a pause.
    bool whiteOut = false;
    /// 3, 2 or 1, else 0.
    int countdown = 0;

    // These leave out what is beyond the field at this depth, so that no sprite is rasterised before it is seen.
    void addMark(const Placement &mark);
    void addFigure(const Placement &figure);
    void addAirborne(const Placement &thing);
};

} // namespace gamenight::slalom
