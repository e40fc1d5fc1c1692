#pragma once

#include "bowling/model/sheet.h"

// Where balls may be entered on a sheet, and how the place of entry moves.
namespace gamenight::bowling {

/// Nothing once the game is over and no box has been chosen.
using Cursor = std::optional<SheetPosition>;

enum class EntryOrder {
    /// As on the lane: each bowler a frame.
    ByTurn,
    /// As when copying a paper sheet: a whole game, then the next bowler's.
    ByLine,
};

/// The boxes of a line that hold a ball or ask for one, from left to right. A line with only a total has its first
/// box, which stands for the total; a stand-in has none.
[[nodiscard]] std::vector<BallPosition> selectableBoxes(const SheetLine &line);

/// The selectable box of that line that is nearest, looking left first.
[[nodiscard]] Cursor nearestBox(const Sheet &sheet, SheetPosition wanted);
/// One box right or left (step 1 or -1). At the end of the line it stays.
[[nodiscard]] SheetPosition stepAlong(const Sheet &sheet, SheetPosition from, int step);
/// One line down or up. From a ball that is still to be bowled, it goes to that line's next ball.
[[nodiscard]] SheetPosition stepAcross(const Sheet &sheet, SheetPosition from, int step);

/// Where to go on from a ball just entered: the rest of its frame, a gap in its line, else the next turn.
[[nodiscard]] Cursor afterEntry(const Sheet &sheet, SheetPosition entered, EntryOrder order);
/// The spare that correcting the ball before it has made an open frame, if any. Most likely it still is a spare.
[[nodiscard]] Cursor spareUndone(const Sheet &before, const Sheet &after, SheetPosition corrected);
/// The ball under the cursor, or else the one bowled just before it.
[[nodiscard]] Cursor ballToErase(const Sheet &sheet, const Cursor &cursor, EntryOrder order);
/// The same ball, if it can be marked as a split or unmarked: a counted first ball of 1 to 8 pins.
[[nodiscard]] Cursor ballToCircle(const Sheet &sheet, const Cursor &cursor, EntryOrder order);

[[nodiscard]] std::optional<Ball> ballAt(const Sheet &sheet, const Cursor &cursor);
/// Nothing where no ball can be entered.
[[nodiscard]] std::optional<Rack> rackAt(const Sheet &sheet, const Cursor &cursor);

} // namespace gamenight::bowling
