#include "dice/model/pairs.h"

#include "dice/model/dice_error.h"
#include "dice/model/dice_limits.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

constexpr qint64 pairMark = -2 * limits::magnitude;
constexpr qint64 pairHeader = 2;

bool makesPair(const Node &node)
{
    return node.op == Op::Pair || std::ranges::any_of(node.operands, makesPair);
}

/// Whether the node hands this operand on without looking into it.
bool takesPair(const Node &node, std::size_t index)
{
    switch (node.op) {
    case Op::Pair:
    case Op::First:
    case Op::Second:
    case Op::Let:
    case Op::Call:
        return true;
    case Op::If:
    case Op::And:
    case Op::Fold:
        return index > 0;
    default:
        return false;
    }
}

void guardOperands(Node &node)
{
    for (std::size_t index = 0; index < node.operands.size(); ++index) {
        Node &part = node.operands[index];
        guardOperands(part);
        if (!takesPair(node, index) && (part.op == Op::Variable || takesPair(part, 1))) {
            const int position = part.position;
            part = makeNode(Op::NotPair, position, std::move(part));
        }
    }
    node.update();
}

} // namespace

bool isPair(const Pool &value)
{
    return std::ssize(value) >= pairHeader && value.front() == pairMark;
}

Pool pairOf(const Pool &first, const Pool &second, int position)
{
    if (std::ssize(first) + std::ssize(second) > limits::pair) {
        throw DiceError(position, QCoreApplication::translate("gamenight::dice::DiceError",
                                                              "This pair is too large: the limit is %L1 numbers.")
                                      .arg(limits::pair));
    }
    Pool pair = {pairMark, std::ssize(first)};
    pair.insert(pair.end(), first.begin(), first.end());
    pair.insert(pair.end(), second.begin(), second.end());
    return pair;
}

std::pair<Pool, Pool> halvesOf(const Pool &pair)
{
    // The history cuts a long result short.
    const auto middle = pair.begin() + pairHeader + std::clamp<qint64>(pair[1], 0, std::ssize(pair) - pairHeader);
    return {Pool(pair.begin() + pairHeader, middle), Pool(middle, pair.end())};
}

void guardAgainstPairs(Expression &expression)
{
    const auto bodyMakesPair = [](const Function &function) { return makesPair(function.body); };
    if (makesPair(expression.root) || std::ranges::any_of(expression.functions, bodyMakesPair)) {
        guardOperands(expression.root);
        for (Function &function : expression.functions) {
            guardOperands(function.body);
        }
    }
}

} // namespace gamenight::dice
