#include "bowling/store/league/match_sheet.h"

#include "bowling/model/league/season.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/sheet_records.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

SheetLine standInLine(const Seat &seat, const SeatResult &result)
{
    const QString name = seat.isVacant() ? QCoreApplication::translate("MatchSheet", "Vacancy")
                                         : QCoreApplication::translate("MatchSheet", "%1 (absent)").arg(seat.bowler);
    return {.name = name, .total = result.pins.scratch, .standIn = true};
}

/// The first game that is on a sheet already tells which sheet this is.
SheetLine bowlerLine(ClubStore &club, const League &league, const SeatId &at, Sheet &sheet)
{
    const std::optional<GameRecord> stored = club.game(league.seat(at).gameId);
    SheetLine line = stored ? toLine(*stored) : SheetLine();
    line.name = league.seat(at).bowler;
    line.slot = slotOf(league, at);
    line.number = at.game + 1;
    if (const QDate date = stored ? stored->date : league.dateOf(at); date != sheet.date) {
        line.ownDate = date;
    }
    if (stored && sheet.id == 0) {
        sheet.id = stored->sheet;
    }
    return line;
}

} // namespace

MatchGame matchGame(const League &league, int week, const Match &match, int game)
{
    return {.leagueId = league.id, .week = week, .match = match.home, .game = game};
}

std::optional<Sheet> matchSheet(ClubStore &club, const MatchGame &game)
{
    LeagueStore store(club);
    const League league = store.exists(game.leagueId) ? store.load(game.leagueId) : League();
    if (!league.contains({game.week, game.match, 0, game.game})) {
        return std::nullopt;
    }
    const Week &week = league.weeks[game.week];
    const int index = week.matchOf(game.match);
    if (index < 0) {
        return std::nullopt;
    }
    Sheet sheet{.date = week.matches[index].date.isValid() ? week.matches[index].date : week.date,
                .title = QCoreApplication::translate("MatchSheet", "%1, week %2, game %3 of %4")
                             .arg(league.name, QString::number(game.week + 1), QString::number(game.game + 1),
                                  QString::number(league.gamesPerNight)),
                .lines = {},
                .match = game};
    const Season season(league, game.week + 1);
    for (const SideResult &side : season.results(game.week)[index].sides) {
        if (week.sides[side.team].forfeits) {
            continue;
        }
        for (SeatId at{game.week, side.team, 0, game.game}; at.position < league.teamSize; ++at.position) {
            const Seat &seat = league.seat(at);
            const SeatResult &result = side.seats[at.position][at.game];
            SheetLine line =
                seat.absent || seat.isVacant() ? standInLine(seat, result) : bowlerLine(club, league, at, sheet);
            line.team = static_cast<int>(sheet.teams.size());
            line.handicap = result.pins.handicap;
            sheet.lines.push_back(line);
        }
        sheet.teams.append(league.teamName(side.team));
    }
    return std::ranges::all_of(sheet.lines, &SheetLine::standIn) ? std::nullopt : std::optional(sheet);
}

} // namespace gamenight::bowling
