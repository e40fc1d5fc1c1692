#pragma once

#include "character/model/made_character.h"
#include "character/model/play/actions.h"

namespace gamenight::character {

/// A character to whom events happen.
class PlayedCharacter
{
public:
    explicit PlayedCharacter(Character made)
        : character(std::move(made))
    {
    }

    [[nodiscard]] Situation now() const { return {character, rulesFor(character, QLocale::c())}; }

    /// Returns its news.
    template <typename Event, typename... Arguments>
    QString play(Event event, Arguments &&...arguments)
    {
        return take(event(now(), std::forward<Arguments>(arguments)...));
    }

    QString take(const Played &played)
    {
        character.setPlay(played.state);
        return played.news.join(' ');
    }

    [[nodiscard]] PlayAction action(const QString &id, bool afterCritical = false) const
    {
        return lineWithId(actionsOf(now(), afterCritical), id);
    }

    /// Does the deed whose label starts so, as if its dice had come to `total`. Returns what it rolls.
    QString perform(const QString &id, const QString &label = {}, int total = 0)
    {
        for (const Deed &deed : action(id).deeds) {
            if (deed.label.startsWith(label)) {
                take(deedDone(now(), deed, total));
                return deed.roll ? deed.roll->roll.text : QString();
            }
        }
        throw Error("No deed of " + id + " starts with " + label);
    }

    /// The roll of the usual deed, then the damage that it offers.
    [[nodiscard]] QStringList rolls(const QString &id, bool critical = false) const
    {
        const dice::RollRequest request = action(id).deeds.value(0).roll.value_or(dice::RollRequest());
        QStringList texts = {request.roll.text};
        for (const dice::FollowUp &next : request.followUps) {
            texts << (critical ? next.criticalText : next.text);
        }
        return texts;
    }

    void carry(const QList<Possession> &items)
    {
        Inventory inventory;
        for (const Possession &item : items) {
            inventory.add(item);
        }
        character.setInventory(inventory);
    }

    Character character;
};

} // namespace gamenight::character
