#pragma once

#include "character/model/engine/build.h"

namespace gamenight::character {

/// A choice that the rules have raised and that is not answered yet.
struct Question
{
    ChoiceRule rule;
    QString key;
    /// Its index in Build::gained.
    qsizetype owner = 0;
    Place place;
    bool optional = false;
};

/// The question as the player sees it, with no picks yet. `stored` is what the character has picked for it.
[[nodiscard]] Choice offer(const Build &build, const Question &question, const QStringList &stored);

/// The options of a question about spells.
[[nodiscard]] QList<ChoiceOption> spellOptions(const Build &build, const Question &question);

/// Those of a question about Wild Shape's forms or, if it names a group, about a familiar.
[[nodiscard]] QList<ChoiceOption> beastOptions(const Build &build, const Question &question);

/// Whether picking this spell, which may be null, would add nothing.
[[nodiscard]] bool isAlreadyHad(const KnownSpell *known, SpellStatus wanted);

/// The id of a bundle of gear: "a", "b" and so on.
[[nodiscard]] QString bundleId(qsizetype index);

/// Why an option that the character has by other means cannot be picked.
[[nodiscard]] QString alreadyHadText();

} // namespace gamenight::character
