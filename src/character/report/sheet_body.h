#pragma once

#include "character/model/sheet.h"
#include "character/report/column_flow.h"

namespace gamenight::character {

/// The columns of a printed sheet: skills, training and equipment on the left; attacks, features and notes on the
/// right.
class SheetBody
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SheetBody)

public:
    SheetBody(ColumnFlow &flow, const Character &character, const Sheet &sheet);

    void paint(qreal top);

private:
    void paintSkills();
    void paintTraining();
    /// The list, then what is worth knowing of its items.
    [[nodiscard]] QList<Paragraph> gear() const;
    void paintEquipment();
    void paintAttacks();
    void paintAttack(const AttackLine &attack);
    void paintFeatures();
    void paintFeature(const FeatureLine &feature);
    void paintNotes();
    void ruleColumn();
    /// A short paragraph with a little space below it.
    void writeEntry(const Paragraph &paragraph);

    ColumnFlow &m_flow;
    const Character &m_character;
    const Sheet &m_sheet;
};

} // namespace gamenight::character
