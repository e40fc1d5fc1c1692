#include "bowling/model/league/night_edits.h"

#include "bowling/model/league/money.h"
#include "bowling/model/league/schedule.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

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
    seat = {.bowler = seat.bowler, .handicap = seat.handicap, .gameId = seat.gameId};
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

void NightEditor::enterHandicap(const SeatId &at, const QString &text)
{
    require(at);
    bool isNumber = false;
    const int handicap = text.trimmed().toInt(&isNumber);
    if (!text.trimmed().isEmpty() && (!isNumber || handicap < -perfectScore || handicap > perfectScore)) {
        throw Error(tr("“%1” is not a handicap. Type a number of pins, or nothing for that of the rules.").arg(text));
    }
    const BowlerId bowler = m_league.seat(at).bowler;
    for (Seat &seat : m_league.place(at).seats) {
        if (seat.bowler == bowler) {
            seat.handicap = isNumber ? std::optional(handicap) : std::nullopt;
        }
    }
}

void NightEditor::checkFree(const SeatId &at, BowlerId bowler) const
{
    // A substitute may well bowl a postponed match as well as one on the night.
    const League &league = m_league;
    for (SeatId other{at.week, 0, 0, at.game}; other.team < league.teamCount(); ++other.team) {
        for (other.position = 0; other.position < league.teamSize; ++other.position) {
            const Seat &seat = league.seat(other);
            if (other != at && !seat.absent && seat.bowler == bowler && league.matchAt(other) >= 0 &&
                league.dateOf(other) == league.dateOf(at)) {
                throw Error(tr("%1 already bowls for %2 in week %3.")
                                .arg(league.nameOf(bowler), league.teamName(other.team), QString::number(at.week)));
            }
        }
    }
}

void NightEditor::putIn(const SeatId &at, BowlerId bowler)
{
    if (bowler != BowlerId::None) {
        checkFree(at, bowler);
    }
    Seat &seat = m_league.seat(at);
    if (bowler == BowlerId::None && seat.isStarted()) {
        throw Error(tr("%1 has bowled game %2. Clear that score before leaving the position vacant.")
                        .arg(m_league.nameOf(seat.bowler), QString::number(at.game + 1)));
    }
    if (std::exchange(seat.bowler, bowler) != bowler) {
        seat.handicap.reset();
    }
    seat.absent = false;
}

void NightEditor::substitute(const SeatId &from, BowlerId bowler)
{
    for (SeatId at = from; at.game < m_league.gamesPerNight; ++at.game) {
        putIn(at, bowler);
    }
    if (bowler != BowlerId::None && m_league.teamOf(bowler) == noTeam && !m_league.substitutes.contains(bowler)) {
        m_league.substitutes.append(bowler);
    }
}

void NightEditor::changeLineUp(const SeatId &from, BowlerId bowler)
{
    const int regular = m_league.regularPositions(from.week, from.team).at(from.position);
    const Team before = m_league.teams[from.team];
    const int present = m_league.teamOf(bowler);
    if (present != noTeam && before.lineUp[regular] != bowler && !before.reserves.contains(bowler)) {
        throw Error(tr("%1 is in the line-up of %2. Replace them there first.")
                        .arg(m_league.nameOf(bowler), m_league.teamName(present)));
    }
    substitute(from, bowler);
    for (SeatId at{from.week + 1, from.team}; at.week <= m_league.weekCount(); ++at.week) {
        at.position = static_cast<int>(m_league.regularPositions(at.week, at.team).indexOf(regular));
        for (at.game = 0; at.game < m_league.gamesPerNight; ++at.game) {
            if (!m_league.seat(at).isStarted()) {
                putIn(at, bowler);
            }
        }
    }
    Team &team = m_league.teams[from.team];
    if (team.reserves.removeOne(bowler) && before.lineUp[regular] != BowlerId::None) {
        team.reserves.append(before.lineUp[regular]);
    }
    team.lineUp[regular] = bowler;
    m_league.substitutes.removeAll(bowler);
}

void NightEditor::swapPositions(const SeatId &one, int otherPosition)
{
    require({one.week, one.team, otherPosition});
    m_league.night(one.week).sides[one.team].places.swapItemsAt(one.position, otherPosition);
}

