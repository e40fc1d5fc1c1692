#include "dice/model/expression.h"

#include "dice/model/dice_limits.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

using Size = std::optional<qint64>;

Size writtenAmount(const Node &node)
{
    return node.op == Op::Number && node.number >= 0 && node.number <= limits::dice ? Size(node.number) : std::nullopt;
}

template <typename Combine>
Size combinedSize(Size first, Size second, Combine combine)
{
    const Size size = first && second ? Size(combine(*first, *second)) : std::nullopt;
    return size <= limits::dice ? size : std::nullopt;
}

Size fixedSize(const Node &node)
{
    switch (node.op) {
    case Op::Number:
    case Op::Negate:
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::DivideUp:
    case Op::DivideNearest:
    case Op::Modulo:
    case Op::Compare:
    case Op::Sign:
    case Op::Sum:
    case Op::Count:
    case Op::Median:
    case Op::Die:
    case Op::Choose:
        return 1;
    case Op::TableDie:
        return node.rule && node.rule->explode.empty() ? Size(1) : std::nullopt;
    case Op::Union: {
        Size size = 0;
        for (const Node &part : node.operands) {
            size = combinedSize(size, part.size, std::plus());
        }
        return size;
    }
    case Op::KeepHighest:
    case Op::KeepLowest:
    case Op::Pick:
        return combinedSize(node.operand(0).size, writtenAmount(node.operand(1)), std::ranges::min);
    case Op::Times:
        return combinedSize(writtenAmount(node.operand(0)), node.operand(1).size, std::multiplies());
    case Op::Let:
        return node.operand(1).size;
    case Op::If:
        return node.operand(1).size == node.operand(2).size ? node.operand(1).size : std::nullopt;
    case Op::Repeat:
    case Op::RerollLowest:
        return node.operand(0).size;
    default:
        return std::nullopt;
    }
}

} // namespace

void Node::update()
{
    certain = isFunction(op) || op == Op::Variable || op == Op::If || op == Op::And;
    height = 1;
    for (const Node &part : operands) {
        certain = certain && part.certain;
        height = std::max(height, part.height + 1);
    }
    size = fixedSize(*this);
}

int Expression::callDepth() const
{
    int depth = limits::calls;
    for (const Function &function : functions) {
        depth = std::min(depth, limits::callNesting / function.body.height);
    }
    return depth;
}

Node makeNumber(qint64 number, int position)
{
    Node node = makeNode(Op::Number, position);
    node.number = number;
    return node;
}

} // namespace gamenight::dice
