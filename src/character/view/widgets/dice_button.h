#pragma once

#include "character/model/scores.h"
#include "character/view/widgets/sheet_button.h"

namespace gamenight::character {

/// The four dice of one ability, the dropped one dimmed.
class DiceButton : public SheetButton
{
    Q_OBJECT

public:
    explicit DiceButton(Ability ability, QWidget *parent = nullptr);

    void setRoll(const AbilityRoll &roll);
    /// Large dice in a square, or small ones in a row.
    void setLarge(bool large);
    /// From 0, when the dice leave the hand, to 1, when they lie still.
    void setTumble(qreal progress);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QSize grid() const { return m_large ? QSize(2, 2) : QSize(AbilityRoll::diceCount, 1); }
    [[nodiscard]] int pitch() const;

    Ability m_ability;
    AbilityRoll m_roll;
    bool m_large = true;
    qreal m_tumble = 1;
};

} // namespace gamenight::character
