#include "bowling/store/league/league_file.h"

#include "bowling/model/names.h"
#include "bowling/store/club_store.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

bool meansBye(const QString &opponent)
{
    static const QStringList words{u"bye"_s, u"-"_s, u"exempt"_s, u"exempte"_s, u"repos"_s};
    return words.contains(nameKey(opponent));
}

/// Of those that are equally common, the smallest.
template <typename Value>
Value commonest(const QMap<Value, int> &counts)
{
    return counts.isEmpty() ? Value() : std::max_element(counts.begin(), counts.end()).key();
}

template <typename Visit>
void forEachCell(const ImportedSide &side, Visit visit)
{
    for (const QList<ImportedGame> &cells : side.games) {
        std::ranges::for_each(cells, visit);
    }
}

bool namesBowler(const ImportedGame &cell)
{
    return cell.attendance != ImportedGame::Attendance::Vacant && !cell.game.bowler.isEmpty();
}

/// The regulars that an export names for a team; all vacancies for any other file.
QStringList statedLineUp(const QList<ImportedSide> &sides, const QString &team, const LeaguePlan &plan)
{
    QStringList lineUp(plan.teamSize);
    for (const ImportedSide &side : sides) {
        if (nameKey(side.team) != nameKey(team)) {
            continue;
        }
        forEachCell(side, [&](const ImportedGame &cell) {
            const int position = SeatDetails::fromText(cell.leagueDetails).regular;
            const QString &name = cell.game.bowler;
            if (position >= 1 && position <= plan.teamSize && !lineUp.contains(name) && plan.teamOf(name) == noTeam) {
                lineUp[position - 1] = name;
            }
        });
    }
    return lineUp;
}

} // namespace

QDate ImportedSide::date() const
{
    QMap<QDate, int> counts;
    forEachCell(*this, [&](const ImportedGame &cell) {
        if (!SeatDetails::fromText(cell.leagueDetails).bowlsInAdvance) {
            ++counts[cell.game.date];
        }
    });
    counts.remove({});
    return commonest(counts);
}

int findTeam(const LeagueSetup &league, const QString &name)
{
    const QString key = nameKey(name);
    for (int team = 0; team < league.teamCount(); ++team) {
        if (nameKey(league.teamName(team)) == key) {
            return team;
        }
    }
    return noTeam;
}

Error errorOnLine(int line, const QString &message)
{
    return Error(QCoreApplication::translate("LeagueFile", "Line %1: %2").arg(QString::number(line), message));
}

LeagueFile::LeagueFile(const std::vector<ImportedGame> &rows)
{
    QDate leagueNight;
    for (const ImportedGame &row : rows) {
        // On a league night's date, or on none, the row's week was more likely left out, as under a merged cell.
        const bool practice = row.week == 0 && row.team.isEmpty() && row.opponent.isEmpty() &&
                              row.game.date.isValid() && row.game.date != leagueNight;
        if (!practice) {
            leagueNight = row.game.date;
            add(row);
        }
    }
    if (m_sides.isEmpty()) {
        throw Error(tr("No row of the file has a week and a team, so it makes no league."));
    }
}

void LeagueFile::add(const ImportedGame &row)
{
    if (row.week < 1 || row.week > maxWeeks) {
        throw errorOnLine(row.line, tr("A league game needs a week, from 1 to %1.").arg(maxWeeks));
    }
    if (row.attendance == ImportedGame::Attendance::Played && row.game.bowler.isEmpty()) {
        throw errorOnLine(row.line, tr("A league game needs a bowler's name."));
    }
    // In singles, each bowler is a team.
    const QString team = tidyName(row.team.isEmpty() ? row.game.bowler : row.team);
    const std::pair key(row.week, nameKey(team));
    if (!m_sideIndex.contains(key)) {
        m_sideIndex.insert(key, m_sides.size());
        m_sides.append({.line = row.line,
                        .week = row.week - 1,
                        .team = team,
                        .details = SeatDetails::fromText(row.leagueDetails)});
    }
    ImportedSide &side = m_sides[m_sideIndex.value(key)];
    if (const QString opponent = tidyName(row.opponent); !opponent.isEmpty() && !meansBye(opponent)) {
        if (!side.opponent.isEmpty() && nameKey(side.opponent) != nameKey(opponent)) {
            throw errorOnLine(row.line,
                              tr("%1 cannot meet both %2 and %3 in one week.").arg(team, side.opponent, opponent));
        }
        side.opponent = opponent;
    }

    // Without a game column, a bowler's rows are their games in order.
    const auto hasBowler = [&](int game) {
        return std::ranges::any_of(side.games.value(game), [&](const ImportedGame &other) {
            return namesBowler(other) && other.game.bowler == row.game.bowler;
        });
    };
    int game = qMax(0, row.game.number - 1);
    while (row.game.number == 0 && hasBowler(game)) {
        ++game;
    }
    if (game >= maxGamesPerNight) {
        throw errorOnLine(row.line, tr("A league night has at most %1 games.").arg(maxGamesPerNight));
    }
    if (hasBowler(game)) {
        throw errorOnLine(row.line, tr("%1 is listed twice for the same game of that week.").arg(row.game.bowler));
    }
    side.games.resize(qMax(side.games.size(), qsizetype{game} + 1));
    side.games[game].append(row);
}

bool LeagueFile::namesOpponents() const
{
    return std::ranges::any_of(m_sides, [](const ImportedSide &side) { return !side.opponent.isEmpty(); });
}

