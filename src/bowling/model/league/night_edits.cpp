#include "bowling/model/league/night_edits.h"

#include "bowling/model/bowling_game.h"
#include "bowling/model/league/schedule.h"
#include "bowling/model/names.h"
#include "common/model/strings.h"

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
void replaySeat(Seat &seat, const Seat &before, const Seat &after)
{
    const auto content = [](const Seat &of) { return std::tie(of.bowler, of.absent, of.pins, of.balls); };
    if (before != after && content(seat) == content(before)) {
        seat = after;
    }
}

} // namespace

NightEditor::NightEditor(League &league)
    : m_league(league)
{
}

void NightEditor::require(const SeatId &at) const
{
    if (!m_league.contains(at)) {
        throw Error(tr("This game is no longer part of the league."));
    }
}

Seat &NightEditor::playableSeat(const SeatId &at)
{
    require(at);
    if (m_league.seat(at).isVacant()) {
        throw Error(tr("This position is vacant. Put a bowler in it first."));
    }
    return m_league.seat(at);
}

void NightEditor::setScore(const SeatId &at, int pins)
{
    if (pins < 0 || pins > perfectScore) {
        throw Error(tr("%1 is not a score: a game is worth 0 to 300.").arg(pins));
    }
    if (playableSeat(at).pins != pins) {
        clear(at);
        m_league.seat(at).pins = pins;
    }
}

void NightEditor::clear(const SeatId &at)
{
    Seat &seat = playableSeat(at);
    seat = {.bowler = seat.bowler, .gameId = seat.gameId};
}

void NightEditor::enter(const SeatId &at, const QString &text)
{
    const QString entry = text.trimmed();
    bool isNumber = false;
    const int pins = entry.toInt(&isNumber);
    if (isNumber) {
        setScore(at, pins);
    } else if (entry.isEmpty()) {
        clear(at);
    } else if (u"absente"_s.startsWith(entry, Qt::CaseInsensitive)) {
        toggleAbsent(at);
    } else {
        throw Error(tr("“%1” is not a score. Type a number from 0 to 300, or A for absent.").arg(entry));
    }
}

void NightEditor::toggleAbsent(const SeatId &at)
{
    const bool absent = !playableSeat(at).absent;
    clear(at);
    for (SeatId next = at; next.game < m_league.gamesPerNight; ++next.game) {
        if (m_league.seat(next).bowler == m_league.seat(at).bowler && !m_league.seat(next).isStarted()) {
            m_league.seat(next).absent = absent;
        }
    }
}

void NightEditor::checkFree(const SeatId &at, const QString &bowler) const
{
    // A substitute may well bowl a postponed match as well as one on the night.
    for (const SeatId &other : m_league.seatsOfWeek(at.week)) {
        const Seat &seat = m_league.seat(other);
        if (other != at && other.game == at.game && !seat.absent && isSameName(seat.bowler, bowler) &&
            m_league.weeks[at.week].matchOf(other.team) >= 0 && m_league.dateOf(other) == m_league.dateOf(at)) {
            throw Error(tr("%1 already bowls for %2 in week %3.")
                            .arg(bowler, m_league.teamName(other.team), QString::number(at.week + 1)));
        }
    }
}

void NightEditor::putIn(const SeatId &at, const QString &bowler)
{
    Seat &seat = m_league.seat(at);
    if (!bowler.isEmpty()) {
        checkFree(at, bowler);
    } else if (seat.isStarted()) {
        throw Error(tr("%1 has bowled game %2. Clear that score before leaving the position vacant.")
                        .arg(seat.bowler, QString::number(at.game + 1)));
    }
    seat.bowler = bowler;
    seat.absent = false;
}

void NightEditor::substitute(const SeatId &from, const QString &bowler)
{
    for (SeatId at = from; at.game < m_league.gamesPerNight; ++at.game) {
        putIn(at, bowler);
    }
    if (!bowler.isEmpty() && m_league.teamOf(bowler) == noTeam && !m_league.substitutes.contains(bowler)) {
        m_league.substitutes.append(bowler);
    }
}

