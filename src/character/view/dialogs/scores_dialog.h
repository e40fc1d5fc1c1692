#pragma once

#include "character/view/dialogs/step_dialog.h"

class QComboBox;

namespace gamenight::character {

/// Puts the six scores where they suit, saying what each ability is for and which the class needs.
class ScoresDialog : public StepDialog
{
    Q_OBJECT

public:
    ScoresDialog(CharacterDocument &document, QWidget *parent);

    void applyTo(Character &character) const override { character.setScores(m_scores); }

private:
    void swap(Ability ability, int value);
    void showScores();

    Scores m_scores;
    PerAbility<QComboBox *> m_boxes;
};

} // namespace gamenight::character
