#pragma once

#include "dice/model/expression.h"

#include <QStringList>

namespace gamenight::dice {

/// Table notation, parted from what a book or a chat writes around it.
struct Pasted
{
    /// As long as what was typed, with spaces in place of the rest, so that a mistake keeps its column.
    QString dice;
    /// "fire", "attack".
    QStringList labels;
    /// From "adv" or "dis".
    Edge edge = Edge::None;
    int edgePosition = 0;
};

/// Throws DiceError for a word that is surely meant to change the roll, such as "twice".
[[nodiscard]] Pasted readPasted(const QString &text);

} // namespace gamenight::dice
