#include "bowling/model/league/league_change.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

template <typename Value>
void replayValue(Value &value, const Value &before, const Value &after)
{
    if (value == before) {
        value = after;
    }
}

/// A game that was deleted and typed again has another id, and is the same for all that.
bool isSameGame(Seat one, const Seat &other)
{
    one.gameId = other.gameId;
    return one == other;
}

void replaySide(Side &side, const Side &before, const Side &after)
{
    replayValue(side.forfeits, before.forfeits, after.forfeits);
    replayValue(side.adjustments, before.adjustments, after.adjustments);
    for (qsizetype position = 0; position < side.places.size(); ++position) {
        Place &place = side.places[position];
        replayValue(place.advanceDate, before.places[position].advanceDate, after.places[position].advanceDate);
        for (qsizetype game = 0; game < place.seats.size(); ++game) {
            const Seat &was = before.places[position].seats[game];
            const Seat &becomes = after.places[position].seats[game];
            if (was != becomes && isSameGame(place.seats[game], was)) {
                place.seats[game] = becomes;
            }
        }
    }
}

void replayWeek(Week &week, const Week &before, const Week &after)
{
    replayValue(week.date, before.date, after.date);
    replayValue(week.matches, before.matches, after.matches);
    replayValue(week.pairing, before.pairing, after.pairing);
    replayValue(week.payments, before.payments, after.payments);
    for (qsizetype team = 0; team < week.sides.size(); ++team) {
        if (before.sides[team] != after.sides[team]) {
            replaySide(week.sides[team], before.sides[team], after.sides[team]);
        }
    }
}

bool haveSameShape(const League &one, const League &other)
{
    return one.teamCount() == other.teamCount() && one.teamSize == other.teamSize &&
           one.gamesPerNight == other.gamesPerNight && one.rounds == other.rounds &&
           one.weekCount() == other.weekCount();
}

/// A bowler who was renamed in the club meanwhile is the same bowler.
LeagueSetup withNamesOf(const LeagueSetup &given, const League &league)
{
    LeagueSetup setup = given;
    for (const auto &[bowler, member] : league.members.asKeyValueRange()) {
        if (setup.members.contains(bowler)) {
            setup.members[bowler].name = member.name;
        }
    }
    return setup;
}

QList<double> pointsOfSides(const MatchResult &result)
{
    QList<double> points;
    for (const SideResult &side : result.sides) {
        points << side.points;
    }
    return points;
}

} // namespace

LeagueChange::LeagueChange(League before, League after)
    : m_before(std::move(before))
    , m_after(std::move(after))
{
}

void LeagueChange::applyTo(League &league) const
{
    const bool changesSetup = static_cast<const LeagueSetup &>(m_before) != m_after;
    const bool reshapes = !haveSameShape(m_before, m_after);
    const auto isAsBefore = [&](const SeatId &at) { return isSameGame(league.seat(at), m_before.seat(at)); };
    if (!haveSameShape(league, m_before) || (changesSetup && withNamesOf(m_before, league) != league) ||
        (reshapes && !std::ranges::all_of(league.allSeats(), isAsBefore))) {
        throw Error(tr("The league has been changed in another way since, so this step cannot be taken."));
    }
    if (changesSetup) {
        static_cast<LeagueSetup &>(league) = withNamesOf(m_after, league);
    }
    if (reshapes) {
        league.weeks = m_after.weeks;
        return;
    }
    for (int week = 1; week <= league.weekCount(); ++week) {
        if (m_before.night(week) != m_after.night(week)) {
            replayWeek(league.night(week), m_before.night(week), m_after.night(week));
        }
    }
}

QList<ChangedResult> changedResults(const Season &before, const Season &after)
{
    QList<ChangedResult> changes;
    for (int week = 1; week <= qMin(before.weeksCounted(), after.weeksCounted()); ++week) {
        const QList<Match> &matches = after.league().night(week).matches;
        if (before.results(week).constData() == after.results(week).constData() ||
            matches != before.league().night(week).matches) {
            continue;
        }
        for (qsizetype index = 0; index < matches.size(); ++index) {
            const MatchResult &was = before.results(week)[index];
            const MatchResult &is = after.results(week)[index];
            if (was.complete && is.complete && pointsOfSides(was) != pointsOfSides(is)) {
                changes.append({week, matches[index], pointsOfSides(was), pointsOfSides(is)});
            }
        }
    }
    return changes;
}

} // namespace gamenight::bowling
