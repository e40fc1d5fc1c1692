#pragma once

#include "character/view/pages/sheet_part.h"
#include "ui_character_abilities.h"

#include <QTimer>

namespace gamenight::character {

class AbilityTile;

/// The six abilities, the Re-roll button, and the other ways to come by scores.
class AbilitiesPanel : public SheetPart
{
    Q_OBJECT

public:
    AbilitiesPanel(CharacterDocument &document, QAction *reroll, QWidget *parent = nullptr);

    [[nodiscard]] QWidget *rerollButton() const { return m_ui.reroll; }

protected:
    void refresh() override;

private:
    [[nodiscard]] QString remark() const;
    void setMethod(ScoreMethod method);
    void enterDice(Ability first);
    void tumble();
    void announceScores();

    Ui::AbilitiesPanel m_ui;
    QList<AbilityTile *> m_tiles;
    QTimer m_announcing;
};

} // namespace gamenight::character
