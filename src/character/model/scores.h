#pragma once

#include "character/model/ability.h"

#include <QCoreApplication>
#include <QList>

#include <vector>

namespace gamenight {
class Random;
}

namespace gamenight::character {

/// Four six-sided dice, of which the best three count.
struct AbilityRoll
{
    static constexpr int sides = 6;
    static constexpr int diceCount = 4;

    std::array<int, diceCount> dice{1, 1, 1, 1};

    [[nodiscard]] int score() const;
    /// The index of the die that does not count: the first of the lowest.
    [[nodiscard]] int dropped() const;
    bool operator==(const AbilityRoll &) const = default;
};

enum class ScoreMethod {
    /// 4d6, arranged freely.
    Rolled,
    /// 4d6, each staying where it fell.
    RolledInOrder,
    StandardArray,
    PointBuy,
    Manual,
};

/// The six scores before any increase, and how they were come by. What throws Error changes nothing.
class Scores
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Scores)

public:
    static constexpr int lowest = 1;
    static constexpr int highest = 30;
    static constexpr int lowestBought = 8;
    static constexpr int highestBought = 15;
    static constexpr int pointBudget = 27;
    static constexpr std::array standardValues{15, 14, 13, 12, 10, 8};

    /// Six tens, entered manually.
    Scores();
    [[nodiscard]] static Scores rolled(Random &random, ScoreMethod method = ScoreMethod::Rolled);
    /// 24 dice in the order of the abilities. An impossible die is refused with its position.
    [[nodiscard]] static Scores fromDice(const QList<int> &dice, ScoreMethod method = ScoreMethod::Rolled);
    [[nodiscard]] static Scores standardArray();
    /// Six eights, with every point left to spend.
    [[nodiscard]] static Scores pointBuy();
    [[nodiscard]] static Scores manual(const PerAbility<int> &values);

    [[nodiscard]] ScoreMethod method() const { return m_method; }
    [[nodiscard]] bool hasDice() const;
    [[nodiscard]] int value(Ability ability) const { return m_values[ability]; }
    [[nodiscard]] const PerAbility<int> &values() const { return m_values; }
    /// Empty unless the scores were rolled.
    [[nodiscard]] std::optional<AbilityRoll> roll(Ability ability) const;
    /// 0 unless the method is point buy.
    [[nodiscard]] int pointsLeft() const;

    /// What was set aside for that method; else the same dice or values where they fit it; else its starting scores.
    /// Dice, and values that the new method cannot hold, are set aside in their turn.
    [[nodiscard]] Scores withMethod(ScoreMethod method, Random &random) const;
    /// The scores of methods tried earlier, which come back with their method.
    [[nodiscard]] const std::vector<Scores> &setAside() const { return m_setAside; }
    void putAside(Scores earlier);
    /// Dice thrown at the table. For rolled scores only.
    void setRoll(Ability ability, const AbilityRoll &roll);
    /// Whether setValue() would accept this.
    [[nodiscard]] bool allows(Ability ability, int value) const;
    /// For point buy, within its budget, and for manual scores.
    void setValue(Ability ability, int value);
    /// The player exchanges two scores, with their dice. Not for scores rolled in order.
    void swap(Ability first, Ability second);

    /// Whether the method deals out scores that are then put where they suit.
    [[nodiscard]] bool isArrangeable() const;
    /// Whether the player has decided where the scores go, so that Quick build leaves them there.
    [[nodiscard]] bool isPlaced() const;
    void setPlaced(bool placed);
    /// Puts the best scores first in this order, unless they are placed, and spends any points left.
    void arrange(const QList<Ability> &priority);

    bool operator==(const Scores &) const = default;

private:
    [[nodiscard]] Scores converted(ScoreMethod method, Random &random) const;
    void exchange(Ability first, Ability second);

    ScoreMethod m_method = ScoreMethod::Manual;
    PerAbility<int> m_values;
    PerAbility<AbilityRoll> m_rolls;
    bool m_placed = false;
    std::vector<Scores> m_setAside;
};

} // namespace gamenight::character
