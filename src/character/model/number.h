#pragma once

#include "character/model/keys.h"

#include <QStringList>

namespace gamenight::character {

/// A number of the sheet, and how it is made.
struct Number
{
    struct Part
    {
        QString label;
        int value = 0;
    };

    /// For Character::setOverride().
    NumberKey key;
    /// What counts: the override if there is one, else the sum of the parts.
    int value = 0;
    bool overridden = false;
    QList<Part> parts;
    /// What always gives a d20 rolled with it advantage, and disadvantage.
    QStringList advantages = {};
    QStringList disadvantages = {};
    /// A lower face of its d20 counts as this: 10 with Reliable Talent. 0 for most.
    int d20AtLeast = 0;
    /// A d20 that shows 1 is rolled again, once: a halfling's luck.
    bool rerollsOnes = false;
    /// A lower total counts as this: Indomitable Might. 0 for most.
    int totalAtLeast = 0;

    /// What the rules give.
    [[nodiscard]] int computed() const;
};

using Parts = QList<Number::Part>;

[[nodiscard]] int sumOf(const Parts &parts);

} // namespace gamenight::character
