#include "bowling/model/names.h"
#include "bowling/store/league/league_file.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

template <typename Visit>
void forEachCell(const ImportedSide &side, Visit visit)
{
    for (const QList<ImportedCell> &cells : side.games) {
        std::ranges::for_each(cells, visit);
    }
}

int countAttending(const QList<ImportedCell> &cells, ImportedGame::Attendance attendance)
{
    return static_cast<int>(std::ranges::count(cells, attendance, &ImportedCell::attendance));
}

/// The regulars that an export names for a team; all vacancies for any other file.
QList<BowlerId> statedLineUp(const QList<ImportedSide> &sides, const LeaguePlan &plan)
{
    QList<BowlerId> lineUp(plan.teamSize, BowlerId::None);
    for (const ImportedSide &side : sides) {
        forEachCell(side, [&](const ImportedCell &cell) {
            const int position = cell.details.regular;
            if (position >= 1 && position <= plan.teamSize && !lineUp.contains(cell.bowler) &&
                plan.teamOf(cell.bowler) == noTeam) {
                lineUp[position - 1] = cell.bowler;
            }
        });
    }
    return lineUp;
}

} // namespace

bool LeagueFile::fitsRounds(int gamesPerMatch) const
{
    for (const ImportedSide &side : m_sides) {
        for (qsizetype game = 0, met = -1; game < side.opponents.size(); ++game) {
            met = game % gamesPerMatch == 0 ? -1 : met;
            if (const int named = side.opponents[game]; named >= 0 && met >= 0 && named != met) {
                return false;
            }
            met = qMax(met, qsizetype{side.opponents[game]});
        }
    }
    return true;
}

void LeagueFile::shape(LeaguePlan &plan) const
{
    if (!namesOpponents()) {
        throw Error(tr("The file does not say who met whom. Add a column for the opponent, or set up the league and "
                       "its schedule first."));
    }
    // An absentee may be listed beside their substitute, so the longest list of bowlers would overstate a team.
    QMap<int, int> listed{{0, 0}};
    plan.teamSize = 1;
    plan.gamesPerNight = 1;
    for (const ImportedSide &side : m_sides) {
        for (int game = 0; game < side.games.size(); ++game) {
            const QList<ImportedCell> &cells = side.games[game];
            const int present = static_cast<int>(cells.size()) - countAttending(cells, ImportedGame::Attendance::Blank);
            if (present > 0) {
                ++listed[present];
                plan.gamesPerNight = qMax(plan.gamesPerNight, game + 1);
                plan.teamSize = qMax(plan.teamSize, countAttending(cells, ImportedGame::Attendance::Played));
            }
        }
    }
    plan.teamSize = qMin(qMax(plan.teamSize, std::max_element(listed.begin(), listed.end()).key()), maxTeamSize);
    plan.rounds = 1;
    while (plan.gamesPerNight % plan.rounds != 0 || !fitsRounds(plan.gamesPerMatch())) {
        ++plan.rounds;
    }
    // The total of a match of one game is that game again.
    plan.rules.stakes.total = plan.rounds > 1 && plan.gamesPerMatch() == 1 ? 0 : plan.rules.stakes.total;
}

void LeagueFile::applyExportedRules(LeaguePlan &plan) const
{
    QString applied;
    for (const ImportedSide &side : m_sides) {
        forEachCell(side, [&](const ImportedCell &cell) {
            const QString &words = cell.row->leagueRules;
            if (words.isEmpty() || words == applied) {
                return;
            }
            if (!applied.isEmpty()) {
                throw errorOnLine(cell.row->line, tr("This row gives the league other rules than the rows before it."));
            }
            try {
                // An export that names no forfeit rule is from the time when this one was the default.
                plan.rules = {.onForfeit = Unopposed::WinsAll};
                applyRulesText(words, plan);
            } catch (const Error &error) {
                throw errorOnLine(cell.row->line, error.message());
            }
            applied = words;
        });
    }
}

