#pragma once

#include "dice/model/die_rule.h"

#include <QString>

#include <memory>

namespace gamenight::dice {

enum class Notation { Table, Troll };

/// Every value is a multiset of integers, kept in ascending order. A number is a pool of one; empty is false.
using Pool = std::vector<qint64>;

/// What a node does. Its operands are named in brackets.
enum class Op {
    // Functions of their operands' values: see applyFunction().
    Number,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Sum,
    Count,
    Not,
    Range,
    Union,
    // Those functions that leave a part of their first operand.
    KeepHighest, ///< (pool, how many), as are the next three.
    KeepLowest,
    DropHighest,
    DropLowest,
    Median,
    Minimal,
    Maximal,
    Different,
    Filter,     ///< (pool, target)
    DropValues, ///< (pool, values), as are the next two.
    KeepValues,
    Difference,
    // Chance.
    Die,      ///< (highest face); the lowest is the node's number.
    TableDie, ///< One die under the node's rule, and those that its explosions add.
    Chance,   ///< True `number` times in `outOf`.
    Choose,
    Pick, ///< (pool, how many)
    // Control. The node's number is the slot of the variable that it reads or sets.
    Variable,
    Times,      ///< (how many, roll)
    Let,        ///< (value, body)
    If,         ///< (condition, then, else)
    And,        ///< (condition, then)
    Repeat,     ///< (roll, condition)
    Accumulate, ///< (roll, condition)
    Foreach,    ///< (pool, body)
};

[[nodiscard]] constexpr bool isFunction(Op op)
{
    return op <= Op::Difference;
}

[[nodiscard]] constexpr bool leavesPart(Op op)
{
    return op >= Op::KeepHighest && op <= Op::Difference;
}

/// Whether it keeps dice by their rank alone.
[[nodiscard]] constexpr bool selectsByRank(Op op)
{
    return op >= Op::KeepHighest && op <= Op::Median;
}

/// Both notations are parsed into this tree, which is then rolled, counted or put into words.
struct Node
{
    Op op = Op::Number;
    /// Where in the text its mistakes are pointed at.
    int position = 0;
    std::vector<Node> operands;

    qint64 number = 0;
    qint64 outOf = 1;
    QString name;
    Comparison comparison = Comparison::Equal;
    /// A loop stops when its condition is true, rather than false.
    bool until = false;
    std::shared_ptr<const DieRule> rule;

    // These follow from the above: see update().
    /// Made of functions, variables and conditions alone, so it needs no counting.
    bool certain = true;
    /// How many numbers it gives, if that is always the same.
    std::optional<qint64> size;
    int height = 1;

    [[nodiscard]] const Node &operand(std::size_t index) const { return operands[index]; }
    /// To be called after a change to the node or its operands.
    void update();
};

template <typename... Operands>
[[nodiscard]] Node makeNode(Op op, int position, Operands... operands)
{
    Node node;
    node.op = op;
    node.position = position;
    (node.operands.push_back(std::move(operands)), ...);
    node.update();
    return node;
}

[[nodiscard]] Node makeNumber(qint64 number, int position);

struct Expression
{
    Notation notation = Notation::Table;
    Node root;
    /// Every variable has a slot of its own, whatever its name.
    std::size_t slotCount = 0;
};

} // namespace gamenight::dice
