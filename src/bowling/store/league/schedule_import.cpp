#include "bowling/store/league/schedule_import.h"

#include "bowling/model/league/schedule.h"

#include <QSet>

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
        pairAll();
        dateAll();
        dropUnlistedMatches();
        for (const ImportedSide &side : m_file.sides()) {
            followExport(side);
        }
    }

private:
    void pairAll()
    {
        QHash<std::pair<int, int>, int> opponents;
        for (const ImportedSide &side : m_file.sides()) {
            if (side.opponent.isEmpty()) {
                continue;
            }
            const int team = findTeam(m_league, side.team);
            const int opponent = findTeam(m_league, side.opponent);
            if (opponent == noTeam || opponent == team) {
                throw errorOnLine(side.line, tr("The opponent %1 is not one of the other teams.").arg(side.opponent));
            }
            for (const auto &[one, other] : {std::pair(team, opponent), std::pair(opponent, team)}) {
                const int met = opponents.value({side.week, one}, opponentBowled(side.week, one).value_or(other));
                if (met != other && met != noTeam) {
                    throw errorOnLine(
                        side.line,
                        tr("%1 already meets %2 that week.").arg(m_league.teamName(one), m_league.teamName(met)));
                }
                opponents.insert({side.week, one}, other);
            }
            pairTeams(m_league, side.week, team, opponent);
        }
        for (const ImportedSide &side : m_file.sides()) {
            const int team = findTeam(m_league, side.team);
            const bool scheduled = !m_file.namesOpponents() && m_league.weeks[side.week].matchOf(team) >= 0;
            if (!scheduled && !opponents.contains({side.week, team}) && !opponentBowled(side.week, team)) {
                giveBye(m_league, side.week, team);
            }
        }
    }

    /// Whom a team met, if the league had scores for it before this import.
    [[nodiscard]] std::optional<int> opponentBowled(int week, int team) const
    {
        const Week &night = m_before.weeks[week];
        const int match = night.matchOf(team);
        return match >= 0 && night.sides[team].isStarted() ? std::optional(night.matches[match].opponentOf(team))
                                                           : std::nullopt;
    }

    void dateAll()
    {
        for (int week = 0; week < m_league.weekCount(); ++week) {
            if (const QDate date = m_file.dateOf(week); date.isValid() && !m_before.weeks[week].isStarted()) {
                m_league.weeks[week].date = date;
            }
        }
        for (const ImportedSide &side : m_file.sides()) {
            Week &week = m_league.weeks[side.week];
            const int team = findTeam(m_league, side.team);
            const QDate date = side.date();
            if (date.isValid() && date != week.date && !opponentBowled(side.week, team)) {
                week.matches[week.matchOf(team)].moveTo(date, week.date);
            }
        }
    }

    static bool isExported(const ImportedSide &side) { return side.details.position > 0; }

    /// An export lists every team of a week that it covers: the others joined later, and must not be given a bye.
    void dropUnlistedMatches()
    {
        if (m_before.isStarted()) {
            return;
        }
        QSet<int> exportedWeeks;
        QSet<std::pair<int, int>> listed;
        for (const ImportedSide &side : m_file.sides()) {
            listed.insert({side.week, findTeam(m_league, side.team)});
            if (isExported(side)) {
                exportedWeeks.insert(side.week);
            }
        }
        for (const int week : std::as_const(exportedWeeks)) {
            m_league.weeks[week].matches.removeIf([&](const Match &match) {
                return !listed.contains({week, match.home}) && !listed.contains({week, match.away});
            });
        }
    }

    void followExport(const ImportedSide &side)
    {
        const int team = findTeam(m_league, side.team);
        if (!isExported(side) || opponentBowled(side.week, team)) {
            return;
        }
        const int index = m_league.weeks[side.week].matchOf(team);
        Match &match = m_league.weeks[side.week].matches[index];
        if (match.timing != side.details.timing) {
            match.timing = side.details.timing;
            match.date = {};
        }
        if (side.details.away && team == match.home && !match.isBye()) {
            std::swap(match.home, match.away);
        }
        if (side.details.lane >= 1 && side.details.lane <= maxLane) {
            moveToLane(m_league, side.week, index, side.details.lane);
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
        weeksListed = qMax(weeksListed, side.week + 1);
    }
    for (int week = 1; week < league.weekCount(); ++week) {
        if (!listed.contains(week)) {
            league.weeks[week].date = league.weeks[week - 1].date.addDays(daysInWeek);
        }
    }
    drawSchedule(league, weeksListed);
}

} // namespace gamenight::bowling
