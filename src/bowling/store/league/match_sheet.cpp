#include "bowling/store/league/match_sheet.h"

#include "bowling/model/league/league_terms.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/sheet_records.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

SheetLine standInLine(const League &league, const Seat &seat)
{
    const QString name = seat.isVacant()
                             ? QCoreApplication::translate("MatchSheet", "Vacancy")
                             : QCoreApplication::translate("MatchSheet", "%1 (absent)").arg(league.nameOf(seat.bowler));
    return {.name = name, .total = 0, .standIn = true};
}

/// The first game that is on a sheet already tells which sheet this is.
SheetLine bowlerLine(ClubStore &club, const League &league, const SeatId &at, Sheet &sheet)
{
    const std::optional<GameRecord> stored = club.game(league.seat(at).gameId);
    SheetLine line = stored ? toLine(*stored) : SheetLine();
    line.name = league.nameOf(league.seat(at).bowler);
    line.slot = league.slotOf(at);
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

MatchGame matchGame(const League &league, const SeatId &at)
{
    const int home = league.night(at.week).matches.value(league.matchAt(at), {.home = at.team}).home;
    return {.leagueId = league.id, .week = at.week, .match = league.teams[home].id, .game = at.game};
}

std::optional<Sheet> matchSheet(ClubStore &club, const MatchGame &game)
{
    LeagueStore store(club);
    return matchSheet(club, store.exists(game.leagueId) ? store.load(game.leagueId) : League(), game);
}

std::optional<Sheet> matchSheet(ClubStore &club, const League &league, const MatchGame &game)
{
    const SeatId first{game.week, league.teamWithId(game.match), 0, game.game};
    if (!league.contains(first) || league.matchAt(first) < 0) {
        return std::nullopt;
    }
    const Week &week = league.night(game.week);
    const Match &match = week.matches[league.matchAt(first)];
    Sheet sheet{.date = match.date.isValid() ? match.date : week.date,
                .title = QCoreApplication::translate("MatchSheet", "%1, week %2, game %3 of %4")
                             .arg(league.name, QString::number(game.week), QString::number(game.game + 1),
                                  QString::number(league.gamesPerNight)),
                .lines = {},
                .match = matchGame(league, first)};
    for (const int team : match.teams()) {
        if (week.sides[team].forfeits) {
            continue;
        }
        for (SeatId at{game.week, team, 0, game.game}; at.position < league.teamSize; ++at.position) {
            const Seat &seat = league.seat(at);
            SheetLine line = seat.isPresent() ? bowlerLine(club, league, at, sheet) : standInLine(league, seat);
            line.team = static_cast<int>(sheet.teams.size());
            sheet.lines.push_back(line);
        }
        sheet.teams.append(league.teamName(team));
    }
    if (std::ranges::all_of(sheet.lines, &SheetLine::standIn)) {
        return std::nullopt;
    }
    applyLeagueTerms(league, sheet);
    return sheet;
}

} // namespace gamenight::bowling
