#pragma once

class QDialog;

namespace gamenight {

/// Gives a dialog that has its layout the program's look: its window title and this icon on a band, room at its edges,
/// and an OK button that stands out.
void addHeading(QDialog &dialog, const char *iconName);

} // namespace gamenight
