#pragma once

#include "character/model/sheet.h"
#include "character/report/column_flow.h"

namespace gamenight::character {

/// The printed spells, which start after the first page: the caster's numbers, slots to tick, and each spell as it is
/// played.
class SpellPage
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SpellPage)

public:
    SpellPage(ColumnFlow &flow, const Sheet &sheet);

    [[nodiscard]] static bool isNeeded(const Sheet &sheet)
    {
        return !sheet.spells.isEmpty() || !sheet.castings.isEmpty();
    }
    void paint();

private:
    void paintCasting(const QRectF &row, const Casting &casting);
    void paintSlots(const QRectF &row);
    void paintSlotBox(const QRectF &box, const QString &caption, const Number &count);
    void paintSpell(const SpellLine &line);

    ColumnFlow &m_flow;
    const Sheet &m_sheet;
};

} // namespace gamenight::character
