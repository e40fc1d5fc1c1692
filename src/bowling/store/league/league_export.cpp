#include "bowling/store/league/league_export.h"

#include "bowling/store/league/export_words.h"
#include "bowling/store/league/league_store.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Those without a score, in the weeks that have come or that have a score or a forfeit.
QList<SeatId> emptySeats(const League &league)
{
    QList<SeatId> seats;
    const int bowled = league.weeksBowled();
    for (int index = 1; index <= league.weekCount(); ++index) {
        const Week &week = league.night(index);
        if ((index > bowled || index <= league.weeksBefore) && !week.isStarted() &&
            std::ranges::none_of(week.sides, &Side::forfeits)) {
            continue;
        }
        for (const SeatId &at : league.seatsOfWeek(index)) {
            if (!league.seat(at).pins && league.matchAt(at) >= 0) {
                seats.append(at);
            }
        }
    }
    return seats;
}

/// Whether an import works it out from the games alone: a regular, known by their other games, who missed a whole
/// night that the rest of the usual line-up bowled.
bool isPlainAbsence(const League &league, const SeatId &at, const QSet<BowlerId> &withScores)
{
    const Side &side = league.night(at.week).sides[at.team];
    const QList<BowlerId> &lineUp = league.teams[at.team].lineUp;
    for (qsizetype position = 0; position < side.places.size(); ++position) {
        const auto isRegular = [&](const Seat &seat) {
            return seat.bowler == lineUp.value(position) && !seat.handicap;
        };
        if (!std::ranges::all_of(side.places[position].seats, isRegular)) {
            return false;
        }
    }
    const auto hasScore = [&at](const Place &place) { return place.seats[at.game].pins.has_value(); };
    return !side.forfeits && std::ranges::all_of(league.place(at).seats, &Seat::absent) &&
           std::ranges::any_of(side.places, hasScore) && withScores.contains(league.seat(at).bowler);
}

} // namespace

LeagueExport::LeagueExport(ClubStore &club)
{
    LeagueStore store(club);
    for (const LeagueEntry &entry : store.leagues()) {
        m_rules.insert(entry.id, toRulesText(*m_leagues.insert(entry.id, store.load(entry.id))));
    }
}

LeagueCells LeagueExport::cellsOf(const GameRecord &game) const
{
    const auto league = m_leagues.constFind(game.slot.league);
    const std::optional<SeatId> seat =
        league == m_leagues.constEnd() ? std::nullopt : league->seatOf(game.slot, qMax(1, game.number));
    if (!seat) {
        return {};
    }
    const SeatId at = *seat;
    const Week &week = league->night(at.week);
    const Match match = week.matches.value(league->matchAt(at), {.home = at.team});
    const BowlerId bowler = league->seat(at).bowler;
    const qsizetype regular = bowler == BowlerId::None ? -1 : league->teams[at.team].lineUp.indexOf(bowler);
    const SeatDetails details{.position = at.position + 1,
                              .regular = static_cast<int>(regular) + 1,
                              .team = at.team + 1,
                              .lane = match.lane,
                              .away = at.team == match.away,
                              .night = game.date == week.date ? QDate() : week.date,
                              .forfeits = week.sides[at.team].forfeits,
                              .bowlsInAdvance = league->place(at).advanceDate.isValid(),
                              .timing = match.timing,
                              .handicap = league->seat(at).handicap,
                              .adjustments = week.sides[at.team].adjustments};
    return {league->name,
            league->teamName(at.team),
            match.isBye() ? QString() : league->teamName(match.opponentOf(at.team)),
            league->members.value(bowler).enteringAverage,
            m_rules.value(league->id),
            details.toText()};
}

void LeagueExport::forEachEmptySeat(const std::function<void(const GameRecord &, const Seat &)> &visit) const
{
    for (const League &league : m_leagues) {
        QSet<BowlerId> withScores;
        for (const SeatId &at : league.allSeats()) {
            if (league.seat(at).pins) {
                withScores.insert(league.seat(at).bowler);
            }
        }
        const QList<SeatId> seats = emptySeats(league);
        if (std::ranges::all_of(seats, [&](const SeatId &at) { return isPlainAbsence(league, at, withScores); })) {
            continue;
        }
        for (const SeatId &at : seats) {
            const Seat &seat = league.seat(at);
            visit({.bowler = league.nameOf(seat.bowler),
                   .date = league.dateOf(at),
                   .number = at.game + 1,
                   .slot = league.slotOf(at)},
                  seat);
        }
    }
}

} // namespace gamenight::bowling
