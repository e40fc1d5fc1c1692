#include "bowling/model/league/pasted_plan.h"
#include "bowling/model/names.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct RosterEntry
{
    int row = 0;
    QString team = {};
    QString bowler = {};
    QString average = {};
    QString category = {};
    QString division = {};
};

using RosterColumns = QList<QString RosterEntry::*>;

bool isRosterFigure(const QString &cell)
{
    static const QRegularExpression figure(u"^[0-9]+([.,][0-9]+)?$"_s);
    return figure.match(cell).hasMatch();
}

QString RosterEntry::*rosterHeading(const QString &cell)
{
    static const QList<std::pair<QRegularExpression, QString RosterEntry::*>> headings{
        {QRegularExpression(u"^(team( name)?|(nom d.?e? ?l?.?)?equipe|equipo|mannschaft|squadra)$"_s),
         &RosterEntry::team},
        {QRegularExpression(u"^(bowler|player|member|name|(bowler|player|full) name|nom|joueur|joueuse|nombre|jugador|"
                            "spieler|nome|naam)$"_s),
         &RosterEntry::bowler},
        {QRegularExpression(u"\\b(average|avg|ave|book|moyenne|moy|promedio|schnitt|media|gemiddelde)\\b"_s),
         &RosterEntry::average},
        {QRegularExpression(u"^(category|categorie|cat|sex|sexe|gender|m/f|h/f)$"_s), &RosterEntry::category},
        {QRegularExpression(u"^(division|poule|group|groupe)$"_s), &RosterEntry::division}};
    for (const auto &[words, field] : headings) {
        if (words.match(searchKey(cell)).hasMatch()) {
            return field;
        }
    }
    return nullptr;
}

QStringList cellsOfColumn(const TextRows &rows, qsizetype column)
{
    QStringList cells;
    for (const QStringList &row : rows) {
        cells += row.value(column).isEmpty() ? QStringList() : QStringList{row[column]};
    }
    return cells;
}

/// Of the first two columns of words, the teams' is the one with fewer different cells. Scores are averages.
RosterColumns unheadedColumns(const TextRows &rows, bool singles)
{
    constexpr int lowestAverage = maxTeams + 1;
    RosterColumns columns(std::ranges::max(rows, {}, &QStringList::size).size(), nullptr);
    QList<std::pair<qsizetype, qsizetype>> worded;
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const QStringList cells = cellsOfColumn(rows, column);
        if (!std::ranges::all_of(cells, isRosterFigure)) {
            worded.append({QSet(cells.begin(), cells.end()).size(), column});
        } else if (!columns.contains(&RosterEntry::average) &&
                   std::ranges::any_of(cells, [](const QString &cell) { return cell.toInt() >= lowestAverage; })) {
            columns[column] = &RosterEntry::average;
        }
    }
    RosterColumns roles{&RosterEntry::bowler, &RosterEntry::category};
    if (worded.size() > 1 && !singles) {
        roles.insert(worded[0].first <= worded[1].first ? 0 : 1, &RosterEntry::team);
    }
    for (qsizetype index = 0; index < qMin(worded.size(), roles.size()); ++index) {
        columns[worded[index].second] = roles[index];
    }
    return columns;
}

/// Each row names a team and then at least two bowlers, and no name comes twice.
bool hasTeamPerRow(const TextRows &rows)
{
    QStringList names;
    for (QStringList row : rows) {
        row.removeIf([](const QString &cell) { return cell.isEmpty() || isRosterFigure(cell); });
        if (row.size() == 1 || row.size() == 2) {
            return false;
        }
        names += row;
    }
    return names.removeDuplicates() == 0;
}

QList<RosterEntry> entriesBesideTeams(const TextRows &rows)
{
    QList<RosterEntry> entries;
    for (int row = 0; row < rows.size(); ++row) {
        QString team;
        const qsizetype before = entries.size();
        for (const QString &cell : rows[row]) {
            if (isRosterFigure(cell) && entries.size() > before) {
                entries.last().average = cell;
            } else if (!cell.isEmpty() && !isRosterFigure(cell) && !team.isEmpty()) {
                entries.append({.row = row + 1, .team = team, .bowler = cell});
            } else if (!isRosterFigure(cell) && team.isEmpty()) {
                team = cell;
            }
        }
    }
    return entries;
}

QList<RosterEntry> rosterEntries(TextRows rows, bool singles)
{
    RosterColumns columns;
    int first = 0;
    int namelessHeadings = 0;
    for (int row = 0; row < rows.size(); ++row) {
        RosterColumns headed;
        for (QString &cell : rows[row]) {
            cell = tidyName(cell);
            QString RosterEntry::*const field = first == 0 ? rosterHeading(cell) : nullptr;
            headed << (headed.contains(field) ? nullptr : field);
        }
        if (headed.contains(&RosterEntry::bowler)) {
            columns = headed;
            first = row + 1;
        }
        if (namelessHeadings == 0 && headed.size() - headed.count(nullptr) >= 2) {
            namelessHeadings = row + 1;
        }
    }
    if (first == 0 && namelessHeadings > 0) {
        throw Error(QCoreApplication::translate(
                        "PastedPlan", "Row %1 holds headings, but none for the bowlers. Head their column “Name”.")
                        .arg(namelessHeadings));
    }
    if (first == 0 && !rows.isEmpty()) {
        if (!singles && hasTeamPerRow(rows)) {
            return entriesBesideTeams(rows);
        }
        columns = unheadedColumns(rows, singles);
    }
    QList<RosterEntry> entries;
    RosterEntry above;
    for (int row = first; row < rows.size(); ++row) {
        // As under a merged cell, a blank team is the one above.
        RosterEntry entry{.row = row + 1, .team = above.team};
        for (qsizetype column = 0; column < columns.size(); ++column) {
            if (columns[column] != nullptr && !rows[row].value(column).isEmpty()) {
                entry.*columns[column] = rows[row][column];
            }
        }
        above = entry;
        entries += entry.bowler.isEmpty() ? QList<RosterEntry>() : QList{entry};
    }
    return entries;
}

