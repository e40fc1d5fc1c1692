#pragma once

#include <QtGlobal>

#include <optional>
#include <vector>

namespace gamenight::dice {

enum class Comparison { Less, AtMost, Equal, NotEqual, AtLeast, Greater };

/// A test of a value against a target: {Less, 3} matches 1 and 2.
struct Condition
{
    Comparison comparison = Comparison::Equal;
    qint64 target = 0;

    [[nodiscard]] bool matches(qint64 value) const;
};

[[nodiscard]] bool matchesAny(const std::vector<Condition> &conditions, qint64 value);

/// One die of table notation. It is re-rolled first, then explodes on the face that stands, and is clamped last.
struct DieRule
{
    qint64 sides = 0;
    /// Faces -1, 0 and 1.
    bool fudge = false;
    std::vector<Condition> reroll;
    std::vector<Condition> rerollOnce;
    /// Of a whole pool, the lowest die is re-rolled once if it meets this: see Op::RerollLowest.
    std::optional<Condition> rerollLowest;
    std::vector<Condition> explode;
    std::optional<qint64> minimum;
    std::optional<qint64> maximum;

    [[nodiscard]] qint64 lowestFace() const { return fudge ? -1 : 1; }
    [[nodiscard]] qint64 highestFace() const { return lowestFace() + sides - 1; }
    [[nodiscard]] qint64 clamped(qint64 face) const;
    /// Faces that are not re-rolled away, and stand for all the others against its conditions and this target.
    [[nodiscard]] std::vector<qint64> tellingFaces(qint64 target) const;
    /// False if every face is re-rolled or explodes.
    [[nodiscard]] bool canEnd() const;
};

} // namespace gamenight::dice
