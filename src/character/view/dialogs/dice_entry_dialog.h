#pragma once

#include "character/model/scores.h"
#include "ui_character_dice_entry.h"

class QLineEdit;

namespace gamenight::character {

/// Takes the 24 dice that were thrown at the table.
class DiceEntryDialog : public QDialog
{
    Q_OBJECT

public:
    /// The scores must have dice. Typing starts at `first`.
    DiceEntryDialog(const Scores &scores, Ability first, QWidget *parent);

    [[nodiscard]] const Scores &scores() const { return m_scores; }

private:
    void addRow(Ability ability);
    void startAt(Ability ability);
    /// Returns what is wrong with the field, if anything.
    QString read(Ability ability);
    void readAll();

    Ui::DiceEntryDialog m_ui;
    Scores m_scores;
    PerAbility<QLineEdit *> m_fields;
    PerAbility<QLabel *> m_totals;
};

} // namespace gamenight::character
