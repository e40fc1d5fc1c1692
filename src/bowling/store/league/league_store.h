#pragma once

#include "bowling/model/league/league.h"
#include "bowling/store/club_store.h"

#include <QSet>

namespace gamenight::bowling {

struct LeagueEntry
{
    RecordId id = 0;
    QString name;

    bool operator==(const LeagueEntry &) const = default;
};

/// The club's leagues. It writes their definitions. Their scores are the club's own games, each tied to its seat, and
/// ClubStore writes those.
class LeagueStore
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueStore)

public:
    explicit LeagueStore(ClubStore &club);

    /// The newest first.
    [[nodiscard]] QList<LeagueEntry> leagues();
    /// Whatever the case and spacing of the name. Zero if there is none.
    [[nodiscard]] RecordId find(const QString &name);
    /// By League::uid. Zero if there is none.
    [[nodiscard]] RecordId findHandedOver(const QString &uid);
    [[nodiscard]] bool exists(RecordId id);
    /// Changes whenever the club is written, through another connection or through this one.
    [[nodiscard]] std::pair<qint64, qint64> revision();
    /// Throws Error if it is gone, damaged or from a newer version.
    [[nodiscard]] League load(RecordId id);

    /// Stores all of a league but its games. Throws Error if its name is taken.
    RecordId add(const League &league);
    /// Writes the difference from the league as it is stored, and reads nothing back: a score costs one row, whatever
    /// the size of the league. The changed league comes from editedLeague(). The games named last are in
    /// the club already just as their seats have them, and are only tied to those.
    void save(const League &before, const League &after, const QSet<RecordId> &storedGames = {});
    /// For a caller that holds no copy: loads, changes and saves, in one transaction.
    void edit(RecordId id, const std::function<void(League &)> &change);
    /// Its games stay in the club, as practice.
    void remove(RecordId id);

    /// Throws Error if a league other than this one has the name.
    void checkNameIsFree(const QString &name, RecordId owner);

private:
    void writeDefinition(const League &league);
    [[nodiscard]] QMap<BowlerId, QString> bowlerNames(RecordId id);
    void attachGames(League &league);

    ClubStore &m_club;
};

} // namespace gamenight::bowling
