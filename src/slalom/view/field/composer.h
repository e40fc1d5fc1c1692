#pragma once

#include "slalom/model/run.h"
#include "slalom/view/field/picture.h"

namespace gamenight::slalom {

/// What a frame shows beyond the run itself.
struct Staging
{
    bool reducedMotion = false;
    int jacket = 0;
    /// What the run has earned, once it is over.
    Medal medal = Medal::None;
    /// Where a snowball would go if it were thrown now.
    std::optional<Child> aim = std::nullopt;
};

/// The frame is worked out from the run alone, so the effects keep no state and need no timer. Reduced motion leaves
/// out spray, tumbles and whatever else moves only for show.
[[nodiscard]] Picture composePicture(const Run &run, const Staging &staging);

} // namespace gamenight::slalom
