#pragma once

#include "bowling/model/sheet.h"
#include "bowling/store/records.h"

// A sheet as the club stores it: a game a line, and the rest (title, teams, handicaps, stand-ins) as its set-up.
namespace gamenight::bowling {

/// Gives an id to the sheet and to each of its games that lacks one.
void assignIds(Sheet &sheet);

[[nodiscard]] SheetRecord toRecord(const Sheet &sheet);
/// Throws Error if the record is damaged, or comes from a newer version.
[[nodiscard]] Sheet toSheet(const SheetRecord &record);

/// A stored game as a line, with its id, number and slot. Throws Error if its balls cannot be read.
[[nodiscard]] SheetLine toLine(const GameRecord &game);
/// A new sheet for a game that is on none.
[[nodiscard]] Sheet sheetFor(const GameRecord &game);

} // namespace gamenight::bowling
