#pragma once

#include "character/view/pages/sheet_part.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace gamenight::character {

class NumberGrid;
class SummaryList;

/// The caster's numbers and slots, the spells to read and roll, and the choices that change them.
class SpellsPage : public SheetPart
{
    Q_OBJECT

public:
    explicit SpellsPage(CharacterDocument &document, QWidget *parent = nullptr);

signals:
    void choiceRequested(const QString &key);

protected:
    void refresh() override;

private:
    void listChoices();
    void showNumbers();
    void showSpells();
    /// Null if no spell is selected.
    [[nodiscard]] const SpellLine *current() const;
    void offerSlots();
    [[nodiscard]] QString currentDice() const;
    void enableRolls();
    void rollAttack();
    void rollDice();

    NumberGrid *m_numbers;
    QMenu *m_choices;
    SummaryList *m_list;
    QComboBox *m_slot;
    QPushButton *m_rollAttack;
    QPushButton *m_rollDice;
    /// For each row, its index in Sheet::spells; -1 for a heading.
    QList<qsizetype> m_spellOfRow;
};

} // namespace gamenight::character
