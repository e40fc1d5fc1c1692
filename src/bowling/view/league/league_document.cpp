#include "bowling/view/league/league_document.h"

#include "bowling/model/league/night_edits.h"
#include "bowling/view/club/club_document.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

namespace {

constexpr auto chosenLeagueKey = "bowling/league"_L1;
constexpr int leagueUndoLimit = 500;

} // namespace

class LeagueDocument::EditCommand : public QUndoCommand
{
public:
    EditCommand(LeagueDocument &document, const QString &text, const SeatId &where, LeagueChange change)
        : QUndoCommand(text)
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
            m_document.store([&](League &league) { change.applyTo(league); });
            emit m_document.revisited(m_where);
        } catch (const Error &error) {
            emit m_document.undoFailed(error.message());
        }
    }

    LeagueDocument &m_document;
    SeatId m_where;
    LeagueChange m_change;
    bool m_pushed = false;
};

LeagueDocument::LeagueDocument(ClubDocument &club, QObject *parent)
    : QObject(parent)
    , m_club(club)
    , m_wanted(club.context().settings()->value(chosenLeagueKey).toLongLong())
{
    m_undoStack.setUndoLimit(leagueUndoLimit);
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
        state.league = store.load(state.id);
    } catch (const Error &error) {
        state.problem = error.message();
    }
    return state;
}

void LeagueDocument::reload()
{
    const auto read = [wanted = m_wanted, newestKnown = m_state.leagues.value(0).id](ClubStore &club) {
        return readState(club, wanted, newestKnown);
    };
    m_club.read(this, read, [this](const State &state) {
        if (state.id != m_state.id) {
            m_undoStack.clear();
        }
        if (std::exchange(m_wanted, state.id) != state.id) {
            m_club.context().settings()->setValue(chosenLeagueKey, state.id);
        }
        if (!std::exchange(m_loaded, true) || state != m_state) {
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

void LeagueDocument::store(const std::function<void(League &)> &change)
{
    League changedLeague;
    m_club.write([&](ClubStore &club) { changedLeague = LeagueStore(club).edit(m_state.id, change); });
    // Shown without waiting for it to be read again: the next key may depend on it.
    m_state.league = changedLeague;
    emit changed();
}

void LeagueDocument::edit(const QString &text, const SeatId &where, const std::function<void(League &)> &change)
{
    std::optional<LeagueChange> difference;
    store([&](League &league) {
        const League before = league;
        if (!league.contains(where) || league.weeks[where.week].matchOf(where.team) < 0) {
            throw Error(tr("The league was changed in another window. Try again."));
        }
        change(league);
        difference.emplace(before, league);
    });
    if (difference && !difference->isEmpty()) {
        m_undoStack.push(new EditCommand(*this, text, where, *difference));
    }
}

void LeagueDocument::reshape(const std::function<void(League &)> &change)
{
    store(change);
    m_undoStack.clear();
}

void LeagueDocument::add(const League &league)
{
    RecordId id = 0;
    m_club.write([&](ClubStore &club) { id = LeagueStore(club).add(league); });
    choose(id);
}

void LeagueDocument::removeCurrent()
{
    m_club.writeAfterBackup([this](ClubStore &club) { LeagueStore(club).remove(m_state.id); });
}

} // namespace gamenight::bowling
