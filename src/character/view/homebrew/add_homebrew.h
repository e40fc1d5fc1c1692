#pragma once

#include "character/model/sheet.h"

class QWidget;

namespace gamenight::character {

class CharacterDocument;

// Each asks the user, adds to their homebrew, and returns the id of what is new. It is empty if they cancelled.

/// An entry that this choice will offer.
[[nodiscard]] QString addOwnFor(CharacterDocument &document, const Choice &choice, QWidget *parent);
[[nodiscard]] QString addOwnItem(CharacterDocument &document, const QString &name, QWidget *parent);
/// The first class of a file, all of which is imported.
[[nodiscard]] QString importClass(CharacterDocument &document, QWidget *parent);

/// Asks for a file of homebrew. Empty if cancelled.
[[nodiscard]] QString askHomebrewFile(QWidget *parent);
/// Whether it looks like a pack rather than a character. False for a file that cannot be read.
[[nodiscard]] bool isHomebrewFile(const QString &path);
/// Imports it, and returns a sentence on what came in. Throws Error.
QString importHomebrew(CharacterDocument &document, const QString &path);

} // namespace gamenight::character