void NightEditor::changeLineUp(const SeatId &from, const QString &bowler)
{
    const int regular = m_league.regularPositions(from.week, from.team).at(from.position);
    const int present = m_league.teamOf(bowler);
    if (present != noTeam && m_league.teams[from.team].lineUp[regular] != bowler) {
        throw Error(
            tr("%1 is in the line-up of %2. Replace them there first.").arg(bowler, m_league.teamName(present)));
    }
    substitute(from, bowler);
    for (SeatId at{from.week + 1, from.team}; at.week < m_league.weekCount(); ++at.week) {
        at.position = static_cast<int>(m_league.regularPositions(at.week, at.team).indexOf(regular));
        for (at.game = 0; at.game < m_league.gamesPerNight; ++at.game) {
            if (!m_league.seat(at).isStarted()) {
                putIn(at, bowler);
            }
        }
    }
    m_league.teams[from.team].lineUp[regular] = bowler;
    m_league.substitutes.removeAll(bowler);
}

void NightEditor::swapPositions(const SeatId &one, int otherPosition)
{
    require({one.week, one.team, otherPosition});
    m_league.weeks[one.week].sides[one.team].places.swapItemsAt(one.position, otherPosition);
}

void NightEditor::bowlInAdvance(const SeatId &at, QDate day)
{
    m_league.place(at).advanceDate = day == m_league.weeks[at.week].date ? QDate() : day;
}

bool NightEditor::movesLaterWeeks(const League &league, int week)
{
    return week + 1 >= league.weeksBowled() || !league.weeks[week + 1].date.isValid();
}

void NightEditor::changeDate(int week, QDate date)
{
    require({week});
    if (week > 0 && m_league.weeks[week - 1].date.isValid() && date < m_league.weeks[week - 1].date) {
        throw Error(tr("Week %1 cannot come before week %2. Check the month and the year.").arg(week + 1).arg(week));
    }
    if (movesLaterWeeks(m_league, week)) {
        moveWeek(m_league, week, date);
    } else if (date <= m_league.weeks[week + 1].date) {
        m_league.weeks[week].date = date;
    } else {
        throw Error(tr("Week %1 cannot come after week %2, which has been bowled.").arg(week + 1).arg(week + 2));
    }
}

void NightEditor::rearrange(int week, const Match &wanted, const QMap<int, bool> &forfeits)
{
    for (const int team : wanted.teams() + forfeits.keys()) {
        require({week, team});
    }
    pairTeams(m_league, week, wanted.home, wanted.away);
    Week &night = m_league.weeks[week];
    for (const auto &[team, givesUp] : forfeits.asKeyValueRange()) {
        night.sides[team].forfeits = givesUp;
    }
    const int index = night.matchOf(wanted.home);
    night.matches[index].timing = wanted.timing;
    night.matches[index].date = wanted.date;
    moveToLane(m_league, week, index, wanted.lane);
}

LeagueChange::LeagueChange(const League &before, const League &after)
    : m_before(static_cast<const LeagueSetup &>(before))
    , m_after(static_cast<const LeagueSetup &>(after))
{
    for (int week = 0; week < before.weekCount(); ++week) {
        if (before.weeks[week] != after.weeks[week]) {
            m_weeks.insert(week, {before.weeks[week], after.weeks[week]});
        }
    }
}

LeagueChange LeagueChange::reversed() const
{
    LeagueChange change = *this;
    std::swap(change.m_before, change.m_after);
    for (auto &[before, after] : change.m_weeks) {
        std::swap(before, after);
    }
    return change;
}

void LeagueChange::applyTo(League &league) const
{
    if (league.teamCount() != m_before.teamCount() || league.teamSize != m_before.teamSize ||
        league.gamesPerNight != m_before.gamesPerNight) {
        return;
    }
    replayValue<LeagueSetup>(league, m_before, m_after);
    for (auto entry = m_weeks.begin(); entry != m_weeks.end() && entry.key() < league.weekCount(); ++entry) {
        const auto &[before, after] = entry.value();
        Week &week = league.weeks[entry.key()];
        replayValue(week.date, before.date, after.date);
        replayValue(week.matches, before.matches, after.matches);
        for (const SeatId &at : league.seatsOfWeek(entry.key())) {
            const Place &was = before.sides[at.team].places[at.position];
            const Place &becomes = after.sides[at.team].places[at.position];
            replayValue(week.sides[at.team].forfeits, before.sides[at.team].forfeits, after.sides[at.team].forfeits);
            replayValue(league.place(at).advanceDate, was.advanceDate, becomes.advanceDate);
            replaySeat(league.seat(at), was.seats[at.game], becomes.seats[at.game]);
        }
    }
}

} // namespace gamenight::bowling
