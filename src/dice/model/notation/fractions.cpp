#include "dice/model/notation/fractions.h"

#include "dice/model/functions.h"

namespace gamenight::dice {
namespace {

struct Fraction
{
    Node top;
    qint64 bottom = 1;
};

Pool constantOf(const Node &node)
{
    std::vector<Pool> values;
    std::vector<const Pool *> operands;
    values.reserve(node.operands.size());
    operands.reserve(node.operands.size());
    for (const Node &part : node.operands) {
        operands.push_back(&values.emplace_back(constantOf(part)));
    }
    return applyFunction(node, operands);
}

Node scaled(Node node, qint64 factor)
{
    const int position = node.position;
    return factor == 1 ? node : folded(makeNode(Op::Multiply, position, std::move(node), makeNumber(factor, position)));
}

Fraction fractionOf(Node node)
{
    const int position = node.position;
    if (node.op == Op::Negate) {
        Fraction inner = fractionOf(std::move(node.operands[0]));
        return {makeNode(Op::Negate, position, std::move(inner.top)), inner.bottom};
    }
    if (node.op < Op::Add || node.op > Op::Divide) {
        return {std::move(node)};
    }
    Fraction left = fractionOf(std::move(node.operands[0]));
    Fraction right = fractionOf(std::move(node.operands[1]));
    if (node.op == Op::Divide) {
        if (!right.top.certain) {
            throw DiceError(position, QCoreApplication::translate(
                                          "gamenight::dice::DiceError",
                                          "Inside floor, ceil or round, a division by dice must be the last step."));
        }
        return {scaled(std::move(left.top), right.bottom),
                checkedProduct(left.bottom, folded(right.top).number, position)};
    }
    if (node.op != Op::Multiply) {
        left.top = scaled(std::move(left.top), right.bottom);
        right.top = scaled(std::move(right.top), left.bottom);
    }
    return {makeNode(node.op, position, std::move(left.top), std::move(right.top)),
            checkedProduct(left.bottom, right.bottom, position)};
}

std::optional<qint64> twiceTheMean(const Node &node)
{
    if (node.op == Op::Number) {
        return 2 * node.number;
    }
    if (node.op == Op::Add || node.op == Op::Subtract) {
        const auto left = twiceTheMean(node.operand(0));
        const auto right = twiceTheMean(node.operand(1));
        return left && right ? std::optional(node.op == Op::Add ? *left + *right : *left - *right) : std::nullopt;
    }
    if (node.op != Op::Sum || node.operand(0).op != Op::Times) {
        return std::nullopt;
    }
    const Node &dice = node.operand(0);
    const auto &rule = dice.operand(1).rule;
    return rule && dice.size ? std::optional(*dice.size * (rule->lowestFace() + rule->highestFace())) : std::nullopt;
}

} // namespace

Node folded(const Node &node)
{
    return node.certain ? makeNumber(asNumber(constantOf(node), node), node.position) : node;
}

Node roundedOnce(Node inner, Op division, int position)
{
    Node divisor = makeNumber(1, position);
    int divisionAt = position;
    if (inner.op == Op::Divide) {
        divisionAt = inner.position;
        divisor = std::move(inner.operands[1]);
        Node dividend = std::move(inner.operands[0]);
        inner = std::move(dividend);
    }
    Fraction left = fractionOf(std::move(inner));
    Fraction right = fractionOf(std::move(divisor));
    Node top = scaled(std::move(left.top), right.bottom);
    Node bottom = scaled(std::move(right.top), left.bottom);
    if (bottom.op != Op::Number || bottom.number != 1) {
        top = makeNode(division, divisionAt, std::move(top), std::move(bottom));
    }
    // The sum of one number is that number, but a rounding further out does not look into it.
    return makeNode(Op::Sum, position, std::move(top));
}

std::optional<qint64> bookAverage(const Node &node)
{
    const auto twice = node.certain ? std::nullopt : twiceTheMean(node);
    return twice ? std::optional(*twice / 2) : std::nullopt;
}

} // namespace gamenight::dice
