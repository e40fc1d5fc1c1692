#include "character/view/play/play_desk.h"

#include "character/model/play/loot.h"
#include "character/model/play/outcomes.h"
#include "character/model/play/turns.h"
#include "character/view/character_document.h"
#include "character/view/play/play_button.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/toast.h"

#include <QMenu>

namespace gamenight::character {

PlayDesk::PlayDesk(CharacterDocument &document, QWidget *page)
    : QObject(page)
    , m_document(document)
    , m_page(page)
    , m_recentOf(document.currentId())
{
    connect(&document, &CharacterDocument::changed, this, [this] {
        forget();
        // A roll can be changed only until something else happens.
        m_recent.roll.reset();
        if (std::exchange(m_recentOf, m_document.currentId()) != m_document.currentId()) {
            m_recent = {};
        }
        if (std::exchange(m_offersUndo, false)) {
            dismissToast(m_page);
        }
    });
}

const Situation &PlayDesk::now() const
{
    if (!m_now) {
        m_now.emplace(m_document.character(), m_document.sheet(), m_document.rules());
    }
    return *m_now;
}

const QList<PlayAction> &PlayDesk::actions() const
{
    if (!m_actions) {
        m_actions = actionsOf(now(), m_recent);
    }
    return *m_actions;
}

void PlayDesk::forget()
{
    m_now.reset();
    m_actions.reset();
}

Random &PlayDesk::random() const
{
    return m_document.random();
}

bool PlayDesk::play(const QString &step, const PlayEvent &event)
{
    return tryTo([&] {
        const Played played = event(now());
        const bool changes = played.state != now().state;
        store(step, played.state);
        tell(played.news, changes);
    });
}

void PlayDesk::roll(PlayRoll request, const QString &step, const RolledEvent &event)
{
    const PlayRoll asked = request;
    // The tray calls this before requestRoll() returns.
    request.then = [this, asked, step, event](const dice::Roll &result) { return settle(asked, result, step, event); };
    request.thenFollowed = [this, kind = asked.kind, id = m_document.currentId()](const dice::FollowUp &offer,
                                                                                  const dice::Roll &result) {
        return id == m_document.currentId() ? settleFollowUp(kind, offer, result) : QString();
    };
    m_document.requestRoll(request);
}

void PlayDesk::startTurn()
{
    m_recent = {};
    play(tr("Next turn"), nextTurn);
    emit recentChanged();
}

QString PlayDesk::settle(const PlayRoll &request, const dice::Roll &result, const QString &step,
                         const RolledEvent &event)
{
    QStringList news = {request.then ? request.then(result) : QString()};
    tryTo([&] {
        const Played paid = event ? event(now(), result) : Played{now().state};
        const Settled outcome = settled(now(), paid, request, result);
        store(step.isEmpty() ? request.roll.name : step, outcome.played.state);
        news += outcome.played.news;
        m_recent.roll = outcome.last;
    });
    if (request.criticalFrom > 0) {
        m_recent.critical = request.naturalOf(result) == dice::Natural::CriticalHit;
    }
    emit recentChanged();
    return news.join(u' ').trimmed();
}

QString PlayDesk::settleFollowUp(RollKind first, const dice::FollowUp &offer, const dice::Roll &result)
{
    PlayRoll request = diceRequest(now(), offer.name, offer.text);
    request.kind =
        first == RollKind::SpellAttack && offer.id != "overchannel"_L1 ? RollKind::SpellDamage : RollKind::Other;
    return settle(request, result, {}, [&offer](const Situation &before, const dice::Roll &rolled) {
        return followUpRolled(before, offer, rolled);
    });
}

void PlayDesk::perform(PlayAction action,
                       QWidget *anchor) // NOLINT(performance-unnecessary-value-param): it goes stale.
{
    if (!action.obstacle.isEmpty() || action.deeds.isEmpty()) {
        tell({action.obstacle}, false);
    } else if (action.asks) {
        offerDeeds(action, anchor);
    } else {
        perform(action.name, action.deeds.first());
    }
}

void PlayDesk::offerDeeds(const PlayAction &action, QWidget *anchor)
{
    QMenu *menu = menuUnder(anchor);
    // Its deeds were worked out for this state.
    connect(&m_document, &CharacterDocument::changed, menu, &QMenu::close);
    for (const Deed &deed : action.deeds) {
        menu->addAction(plainLabel(deed.label.section(u'\t', 0, 0)) + u'\t' + deed.label.section(u'\t', 1), this,
                        [this, name = action.name, deed] { perform(name, deed); });
    }
    popUpUnder(menu, anchor);
}

bool PlayDesk::loot(const QString &typed)
{
    return tryTo([&] {
        const Looted result = looted(m_document.character(), m_document.rules(), typed);
        const bool changes = result.character != m_document.character();
        m_document.edit(tr("Loot"), [&result](Character &character) { character = result.character; });
        tell(result.news, changes);
    });
}

void PlayDesk::perform(const QString &step, const Deed &deed)
{
    if (!deed.roll) {
        play(step, [&deed](const Situation &) { return deed.played; });
        return;
    }
    roll(*deed.roll, step, [this, &deed, &step](const Situation &before, const dice::Roll &result) {
        const int total = std::max(0, totalOf(result));
        if (deed.gain == Gain::HealingToGive) {
            emit healingRolled(total);
        }
        Played played = deedDone(before, deed, total);
        if (!deed.usesUp.isEmpty()) {
            // In one step, so that Undo gives back the item and takes back what it did.
            Inventory inventory = before.sheet.inventory;
            inventory.remove(deed.usesUp, 1);
            m_document.edit(step, [&](Character &character) {
                character.setInventory(inventory);
                character.setPlay(played.state);
            });
        }
        return played;
    });
}

void PlayDesk::store(const QString &step, const PlayState &state)
{
    if (state != m_document.character().play()) {
        m_document.edit(step, [&state](Character &character) { character.setPlay(state); });
    }
}

void PlayDesk::tell(const QStringList &news, bool canUndo)
{
    QUndoStack *history = m_document.undoStack();
    showToast(m_page, news.join(u' '), canUndo ? std::function<void()>([history] { history->undo(); }) : nullptr);
    m_offersUndo = canUndo;
}

bool PlayDesk::tryTo(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const Error &error) {
        tell({error.message()}, false);
        return false;
    }
}

} // namespace gamenight::character
