#include "bowling/model/league/league_terms.h"

#include "bowling/model/league/season.h"

namespace gamenight::bowling {

void applyLeagueTerms(League league, Sheet &sheet)
{
    const MatchGame game = sheet.match.value_or(MatchGame());
    const SeatId first{game.week, league.teamWithId(game.match), 0, game.game};
    if (game.leagueId != league.id || !league.contains(first) || league.matchAt(first) < 0) {
        return;
    }
    for (const SheetLine &line : sheet.lines) {
        if (const std::optional<SeatId> at = league.seatOf(line.slot, line.number); at && !line.standIn) {
            league.seat(*at).pins = line.score();
        }
    }
    const MatchResult result = Season(league, game.week).results(game.week).at(league.matchAt(first));
    const int column = game.game - result.firstGame;
    QList<SideResult> sides = result.sides;
    sides.removeIf([&](const SideResult &side) { return league.night(game.week).sides[side.team].forfeits; });
    if (sides.size() * league.teamSize != sheet.lineCount()) {
        return;
    }
    for (int index = 0; index < sheet.lineCount(); ++index) {
        const SideResult &side = sides[index / league.teamSize];
        const int position = index % league.teamSize;
        const Pins &pins = side.seats[position][column].pins;
        SheetLine &line = sheet.line(index);
        line.handicap = pins.handicap + (position == 0 ? side.teamHandicaps[column] : 0);
        if (line.standIn) {
            line.total = side.forfeited[column] ? 0 : pins.scratch;
            line.handicap = side.forfeited[column] ? 0 : line.handicap;
        }
    }
}

} // namespace gamenight::bowling
