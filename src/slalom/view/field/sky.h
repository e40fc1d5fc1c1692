#pragma once

#include "slalom/view/field/light.h"

class QPainter;

namespace gamenight::slalom {

/// The sky, the far peaks and the valley, in pixels of the field: x is 0 in the middle of the view, and y at its top.
/// The slope hides all that is nearer to the middle than `hidden`.
void paintSky(QPainter &painter, const Light &light, double hidden, double halfWidth);

} // namespace gamenight::slalom
