#pragma once

#include "dice/model/die_rule.h"

#include <QStringList>

#include <memory>

namespace gamenight::dice {

enum class Notation { Table, Troll };

/// Two d20 in place of one, of which the better or the worse is kept.
enum class Edge { None, Advantage, Disadvantage };
constexpr int edgeSides = 20;

/// Every value is a multiset of integers, kept in ascending order. A number is a pool of one; empty is false.
/// For the one exception, see pairs.h.
using Pool = std::vector<qint64>;

/// What a node does. Its operands are named in brackets.
enum class Op {
    // Functions of their operands' values: see applyFunction().
    Number,
    Negate,
    Sign,
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideUp,
    DivideNearest,
    Modulo,
    Compare, ///< 1 or 0.
    Sum,
    Count,
    Not,
    Range,
    Union,
    Pair,
    First,
    Second,
    NotPair, ///< Its operand, which must not be a pair.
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
    Die,          ///< (highest face); the lowest is the node's number.
    TableDie,     ///< One die under the node's rule, and those that its explosions add.
    RerollLowest, ///< (pool, die), both unclamped: the node's rule says when the die replaces the lowest, then clamps.
    Chance,       ///< True `number` times in `outOf`.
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
    Fold,       ///< (pool, start, step): the step reads each number, highest first, and in the next slot the result.
    Call,       ///< (arguments); the node's number is the index of the function.
};

/// What a Filter of table notation counts. It drops no die, then.
enum class Tally { None, Successes, Failures };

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
    Tally tally = Tally::None;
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

/// One of Troll's. It sees no variable but its own, whose slots follow one another, its parameters first.
struct Function
{
    QString name;
    QStringList parameters;
    std::size_t firstSlot = 0;
    std::size_t slotCount = 0;
    Node body;
};

struct Expression
{
    Notation notation = Notation::Table;
    Node root;
    /// Every variable has a slot of its own, whatever its name.
    std::size_t slotCount = 0;
    std::vector<Function> functions;
    /// Words that came with it and change nothing: "fire".
    QStringList labels;

    /// How many calls may be under way at once.
    [[nodiscard]] int callDepth() const;
};

} // namespace gamenight::dice
