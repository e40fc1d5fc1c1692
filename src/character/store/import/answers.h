#pragma once

#include "character/store/import/foreign_character.h"

namespace gamenight::character {

struct WishedSpell
{
    QString id;
    QString classId;
    bool ready = true;
    bool granted = false;
};

/// What a file says that its character has, by our ids and by the part of the character that gave it.
struct Wishes
{
    using BySection = QMap<Section, QStringList>;

    QStringList subclasses = {};
    BySection feats = {};
    /// An ability for each point.
    BySection increases = {};
    /// Proficiencies, the optionKey() of options, masteries and casting abilities.
    BySection hints = {};
    QStringList proficiencies = {};
    QStringList expertise = {};
    QList<WishedSpell> spells = {};

    /// Takes in what was chosen for an entry that our rules have.
    void learnFrom(const ForeignEntry &entry, Section section);
};

/// Makes each choice of the character that the wishes answer, and leaves the others open.
void answerChoices(Character &character, const Rules &rules, Wishes wishes);

} // namespace gamenight::character
