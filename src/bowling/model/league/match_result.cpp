#include "bowling/model/league/match_result.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

int sumOfAverages(const SideResult &side, int column)
{
    int sum = 0;
    for (const QList<SeatResult> &position : side.seats) {
        sum += position[column].average.value_or(0);
    }
    return sum;
}

/// Adds up one match and awards its points.
class Referee
{
public:
    Referee(const League &league, int week, const Match &match)
        : m_rules(league.rulesIn(week))
        , m_stakes(league.kindOf(week) == WeekKind::NoPoints ? Stakes{.game = 0, .total = 0} : m_rules.stakes)
        , m_night(league.night(week))
        , m_match(match)
        , m_games(league.gamesPerMatch())
        , m_firstGame(match.round * m_games)
        , m_teamSize(league.teamSize)
    {
    }

    [[nodiscard]] MatchResult score(const QList<SeatResults> &seats) const
    {
        MatchResult result{.firstGame = m_firstGame};
        for (const int team : m_match.teams()) {
            result.sides.append(addUp(team, seats[team]));
        }
        SideResult &home = result.sides.first();
        SideResult &away = result.sides.last();
        if (!m_match.isBye()) {
            addTeamHandicaps(home, away);
            addTeamHandicaps(away, home);
            award(away, home);
        }
        award(home, away);
        result.complete = !home.totalPoints.contains(std::nullopt) && !away.totalPoints.contains(std::nullopt);
        return result;
    }

private:
    [[nodiscard]] const Seat &seatAt(int team, int position, int column) const
    {
        return m_night.sides[team].places[position].seats[m_firstGame + column];
    }

    /// Vacancies alone do not make a game: their scores wait until someone in the match has bowled it or missed it.
    [[nodiscard]] bool isGameOn(int column) const
    {
        const auto hasBegun = [&](const Place &place) {
            const Seat &seat = place.seats[m_firstGame + column];
            return seat.pins || seat.absent;
        };
        return std::ranges::any_of(m_night.sides[m_match.home].places, hasBegun) ||
               (!m_match.isBye() && std::ranges::any_of(m_night.sides[m_match.away].places, hasBegun));
    }

    [[nodiscard]] SideResult addUp(int team, const SeatResults &seats) const
    {
        const Side &side = m_night.sides[team];
        const int columns = m_games + 1;
        SideResult result{.team = team,
                          .totals = QList<Pins>(columns),
                          .totalPoints = QList<std::optional<double>>(columns),
                          .bowlerPoints = QList<QList<double>>(m_teamSize, QList<double>(columns, 0.0)),
                          .teamHandicaps = QList<int>(m_games, 0)};
        for (const QList<SeatResult> &position : seats) {
            result.seats.append(position.mid(m_firstGame, m_games));
        }
        for (int column = 0; column < m_games; ++column) {
            const bool on = isGameOn(column);
            Pins game;
            int present = 0;
            for (int position = 0; position < m_teamSize; ++position) {
                Pins counted = result.seats.at(position).at(column).pins;
                counted.complete = counted.complete && on;
                game += counted;
                present += seatAt(team, position, column).isPresent() ? 1 : 0;
            }
            for (const Adjustment &adjustment : side.adjustments) {
                game.scratch += adjustment.game == m_firstGame + column && game.complete ? adjustment.pins : 0;
            }
            result.forfeited.append(side.forfeits || (on && present < qMin(m_rules.minLineUp, m_teamSize)));
            result.totals[column] = result.forfeited.last() ? Pins() : game;
            addRunning(result.totals.last(), result.totals[column]);
        }
        result.forfeited.append(!result.forfeited.contains(false));
        return result;
    }

    /// A team's running total shows what is in, even of a game that is not over.
    static void addRunning(Pins &total, Pins game)
    {
        total.complete = std::exchange(game.complete, true) && total.complete;
        total += game;
    }

    void addTeamHandicaps(SideResult &side, const SideResult &opponent) const
    {
        for (int column = 0; column < m_games && m_rules.handicapByDifference; ++column) {
            if (side.forfeited[column] || opponent.forfeited[column]) {
                continue;
            }
            const int gap = sumOfAverages(opponent, column) - sumOfAverages(side, column);
            const int handicap = side.teamHandicaps[column] = m_rules.handicapForGap(gap, m_teamSize);
            if (side.totals[column].complete) {
                side.totals[column].handicap += handicap;
                side.totals.last().handicap += handicap;
            }
        }
    }

    /// How the side gets this column's points, if nobody bowls against it for them.
    [[nodiscard]] std::optional<Unopposed> unopposed(const SideResult &side, const SideResult &opponent,
                                                     int column) const
    {
        if (side.forfeited[column]) {
            return Unopposed::WinsNothing;
        }
        if (m_match.isBye()) {
            return m_rules.onBye;
        }
        return opponent.forfeited[column] ? std::optional(m_rules.onForfeit) : std::nullopt;
    }

