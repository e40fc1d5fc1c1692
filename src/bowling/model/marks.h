#pragma once

#include "bowling/model/bowling_game.h"

// A game as text, one mark a ball: X, /, a digit, - or G for none, F for a foul, (8) or S8 for a split. Two additions
// make it lossless: 8[7-10] names the pins left standing, and ? stands for the missing rest of a frame.
namespace gamenight::bowling {

/// Longer text is refused unread.
constexpr int maxMarksLength = 2000;

/// Reads marks in either case; spaces, commas and bars between them are optional. The game may be unfinished.
/// Throws BowlingError, which names the ball and the reason.
[[nodiscard]] BowlingGame parseMarks(QStringView marks, Rules rules = Rules::Standard);

/// A game from the pins of each ball. Throws like parseMarks().
[[nodiscard]] BowlingGame gameFromRolls(const std::vector<int> &rolls, Rules rules = Rules::Standard);

/// As on a paper sheet, "X (8)/ 9-": without leaves, and a no-tap strike is X.
[[nodiscard]] QString toMarks(const BowlingGame &game);

/// For files: "X 8[7-10]/ 9? X". Under the same rules, parseMarks() gives back an equal game.
[[nodiscard]] QString toLosslessMarks(const BowlingGame &game);

/// The one character that a box shows, or nothing if it is empty.
[[nodiscard]] QString markAt(const BowlingGame &game, BallPosition position);

/// The ball that one mark means at this rack. Throws BowlingError if it means none; its count is not checked.
[[nodiscard]] Ball ballFromMark(QChar mark, const Rack &rack);

} // namespace gamenight::bowling
