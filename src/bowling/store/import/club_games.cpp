#include "bowling/store/columns.h"
#include "bowling/store/history.h"
#include "bowling/store/import/game_pairing.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>
#include <map>

// What is known of the club's games before they are matched with a file's.
namespace gamenight::bowling {

ClubGames ClubGames::read(ClubStore &club)
{
    ClubGames all{.leagues = leagueNames(club)};
    club.db().forEach(u"SELECT id, file_name FROM sources"_s, {}, [&](const QSqlQuery &row) {
        all.sources.insert(row.value(0).toLongLong(), row.value(1).toString().section(u'/', 0, 0));
    });
    const QString columns = u"SELECT id, bowler_id, day, number, rules, balls, score, week, %1, source_id FROM %2"_s;
    for (const bool isDeleted : {false, true}) {
        const QString sql = isDeleted ? columns.arg(u"0"_s, u"deleted_games WHERE id NOT IN (SELECT id FROM games)"_s)
                                      : columns.arg(u"league_id"_s, u"games WHERE score IS NOT NULL ORDER BY id"_s);
        club.db().forEach(sql, {}, [&](const QSqlQuery &row) {
            int column = 0;
            const auto next = [&] { return row.value(column++); };
            all.games.push_back({next().toLongLong(), next().toLongLong(), dateOfColumn(next()), next().toInt(),
                                 rulesFromId(next().toString()).value_or(Rules::Standard), next().toString(),
                                 next().toInt(), next().toInt(), next().toLongLong(), next().toLongLong(), isDeleted});
        });
    }
    return all;
}

void ClubGames::goByWeeksOf(const MatchedFile &file)
{
    QSet<int> undatedWeeks;
    QSet<std::pair<RecordId, int>> datedNights;
    for (const ImportedGame &entry : file.games) {
        if (entry.week > 0 && entry.game.date.isValid()) {
            datedNights.insert({file.names.bowlers.value(entry.game.bowler), entry.week});
        } else if (entry.week > 0 && !(entry.team.isEmpty() && entry.league.isEmpty())) {
            undatedWeeks.insert(entry.week);
        }
    }
    for (StoredGame &game : games) {
        const bool mayBeDatedByLeague = game.source != 0 && game.week > 0;
        if (mayBeDatedByLeague && undatedWeeks.contains(game.week) && !datedNights.contains({game.bowler, game.week})) {
            game.date = {};
        }
    }
}

QMap<QString, QString> findTwinLeagues(const ClubGames &club, const MatchedFile &file)
{
    using enum GamePairing::Compared;
    QMap<QString, QString> twins;
    if (club.leagues.isEmpty()) {
        return twins;
    }
    const GamePairing pairing(club, file);
    std::map<QString, std::vector<int>> named;
    for (int index = 0; index < std::ssize(file.games); ++index) {
        if (pairing.game(index).game.score && !pairing.game(index).team.isEmpty()) {
            named[pairing.game(index).league].push_back(index);
        }
    }
    std::map<RecordId, std::vector<int>> stored;
    for (int index = 0; index < std::ssize(club.games); ++index) {
        stored[pairing.stored(index).league].push_back(index);
    }
    stored.erase(0);
    for (const auto &[name, games] : named) {
        size_t most = 0;
        for (const auto &[id, own] : stored) {
            const size_t shared = pairing.find(Bowler | Night | Score, games, own, {}, true).size();
            const bool isNamed = id == pairing.leagueOf(games.front());
            if (2 * shared >= std::min(games.size(), own.size()) && (shared > most || (shared == most && isNamed))) {
                most = shared;
                twins.insert(name, isNamed ? QString() : club.leagues.value(id));
            }
        }
    }
    twins.removeIf([](const std::pair<const QString &, QString &> &twin) { return twin.second.isEmpty(); });
    return twins;
}

} // namespace gamenight::bowling
