#pragma once

#include "dice/model/expression.h"

namespace gamenight::dice {

/// An expression as it was written, to be rolled again.
struct NamedRoll
{
    /// May be empty.
    QString name;
    QString text;
    Notation notation = Notation::Table;

    bool operator==(const NamedRoll &) const = default;
};

} // namespace gamenight::dice
