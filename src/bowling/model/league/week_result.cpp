#include "bowling/model/league/week_result.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

void noteHigh(int &scratch, int &withHandicap, const Pins &pins)
{
    if (pins.complete) {
        scratch = qMax(scratch, pins.scratch);
        withHandicap = qMax(withHandicap, pins.withHandicap());
    }
}

class WeekScorer
{
public:
    WeekScorer(const League &league, int week, const BowlerTallies &before)
        : m_league(league)
        , m_week(week)
        , m_night(league.night(week))
        , m_rules(league.rulesIn(week))
        , m_kind(league.kindOf(week))
        , m_before(before)
    {
    }

    WeekResult score()
    {
        m_result.bowlers = m_before;
        for (const SeatId &at : m_league.seatsOfWeek(m_week)) {
            if (const Seat &seat = m_league.seat(at); seat.pins) {
                m_tonight[seat.bowler].append({at.game, *seat.pins});
            }
        }
        for (int team = 0; team < m_league.teamCount(); ++team) {
            m_result.seats.append(scoreSeats(m_night.sides[team]));
            m_result.teams.append(TeamStanding{.team = team});
        }
        m_series = QList<Pins>(m_league.teamCount());
        for (const Match &match : m_night.matches) {
            MatchResult result = scoreMatch(m_league, m_week, match, m_result.seats);
            result.complete = result.complete || m_week <= m_league.weeksBefore;
            for (const SideResult &side : std::as_const(result.sides)) {
                addToTeam(side, result.firstGame);
                addBowlerPoints(side, result.firstGame);
            }
            m_result.matches.append(result);
        }
        for (int team = 0; team < m_league.teamCount(); ++team) {
            closeTeam(team);
        }
        return m_result;
    }

private:
    /// After the night's games that come before this one.
    [[nodiscard]] std::optional<int> averageBefore(BowlerId bowler, int game) const
    {
        BowlerTally tally = m_before.value(bowler);
        for (const auto &[number, pins] : m_tonight.value(bowler)) {
            tally.games += number < game ? 1 : 0;
            tally.pins += number < game ? pins : 0;
        }
        return averageInForce(m_rules, m_league.members.value(bowler).enteringAverage, tally.games, tally.pins);
    }

    [[nodiscard]] std::optional<int> averageFor(BowlerId bowler, int game) const
    {
        const std::optional<int> known = averageBefore(bowler, m_rules.handicapFixedForNight ? 0 : game);
        return known || !m_rules.nightsOwnAverage ? known : averageBefore(bowler, m_league.gamesPerNight);
    }

    [[nodiscard]] SeatResults scoreSeats(const Side &side) const
    {
        SeatResults results;
        for (const Place &place : side.places) {
            QList<SeatResult> row;
            std::optional<int> average;
            for (int game = 0; game < place.seats.size(); ++game) {
                const Seat &seat = place.seats[game];
                if (game == 0 || !m_rules.handicapFixedForNight || seat.bowler != place.seats[game - 1].bowler) {
                    average = averageFor(seat.bowler, game);
                }
                row.append(scoreSeat(m_rules, seat, average));
            }
            results.append(row);
        }
        return results;
    }

    [[nodiscard]] bool setsHighs(int team) const
    {
        const bool ahead = m_night.matches.value(m_night.matchOf(team)).timing == Match::Timing::InAdvance;
        return m_kind != WeekKind::PlayOff && (m_rules.advanceSetsHighs || !ahead);
    }

    void addToTeam(const SideResult &side, int firstGame)
    {
        TeamStanding &team = m_result.teams[side.team];
        const bool counts = m_kind == WeekKind::Regular || m_kind == WeekKind::Position;
        if (counts) {
            team.add({.points = side.points, .pointsLost = side.pointsLost, .pointsUnearned = side.pointsUnearned});
        }
        for (int column = 0; column < m_league.gamesPerMatch(); ++column) {
            const Pins &pins = side.totals[column];
            // Stand-in scores alone set no record.
            const auto bowled = [&](const Place &place) { return place.seats[firstGame + column].isStarted(); };
            if (setsHighs(side.team) && std::ranges::any_of(m_night.sides[side.team].places, bowled)) {
                noteHigh(team.highs.game, team.highs.handicapGame, pins);
            }
            if (counts && pins.complete) {
                team.add({.scratchPins = pins.scratch, .handicapPins = pins.withHandicap()});
            }
        }
        m_series[side.team] += side.totals.last();
    }

