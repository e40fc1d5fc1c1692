#pragma once

#include "bowling/model/sheet_cursor.h"

// A sheet in words: for the prompt, the scoreboard and screen readers.
namespace gamenight::bowling {

struct TurnText
{
    /// Who is up, or the result.
    QString headline;
    /// Which ball is asked for.
    QString detail;
    /// Late in a game, how they stand.
    QString note = {};
};

[[nodiscard]] TurnText describeTurn(const Sheet &sheet, const Cursor &cursor);
[[nodiscard]] QString describeBox(const Sheet &sheet, SheetPosition position);
[[nodiscard]] QString describeTotal(const Sheet &sheet, int line);
[[nodiscard]] QString describeTeam(const Sheet &sheet, int team);

} // namespace gamenight::bowling
