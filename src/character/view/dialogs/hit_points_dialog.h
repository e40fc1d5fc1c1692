#pragma once

#include "character/model/character.h"
#include "ui_character_hit_points.h"

class QSpinBox;

namespace gamenight::character {

class CharacterDocument;

/// The hit die of each level from 2 up: the fixed value, rolled here, or as it was rolled at the table.
class HitPointsDialog : public QDialog
{
    Q_OBJECT

public:
    /// Asks, then makes the change. The character must have a class.
    static void ask(CharacterDocument &document, QWidget *parent);

private:
    HitPointsDialog(CharacterDocument &document, QWidget *parent);

    void addLevel(int level);
    void showRolls();

    Ui::HitPointsDialog m_ui;
    CharacterDocument &m_document;
    Character m_character;
    QMap<int, QSpinBox *> m_rolls;
};

} // namespace gamenight::character
