#include "character/store/give_homebrew.h"

#include "character/model/items.h"
#include "character/model/sheet.h"
#include "common/model/error.h"

namespace gamenight::character {

namespace {

QString choiceKeyFor(HomebrewKind kind, const QString &id, const Sheet &sheet)
{
    switch (kind) {
    case HomebrewKind::Background:
        return choiceKey::background;
    case HomebrewKind::Species:
        return choiceKey::species;
    case HomebrewKind::Feat:
        return choiceKey::extraFeats;
    case HomebrewKind::Spell:
        return choiceKey::extraSpells;
    case HomebrewKind::Attack:
        return choiceKey::extraAttacks;
    case HomebrewKind::Class:
        return choiceKey::characterClass;
    default:
        // Of several classes, the one whose list has it.
        const ChoiceKind wanted = kind == HomebrewKind::Option ? ChoiceKind::Option : ChoiceKind::Subclass;
        const auto offering = std::ranges::find_if(
            sheet.choices, [&](const Choice &choice) { return choice.kind == wanted && choice.option(id) != nullptr; });
        return offering == sheet.choices.end() ? QString() : offering->key;
    }
}

} // namespace

void giveHomebrew(Character &character, const Rules &rules, const HomebrewEntry &entry)
{
    const QString id = entry.id();
    const Sheet sheet = deriveSheet(character, rules);
    if (entry.kind == HomebrewKind::Item) {
        if (rules.find(EntryKind::Item, id) != nullptr) {
            giveItem(character, rules, {.id = id});
            return;
        }
    } else if (const Choice *choice = sheet.choice(choiceKeyFor(entry.kind, id, sheet));
               choice != nullptr && choice->option(id) != nullptr) {
        QStringList picks = choice->count == 1 ? QStringList() : choice->picks;
        picks.removeAll(id);
        character.choose(choice->key, picks << id);
        return;
    }
    throw Error(
        QCoreApplication::translate("GiveHomebrew", "“%1” does not suit this character’s class, level or edition.")
            .arg(entry.name()));
}

} // namespace gamenight::character
