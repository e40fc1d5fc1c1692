#pragma once

#include "slalom/model/run.h"
#include "slalom/view/field/picture.h"

// What the skier does to the snow. The skier's place is where this frame draws it, in pixels.
namespace gamenight::slalom {

void addTracks(Picture &picture, const Run &run, QPointF skierPlace);
/// Each recent tick of a turn threw a little snow to the outside.
void addSpray(Picture &picture, const Run &run);
/// Snow around a fall; stars around a run without a miss.
void addBurst(Picture &picture, const Run &run, QPointF skierPlace);

} // namespace gamenight::slalom
