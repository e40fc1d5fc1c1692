#pragma once

#include "character/model/play/actions.h"

#include <QObject>

namespace gamenight::character {

class CharacterDocument;

/// What the parts of the Play page share: the situation of the character on show, and the way to act on it.
/// Each event is one step of the document's history, and its news is told in a toast or with its roll.
class PlayDesk : public QObject
{
    Q_OBJECT

public:
    using Event = std::function<Played(const Situation &)>;
    using RolledEvent = std::function<Played(const Situation &, const dice::Roll &)>;

    PlayDesk(CharacterDocument &document, QWidget *page);

    [[nodiscard]] const Situation &now() const;
    [[nodiscard]] const QList<PlayAction> &actions() const;

    [[nodiscard]] Random &random() const;

    /// The situation is worked out again when it is next asked for.
    void forget();

    /// `step` names it for Undo. False if it was refused, which is told too.
    bool play(const QString &step, const Event &event);
    void roll(dice::RollRequest request, const QString &step = {}, const RolledEvent &event = {});
    /// Does its usual deed, or says why it cannot, or offers its deeds under `anchor`.
    void perform(PlayAction action, QWidget *anchor);
    void offerDeeds(const PlayAction &action, QWidget *anchor);
    bool loot(const QString &typed);

signals:
    /// A roll of healing, for the player to give to whom they like.
    void healingRolled(int amount);
    /// What adds to a hit is now, or is no longer, doubled.
    void criticalChanged();

private:
    void perform(const QString &step, const Deed &deed);
    void store(const QString &step, const PlayState &state);
    void tell(const QStringList &news, bool canUndo);
    bool tryTo(const std::function<void()> &work);

    CharacterDocument &m_document;
    QWidget *m_page;
    mutable std::optional<Situation> m_now;
    mutable std::optional<QList<PlayAction>> m_actions;
    /// The character whose last attack was a critical hit.
    std::optional<QString> m_criticalOf;
    bool m_offersUndo = false;
};

} // namespace gamenight::character
