#pragma once

#include "bowling/model/league/league.h"
#include "bowling/store/club_store.h"

namespace gamenight::bowling {

struct LeagueEntry
{
    RecordId id = 0;
    QString name;

    bool operator==(const LeagueEntry &) const = default;
};

/// The club's leagues. A league's scores are the club's own games, each tied to its seat, so a ball is stored once.
class LeagueStore
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueStore)

public:
    explicit LeagueStore(ClubStore &club);

    /// The newest first.
    [[nodiscard]] QList<LeagueEntry> leagues();
    /// Whatever the case and spacing of the name. Zero if there is none.
    [[nodiscard]] RecordId find(const QString &name);
    [[nodiscard]] bool exists(RecordId id);
    /// Throws Error if it is gone, damaged or from a newer version.
    [[nodiscard]] League load(RecordId id);

    /// Stores a league in which nothing is bowled yet. Throws Error if its name is taken.
    RecordId add(const League &league);
    /// Reads the league, changes it and stores the difference, games included, in one transaction: what another
    /// window wrote meanwhile stays. Returns the league as changed, with the ids of its new games.
    League edit(RecordId id, const std::function<void(League &)> &change);
    /// Its games stay in the club, as practice.
    void remove(RecordId id);

    /// Throws Error if a league other than this one has the name.
    void checkNameIsFree(const QString &name, RecordId owner);

private:
    void writeDefinition(const League &league);
    void attachGames(League &league);
    void writeGames(const League &before, League &after);
    /// Returns the id of the game, or zero if the seat no longer has one.
    RecordId writeGame(const League &league, const SeatId &at, bool redate);

    ClubStore &m_club;
};

/// Where a seat's game is filed. Its number is at.game + 1.
[[nodiscard]] LeagueSlot slotOf(const League &league, const SeatId &at);

} // namespace gamenight::bowling