    void addBowlerPoints(const SideResult &side, int firstGame)
    {
        if (!m_rules.stakes.areIndividual() || m_kind == WeekKind::PlayOff) {
            return;
        }
        for (int position = 0; position < m_league.teamSize; ++position) {
            QMap<BowlerId, QList<int>> columns;
            for (int column = 0; column < m_league.gamesPerMatch(); ++column) {
                if (const Seat &seat = m_league.seat({m_week, side.team, position, firstGame + column}); seat.pins) {
                    columns[seat.bowler].append(column);
                }
            }
            for (const auto &[bowler, bowled] : columns.asKeyValueRange()) {
                m_result.bowlers[bowler].points += side.pointsOf(position, bowled);
            }
        }
    }

    void closeTeam(int team)
    {
        const Side &side = m_night.sides[team];
        TeamStanding &standing = m_result.teams[team];
        for (const Adjustment &adjustment : side.adjustments) {
            const int pins = adjustment.game == Adjustment::noGame ? adjustment.pins : 0;
            standing.add({.points = adjustment.points, .scratchPins = pins, .handicapPins = pins});
        }
        if (side.isStarted() && setsHighs(team)) {
            noteHigh(standing.highs.series, standing.highs.handicapSeries, m_series[team]);
        }
        for (int position = 0; position < m_league.teamSize && m_night.matchOf(team) >= 0; ++position) {
            const Place &place = side.places[position];
            addGames(place, m_result.seats.at(team).at(position),
                     setsHighs(team) && (m_rules.advanceSetsHighs || !place.advanceDate.isValid()));
        }
    }

    void addGames(const Place &place, const QList<SeatResult> &results, bool forHighs)
    {
        Pins series;
        for (int game = 0; game < place.seats.size(); ++game) {
            const Seat &seat = place.seats[game];
            series += results[game].pins;
            series.complete = series.complete && seat.pins && seat.bowler == place.seats.first().bowler;
            if (!seat.pins) {
                continue;
            }
            BowlerTally &tally = m_result.bowlers[seat.bowler];
            ++tally.games;
            tally.pins += *seat.pins;
            if (tally.games <= m_openingGames) {
                tally.openingGames = tally.games;
                tally.openingPins = tally.pins;
            }
            if (forHighs) {
                Highs &highs = m_result.bowlerHighs[seat.bowler];
                noteHigh(highs.game, highs.handicapGame, results[game].pins);
                if (game + 1 == place.seats.size()) {
                    noteHigh(highs.series, highs.handicapSeries, series);
                }
                tally.highs.add(highs);
            }
        }
    }

    const League &m_league;
    int m_week;
    const Week &m_night;
    const LeagueRules &m_rules;
    WeekKind m_kind;
    const BowlerTallies &m_before;
    int m_openingGames = openingGames(m_league);
    /// Each bowler's games of the night: which, and its score.
    QHash<BowlerId, QList<std::pair<int, int>>> m_tonight;
    /// By team, over all its matches of the night.
    QList<Pins> m_series;
    WeekResult m_result;
};

} // namespace

void Highs::add(const Highs &other)
{
    game = qMax(game, other.game);
    series = qMax(series, other.series);
    handicapGame = qMax(handicapGame, other.handicapGame);
    handicapSeries = qMax(handicapSeries, other.handicapSeries);
}

double TeamStanding::share() const
{
    const double decided = points + pointsLost + pointsUnearned;
    return decided > 0 ? points / decided : 0;
}

void TeamStanding::add(const TeamStanding &other)
{
    points += other.points;
    pointsLost += other.pointsLost;
    pointsUnearned += other.pointsUnearned;
    scratchPins += other.scratchPins;
    handicapPins += other.handicapPins;
    highs.add(other.highs);
}

BowlerTallies carriedTallies(const League &league)
{
    BowlerTallies tallies;
    for (const auto &[bowler, member] : league.members.asKeyValueRange()) {
        if (league.weeksBefore > 0 && member.gamesBefore > 0) {
            tallies.insert(bowler, {.games = member.gamesBefore,
                                    .pins = member.pinsBefore,
                                    .highs = {.game = member.highGameBefore, .series = member.highSeriesBefore},
                                    .openingGames = member.gamesBefore,
                                    .openingPins = member.pinsBefore});
        }
    }
    return tallies;
}

int openingGames(const League &league)
{
    constexpr int shortSeason = 30;
    constexpr int ofShortSeason = 12;
    constexpr int ofLongSeason = 21;
    return league.regularWeeks() * league.gamesPerNight <= shortSeason ? ofShortSeason : ofLongSeason;
}

std::optional<int> averageInForce(const LeagueRules &rules, std::optional<int> entering, int games, int pins)
{
    if (games == 0 || (entering && games < rules.gamesForAverage)) {
        return entering;
    }
    return qMax(pins / games, entering.value_or(0) - rules.averageDropMax);
}

WeekResult scoreWeek(const League &league, int week, const BowlerTallies &before)
{
    return WeekScorer(league, week, before).score();
}

} // namespace gamenight::bowling
