#pragma once

#include "character/model/sheet.h"
#include "character/report/column_flow.h"

namespace gamenight::character {

/// The columns of a printed sheet: skills, training and equipment on the left; attacks, the turn, features,
/// beasts and notes on the right.
class SheetBody
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SheetBody)

public:
    SheetBody(ColumnFlow &flow, const Character &character, const Sheet &sheet);

    void paint(qreal top);

private:
    static constexpr qreal entryGap = 3;

    void paintSkills();
    void paintTraining();
    [[nodiscard]] Paragraph gear() const;
    void paintEquipment();
    void paintAttunement();
    /// What is worth knowing of the items, such as the contents of a pack.
    [[nodiscard]] QList<Paragraph> gearRemarks() const;
    void paintAttacks();
    void paintAttack(const AttackLine &attack);
    void paintTurn();
    void paintFeatures();
    void paintFeature(const FeatureLine &feature);
    void paintBeasts();
    void paintNotes();
    void ruleColumn();
    [[nodiscard]] bool fitsHere(const QList<Paragraph> &entries, qreal extraHeight) const;
    void writeEntries(const QList<Paragraph> &entries);
    /// A short paragraph with a little space below it.
    void writeEntry(const Paragraph &paragraph);

    ColumnFlow &m_flow;
    const Character &m_character;
    const Sheet &m_sheet;
};

} // namespace gamenight::character