QDate LeagueFile::dateOf(int week) const
{
    QMap<QDate, int> counts;
    for (const ImportedSide &side : m_sides) {
        if (side.week == week) {
            forEachCell(side, [&](const ImportedGame &cell) {
                const QDate night = SeatDetails::fromText(cell.leagueDetails).night;
                ++counts[night.isValid() ? night : cell.game.date];
            });
        }
    }
    counts.remove({});
    return commonest(counts);
}

void LeagueFile::shape(LeaguePlan &plan) const
{
    if (!namesOpponents()) {
        throw Error(tr("The file does not say who met whom. Add a column for the opponent, or set up the league and "
                       "its schedule first."));
    }
    // An absentee may be listed beside their substitute, so the longest list of bowlers would overstate a team.
    QMap<int, int> listed;
    plan.teamSize = 1;
    plan.gamesPerNight = 1;
    for (const ImportedSide &side : m_sides) {
        for (int game = 0; game < side.games.size(); ++game) {
            const auto count = [&](ImportedGame::Attendance attendance) {
                return static_cast<int>(std::ranges::count(side.games[game], attendance, &ImportedGame::attendance));
            };
            const int present = static_cast<int>(side.games[game].size()) - count(ImportedGame::Attendance::Blank);
            if (present > 0) {
                ++listed[present];
                plan.gamesPerNight = qMax(plan.gamesPerNight, game + 1);
                plan.teamSize = qMax(plan.teamSize, count(ImportedGame::Attendance::Played));
            }
        }
    }
    plan.teamSize = qMin(qMax(plan.teamSize, commonest(listed)), maxTeamSize);

    QString applied;
    for (const ImportedSide &side : m_sides) {
        forEachCell(side, [&](const ImportedGame &cell) {
            if (cell.leagueRules.isEmpty() || cell.leagueRules == applied) {
                return;
            }
            if (!applied.isEmpty()) {
                throw errorOnLine(cell.line, tr("This row gives the league other rules than the rows before it."));
            }
            try {
                applyRulesText(cell.leagueRules, plan);
            } catch (const Error &error) {
                throw errorOnLine(cell.line, error.message());
            }
            applied = cell.leagueRules;
        });
    }
}

QStringList LeagueFile::regularsOf(const QString &team, const LeaguePlan &plan) const
{
    if (QStringList stated = statedLineUp(m_sides, team, plan); !stated.join(QString()).isEmpty()) {
        return stated;
    }
    QStringList names;
    QHash<QString, int> appearances;
    qsizetype mostTogether = 0;
    for (const ImportedSide &side : m_sides) {
        if (nameKey(side.team) != nameKey(team)) {
            continue;
        }
        for (const QList<ImportedGame> &cells : side.games) {
            const qsizetype played =
                std::ranges::count(cells, ImportedGame::Attendance::Played, &ImportedGame::attendance);
            mostTogether = qMax(mostTogether, played);
        }
        forEachCell(side, [&](const ImportedGame &cell) {
            if (namesBowler(cell) && plan.teamOf(cell.game.bowler) == noTeam && appearances[cell.game.bowler]++ == 0) {
                names.append(cell.game.bowler);
            }
        });
    }
    const int most = names.isEmpty() ? 0 : *std::max_element(appearances.begin(), appearances.end());
    while (!names.isEmpty()) {
        const auto rarest = std::min_element(names.rbegin(), names.rend(), [&](const QString &a, const QString &b) {
            return appearances.value(a) < appearances.value(b);
        });
        // In a team that never bowled complete, an occasional substitute does not fill the vacancy.
        if (names.size() <= plan.teamSize && (names.size() <= mostTogether || 2 * appearances.value(*rarest) > most)) {
            break;
        }
        names.removeAt(names.rend() - rarest - 1);
    }
    names.resize(plan.teamSize);
    return names;
}

void LeagueFile::extend(LeaguePlan &plan) const
{
    QList<ImportedSide> byTeam = m_sides;
    std::sort(byTeam.begin(), byTeam.end(), [](const ImportedSide &a, const ImportedSide &b) {
        return std::tie(a.details.team, a.line) < std::tie(b.details.team, b.line);
    });
    for (const ImportedSide &side : std::as_const(byTeam)) {
        if (findTeam(plan, side.team) == noTeam) {
            if (plan.teamCount() == maxTeams) {
                throw errorOnLine(side.line, tr("A league has at most %1 teams.").arg(maxTeams));
            }
            const QStringList lineUp = regularsOf(side.team, plan);
            if (lineUp.join(QString()).isEmpty()) {
                throw errorOnLine(side.line,
                                  tr("The team %1 has no bowler of its own. Is its name misspelt?").arg(side.team));
            }
            plan.teams.append({.name = lineUp == QStringList{side.team} ? QString() : side.team, .lineUp = lineUp});
        }
        plan.weekCount = qMax(plan.weekCount, side.week + 1);
    }
    for (const ImportedSide &side : m_sides) {
        forEachCell(side, [&](const ImportedGame &cell) {
            if (namesBowler(cell) && !plan.substitutes.contains(cell.game.bowler)) {
                plan.substitutes.append(cell.game.bowler);
            }
            if (namesBowler(cell) && cell.enteringAverage) {
                plan.enteringAverages.insert(cell.game.bowler, *cell.enteringAverage);
            }
        });
    }
    plan.substitutes.removeIf([&](const QString &name) { return plan.teamOf(name) != noTeam; });
}

} // namespace gamenight::bowling
