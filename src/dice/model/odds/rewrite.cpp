#include "dice/model/odds/rewrite.h"

#include "dice/model/dice_limits.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

Node rewrittenNode(Node node);

bool readsSlot(const Node &node, qint64 slot)
{
    return node.op == Op::Variable && node.number == slot;
}

qint64 usesOf(const Node &node, qint64 slot)
{
    qint64 uses = readsSlot(node, slot) ? 1 : 0;
    for (const Node &operand : node.operands) {
        uses += usesOf(operand, slot);
    }
    return uses;
}

/// How many of a node's first operands are rolled exactly once.
std::size_t operandsRolledOnce(const Node &node)
{
    switch (node.op) {
    case Op::Repeat:
    case Op::Accumulate:
        return 0;
    case Op::Times:
    case Op::If:
    case Op::And:
    case Op::Foreach:
    case Op::Fold:
        return 1;
    default:
        return node.operands.size();
    }
}

/// Moves `value` to where the variable is read, if that place is reached exactly once.
bool substitute(Node &node, qint64 slot, Node &value)
{
    if (readsSlot(node, slot)) {
        node = std::move(value);
        return true;
    }
    for (std::size_t index = 0; index < operandsRolledOnce(node); ++index) {
        if (substitute(node.operands[index], slot, value)) {
            node = rewrittenNode(std::move(node));
            return true;
        }
    }
    return false;
}

bool isWrittenOut(const Node &node)
{
    return node.op == Op::Number ||
           ((node.op == Op::Union || node.op == Op::Range) &&
            std::ranges::all_of(node.operands, [](const Node &part) { return part.op == Op::Number; }));
}

/// Whether it keeps or drops each number whatever the others are.
bool isFixedFilter(const Node &node)
{
    return (node.op == Op::Filter && node.operand(1).op == Op::Number) ||
           ((node.op == Op::KeepValues || node.op == Op::DropValues) && isWrittenOut(node.operand(1)));
}

/// Whether its value for a pool in the variable is the sum of its values for each of the pool's dice.
bool addsUpDieByDie(const Node &node, qint64 slot)
{
    switch (node.op) {
    case Op::Add:
    case Op::Subtract:
    case Op::Negate:
        return std::ranges::all_of(node.operands, [slot](const Node &part) { return addsUpDieByDie(part, slot); });
    case Op::Multiply:
        return (node.operand(0).op == Op::Number && addsUpDieByDie(node.operand(1), slot)) ||
               (node.operand(1).op == Op::Number && addsUpDieByDie(node.operand(0), slot));
    case Op::Sum:
    case Op::Count: {
        const Node *pool = &node.operand(0);
        while (isFixedFilter(*pool)) {
            pool = &pool->operand(0);
        }
        return readsSlot(*pool, slot);
    }
    default:
        return false;
    }
}

/// Turns `f(n # e)` into `n # f(e)`.
Node appliedToEachRoll(Node node)
{
    Node times = std::move(node.operands[0]);
    node.operands[0] = std::move(times.operands[1]);
    times.operands[1] = rewrittenNode(std::move(node));
    times.update();
    return times;
}

Node rewrittenLet(Node node)
{
    Node &value = node.operands[0];
    Node &body = node.operands[1];
    if (value.height + body.height <= limits::chainLength && usesOf(body, node.number) == 1 &&
        substitute(body, node.number, value)) {
        return std::move(body);
    }
    if (value.op == Op::Times && addsUpDieByDie(body, node.number)) {
        const int position = node.position;
        return makeNode(Op::Sum, position, appliedToEachRoll(std::move(node)));
    }
    return node;
}

/// Its operands are already rewritten.
Node rewrittenNode(Node node)
{
    node.update();
    if (node.op == Op::Let) {
        return rewrittenLet(std::move(node));
    }
    if (node.operands.empty()) {
        return node;
    }
    Node &first = node.operands[0];
    if (first.op == Op::Times && (node.op == Op::Foreach || isFixedFilter(node))) {
        return appliedToEachRoll(std::move(node));
    }
    if ((node.op == Op::Pick || node.op == Op::Choose) && node.size > 0 && first.op == Op::Times && first.size > 0 &&
        first.operand(1).size == 1) {
        // Dice drawn at random from like dice are just fewer dice.
        first.operands[0].number = *node.size;
        first.update();
        return std::move(first);
    }
    if (node.op == Op::Sum && first.op == Op::Times && first.operand(1).op == Op::Sum) {
        Node inner = std::move(first.operands[1].operands[0]);
        first.operands[1] = std::move(inner);
        first = rewrittenNode(std::move(first));
    } else if (node.op == Op::Times && node.size > 0 && node.operand(1).op == Op::Times) {
        Node inner = std::move(node.operands[1]);
        first.number *= inner.operand(0).number;
        node.operands[1] = std::move(inner.operands[1]);
    }
    node.update();
    return node;
}

} // namespace

Node rewrittenForCounting(Node node)
{
    for (Node &operand : node.operands) {
        operand = rewrittenForCounting(std::move(operand));
    }
    return rewrittenNode(std::move(node));
}

} // namespace gamenight::dice
