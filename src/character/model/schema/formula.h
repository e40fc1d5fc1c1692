#pragma once

#include "character/model/ability.h"

#include <QList>
#include <QMap>

#include "common/model/json_node.h"
#include <memory>

class QRegularExpression;

namespace gamenight::character {

/// Keeps every sum and product of a sheet far from overflow, whatever a homebrew file says.
inline constexpr int maxFormulaValue = 9999;

/// What the words of a formula stand for.
struct FormulaInputs
{
    PerAbility<int> modifiers;
    int proficiency = 0;
    int level = 1;
    int speed = 0;
};

/// A number of the rules: 2, "10 + dex + con", or a table by level such as {"1": 2, "3": 3}.
class Formula
{
public:
    /// One addend. If it rests on a single ability, or is the proficiency bonus, it says so.
    struct Term
    {
        int value = 0;
        std::optional<Ability> ability = std::nullopt;
        bool isProficiency = false;
    };

    struct Node;

    explicit Formula(int constant = 0);
    /// The fallback if the node is missing.
    [[nodiscard]] static Formula read(const JsonNode &node, int fallback = 0);

    /// False for a constant or a table, which need only the level.
    [[nodiscard]] bool readsScores() const { return m_expression != nullptr; }
    /// As is one that the rules leave out.
    [[nodiscard]] bool isZero() const { return m_constant == 0 && m_byLevel.isEmpty() && !readsScores(); }
    [[nodiscard]] int value(const FormulaInputs &inputs) const;
    [[nodiscard]] QList<Term> terms(const FormulaInputs &inputs) const;

private:
    // Only one of the three is set.
    int m_constant = 0;
    QMap<int, int> m_byLevel;
    std::shared_ptr<const Node> m_expression;
};

/// A text that may change with the level: "1d6", or {"1": "1d6", "5": "1d8"}.
class LevelText
{
public:
    /// "short", "long" or "never".
    [[nodiscard]] static LevelText readRest(const JsonNode &node);
    /// "2" or "1/4".
    [[nodiscard]] static LevelText readChallenge(const JsonNode &node);
    [[nodiscard]] static LevelText readDice(const JsonNode &node);

    /// Empty below the first level of the table.
    [[nodiscard]] QString at(int level) const;

private:
    /// Each text must match the pattern; if one does not, the error shows the example.
    [[nodiscard]] static LevelText read(const JsonNode &node, const QRegularExpression &pattern,
                                        const QString &example);

    QMap<int, QString> m_byLevel;
};

} // namespace gamenight::character
