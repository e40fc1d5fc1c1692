#include "bowling/view/league/league_document.h"

#include "bowling/model/league/league_change.h"
#include "bowling/store/league/hand_over.h"
#include "bowling/store/league/league_games.h"
#include "bowling/store/league/match_sheet.h"
#include "bowling/view/club/club_document.h"
#include "common/model/strings.h"

#include <QScopedValueRollback>

namespace gamenight::bowling {

namespace {

constexpr auto chosenLeagueKey = "bowling/league"_L1;
constexpr int leagueUndoLimit = 500;

} // namespace

class LeagueDocument::EditCommand : public QUndoCommand
{
public:
    EditCommand(LeagueDocument &document, const QString &title, const std::optional<SeatId> &where, LeagueChange change)
        : QUndoCommand(title)
        , m_document(document)
        , m_where(where)
        , m_change(std::move(change))
    {
    }

    void undo() override { apply(m_change.reversed()); }

    void redo() override
    {
        // The edit was made before it came here, so that a refusal leaves no command.
        if (std::exchange(m_pushed, true)) {
            apply(m_change);
        }
    }

private:
    void apply(const LeagueChange &change)
    {
        try {
            m_document.store([&](League &edited) { change.applyTo(edited); });
            if (m_where) {
                emit m_document.revisited(*m_where);
            }
        } catch (const Error &error) {
            emit m_document.undoFailed(error.message());
        }
    }

    LeagueDocument &m_document;
    std::optional<SeatId> m_where;
    LeagueChange m_change;
    bool m_pushed = false;
};

LeagueDocument::LeagueDocument(ClubDocument &club, QObject *parent)
    : QObject(parent)
    , m_club(club)
    , m_wanted(club.context().settings()->value(chosenLeagueKey).toLongLong())
{
    m_undoStack.setUndoLimit(leagueUndoLimit);
    connect(&club, &ClubDocument::changed, this, &LeagueDocument::noteClubChange);
}

QDate LeagueDocument::today() const
{
    return m_club.context().today();
}

LeagueDocument::State LeagueDocument::readState(ClubStore &club, RecordId wanted, RecordId newestKnown)
{
    LeagueStore store(club);
    State state;
    state.leagues = store.leagues();
    if (state.leagues.isEmpty()) {
        return state;
    }
    // A league that has just been imported is the one to show.
    const RecordId newest = state.leagues.first().id;
    state.id = store.exists(wanted) && (newestKnown == 0 || newest <= newestKnown) ? wanted : newest;
    try {
        state.season = Season(store.load(state.id));
    } catch (const Error &error) {
        state.problem = error.message();
    }
    return state;
}

void LeagueDocument::setShown(bool shown)
{
    m_shown = shown;
    if (shown) {
        reload();
    }
}

void LeagueDocument::noteClubChange()
{
    if (!m_writing) {
        m_revision.reset();
        setShown(m_shown);
    }
}

void LeagueDocument::reload()
{
    // Taken before the read: a write in between then costs a second read, and is never missed.
    std::optional<std::pair<qint64, qint64>> revision;
    if (QFileInfo::exists(ClubStore::filePath(m_club.context().dataDir))) {
        try {
            revision = LeagueStore(m_club.store()).revision();
        } catch (const StoreError &error) {
            // The read fails likewise, and the club's banner tells of it.
            qWarning("%s", error.what());
        }
    }
    const auto read = [wanted = m_wanted, newestKnown = m_state.leagues.value(0).id](ClubStore &club) {
        return readState(club, wanted, newestKnown);
    };
    m_club.read(this, read, [this, revision, writes = m_writes](const State &state) {
        if (writes != m_writes) {
            reload();
            return;
        }
        if (state.id != m_state.id) {
            m_undoStack.clear();
        }
        if (std::exchange(m_wanted, state.id) != state.id) {
            m_club.context().settings()->setValue(chosenLeagueKey, state.id);
        }
        m_revision = revision;
        if (!std::exchange(m_loaded, true) || state.leagues != m_state.leagues || state.id != m_state.id ||
            state.problem != m_state.problem || state.season.league() != league()) {
            m_state = state;
            emit changed();
        }
    });
}

void LeagueDocument::choose(RecordId id)
{
    m_wanted = id;
    m_club.context().settings()->setValue(chosenLeagueKey, id);
    reload();
}

QString LeagueDocument::spelling(const QString &name) const
{
    return m_club.store().recognise(name);
}

void LeagueDocument::checkNameIsFree(const QString &name, RecordId owner) const
{
    LeagueStore(m_club.store()).checkNameIsFree(name, owner);
}

std::optional<Sheet> LeagueDocument::sheetOf(const SeatId &at) const
{
    const MatchGame game = matchGame(league(), at);
    const bool current = LeagueStore(m_club.store()).revision() == m_revision;
    return current ? matchSheet(m_club.store(), league(), game) : matchSheet(m_club.store(), game);
}

QByteArray LeagueDocument::handOverFile() const
{
    return leagueToFile(m_club.store(), m_state.id);
}

League LeagueDocument::store(const Change &change)
{
    League before;
    League after;
    std::pair<qint64, qint64> revision;
    {
        const QScopedValueRollback writing(m_writing, true);
        m_club.write([&](ClubStore &club) {
            LeagueStore leagueStore(club);
            before = leagueStore.revision() == m_revision ? league() : leagueStore.load(m_state.id);
            after = editedLeague(before, change, m_state.season);
            leagueStore.save(before, after);
            revision = leagueStore.revision();
        });
    }
    ++m_writes;
    m_revision = revision;
    m_state.season = Season(after, after.weeksBowled(), m_state.season);
    for (LeagueEntry &entry : m_state.leagues) {
        entry.name = entry.id == after.id ? after.name : entry.name;
    }
    emit changed();
    return before;
}

void LeagueDocument::edit(const QString &text, const std::optional<SeatId> &where, const Change &change)
{
    const League before = store([&](League &edited) {
        if (where && !edited.contains(*where)) {
            throw Error(tr("The league was changed in another window. Try again."));
        }
        change(edited);
    });
    if (before != league()) {
        m_undoStack.push(new EditCommand(*this, text, where, {before, league()}));
    }
}

void LeagueDocument::add(const League &created)
{
    RecordId id = 0;
    m_club.write([&](ClubStore &club) { id = LeagueStore(club).add(created); });
    choose(id);
}

void LeagueDocument::removeCurrent()
{
    m_club.writeAfterBackup([this](ClubStore &club) { LeagueStore(club).remove(m_state.id); });
}

} // namespace gamenight::bowling
