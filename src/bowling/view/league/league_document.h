#pragma once

#include "bowling/model/league/season.h"
#include "bowling/model/sheet.h"
#include "bowling/store/league/league_store.h"

#include <QObject>
#include <QUndoStack>

namespace gamenight::bowling {

class ClubDocument;

/// The league on screen. It is read off the window's thread. An edit changes the copy held here, stores the difference
/// and can be undone; the league is read again only if something else has written to the club.
class LeagueDocument : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<void(League &)>;

    explicit LeagueDocument(ClubDocument &club, QObject *parent = nullptr);

    [[nodiscard]] ClubDocument &club() const { return m_club; }
    [[nodiscard]] QUndoStack &undoStack() { return m_undoStack; }
    [[nodiscard]] QDate today() const;

    [[nodiscard]] const QList<LeagueEntry> &leagues() const { return m_state.leagues; }
    /// The league chosen, even if it cannot be read; zero if the club has none.
    [[nodiscard]] RecordId currentId() const { return m_state.id; }
    [[nodiscard]] bool hasLeague() const { return league().id != 0; }
    [[nodiscard]] const League &league() const { return m_state.season.league(); }
    /// As things stand today.
    [[nodiscard]] const Season &season() const { return m_state.season; }
    /// Why the chosen league cannot be read, if it cannot.
    [[nodiscard]] QString problem() const { return m_state.problem; }

    /// While it is shown, it follows the club. changed() comes once the league is read.
    void setShown(bool shown);
    void choose(RecordId id);

    // The rest throw Error, having changed nothing.
    /// The club's own spelling of a typed name.
    [[nodiscard]] QString spelling(const QString &name) const;
    void checkNameIsFree(const QString &name, RecordId owner) const;
    /// The scoresheet of a seat's game, if anyone is there to bowl it.
    [[nodiscard]] std::optional<Sheet> sheetOf(const SeatId &at) const;
    [[nodiscard]] QByteArray handOverFile() const;
    /// Undoing it leads back to the seat, if there is one.
    void edit(const QString &text, const std::optional<SeatId> &where, const Change &change);
    void add(const League &created);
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
        Season season;
        QString problem;
    };

    [[nodiscard]] static State readState(ClubStore &club, RecordId wanted, RecordId newestKnown);
    void reload();
    void noteClubChange();
    /// Returns the league as it was.
    League store(const Change &change);

    ClubDocument &m_club;
    QUndoStack m_undoStack;
    State m_state;
    RecordId m_wanted = 0;
    /// How far the club had been written, by others and by this program, when the league held here was known to be the
    /// stored one.
    std::optional<std::pair<qint64, qint64>> m_revision;
    /// Counts this document's own writes, which outdate a read that is under way.
    int m_writes = 0;
    bool m_writing = false;
    bool m_loaded = false;
    bool m_shown = false;
};

} // namespace gamenight::bowling