QList<BowlerId> LeagueFile::regularsOf(int name, const LeaguePlan &plan) const
{
    QList<ImportedSide> sides;
    std::ranges::copy_if(m_sides, std::back_inserter(sides), [name](const auto &side) { return side.name == name; });
    if (QList<BowlerId> stated = statedLineUp(sides, plan); stated.count(BowlerId::None) < stated.size()) {
        return stated;
    }
    QList<BowlerId> bowlers;
    QMap<BowlerId, int> appearances;
    int mostTogether = 0;
    for (const ImportedSide &side : std::as_const(sides)) {
        for (const QList<ImportedCell> &cells : side.games) {
            mostTogether = qMax(mostTogether, countAttending(cells, ImportedGame::Attendance::Played));
        }
        forEachCell(side, [&](const ImportedCell &cell) {
            if (appearances[cell.bowler]++ == 0 && cell.bowler != BowlerId::None &&
                plan.teamOf(cell.bowler) == noTeam) {
                bowlers.append(cell.bowler);
            }
        });
    }
    const auto timesListed = [&](BowlerId bowler) { return appearances.value(bowler); };
    const int most = bowlers.isEmpty() ? 0 : timesListed(std::ranges::max(bowlers, {}, timesListed));
    while (!bowlers.isEmpty()) {
        const BowlerId rarest = *std::ranges::min_element(bowlers.crbegin(), bowlers.crend(), {}, timesListed);
        // In a team that never bowled complete, an occasional substitute does not fill the vacancy.
        if (bowlers.size() <= plan.teamSize && (bowlers.size() <= mostTogether || 2 * timesListed(rarest) > most)) {
            break;
        }
        bowlers.removeOne(rarest);
    }
    return bowlers + QList<BowlerId>(plan.teamSize - bowlers.size(), BowlerId::None);
}

void LeagueFile::addTeams(LeaguePlan &plan)
{
    m_leagueTeams = QList<int>(m_teams.names.size(), noTeam);
    for (int team = 0; team < plan.teamCount(); ++team) {
        if (const int name = m_teams.byKey.value(nameKey(plan.teamName(team)), -1); name >= 0) {
            m_leagueTeams[name] = team;
        }
    }
    // In the order that an export gives them, else as they come.
    QMap<std::pair<int, int>, int> newcomers;
    QSet<int> seen;
    for (const ImportedSide &side : std::as_const(m_sides)) {
        if (m_leagueTeams[side.name] == noTeam && !seen.contains(side.name)) {
            seen.insert(side.name);
            newcomers.insert({side.details().team, side.line}, side.name);
        }
    }
    for (const auto &[order, name] : newcomers.asKeyValueRange()) {
        if (plan.teamCount() == maxTeams) {
            throw errorOnLine(order.second, tr("A league has at most %1 teams.").arg(maxTeams));
        }
        const QString title = m_teams.names[name];
        const QList<BowlerId> lineUp = regularsOf(name, plan);
        if (lineUp.count(BowlerId::None) == lineUp.size()) {
            throw errorOnLine(order.second,
                              tr("The team %1 has no bowler of its own. Is its name misspelt?").arg(title));
        }
        m_leagueTeams[name] = plan.teamCount();
        const bool goesByBowler = plan.isSingles() && plan.nameOf(lineUp.first()) == title;
        plan.teams.append({.name = goesByBowler ? QString() : title, .lineUp = lineUp});
    }
}

void LeagueFile::extend(LeaguePlan &plan)
{
    // Both are spelt as the club spells them.
    QHash<QString, BowlerId> known;
    for (const auto &[id, member] : plan.members.asKeyValueRange()) {
        known.insert(member.name, id);
    }
    QList<BowlerId> ids;
    for (const QString &name : std::as_const(m_bowlers.names)) {
        const int last = plan.members.isEmpty() ? 0 : static_cast<int>(plan.members.lastKey());
        ids << known.value(name, static_cast<BowlerId>(last + 1));
        plan.members[ids.last()].name = name;
    }
    for (ImportedSide &side : m_sides) {
        for (QList<ImportedCell> &cells : side.games) {
            for (ImportedCell &cell : cells) {
                cell.bowler = ids.value(cell.name, BowlerId::None);
                if (cell.name >= 0 && cell.row->enteringAverage) {
                    plan.members[cell.bowler].enteringAverage = cell.row->enteringAverage;
                }
            }
        }
    }
    addTeams(plan);
    // The file's last weeks can be the play-off only of a season whose length is known.
    const int playOffWeeks = plan.weekCount > 0 ? plan.playOffWeeks() : 0;
    for (ImportedSide &side : m_sides) {
        plan.weekCount = qMax(plan.weekCount, side.week - playOffWeeks);
        side.team = m_leagueTeams[side.name];
    }
    for (const BowlerId id : std::as_const(ids)) {
        plan.substitutes += plan.substitutes.contains(id) ? QList<BowlerId>() : QList{id};
    }
    plan.substitutes.removeIf([&](BowlerId id) { return plan.teamOf(id) != noTeam; });
}

} // namespace gamenight::bowling
