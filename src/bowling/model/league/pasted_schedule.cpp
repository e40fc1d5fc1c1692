#include "bowling/model/league/pasted_plan.h"
#include "bowling/model/league/schedule.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct GridRow
{
    int row = 0;
    QDate date = {};
    /// Two for each pair of lanes. Zero is a bye.
    QList<int> numbers = {};
    /// All else in it, as a searchKey().
    QString words = {};
};

GridRow splitGridRow(int row, const QStringList &cells, const std::function<QDate(const QString &)> &dateIn)
{
    static const QRegularExpression numbers(
        u"^(?:lanes? |pistes? )?([0-9]{1,3}|bye|exempt)(?:\\s*(?:-|–|—| |v|vs\\.?|x|&)\\s*([0-9]{1,3}|bye|exempt))?$"_s);
    GridRow found{.row = row};
    QList<int> paired;
    int alone = 0;
    for (const QString &cell : cells) {
        const QRegularExpressionMatch match = numbers.match(searchKey(cell.trimmed()));
        if (match.hasMatch()) {
            if (match.hasCaptured(2) && found.numbers.size() % 2 == 1) {
                found.numbers.removeLast();
            }
            found.numbers << match.captured(1).toInt();
            if (match.hasCaptured(2)) {
                found.numbers << match.captured(2).toInt();
                paired += found.numbers.last(2);
            } else {
                ++alone;
            }
        } else if (const QDate date = found.date.isValid() ? QDate() : dateIn(cell); date.isValid()) {
            // A number before the date is the week's.
            found.date = date;
            found.numbers.clear();
        } else {
            found.words += searchKey(cell.trimmed());
        }
    }
    // Beside cells that each hold a pair, one number alone is the week's, wherever it and the date stand.
    if (alone <= 1 && !paired.isEmpty()) {
        found.numbers = paired;
    } else if (found.numbers.size() % 2 == 1) {
        found.numbers.removeFirst();
    }
    return found;
}

bool namesLanes(const GridRow &row)
{
    const auto isGap = [](int one, int next) { return next != one + 1; };
    return !row.date.isValid() && !row.numbers.isEmpty() && row.numbers.first() >= 1 &&
           row.numbers.first() <= maxFirstLane && std::ranges::adjacent_find(row.numbers, isGap) == row.numbers.end();
}

QList<Match> gridMatches(const GridRow &row, const LeaguePlan &plan, int round)
{
    const auto refuse = [&](const QString &cause) {
        return Error(QCoreApplication::translate("PastedPlan", "Row %1: %2").arg(QString::number(row.row), cause));
    };
    const int evenCount = plan.teamCount() + plan.teamCount() % 2;
    QList<int> teams;
    for (const int number : row.numbers) {
        const int team = number == 0 || (number == evenCount && number > plan.teamCount()) ? noTeam : number - 1;
        if (team >= plan.teamCount()) {
            throw refuse(QCoreApplication::translate("PastedPlan", "The league has no team %1.").arg(number));
        }
        if (teams.contains(team)) {
            throw refuse(QCoreApplication::translate("PastedPlan", "Team %1 is there twice.").arg(number));
        }
        teams << team;
    }
    for (int team = 0; team < plan.teamCount(); ++team) {
        // With an odd number, the one that is left out has the bye.
        if (!teams.contains(team) &&
            (teams.contains(noTeam) || teams.size() + 2 != evenCount || evenCount == plan.teamCount())) {
            throw refuse(QCoreApplication::translate("PastedPlan", "Team %1 has no match.").arg(team + 1));
        }
        teams += teams.contains(team) ? QList<int>() : QList{team, noTeam};
    }
    QList<Match> matches;
    for (int index = 0; index < teams.size(); index += 2) {
        const bool byeFirst = teams[index] == noTeam;
        matches.append({.home = teams[byeFirst ? index + 1 : index],
                        .away = byeFirst ? noTeam : teams[index + 1],
                        .lane = plan.firstLane + index / 2 * lanesPerMatch,
                        .round = round});
    }
    return matches;
}

void addGridRow(const GridRow &row, LeaguePlan &plan)
{
    static const QRegularExpression playOff(u"roll.?off|play.?off|barrage|final"_s);
    const bool position = row.words.contains("position"_L1) || row.words.contains("classement"_L1);
    const qsizetype perRound = (plan.teamCount() + 1) / 2;
    const qsizetype drawn = plan.grid.isEmpty() ? 0 : plan.grid.last().matches.size();
    if (playOff.match(row.words).hasMatch()) {
        return;
    }
    if (position) {
        plan.grid.append({.date = row.date});
        plan.positionRounds << static_cast<int>(plan.grid.size());
    } else if (row.numbers.isEmpty()) {
        plan.holidays += row.date.isValid() && !plan.grid.isEmpty() ? QList{row.date} : QList<QDate>();
    } else if (drawn > 0 && drawn < perRound * plan.rounds) {
        plan.grid.last().matches += gridMatches(row, plan, static_cast<int>(drawn / perRound));
    } else {
        plan.grid.append({.date = row.date, .matches = gridMatches(row, plan, 0)});
    }
}

} // namespace

void readScheduleGrid(const TextRows &rows, LeaguePlan &plan, const std::function<QDate(const QString &)> &dateIn)
{
    LeaguePlan read = plan;
    read.grid.clear();
    read.holidays.clear();
    read.positionRounds.clear();
    QList<GridRow> split;
    for (int row = 0; row < rows.size(); ++row) {
        split << splitGridRow(row + 1, rows[row], dateIn);
    }
    const bool dated = std::ranges::any_of(split, [](const GridRow &row) { return row.date.isValid(); });
    for (const GridRow &row : std::as_const(split)) {
        // Week 1 is usually 1-2, 3-4 as well: a heading is told by its words, or by its lack of a date.
        if (read.grid.isEmpty() && namesLanes(row) && (dated || !row.words.isEmpty())) {
            read.firstLane = row.numbers.first();
        } else if (row.date.isValid() || !dated || !read.grid.isEmpty()) {
            addGridRow(row, read);
        }
        if (read.grid.size() > maxWeeks) {
            break;
        }
    }
    if (read.grid.isEmpty()) {
        throw Error(QCoreApplication::translate(
            "PastedPlan", "No week was found. Give each a row: its date, then the team numbers, as in 1 - 2."));
    }
    const bool sameLength = std::exchange(read.weekCount, static_cast<int>(read.grid.size())) == read.grid.size();
    read.firstDate = read.grid.first().date.isValid() ? read.grid.first().date : read.firstDate;
    const QList<int> named = read.positionRounds;
    if (!sameLength) {
        read.divide(static_cast<int>(plan.partLengths.size()), false);
    }
    read.positionRounds = named;
    read.checkSeason();
    plan = read;
}

} // namespace gamenight::bowling
