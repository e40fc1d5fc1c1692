#pragma once

#include "slalom/model/run.h"
#include "slalom/view/field/picture.h"

namespace gamenight::slalom {

/// The frame is worked out from the run alone, so the effects keep no state and need no timer. Reduced motion leaves
/// out spray, tumbles and whatever else moves only for show.
[[nodiscard]] Picture composePicture(const Run &run, bool reducedMotion);

} // namespace gamenight::slalom
