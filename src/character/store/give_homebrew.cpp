#include "character/store/give_homebrew.h"

#include "character/model/edits.h"
#include "character/model/sheet.h"
#include "common/model/error.h"

namespace gamenight::character {

namespace {

QString choiceKeyFor(HomebrewKind kind, const Sheet &sheet)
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
    default:
        const auto subclass = std::ranges::find(sheet.choices, ChoiceKind::Subclass, &Choice::kind);
        return subclass == sheet.choices.end() ? QString() : subclass->key;
    }
}

} // namespace

void giveHomebrew(Character &character, const Rules &rules, const HomebrewEntry &entry)
{
    const QString id = entry.id();
    const Sheet sheet = deriveSheet(character, rules);
    if (entry.kind == HomebrewKind::Item) {
        if (const Entry *item = rules.find(EntryKind::Item, id)) {
            Inventory inventory = sheet.inventory;
            inventory.add({.id = id});
            character.setInventory(inventory);
            const auto added = std::ranges::find(std::as_const(inventory.items), id, &Possession::id);
            setEquipped(character, rules, static_cast<int>(added - inventory.items.cbegin()), item->wearable);
            return;
        }
    } else if (const Choice *choice = sheet.choice(choiceKeyFor(entry.kind, sheet));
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
