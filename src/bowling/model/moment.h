#pragma once

#include "bowling/model/sheet.h"

namespace gamenight::bowling {

/// Something worth a cheer.
struct Moment
{
    /// From the least to the rarest.
    enum class Kind { Spare, Strike, Double, Turkey, LongRun, SplitPickedUp, PersonalBest, PerfectGame };

    Kind kind = Kind::Strike;
    /// The strikes in a row, or the score of a best game.
    int figure = 0;
    /// What the ball was bowled at.
    Rack rack = {};
    /// As the sheet shows the name.
    QString bowler = {};

    [[nodiscard]] bool isRare() const { return kind >= Kind::SplitPickedUp; }
};

/// The rarest thing that the ball or total just entered has done. The correction of an earlier ball does nothing.
[[nodiscard]] std::optional<Moment> momentOf(const Sheet &sheet, SheetPosition entered, std::optional<int> highGame);

} // namespace gamenight::bowling
