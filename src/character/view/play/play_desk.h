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
    using RolledEvent = std::function<Played(const Situation &, const dice::Roll &)>;

    PlayDesk(CharacterDocument &document, QWidget *page);

    [[nodiscard]] const Situation &now() const;
    [[nodiscard]] const QList<PlayAction> &actions() const;

    [[nodiscard]] Random &random() const;

    /// The situation is worked out again when it is next asked for.
    void forget();

    /// `step` names it for Undo. False if it was refused, which is told too.
    bool play(const QString &step, const PlayEvent &event);
    void roll(PlayRoll request, const QString &step = {}, const RolledEvent &event = {});
    /// Does its usual deed, or says why it cannot, or offers its deeds under `anchor`.
    void perform(PlayAction action, QWidget *anchor);
    void offerDeeds(const PlayAction &action, QWidget *anchor);
    void startTurn();
    bool loot(const QString &typed);

signals:
    /// A roll of healing, for the player to give to whom they like.
    void healingRolled(int amount);
    /// What can be done has changed with the last roll.
    void recentChanged();

private:
    void perform(const QString &step, const Deed &deed);
    /// Both return the news.
    QString settle(const PlayRoll &request, const dice::Roll &result, const QString &step, const RolledEvent &event);
    QString settleFollowUp(RollKind first, const dice::FollowUp &offer, const dice::Roll &result);
    void store(const QString &step, const PlayState &state);
    void tell(const QStringList &news, bool canUndo);
    bool tryTo(const std::function<void()> &work);

    CharacterDocument &m_document;
    QWidget *m_page;
    mutable std::optional<Situation> m_now;
    mutable std::optional<QList<PlayAction>> m_actions;
    Recent m_recent;
    /// The id of the character that it is about.
    QString m_recentOf;
    bool m_offersUndo = false;
};

} // namespace gamenight::character
