#pragma once

#include "character/model/made_character.h"
#include "character/model/play/outcomes.h"
#include "dice/model/notation/parser.h"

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
        last.reset();
        return played.news.join(' ');
    }

    [[nodiscard]] PlayAction action(const QString &id, bool afterCritical = false) const
    {
        return lineWithId(actionsOf(now(), {afterCritical, last}), id);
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

    [[nodiscard]] PlayRoll usualRoll(const QString &id) const
    {
        return action(id).deeds.value(0).roll.value_or(PlayRoll());
    }

    static dice::Roll rollShowing(const QString &text, QList<int> faces)
    {
        dice::Budget budget;
        const dice::Draw draw = [&](quint64) {
            if (faces.isEmpty()) {
                throw Error(text + " rolls more dice");
            }
            return static_cast<quint64>(faces.takeFirst() - 1);
        };
        dice::Roll result = dice::rollDice(dice::parseTable(text), draw, budget);
        if (!faces.isEmpty()) {
            throw Error(text + " rolls fewer dice");
        }
        return result;
    }

    /// Returns the total, then the news.
    QString roll(const Deed &deed, const QList<int> &faces)
    {
        const PlayRoll request = deed.roll.value_or(PlayRoll());
        const dice::Roll result = rollShowing(request.roll.text, faces);
        const Settled outcome = settled(now(), deedDone(now(), deed, totalOf(result)), request, result);
        const QString news = take(outcome.played);
        last = outcome.last;
        return QString(QString::number(totalOf(result)) + ' ' + news).trimmed();
    }

    QString roll(const QString &id, const QList<int> &faces) { return roll(action(id).deeds.value(0), faces); }
    QString roll(const Number &bonus, const QList<int> &faces)
    {
        return roll(Deed{{}, {character.play()}, d20Request(now(), {}, bonus)}, faces);
    }

    /// Answers the first choice of that kind that offers it.
    void pick(ChoiceKind kind, const QStringList &ids)
    {
        for (const Choice &choice : now().sheet.choices) {
            if (choice.kind == kind && choice.accepts(ids.first())) {
                character.choose(choice.key, ids);
                return;
            }
        }
        throw Error("No choice offers " + ids.first());
    }

    /// The roll of the usual deed, then the damage that it offers.
    [[nodiscard]] QStringList rolls(const QString &id, bool critical = false) const
    {
        const PlayRoll request = usualRoll(id);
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
    std::optional<LastRoll> last;
};

} // namespace gamenight::character
