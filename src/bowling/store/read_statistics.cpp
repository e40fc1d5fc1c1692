#include "bowling/store/read_statistics.h"

#include "bowling/store/league/league_store.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

ClubStatistics readStatistics(ClubStore &club, GameFilter filter)
{
    filter.progress = GameFilter::Progress::Finished;
    filter.rules = filter.rules.value_or(Rules::Standard);
    ClubStatistics statistics;
    // Read first and counted after, so that the next ball does not wait for the counting.
    for (const GameRecord &game : club.games(filter)) {
        if (!game.bowler.isEmpty() && game.score) {
            statistics.add(game.bowler, {*game.score, game.date, game.number, game.sheet, game.slot, game.details},
                           club.readableBalls(game));
        }
    }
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

StatisticsChoices readStatisticsChoices(ClubStore &club)
{
    StatisticsChoices choices;
    for (const LeagueEntry &league : LeagueStore(club).leagues()) {
        choices.leagues.insert(league.id, league.name);
    }
    for (const GameDetail detail : {GameDetail::Ball, GameDetail::Centre, GameDetail::Pattern}) {
        choices.details.insert(detail, club.detailValues(detail));
    }
    choices.hasOtherScoring =
        club.db()
            .value(u"SELECT 1 FROM games WHERE rules != ? AND score IS NOT NULL LIMIT 1"_s, {rulesId(Rules::Standard)})
            .toBool();
    return choices;
}

} // namespace gamenight::bowling
