#pragma once

#include "dice/model/expression.h"

#include <algorithm>
#include <array>

// Troll's operators and keywords.
namespace gamenight::dice::troll {

/// How tightly an operator binds, loosest first.
enum class Level { Any, Range, Selection, Joining, Additive, Multiplicative, Prefix, Comparing, Times, Dice, Atom };

struct Infix
{
    QStringView symbol;
    Op op;
    Level level;
    /// That of its right operand: its own if it groups to the right, else the next.
    Level rightLevel;
};

inline constexpr auto infixes = std::to_array<Infix>({
    {u"..", Op::Range, Level::Range, Level::Selection},
    {u"drop", Op::DropValues, Level::Selection, Level::Joining},
    {u"keep", Op::KeepValues, Level::Selection, Level::Joining},
    {u"pick", Op::Pick, Level::Selection, Level::Joining},
    {u"--", Op::Difference, Level::Selection, Level::Joining},
    {u"U", Op::Union, Level::Joining, Level::Joining},
    {u"@", Op::Union, Level::Joining, Level::Joining},
    {u"&", Op::And, Level::Joining, Level::Joining},
    {u"+", Op::Add, Level::Additive, Level::Multiplicative},
    {u"-", Op::Subtract, Level::Additive, Level::Multiplicative},
    {u"*", Op::Multiply, Level::Multiplicative, Level::Prefix},
    {u"/", Op::Divide, Level::Multiplicative, Level::Prefix},
    {u"mod", Op::Modulo, Level::Multiplicative, Level::Prefix},
    {u"#", Op::Times, Level::Times, Level::Times},
});

struct Prefix
{
    enum Amount { None, One, Written };

    QStringView symbol;
    Op op;
    Amount amount = None;
};

inline constexpr auto prefixes = std::to_array<Prefix>({
    {u"-", Op::Negate},
    {u"!", Op::Not},
    {u"%1", Op::First},
    {u"%2", Op::Second},
    {u"sgn", Op::Sign},
    {u"sum", Op::Sum},
    {u"count", Op::Count},
    {u"median", Op::Median},
    {u"minimal", Op::Minimal},
    {u"maximal", Op::Maximal},
    {u"different", Op::Different},
    {u"choose", Op::Choose},
    {u"min", Op::KeepLowest, Prefix::One},
    {u"max", Op::KeepHighest, Prefix::One},
    {u"least", Op::KeepLowest, Prefix::Written},
    {u"largest", Op::KeepHighest, Prefix::Written},
});

inline constexpr auto otherKeywords =
    std::to_array<QStringView>({u"d", u"D", u"z", u"Z", u"if", u"then", u"else", u"repeat", u"accumulate", u"while",
                                u"until", u"foreach", u"in", u"do", u"function", u"compositional", u"call"});

[[nodiscard]] inline bool isKeyword(QStringView word)
{
    return std::ranges::count(infixes, word, &Infix::symbol) + std::ranges::count(prefixes, word, &Prefix::symbol) +
               std::ranges::count(otherKeywords, word) >
           0;
}

} // namespace gamenight::dice::troll
