#include "bowling/model/league/match_result.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

SeatResult scoreSeat(const LeagueRules &rules, const Seat &seat, std::optional<int> average)
{
    SeatResult result{.average = average};
    bool hasHandicap = true;
    if (seat.isVacant() || (seat.absent && !average)) {
        result.average = rules.vacancyScore;
        result.pins.scratch = rules.vacancyScore;
        hasHandicap = rules.vacancyHasHandicap;
    } else if (seat.absent) {
        result.pins.scratch = qMax(0, *average - rules.absencePenalty);
        hasHandicap = rules.absenteeKeepsHandicap;
    } else {
        result.pins.scratch = seat.pins.value_or(0);
        result.pins.complete = seat.pins.has_value();
        if (!average && !rules.nightsOwnAverage) {
            result.average = rules.vacancyScore;
        }
    }
    if (result.average) {
        result.pins.handicap = hasHandicap ? rules.handicapFor(*result.average) : 0;
        result.pins.target = qMax(0, *result.average - rules.earningMargin);
    }
    return result;
}

void addSettled(Pins &sum, const Pins &pins)
{
    sum += pins.complete ? pins : Pins{.target = pins.target, .complete = false};
}

/// Vacancies alone do not make a game: their scores wait until someone in the match has bowled it or missed it.
bool isGameOn(const Week &week, const Match &match, int game)
{
    for (const int team : match.teams()) {
        for (const Place &place : week.sides[team].places) {
            if (place.seats[game].pins || place.seats[game].absent) {
                return true;
            }
        }
    }
    return false;
}

SideResult addUpSide(const LeagueSetup &league, const Week &week, const Match &match, int team,
                     const AverageLookup &averageOf)
{
    const Side &side = week.sides[team];
    const int columns = league.gamesPerNight + 1;
    SideResult result{.team = team,
                      .totals = QList<Pins>(columns),
                      .totalPoints = QList<std::optional<double>>(columns),
                      .bowlerPoints = QList<QList<double>>(league.teamSize, QList<double>(columns, 0.0))};
    for (const Place &place : side.places) {
        QList<SeatResult> row;
        for (int game = 0; game < league.gamesPerNight; ++game) {
            const Seat &seat = place.seats[game];
            row.append(scoreSeat(league.rules, seat, averageOf(seat.bowler, game)));
            Pins counted = row.last().pins;
            counted.complete = counted.complete && !side.forfeits && isGameOn(week, match, game);
            addSettled(result.totals[game], counted);
            addSettled(result.totals.last(), counted);
        }
        result.seats.append(row);
    }
    return result;
}

/// Decides what share of each stake a side wins, whoever or whatever it is up against.
class Referee
{
public:
    Referee(const LeagueRules &rules, const Week &week, const Match &match, int team)
        : m_rules(rules)
    {
        if (week.sides[team].forfeits) {
            m_unopposed = Unopposed::WinsNothing;
        } else if (match.isBye()) {
            m_unopposed = rules.onBye;
        } else if (week.sides[match.opponentOf(team)].forfeits) {
            m_unopposed = rules.onForfeit;
        }
    }

    [[nodiscard]] bool setsTargets() const { return m_unopposed == Unopposed::Earns; }

    [[nodiscard]] std::optional<double> share(const Pins &own, const Pins &theirs) const
    {
        if (m_unopposed && !setsTargets()) {
            return m_unopposed == Unopposed::WinsAll ? 1 : 0;
        }
        if (!own.complete || (!m_unopposed && !theirs.complete)) {
            return std::nullopt;
        }
        if (m_unopposed) {
            return own.scratch >= own.target ? 1 : 0;
        }
        const int lead =
            m_rules.pointsWithHandicap ? own.withHandicap() - theirs.withHandicap() : own.scratch - theirs.scratch;
        if (lead == 0) {
            return m_rules.tieSplitsPoints ? 0.5 : 0;
        }
        return lead > 0 ? 1 : 0;
    }

private:
    const LeagueRules &m_rules;
    std::optional<Unopposed> m_unopposed;
};

/// The pins of one position in a game, or in the series for the column after the last game.
Pins bowlerPins(const SideResult &side, int position, int column)
{
    const QList<SeatResult> &games = side.seats[position];
    Pins pins = column < games.size() ? games[column].pins : side.series(position);
    // Like the team's, so that two vacancies split nothing before the night has come.
    pins.complete = side.totals[column].complete;
    return pins;
}

void awardPoints(const LeagueSetup &league, const Referee &referee, SideResult &side, const SideResult &opponent)
{
    const auto award = [&](int stake, const Pins &own, const Pins &theirs) -> std::optional<double> {
        const std::optional<double> share = referee.share(own, theirs);
        if (!share) {
            return std::nullopt;
        }
        side.points += stake * *share;
        side.pointsLost += stake * (1 - *share);
        return stake * *share;
    };
    const Stakes &stakes = league.rules.stakes;
    side.earns = referee.setsTargets();
    for (int column = 0; column <= league.gamesPerNight; ++column) {
        const bool isGame = column < league.gamesPerNight;
        side.totalPoints[column] =
            award(isGame ? stakes.game : stakes.total, side.totals[column], opponent.totals[column]);
        for (int position = 0; position < league.teamSize && stakes.areIndividual(); ++position) {
            side.bowlerPoints[position][column] =
                award(isGame ? stakes.bowlerGame : stakes.bowlerSeries, bowlerPins(side, position, column),
                      bowlerPins(opponent, position, column))
                    .value_or(0);
        }
    }
}

} // namespace

Pins &Pins::operator+=(const Pins &other)
{
    scratch += other.scratch;
    handicap += other.handicap;
    target += other.target;
    complete = complete && other.complete;
    return *this;
}

Pins SideResult::series(int position) const
{
    Pins sum;
    for (const SeatResult &seat : seats[position]) {
        addSettled(sum, seat.pins);
    }
    return sum;
}

double SideResult::pointsOf(int position, const QList<int> &games) const
{
    const QList<double> &won = bowlerPoints[position];
    double sum = games.size() == seats[position].size() ? won.last() : 0;
    for (const int game : games) {
        sum += won[game];
    }
    return sum;
}

MatchResult scoreMatch(const LeagueSetup &league, const Week &week, const Match &match, const AverageLookup &averageOf)
{
    MatchResult result;
    for (const int team : match.teams()) {
        result.sides.append(addUpSide(league, week, match, team, averageOf));
    }
    for (SideResult &side : result.sides) {
        const SideResult &opponent = side.team == match.home ? result.sides.last() : result.sides.first();
        awardPoints(league, Referee(league.rules, week, match, side.team), side, opponent);
        result.complete = result.complete && side.totalPoints.last().has_value();
    }
    return result;
}

} // namespace gamenight::bowling