void NightEditor::bowlInAdvance(const SeatId &at, QDate day)
{
    m_league.place(at).advanceDate = day == m_league.night(at.week).date ? QDate() : day;
}

bool NightEditor::movesLaterWeeks(const League &league, int week)
{
    return week >= league.weeksBowled() || !league.night(week + 1).date.isValid();
}

void NightEditor::changeDate(int week, QDate date)
{
    require({week});
    if (week > 1 && m_league.night(week - 1).date.isValid() && date < m_league.night(week - 1).date) {
        throw Error(tr("Week %1 cannot come before week %2. Check the month and the year.").arg(week).arg(week - 1));
    }
    if (movesLaterWeeks(m_league, week)) {
        moveWeek(m_league, week, date);
    } else if (date <= m_league.night(week + 1).date) {
        m_league.night(week).date = date;
    } else {
        throw Error(tr("Week %1 cannot come after week %2, which has been bowled.").arg(week).arg(week + 1));
    }
}

void NightEditor::rearrange(int week, const Match &wanted, const QMap<int, bool> &forfeits)
{
    for (const int team : wanted.teams() + forfeits.keys()) {
        require({week, team});
    }
    Week &night = m_league.night(week);
    const Match former = night.matches.value(night.matchOf(wanted.home, wanted.round), {.home = noTeam});
    if (wanted.lane != former.lane && (wanted.lane < 1 || (wanted.lane - m_league.firstLane) % lanesPerMatch != 0)) {
        throw Error(tr("Lane %1 does not begin a pair: the league's first is %2–%3.")
                        .arg(wanted.lane)
                        .arg(m_league.firstLane)
                        .arg(m_league.firstLane + 1));
    }
    if (former.home == noTeam || former.opponentOf(wanted.home) != wanted.away) {
        pairTeams(m_league, week, wanted.home, wanted.away, wanted.round);
        night.pairing = Week::Pairing::ByHand;
    }
    for (const auto &[team, givesUp] : forfeits.asKeyValueRange()) {
        night.sides[team].forfeits = givesUp;
    }
    const int index = night.matchOf(wanted.home, wanted.round);
    night.matches[index].timing = wanted.timing;
    night.matches[index].date = wanted.date;
    moveToLane(m_league, week, index, wanted.lane);
}

void NightEditor::adjust(int week, int team, const QList<Adjustment> &adjustments)
{
    require({week, team});
    for (const Adjustment &adjustment : adjustments) {
        if (adjustment.reason.trimmed().isEmpty()) {
            throw Error(tr("Give a reason, so that the league can see why."));
        }
        if (2 * adjustment.points != qRound(2 * adjustment.points)) {
            throw Error(tr("Points are given or taken in halves."));
        }
    }
    m_league.night(week).sides[team].adjustments = adjustments;
}

void NightEditor::pay(int week, BowlerId bowler, Cents amount)
{
    require({week});
    if (!m_league.members.contains(bowler) || amount < 0 || amount > maxAmount) {
        throw Error(tr("That is not an amount that a bowler can pay."));
    }
    if (amount == 0) {
        m_league.night(week).payments.remove(bowler);
    } else {
        m_league.night(week).payments.insert(bowler, amount);
    }
}

void NightEditor::settleDues(int lastWeek)
{
    QMap<BowlerId, Cents> owed;
    for (const Account &account : Treasury::accounts(m_league, lastWeek)) {
        owed.insert(account.bowler, account.owes());
    }
    for (int week = lastWeek; week > m_league.weeksBefore; --week) {
        const QList<BowlerId> payers = Treasury::payers(m_league, week);
        for (const BowlerId bowler : payers) {
            const Cents paid = m_league.night(week).payments.value(bowler);
            if (const Cents more = qMin(owed[bowler], payers.count(bowler) * m_league.money.fee - paid); more > 0) {
                pay(week, bowler, paid + more);
                owed[bowler] -= more;
            }
        }
    }
}

bool isSurprising(int pins, int average)
{
    // About three times the usual spread of a bowler's games, and less than a slip in the hundreds.
    constexpr int furthestUsual = 80;
    return qAbs(pins - average) > furthestUsual;
}

} // namespace gamenight::bowling