    /// The share of a stake that is won; nothing while it is undecided.
    [[nodiscard]] std::optional<double> share(std::optional<Unopposed> alone, const Pins &own, const Pins &theirs) const
    {
        if (alone && alone != Unopposed::Earns) {
            return alone == Unopposed::WinsAll ? 1 : 0;
        }
        if (!own.complete || (!alone && !theirs.complete)) {
            return std::nullopt;
        }
        if (alone) {
            return own.scratch >= own.target ? 1 : 0;
        }
        const int lead =
            m_rules.pointsWithHandicap ? own.withHandicap() - theirs.withHandicap() : own.scratch - theirs.scratch;
        if (lead == 0) {
            return m_rules.tieSplitsPoints ? 0.5 : 0;
        }
        return lead > 0 ? 1 : 0;
    }

    /// Whether nobody is there for that game or, in the total's column, for any.
    [[nodiscard]] bool isEmptyPlace(int team, int position, int column) const
    {
        for (int game = 0; game < m_games; ++game) {
            if ((game == column || column == m_games) && seatAt(team, position, game).isPresent()) {
                return false;
            }
        }
        return true;
    }

    /// A team's positions in the order in which they face the other's.
    [[nodiscard]] QList<int> duelOrder(int team, int column) const
    {
        QList<int> order;
        QList<int> empty;
        for (int position = 0; position < m_teamSize; ++position) {
            (m_rules.presentFaceEachOther && isEmptyPlace(team, position, column) ? empty : order) << position;
        }
        return order + empty;
    }

    [[nodiscard]] Pins duelPins(const SideResult &side, int position, const SideResult &opponent, int opposite,
                                int column) const
    {
        Pins sum;
        for (int game = 0; game < m_games; ++game) {
            if (game == column || column == m_games) {
                const SeatResult &own = side.seats[position][game];
                const int gap = opponent.seats[opposite][game].average.value_or(0) - own.average.value_or(0);
                sum += own.pins;
                sum.handicap += m_rules.handicapForGap(gap, 1);
            }
        }
        // Like the team's, so that two vacancies split nothing before the night has come.
        sum.complete = side.totals[column].complete;
        return sum;
    }

    void award(SideResult &side, const SideResult &opponent) const
    {
        for (int column = 0; column <= m_games; ++column) {
            const std::optional<Unopposed> alone = unopposed(side, opponent, column);
            double &missed =
                alone && !side.forfeited[column] && !m_match.isBye() ? side.pointsUnearned : side.pointsLost;
            const auto take = [&](int stake, double won) {
                side.points += stake * won;
                missed += stake * (1 - won);
                return stake * won;
            };
            side.earns = side.earns || alone == Unopposed::Earns;
            const std::optional<double> teamShare = share(alone, side.totals[column], opponent.totals[column]);
            if (!teamShare) {
                continue;
            }
            side.totalPoints[column] = take(column < m_games ? m_stakes.game : m_stakes.total, *teamShare);
            const int stake = column < m_games ? m_stakes.bowlerGame : m_stakes.bowlerSeries;
            for (int duel = 0; duel < m_teamSize && stake > 0; ++duel) {
                const int position = duelOrder(side.team, column).at(duel);
                const int opposite = duelOrder(opponent.team, column).at(duel);
                side.bowlerPoints[position][column] =
                    take(stake, duelShare(side, position, opponent, opposite, column).value_or(*teamShare));
            }
        }
    }

    /// Nothing where the point goes with the team's.
    [[nodiscard]] std::optional<double> duelShare(const SideResult &side, int position, const SideResult &opponent,
                                                  int opposite, int column) const
    {
        const std::optional<Unopposed> alone = unopposed(side, opponent, column);
        if (!alone && m_rules.presentFaceEachOther && isEmptyPlace(side.team, position, column) &&
            isEmptyPlace(opponent.team, opposite, column)) {
            return std::nullopt;
        }
        return share(alone, duelPins(side, position, opponent, opposite, column),
                     duelPins(opponent, opposite, side, position, column));
    }

    const LeagueRules &m_rules;
    Stakes m_stakes;
    const Week &m_night;
    const Match &m_match;
    int m_games;
    int m_firstGame;
    int m_teamSize;
};

} // namespace

Pins &Pins::operator+=(const Pins &other)
{
    scratch += other.complete ? other.scratch : 0;
    handicap += other.complete ? other.handicap : 0;
    target += other.target;
    complete = complete && other.complete;
    return *this;
}

double SideResult::pointsOf(int position, const QList<int> &columns) const
{
    const QList<double> &won = bowlerPoints[position];
    double sum = columns.size() == seats[position].size() ? won.last() : 0;
    for (const int column : columns) {
        sum += won[column];
    }
    return sum;
}

SeatResult scoreSeat(const LeagueRules &rules, const Seat &seat, std::optional<int> average)
{
    SeatResult result{.average = average};
    bool hasHandicap = true;
    if (seat.isVacant() || (seat.absent && !average)) {
        const bool fixed = !seat.isVacant() && rules.absentee == AbsenteeScore::Fixed;
        result.average = fixed ? rules.absenceScore : rules.vacancyScore;
        result.pins.scratch = *result.average;
        hasHandicap = fixed ? rules.absenteeKeepsHandicap : rules.vacancyHasHandicap;
    } else if (seat.absent) {
        result.pins.scratch = rules.absenteeScore(average.value_or(0));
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
    result.pins.handicap = seat.handicap.value_or(result.pins.handicap);
    return result;
}

MatchResult scoreMatch(const League &league, int week, const Match &match, const QList<SeatResults> &seats)
{
    return Referee(league, week, match).score(seats);
}

} // namespace gamenight::bowling
