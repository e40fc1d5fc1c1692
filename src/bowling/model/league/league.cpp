#include "bowling/model/league/league.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

bool hasCome(const Week &week)
{
    const auto bowledOnTheNight = [](const Place &place) { return place.isStarted() && !place.advanceDate.isValid(); };
    return std::ranges::any_of(week.matches, [&](const Match &match) {
        return match.timing != Match::Timing::InAdvance &&
               (std::ranges::any_of(week.sides[match.home].places, bowledOnTheNight) ||
                (!match.isBye() && std::ranges::any_of(week.sides[match.away].places, bowledOnTheNight)));
    });
}

/// No score on the night itself will ever bring this week: each match is bowled already, or forfeited by all who would
/// have to bowl.
bool isSettledAhead(const Week &week, const LeagueRules &rules)
{
    const auto forfeits = [&](int team) { return week.sides[team].forfeits; };
    const auto started = [&](int team) { return week.sides[team].isStarted(); };
    return !week.matches.isEmpty() && std::ranges::all_of(week.matches, [&](const Match &match) {
        const QList<int> teams = match.teams();
        return (match.timing == Match::Timing::InAdvance && std::ranges::any_of(teams, started)) ||
               (rules.onForfeit == Unopposed::Earns ? std::ranges::all_of(teams, forfeits)
                                                    : std::ranges::any_of(teams, forfeits));
    });
}

} // namespace

WeekKind League::kindOf(int week) const
{
    if (week > regularWeeks()) {
        return WeekKind::PlayOff;
    }
    if (weeksWithoutPoints.contains(week)) {
        return WeekKind::NoPoints;
    }
    return positionRounds.contains(week) ? WeekKind::Position : WeekKind::Regular;
}

QList<WeekRange> League::parts() const
{
    QList<WeekRange> ranges{{1, regularWeeks()}};
    for (qsizetype part = 0; part + 1 < partLengths.size(); ++part) {
        const int next = ranges.last().first + partLengths[part];
        if (next > regularWeeks()) {
            break;
        }
        ranges.last().last = next - 1;
        ranges.append({next, regularWeeks()});
    }
    return ranges;
}

int League::partOf(int week) const
{
    return static_cast<int>(
        std::ranges::count_if(parts().sliced(1), [week](const WeekRange &part) { return part.first <= week; }));
}

bool League::isStarted() const
{
    return std::ranges::any_of(weeks, &Week::isStarted);
}

int League::weeksBowled() const
{
    int last = weekCount();
    while (last > weeksBefore && !hasCome(night(last))) {
        --last;
    }
    while (last < weekCount() && isSettledAhead(night(last + 1), rulesIn(last + 1))) {
        ++last;
    }
    return last;
}

int League::weeksInUse() const
{
    int last = weekCount();
    while (last > 0 && !night(last).isStarted()) {
        --last;
    }
    return last;
}

bool League::contains(const SeatId &at) const
{
    const auto within = [](int index, int count) { return index >= 0 && index < count; };
    return at.week >= 1 && at.week <= weekCount() && within(at.team, teamCount()) && within(at.position, teamSize) &&
           within(at.game, gamesPerNight);
}

QList<SeatId> League::seatsOfWeek(int week) const
{
    QList<SeatId> seats;
    seats.reserve(qsizetype{teamCount()} * teamSize * gamesPerNight);
    for (int team = 0; team < teamCount(); ++team) {
        for (int position = 0; position < teamSize; ++position) {
            for (int game = 0; game < gamesPerNight; ++game) {
                seats.append({week, team, position, game});
            }
        }
    }
    return seats;
}

QList<SeatId> League::allSeats() const
{
    QList<SeatId> seats;
    for (int week = 1; week <= weekCount(); ++week) {
        seats += seatsOfWeek(week);
    }
    return seats;
}

QList<int> League::regularPositions(int week, int team) const
{
    constexpr int unknown = -1;
    QList<int> positions(teamSize, unknown);
    const auto claim = [&](int position, qsizetype regular) {
        if (positions[position] == unknown && !positions.contains(regular)) {
            positions[position] = static_cast<int>(regular);
        }
    };
    for (int position = 0; position < teamSize; ++position) {
        for (const Seat &seat : place({week, team, position}).seats) {
            claim(position, seat.isVacant() ? unknown : teams[team].lineUp.indexOf(seat.bowler));
        }
    }
    // Substitutes and vacancies stand for the regulars who are missing: that of their own position if it is one.
    for (int shift = 0; shift < teamSize; ++shift) {
        for (int position = 0; position < teamSize; ++position) {
            claim(position, (position + shift) % teamSize);
        }
    }
    return positions;
}

QList<BowlerId> League::replacementsFor(const SeatId &at) const
{
    const Team &team = teams[at.team];
    QList<BowlerId> bowlers = team.reserves + substitutes;
    bowlers.prepend(team.lineUp[regularPositions(at.week, at.team).at(at.position)]);
    for (const Place &taken : night(at.week).sides[at.team].places) {
        bowlers.removeAll(taken.seats[at.game].bowler);
    }
    bowlers.removeAll(BowlerId::None);
    return bowlers;
}

QDate League::dateOf(const SeatId &at) const
{
    if (place(at).advanceDate.isValid()) {
        return place(at).advanceDate;
    }
    const Week &week = night(at.week);
    const QDate moved = week.matches.value(matchAt(at)).date;
    return moved.isValid() ? moved : week.date;
}

std::optional<SeatId> League::seatOf(const LeagueSlot &slot, int number) const
{
    const SeatId at{slot.week, teamWithId(slot.team), slot.position, number - 1};
    return contains(at) ? std::optional(at) : std::nullopt;
}

} // namespace gamenight::bowling
