#include "bowling/model/league/league.h"

#include "bowling/model/bowling_game.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

bool hasStartedGame(const Place &place)
{
    return std::ranges::any_of(place.seats, &Seat::isStarted);
}

bool hasCome(const Week &week)
{
    const auto bowledOnTheNight = [](const Place &place) {
        return hasStartedGame(place) && !place.advanceDate.isValid();
    };
    for (const Match &match : week.matches) {
        for (const int team : match.teams()) {
            if (match.timing != Match::Timing::InAdvance &&
                std::ranges::any_of(week.sides[team].places, bowledOnTheNight)) {
                return true;
            }
        }
    }
    return false;
}

/// No score on the night itself will ever bring this week: each match is bowled already, or forfeited.
bool isSettledAhead(const Week &week)
{
    return std::ranges::all_of(week.matches, [&](const Match &match) {
        return std::ranges::any_of(match.teams(), [&](int team) {
            const Side &side = week.sides[team];
            return side.forfeits || (match.timing == Match::Timing::InAdvance && side.isStarted());
        });
    });
}

} // namespace

bool Side::isStarted() const
{
    return std::ranges::any_of(places, hasStartedGame);
}

void Match::postpone()
{
    timing = Timing::Postponed;
    date = {};
}

void Match::moveTo(QDate day, QDate night)
{
    timing = day == night ? Timing::AsScheduled : day < night ? Timing::InAdvance : Timing::Postponed;
    date = day == night ? QDate() : day;
}

bool Week::isStarted() const
{
    return std::ranges::any_of(sides, &Side::isStarted);
}

int Week::matchOf(int team) const
{
    for (int index = 0; index < matches.size(); ++index) {
        if (matches[index].home == team || matches[index].away == team) {
            return index;
        }
    }
    return -1;
}

QString LeagueSetup::teamName(int team) const
{
    const Team &named = teams[team];
    if (!named.name.isEmpty()) {
        return named.name;
    }
    return isSingles() && !named.lineUp.value(0).isEmpty() ? named.lineUp.first() : tr("Team %1").arg(team + 1);
}

int LeagueSetup::teamOf(const QString &bowler) const
{
    for (int team = 0; team < teamCount() && !bowler.isEmpty(); ++team) {
        if (teams[team].lineUp.contains(bowler)) {
            return team;
        }
    }
    return noTeam;
}

std::optional<int> LeagueSetup::enteringAverage(const QString &bowler) const
{
    const auto found = enteringAverages.constFind(bowler);
    return found == enteringAverages.constEnd() ? std::nullopt : std::optional(*found);
}

void LeagueSetup::setEnteringAverage(const QString &bowler, const QString &text)
{
    if (text.isEmpty()) {
        enteringAverages.remove(bowler);
        return;
    }
    bool isNumber = false;
    const int average = text.toInt(&isNumber);
    if (!isNumber || average < 0 || average > perfectScore) {
        throw Error(tr("“%1” is not an average. Type a whole number from 0 to 300, or nothing.").arg(text));
    }
    enteringAverages.insert(bowler, average);
}

Side LeagueSetup::regularSide(int team) const
{
    Side side;
    for (const QString &bowler : teams[team].lineUp) {
        side.places.append({.seats = QList<Seat>(gamesPerNight, Seat{.bowler = bowler})});
    }
    return side;
}

bool League::isStarted() const
{
    return std::ranges::any_of(weeks, &Week::isStarted);
}

int League::weeksBowled() const
{
    int count = weekCount();
    while (count > 0 && !hasCome(weeks[count - 1])) {
        --count;
    }
    while (count < weekCount() && isSettledAhead(weeks[count])) {
        ++count;
    }
    return count;
}

bool League::contains(const SeatId &at) const
{
    const auto within = [](int index, int count) { return index >= 0 && index < count; };
    return within(at.week, weekCount()) && within(at.team, teamCount()) && within(at.position, teamSize) &&
           within(at.game, gamesPerNight);
}

QList<SeatId> League::seatsOfWeek(int week) const
{
    QList<SeatId> seats;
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
    for (int week = 0; week < weekCount(); ++week) {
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

QStringList League::replacementsFor(const SeatId &at) const
{
    QStringList names = substitutes;
    names.prepend(teams[at.team].lineUp[regularPositions(at.week, at.team).at(at.position)]);
    names.removeAll(seat(at).bowler);
    names.removeAll(QString());
    return names;
}

QDate League::dateOf(const SeatId &at) const
{
    if (place(at).advanceDate.isValid()) {
        return place(at).advanceDate;
    }
    const Week &week = weeks[at.week];
    const QDate moved = week.matches.value(week.matchOf(at.team)).date;
    return moved.isValid() ? moved : week.date;
}

} // namespace gamenight::bowling
