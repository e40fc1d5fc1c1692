#pragma once

#include "bowling/store/import/layout.h"

// The words that score sheets use, in each language of resources/bowling/headings.json. All are given as keyword()s.
namespace gamenight::bowling {

/// What a column's heading says of it.
struct Heading
{
    Column column{};
    Basis basis = Basis::Unknown;
    /// Where two headings claim one role, as "Bowler" and "Name" do, the lower rank has it.
    int rank = 0;
    /// A number alone, which is in column.number: its meaning depends on how many such columns there are.
    bool bareNumber = false;
    bool isSurname = false;
    /// Such as "Points", which is as often something else.
    bool isWeak = false;
};

/// The lists under "words", in their order.
enum class Term {
    Game,
    Frame,
    Ball,
    Ordinal,
    Week,
    /// May stand beside "Game 1" without changing it.
    Scratch,
    Without,
    Average,
    GameCount,
    Best,
    Figure,
    /// Makes a row one of sums wherever it stands in the name.
    Sum,
    /// Does so only among its like, since it may be part of a person's name.
    SumAlone,
    Absent,
    Blind,
    Vacant,
    StandInFiller,
    Yes,
    No
};

[[nodiscard]] std::optional<Heading> knownHeading(const QString &word);
[[nodiscard]] bool isHeadingOf(Column::Role role, const QString &word);
[[nodiscard]] bool isTerm(Term term, const QString &word);
[[nodiscard]] bool hasTerm(Term term, const QStringList &words);
/// Absent, blind or vacant.
[[nodiscard]] bool meansStandIn(const QString &word);
/// For a regular expression: any one of the term's words.
[[nodiscard]] QString anyOf(Term term);

/// The keywords of "hdcpGame_1": hdcp, game, 1. A long text has none.
[[nodiscard]] QStringList wordsOf(QStringView text);

} // namespace gamenight::bowling
