#pragma once

#include "character/view/pages/sheet_part.h"

class QSpinBox;

namespace gamenight::character {

class DiceButton;
class NumberButton;
class SwapButton;

/// One ability: its dice or the box that sets it, its score and modifier, and on a grown sheet its saving throw.
class AbilityTile : public SheetPart
{
    Q_OBJECT

public:
    AbilityTile(CharacterDocument &document, Ability ability, QWidget *parent = nullptr);

    void setTumble(qreal progress);

signals:
    void diceClicked();

protected:
    void refresh() override;

private:
    void layOut();
    void addBase();
    void showSource();
    void showNumbers();
    void listSwaps();

    Ability m_ability;
    SwapButton *m_swap;
    DiceButton *m_dice;
    /// Made when scores are first typed or bought.
    QSpinBox *m_base = nullptr;
    NumberButton *m_score;
    NumberButton *m_modifier;
    NumberButton *m_check;
    NumberButton *m_save;
};

} // namespace gamenight::character
