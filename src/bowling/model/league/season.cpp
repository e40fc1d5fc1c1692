#include "bowling/model/league/season.h"

#include <QCollator>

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

struct NightGame
{
    int game = 0;
    int pins = 0;
};

QHash<QString, QList<NightGame>> gamesOfNight(const League &league, int week)
{
    QHash<QString, QList<NightGame>> games;
    for (const SeatId &at : league.seatsOfWeek(week)) {
        if (const Seat &seat = league.seat(at); seat.pins) {
            games[seat.bowler].append({at.game, *seat.pins});
        }
    }
    return games;
}

} // namespace

Season::Season(League league, int weeksCounted)
    : m_league(std::move(league))
{
    for (int team = 0; team < m_league.teamCount(); ++team) {
        m_teams.append(TeamStanding{.team = team});
    }
    for (int week = 0; week < qMin(weeksCounted, m_league.weekCount()); ++week) {
        addWeek(week);
    }
}

Season::Season(const League &league)
    : Season(league, league.weeksBowled())
{
}

std::optional<int> Season::averageInForce(const QString &bowler, int games, int pins) const
{
    const std::optional<int> entering = m_league.enteringAverage(bowler);
    if (games == 0 || (entering && games < m_league.rules.gamesForAverage)) {
        return entering;
    }
    return pins / games;
}

void Season::addWeek(int week)
{
    const QHash<QString, QList<NightGame>> tonight = gamesOfNight(m_league, week);
    const auto averageBefore = [&](const QString &bowler, int game) {
        BowlerStanding record = m_bowlers.value(bowler);
        for (const NightGame &bowled : tonight.value(bowler)) {
            if (bowled.game < game) {
                ++record.games;
                record.pins += bowled.pins;
            }
        }
        return averageInForce(bowler, record.games, record.pins);
    };
    const AverageLookup averageOf = [&](const QString &bowler, int game) {
        const std::optional<int> known = averageBefore(bowler, m_league.rules.handicapFixedForNight ? 0 : game);
        return known || !m_league.rules.nightsOwnAverage ? known : averageBefore(bowler, m_league.gamesPerNight);
    };

    const Week &night = m_league.weeks.at(week);
    QList<MatchResult> results;
    for (const Match &match : night.matches) {
        results.append(scoreMatch(m_league, night, match, averageOf));
    }
    for (const MatchResult &result : std::as_const(results)) {
        for (const SideResult &side : result.sides) {
            addTeamNight(night.sides[side.team], side);
            addBowlersNight(night.sides[side.team], side);
        }
    }
    m_results.append(results);
}

void Season::addTeamNight(const Side &side, const SideResult &result)
{
    TeamStanding &team = m_teams[result.team];
    team.points += result.points;
    team.pointsLost += result.pointsLost;
    for (int game = 0; game < m_league.gamesPerNight; ++game) {
        const Pins &pins = result.totals[game];
        // Stand-in scores alone set no record.
        if (std::ranges::any_of(side.places, [game](const Place &place) { return place.seats[game].isStarted(); })) {
            noteHigh(team.highs.game, team.highs.handicapGame, pins);
        }
        if (pins.complete) {
            team.scratchPins += pins.scratch;
            team.handicapPins += pins.withHandicap();
        }
    }
    if (side.isStarted()) {
        noteHigh(team.highs.series, team.highs.handicapSeries, result.totals.last());
    }
}

void Season::addBowlersNight(const Side &side, const SideResult &result)
{
    for (int position = 0; position < m_league.teamSize; ++position) {
        const QList<Seat> &seats = side.places[position].seats;
        QHash<QString, QList<int>> gamesBowled;
        for (int game = 0; game < m_league.gamesPerNight; ++game) {
            if (const Seat &seat = seats[game]; seat.pins) {
                gamesBowled[seat.bowler].append(game);
                BowlerStanding &bowler = m_bowlers[seat.bowler];
                ++bowler.games;
                bowler.pins += *seat.pins;
                noteHigh(bowler.highs.game, bowler.highs.handicapGame, result.seats[position][game].pins);
            }
        }
        for (const auto &[name, games] : gamesBowled.asKeyValueRange()) {
            BowlerStanding &bowler = m_bowlers[name];
            bowler.points += result.pointsOf(position, games);
            if (games.size() == m_league.gamesPerNight) {
                noteHigh(bowler.highs.series, bowler.highs.handicapSeries, result.series(position));
            }
        }
    }
}

int Season::weekDue() const
{
    const int last = weeksCounted() - 1;
    for (int match = 0; last >= 0 && match < m_results[last].size(); ++match) {
        if (!m_results[last][match].complete &&
            m_league.weeks[last].matches[match].timing != Match::Timing::Postponed) {
            return last;
        }
    }
    return qMin(last + 1, m_league.weekCount() - 1);
}

QList<TeamStanding> Season::teams() const
{
    const auto merit = [this](const TeamStanding &team) {
        return std::pair(team.points, m_league.rules.rankByHandicapPins ? team.handicapPins : team.scratchPins);
    };
    QList<TeamStanding> ranked = m_teams;
    std::sort(ranked.begin(), ranked.end(), [&](const TeamStanding &a, const TeamStanding &b) {
        return merit(a) == merit(b) ? a.team < b.team : merit(a) > merit(b);
    });
    for (int index = 0; index < ranked.size(); ++index) {
        const bool level = index > 0 && merit(ranked[index]) == merit(ranked[index - 1]);
        ranked[index].rank = level ? ranked[index - 1].rank : index + 1;
    }
    return ranked;
}

QList<BowlerStanding> Season::bowlers() const
{
    QStringList names = m_bowlers.keys() + m_league.substitutes;
    for (const Team &team : m_league.teams) {
        names += team.lineUp;
    }
    names.removeAll(QString());
    names.removeDuplicates();
    std::sort(names.begin(), names.end(), QCollator());

    QList<BowlerStanding> standings;
    for (const QString &name : std::as_const(names)) {
        BowlerStanding bowler = m_bowlers.value(name);
        bowler.name = name;
        bowler.team = m_league.teamOf(name);
        if (const std::optional<int> inForce = averageInForce(name, bowler.games, bowler.pins)) {
            bowler.average = bowler.games > 0 ? bowler.pins / bowler.games : *inForce;
            bowler.handicap = m_league.rules.handicapFor(*inForce);
        }
        standings.append(bowler);
    }
    return standings;
}

} // namespace gamenight::bowling
