#pragma once

#include <QString>

class QWidget;

namespace gamenight::character {

class CharacterDocument;

/// Asks the choice with this key and makes the change, then does the same for each step that remains, for as long as
/// the player wants. With a `mergeKey`, the changes join the undo step that has it.
void askSteps(CharacterDocument &document, QString key, QWidget *parent, const QString &mergeKey = {});

} // namespace gamenight::character
