#pragma once

#include "dice/model/budget.h"
#include "dice/model/expression.h"

namespace gamenight {
class Random;
}

namespace gamenight::dice {

struct RolledDie
{
    enum class Fate { Kept, Dropped, Rerolled };

    qint64 sides = 0;
    /// What it counts for, and the face that came up. They differ only if it was clamped.
    qint64 value = 0;
    qint64 face = 0;
    Fate fate = Fate::Kept;
    bool fudge = false;
    /// It brought one more die.
    bool exploded = false;
    /// It was counted by a comparison of table notation.
    bool success = false;
};

struct Roll
{
    Pool total;
    /// In the order thrown.
    std::vector<RolledDie> dice;
    /// If the roll is a comparison, whose total is 1 or 0: the total on its left.
    std::optional<qint64> compared;

    /// What the only d20 that counts stands for, if there is just one: a 1 that counts as 10 is no natural 1.
    [[nodiscard]] std::optional<int> natural() const;
};

/// Gives a number from 0 to its argument less one, each as likely as the next.
using Draw = std::function<quint64(quint64)>;

/// Both throw DiceError.
[[nodiscard]] Roll rollDice(const Expression &expression, const Draw &draw, Budget &budget);
[[nodiscard]] Roll rollDice(const Expression &expression, Random &random);

} // namespace gamenight::dice
