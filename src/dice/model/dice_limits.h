#pragma once

#include <QtGlobal>

/// Past any of these an expression is refused. docs/reference/dice.md states them.
namespace gamenight::dice::limits {

constexpr int length = 4'000;
/// Brackets and operators inside one another.
constexpr int nesting = 100;
/// Operations that each work on the result of the one before.
constexpr int chainLength = 300;
/// Dice thrown in one roll, and numbers in one pool.
constexpr int dice = 100'000;
constexpr int sides = 1'000'000;
/// Rounds of one rolled loop.
constexpr int rounds = 20'000;
/// Calls inside one another, and the operations inside one another that they may come to.
constexpr int calls = 100;
constexpr int callNesting = 800;
constexpr int arguments = 12;
/// Numbers in a pair. A pair inside it counts for two more.
constexpr int pair = 1'000;
/// Of any number, either side of zero. A double, and so any reader of JSON, holds these exactly.
constexpr qint64 magnitude = 1'000'000'000'000'000;
constexpr int outcomes = 1'000'000;
/// In the steps of a Budget.
constexpr double work = 4e8;
/// The share of a roll without an end that may be left unexplored.
constexpr double cutOff = 1e-9;

} // namespace gamenight::dice::limits