/// Bowlers with no team fill one line-up after another. A team that is a number keeps its place, with no name.
Team &teamFor(const RosterEntry &entry, LeaguePlan &plan, QStringList &keys)
{
    const QString key = plan.isSingles() ? QString() : nameKey(entry.team);
    qsizetype index = keys.lastIndexOf(key);
    if (index < 0 || (key.isEmpty() && plan.teams[index].lineUp.size() == plan.teamSize)) {
        index = keys.size();
        keys << key;
        plan.teams.append({.name = key.isEmpty() || isRosterFigure(key) ? QString() : entry.team});
    }
    return plan.teams[index];
}

/// Without its fraction, and empty for the ways to say that there is none. What is no number comes back as it is.
QString averageIn(const QString &cell)
{
    static const QRegularExpression none(u"^([-–—]+|#?n/?[ad]|none|new)$"_s);
    QString text = searchKey(cell);
    bool isNumber = false;
    const double average = text.replace(u',', u'.').toDouble(&isNumber);
    if (isNumber && average >= 0 && average <= perfectScore) {
        return QString::number(static_cast<int>(average));
    }
    return none.match(text).hasMatch() ? QString() : cell;
}

/// "WOMEN" beside "Women" must not get awards of its own.
QString asSpeltBefore(const QString &word, const QStringList &known)
{
    const auto found = std::ranges::find_if(known, [&word](const QString &each) { return isSameName(each, word); });
    return found == known.end() ? word : *found;
}

void addEntry(const RosterEntry &entry, const QString &spelt, LeaguePlan &plan, QStringList &keys)
{
    static const QRegularExpression substitutes(u"^(subs?|substitutes?|spares?|remplacante?s?)$"_s);
    static const QRegularExpression vacancy(u"^(vacant|vacancy|vacante|-)$"_s);
    const BowlerId bowler = vacancy.match(searchKey(entry.bowler)).hasMatch() ? BowlerId::None : plan.enrol(spelt);
    if (bowler != BowlerId::None && !entry.average.isEmpty()) {
        plan.setEnteringAverage(bowler, averageIn(entry.average));
    }
    if (bowler != BowlerId::None && !entry.category.isEmpty()) {
        // Their own former spelling is no precedent.
        plan.members[bowler].category.clear();
        plan.members[bowler].category = asSpeltBefore(entry.category, plan.categories());
    }
    if (substitutes.match(searchKey(entry.team)).hasMatch()) {
        plan.substitutes << bowler;
        return;
    }
    Team &team = teamFor(entry, plan, keys);
    (team.lineUp.size() < plan.teamSize ? team.lineUp : team.reserves) << bowler;
    team.division = entry.division.isEmpty() ? team.division : asSpeltBefore(entry.division, plan.divisions());
}

/// A team that the league has already stays the team that it is, whatever its place in the roster.
void recogniseTeams(LeaguePlan &read, const LeaguePlan &before)
{
    int next = 0;
    for (int known = 0; known < before.teamCount(); ++known) {
        for (int team = next; team < read.teamCount() && before.teams[known].id != noTeam; ++team) {
            if (isSameName(read.teamName(team), before.teamName(known))) {
                read.teams[team].id = before.teams[known].id;
                read.teams[team].before = before.teams[known].before;
                read.teams.move(team, next++);
                break;
            }
        }
    }
}

} // namespace

void readRoster(const TextRows &rows, LeaguePlan &plan, const std::function<QString(const QString &)> &speller)
{
    constexpr qsizetype mostRows = 2000;
    if (rows.size() > mostRows) {
        throw Error(QCoreApplication::translate("PastedPlan", "A roster has at most %1 rows.").arg(mostRows));
    }
    LeaguePlan read = plan;
    read.teams.clear();
    read.setAside.clear();
    read.substitutes.clear();
    QStringList keys;
    for (const RosterEntry &entry : rosterEntries(rows, plan.isSingles())) {
        try {
            addEntry(entry, speller(entry.bowler), read, keys);
        } catch (const Error &error) {
            throw Error(QCoreApplication::translate("PastedPlan", "Row %1: %2")
                            .arg(QString::number(entry.row), error.message()));
        }
    }
    if (read.teamCount() < minTeams || read.teamCount() > maxTeams) {
        throw Error(QCoreApplication::translate("PastedPlan",
                                                "That makes %n team(s), and a league has %1 to %2. Give "
                                                "each bowler a row, with their team, name and average.",
                                                nullptr, read.teamCount())
                        .arg(minTeams)
                        .arg(maxTeams));
    }
    read.resize(read.teamCount(), read.teamSize);
    recogniseTeams(read, plan);
    plan = read;
}

} // namespace gamenight::bowling
