#pragma once

#include "dice/model/expression.h"

namespace gamenight::dice {

// The three parsers throw a DiceError that points at the mistake.
[[nodiscard]] Expression parseTable(const QString &text);
[[nodiscard]] Expression parseTroll(const QString &text);
[[nodiscard]] Expression parse(const QString &text, Notation notation);

/// Whether the text makes no sense in this notation, but does in the other.
[[nodiscard]] bool belongsToOtherNotation(const QString &text, Notation notation);

} // namespace gamenight::dice
