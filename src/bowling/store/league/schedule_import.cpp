#include "bowling/store/league/schedule_import.h"

#include "bowling/model/league/schedule.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

class MatchImporter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::MatchImporter)

public:
    MatchImporter(League &league, const LeagueFile &file)
        : m_league(league)
        , m_before(league)
        , m_file(file)
    {
    }

    void run()
    {
        for (int round = 0; round < m_league.rounds; ++round) {
            pairAll(round);
        }
        dateAll();
        dropUnlistedMatches();
        for (const ImportedSide &side : m_file.sides()) {
            for (int round = 0; round < m_league.rounds; ++round) {
                followExport(side, round);
            }
        }
    }

private:
    [[nodiscard]] bool goesByStandings(int week) const
    {
        return m_league.kindOf(week) == WeekKind::Position || m_league.kindOf(week) == WeekKind::PlayOff;
    }

    void pairAll(int round)
    {
        QHash<std::pair<int, int>, int> opponents;
        for (const ImportedSide &side : m_file.sides()) {
            const int opponent = m_file.opponentOf(side, m_league, round);
            if (opponent == noTeam) {
                continue;
            }
            for (const auto &[one, other] : {std::pair(side.team, opponent), std::pair(opponent, side.team)}) {
                const int met =
                    opponents.value({side.week, one}, opponentBowled(side.week, one, round).value_or(other));
                if (met != other && met != noTeam) {
                    throw errorOnLine(
                        side.line,
                        tr("%1 already meets %2 that week.").arg(m_league.teamName(one), m_league.teamName(met)));
                }
                opponents.insert({side.week, one}, other);
            }
            pairTeams(m_league, side.week, side.team, opponent, round);
            if (goesByStandings(side.week)) {
                m_league.night(side.week).pairing = Week::Pairing::ByHand;
            }
        }
        for (const ImportedSide &side : m_file.sides()) {
            const bool scheduled =
                !m_file.namesOpponents() &&
                (goesByStandings(side.week) || m_league.night(side.week).matchOf(side.team, round) >= 0);
            if (!scheduled && !opponents.contains({side.week, side.team}) &&
                !opponentBowled(side.week, side.team, round)) {
                giveBye(m_league, side.week, side.team, round);
            }
        }
    }

    /// Whom a team met, if the league had scores for it before this import.
    [[nodiscard]] std::optional<int> opponentBowled(int week, int team, int round) const
    {
        const Week &night = m_before.night(week);
        const int first = round * m_before.gamesPerMatch();
        const auto hasBowled = [&](const Place &place) {
            return std::any_of(place.seats.begin() + first, place.seats.begin() + first + m_before.gamesPerMatch(),
                               [](const Seat &seat) { return seat.isStarted(); });
        };
        const int match = std::ranges::any_of(night.sides[team].places, hasBowled) ? night.matchOf(team, round) : -1;
        return match >= 0 ? std::optional(night.matches[match].opponentOf(team)) : std::nullopt;
    }

    void dateAll()
    {
        const QMap<int, QDate> dates = m_file.dates();
        for (const auto &[week, date] : dates.asKeyValueRange()) {
            if (date.isValid() && !m_before.night(week).isStarted()) {
                m_league.night(week).date = date;
            }
        }
        for (const ImportedSide &side : m_file.sides()) {
            Week &week = m_league.night(side.week);
            const QDate date = side.date();
            for (int round = 0; round < m_league.rounds && date.isValid() && date != week.date; ++round) {
                if (const int match = week.matchOf(side.team, round);
                    match >= 0 && !opponentBowled(side.week, side.team, round)) {
                    week.matches[match].moveTo(date, week.date);
                }
            }
        }
    }

    /// An export lists every team of a week that it covers: the others joined later, and must not be given a bye.
    void dropUnlistedMatches()
    {
        if (m_before.isStarted()) {
            return;
        }
        QSet<int> exportedWeeks;
        QSet<std::pair<int, int>> listed;
        for (const ImportedSide &side : m_file.sides()) {
            listed.insert({side.week, side.team});
            if (side.details().position > 0) {
                exportedWeeks.insert(side.week);
            }
        }
        for (const int week : std::as_const(exportedWeeks)) {
            m_league.night(week).matches.removeIf([&](const Match &match) {
                return !listed.contains({week, match.home}) && !listed.contains({week, match.away});
            });
        }
    }

    void followExport(const ImportedSide &side, int round)
    {
        const SeatDetails details = side.details(round * m_league.gamesPerMatch());
        const int index = details.position > 0 ? m_league.night(side.week).matchOf(side.team, round) : -1;
        if (index < 0 || opponentBowled(side.week, side.team, round)) {
            return;
        }
        Match &match = m_league.night(side.week).matches[index];
        if (match.timing != details.timing) {
            match.timing = details.timing;
            match.date = {};
        }
        if (details.away && side.team == match.home && !match.isBye()) {
            std::swap(match.home, match.away);
        }
        if (details.lane >= 1 && details.lane <= maxLane) {
            moveToLane(m_league, side.week, index, details.lane);
        }
    }

    League &m_league;
    const League m_before;
    const LeagueFile &m_file;
};

} // namespace

void importMatches(League &league, const LeagueFile &file)
{
    MatchImporter(league, file).run();
}

void scheduleUnlistedWeeks(League &league, const LeagueFile &file)
{
    QSet<int> listed;
    int weeksListed = 0;
    for (const ImportedSide &side : file.sides()) {
        listed.insert(side.week);
        weeksListed = qMax(weeksListed, side.week);
    }
    for (int week = 2; week <= league.weekCount(); ++week) {
        if (!listed.contains(week)) {
            league.night(week).date = league.night(week - 1).date.addDays(daysInWeek);
        }
    }
    drawSchedule(league, weeksListed + 1);
}

} // namespace gamenight::bowling
