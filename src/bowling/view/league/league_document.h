#pragma once

#include "bowling/store/league/league_store.h"

#include <QObject>
#include <QUndoStack>

namespace gamenight::bowling {

class ClubDocument;

/// The league on screen. It is read off the window's thread; each edit is stored at once and can be undone.
class LeagueDocument : public QObject
{
    Q_OBJECT

public:
    explicit LeagueDocument(ClubDocument &club, QObject *parent = nullptr);

    [[nodiscard]] ClubDocument &club() const { return m_club; }
    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }

    [[nodiscard]] const QList<LeagueEntry> &leagues() const { return m_state.leagues; }
    /// The league chosen, even if it cannot be read; zero if the club has none.
    [[nodiscard]] RecordId currentId() const { return m_state.id; }
    [[nodiscard]] bool hasLeague() const { return m_state.league.id != 0; }
    [[nodiscard]] const League &league() const { return m_state.league; }
    /// Why the chosen league cannot be read, if it cannot.
    [[nodiscard]] QString problem() const { return m_state.problem; }

    /// changed() follows once it is read.
    void reload();
    void choose(RecordId id);

    // The rest throw Error, having changed nothing.
    /// An edit that keeps the league's teams, weeks and games. Undoing it leads back to the seat.
    void edit(const QString &text, const SeatId &where, const std::function<void(League &)> &change);
    /// Any other edit. It cannot be undone, nor can those before it.
    void reshape(const std::function<void(League &)> &change);
    void add(const League &league);
    void removeCurrent();

signals:
    void changed();
    /// An edit at this seat was undone or redone.
    void revisited(const gamenight::bowling::SeatId &where);
    void undoFailed(const QString &message);

private:
    class EditCommand;

    struct State
    {
        QList<LeagueEntry> leagues;
        RecordId id = 0;
        League league;
        QString problem;

        bool operator==(const State &) const = default;
    };

    [[nodiscard]] static State readState(ClubStore &club, RecordId wanted, RecordId newestKnown);
    void store(const std::function<void(League &)> &change);

    ClubDocument &m_club;
    QUndoStack m_undoStack;
    State m_state;
    RecordId m_wanted = 0;
    bool m_loaded = false;
};

} // namespace gamenight::bowling
