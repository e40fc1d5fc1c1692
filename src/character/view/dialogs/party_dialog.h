#pragma once

#include "character/model/character.h"
#include "ui_character_party.h"

namespace gamenight::character {

class CharacterDocument;
class Rules;

/// Makes a whole party for a one-off game, to print in one go or to keep.
class PartyDialog : public QDialog
{
    Q_OBJECT

public:
    PartyDialog(CharacterDocument &document, QWidget *parent);

private:
    void makeParty();
    void showParty();
    void offerReplacements();
    /// An empty id stands for any other class.
    void replaceByClass(const QString &classId);
    void replaceBy(const Character &member);
    [[nodiscard]] const Rules &rules() const;

    Ui::PartyDialog m_ui;
    CharacterDocument &m_document;
    QList<Character> m_party;
    QMenu *m_replacements;
};

} // namespace gamenight::character
