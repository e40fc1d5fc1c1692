#include "bowling/store/league/league_games.h"

#include "bowling/model/league/pairing.h"

namespace gamenight::bowling {

namespace {

/// Those of the second league that may differ from the first's. Weeks and sides that were not touched still share their
/// data, so passing over them costs next to nothing.
QList<SeatId> touchedSeats(const League &one, const League &other)
{
    QList<SeatId> seats;
    for (int week = 1; week <= other.weekCount(); ++week) {
        const Week &night = other.night(week);
        const Week was = one.weeks.value(week - 1);
        const bool sameDays = night.date == was.date && night.matches == was.matches;
        for (SeatId at{week}; at.team < other.teamCount() && !(sameDays && night.sides == was.sides); ++at.team) {
            if (sameDays && night.sides[at.team] == was.sides.value(at.team)) {
                continue;
            }
            for (at.position = 0; at.position < other.teamSize; ++at.position) {
                for (at.game = 0; at.game < other.gamesPerNight; ++at.game) {
                    seats.append(at);
                }
            }
        }
    }
    return seats;
}

void saveSeat(ClubStore &club, const League &league, const SeatId &at, bool redate)
{
    const Seat &seat = league.seat(at);
    const std::optional<GameRecord> stored = club.game(seat.gameId);
    // A game with nothing in it is worth keeping only as the empty line of a scoresheet.
    if (!seat.isStarted() && (!stored || stored->sheet == 0 || !seat.isPresent())) {
        club.deleteGame(seat.gameId);
        return;
    }
    GameRecord game = stored.value_or(GameRecord{.id = seat.gameId});
    if (redate || !stored) {
        game.date = league.dateOf(at);
    }
    game.bowler = league.nameOf(seat.bowler);
    game.score = seat.pins;
    game.balls = seat.balls;
    game.slot = league.slotOf(at);
    game.number = at.game + 1;
    if (game != stored) {
        club.saveGame(game);
    }
}

} // namespace

League editedLeague(const League &before, const std::function<void(League &)> &change, const Season &known)
{
    League after = before;
    // Bowling may have begun on a scoresheet, which stores games and nothing else.
    keepBegunPairings(after);
    change(after);
    pairByStandings(after, known);
    keepBegunPairings(after);
    for (const SeatId &at : touchedSeats(before, after)) {
        if (const Seat &seat = std::as_const(after).seat(at); seat.gameId == 0 && seat.isStarted()) {
            after.seat(at).gameId = newRecordId();
        }
    }
    return after;
}

void saveChangedGames(ClubStore &club, const League &before, const League &after, const QSet<RecordId> &storedGames)
{
    QSet<RecordId> unseated;
    for (const SeatId &at : touchedSeats(after, before)) {
        if (const RecordId id = before.seat(at).gameId; id != 0) {
            unseated.insert(id);
        }
    }
    for (const SeatId &at : touchedSeats(before, after)) {
        const Seat &seat = after.seat(at);
        if (seat.gameId == 0) {
            continue;
        }
        unseated.remove(seat.gameId);
        const bool stays = before.contains(at) && before.seat(at).gameId == seat.gameId;
        const bool redate = stays && after.dateOf(at) != before.dateOf(at);
        if (storedGames.contains(seat.gameId)) {
            club.setSlot(seat.gameId, after.slotOf(at), at.game + 1);
        } else if (!stays || redate || seat != before.seat(at) || after.slotOf(at) != before.slotOf(at)) {
            saveSeat(club, after, at, redate);
        }
    }
    for (const RecordId id : std::as_const(unseated)) {
        club.deleteGame(id);
    }
}

} // namespace gamenight::bowling
