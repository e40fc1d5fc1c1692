#pragma once

#include "dice/model/notation/scanner.h"

namespace gamenight::dice {

/// Dice of table notation and all that is written after them. The order of writing only matters among the selections.
class DiceTerm
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::DiceTerm)

public:
    DiceTerm(Scanner &scanner, int position, Node count, DieRule rule);

    /// Leaves a last comparison unread if it is about the total. One that is followed by more options can be about
    /// these dice only, and is refused if the sum `hasOtherTerms` before them.
    void readOptions(bool hasOtherTerms);
    /// False, and no change, unless it is one d20.
    bool takeEdge(Edge edge);
    /// Its total, or its successes. Counting failures too takes a variable.
    [[nodiscard]] Node node(std::size_t &slotCount) const;

    /// Reads what is kept or dropped of a list of totals.
    [[nodiscard]] static Node readSelections(Scanner &scanner, Node pool);

private:
    struct Selection
    {
        /// Filter keeps what meets the condition; the others take its target as their amount.
        Op op = Op::Filter;
        Condition condition;
    };

    /// The dice as they stand before any is kept or dropped.
    [[nodiscard]] Node thrown() const;

    bool readReroll();
    bool readExplosion();
    bool readClamp();
    bool readSelection();
    bool readSuccess();
    bool readDecoration();
    [[nodiscard]] static std::optional<Selection> selection(Scanner &scanner, qint64 size);
    [[nodiscard]] static Node selected(Node pool, const Selection &selection);

    [[nodiscard]] qint64 mostDice() const;
    [[nodiscard]] bool eachCanPassAndFail(const Condition &condition) const;

    Scanner &m_scanner;
    int m_position;
    Node m_count;
    DieRule m_rule;
    /// An explosion adds to its die, rather than to the pool.
    bool m_compounds = false;
    std::vector<Selection> m_selections;
    std::optional<Condition> m_success;
    std::optional<Condition> m_failure;
    int m_successStart = 0;
    int m_successEnd = 0;
    bool m_comparesTotal = false;
};

} // namespace gamenight::dice
