#pragma once

#include "dice/model/expression.h"

namespace gamenight::dice {

// All throw a DiceError that points at the mistake.
[[nodiscard]] Expression parseTable(const QString &text);
[[nodiscard]] Expression parseTroll(const QString &text);

[[nodiscard]] inline Expression parse(const QString &text, Notation notation)
{
    return notation == Notation::Troll ? parseTroll(text) : parseTable(text);
}

} // namespace gamenight::dice
