#include "bowling/store/read_statistics.h"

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

} // namespace gamenight::bowling
