#pragma once

#include "slalom/model/run.h"
#include "slalom/view/field/picture.h"

// What the skier does to the snow. The skier's place is where this frame draws it, in pixels.
namespace gamenight::slalom {

void addTracks(Picture &picture, const Run &run, QPointF skierPlace);
/// Each recent tick of a turn threw a little snow to the outside.
void addSpray(Picture &picture, const Run &run);
/// Lines in the air, once the skier carries much speed.
void addRush(Picture &picture, const Run &run, QPointF skierPlace);
/// Flakes that are nearer than the slope, and so pass faster. They fall from sunset on.
void addSnowfall(Picture &picture);
/// Bends a flag that was brushed so many ticks ago, and lets it spring back among sparks.
void whip(Picture &picture, Placement &flag, Side side, double ticksAgo);
/// The medal swells among confetti, until the result shows it.
void addMedal(Picture &picture, const Run &run, Medal medal);
/// Snow around a fall; stars around a run without a miss.
void addBurst(Picture &picture, const Run &run, QPointF skierPlace);

} // namespace gamenight::slalom
