#pragma once

#include "character/model/character.h"
#include "ui_character_party.h"

namespace gamenight::character {

class CharacterDocument;

/// Makes a whole party for a one-off game, to print in one go or to keep.
class PartyDialog : public QDialog
{
    Q_OBJECT

public:
    PartyDialog(CharacterDocument &document, QWidget *parent);

private:
    void makeParty();
    void showParty();

    Ui::PartyDialog m_ui;
    CharacterDocument &m_document;
    QList<Character> m_party;
};

} // namespace gamenight::character
