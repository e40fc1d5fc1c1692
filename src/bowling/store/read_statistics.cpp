#include "bowling/store/read_statistics.h"

#include "bowling/store/league/league_store.h"

namespace gamenight::bowling {

ClubStatistics readStatistics(ClubStore &club, GameFilter filter)
{
    filter.progress = GameFilter::Progress::Finished;
    filter.rules = filter.rules.value_or(Rules::Standard);
    ClubStatistics statistics;
    club.forEachGame(filter, [&](const GameRecord &game) {
        if (!game.bowler.isEmpty() && game.score) {
            statistics.add(game.bowler, {*game.score, game.date, game.number, game.sheet, game.slot},
                           club.readableBalls(game));
        }
    });
    return statistics;
}

ClubStatistics readWithSchedules(ClubStore &club, const GameFilter &filter)
{
    ClubStatistics statistics = readStatistics(club, filter);
    for (const RecordId league : statistics.leagues()) {
        try {
            statistics.setSchedule(LeagueStore(club).load(league));
        } catch (const StoreError &) {
            throw;
        } catch (const Error &error) {
            // A league that cannot be read costs only its head-to-head records, and the League page says why.
            qWarning("%s", error.what());
        }
    }
    return statistics;
}

} // namespace gamenight::bowling
