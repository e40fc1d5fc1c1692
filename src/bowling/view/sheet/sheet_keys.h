#pragma once

class QKeyEvent;

namespace gamenight::bowling {

class SheetDocument;

/// Enters the mark that a key types, or moves the cursor. False if the key means nothing on a sheet.
bool handleSheetKey(SheetDocument &document, const QKeyEvent &event);

} // namespace gamenight::bowling
