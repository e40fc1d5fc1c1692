#include "bowling/store/league/league_file.h"

#include "bowling/model/names.h"
#include "common/model/strings.h"

#include <algorithm>

// Reading the rows. What they mean for a plan is in league_file_plan.cpp.
namespace gamenight::bowling {

namespace {

/// A bye has no name.
QString teamSpelling(const QString &written)
{
    static const QStringList byes{u"bye"_s, u"-"_s, u"exempt"_s, u"exempte"_s, u"repos"_s};
    return byes.contains(nameKey(written)) ? QString() : tidyName(written);
}

/// Of those that are equally common, the earliest.
QDate commonestDate(QMap<QDate, int> counts)
{
    counts.remove({});
    return counts.isEmpty() ? QDate() : std::max_element(counts.begin(), counts.end()).key();
}

} // namespace

QDate ImportedSide::date() const
{
    QMap<QDate, int> counts;
    for (const QList<ImportedCell> &cells : games) {
        for (const ImportedCell &cell : cells) {
            ++counts[cell.details.bowlsInAdvance ? QDate() : cell.row->game.date];
        }
    }
    return commonestDate(counts);
}

SeatDetails ImportedSide::details(int game) const
{
    for (; game < games.size(); ++game) {
        if (!games[game].isEmpty()) {
            return games[game].first().details;
        }
    }
    return {};
}

Error errorOnLine(int line, const QString &message)
{
    return Error(QCoreApplication::translate("LeagueFile", "Line %1: %2").arg(QString::number(line), message));
}

int LeagueFile::NameList::placeOf(const QString &written, const std::function<QString(const QString &)> &speller)
{
    if (const auto known = bySpelling.constFind(written); known != bySpelling.constEnd()) {
        return *known;
    }
    const QString name = speller(written);
    const QString key = nameKey(name);
    if (!key.isEmpty() && !byKey.contains(key)) {
        byKey.insert(key, static_cast<int>(names.size()));
        names << name;
    }
    return *bySpelling.insert(written, byKey.value(key, -1));
}

LeagueFile::LeagueFile(const std::vector<ImportedGame> &rows, const std::function<QString(const QString &)> &speller)
{
    QDate leagueNight;
    for (const ImportedGame &row : rows) {
        // On a league night's date, or on none, the row's week was more likely left out, as under a merged cell.
        const bool practice = row.week == 0 && row.team.isEmpty() && row.opponent.isEmpty() &&
                              row.game.date.isValid() && row.game.date != leagueNight;
        if (!practice) {
            leagueNight = row.game.date;
            add(row,
                row.attendance == ImportedGame::Attendance::Vacant ? -1 : m_bowlers.placeOf(row.game.bowler, speller));
        }
    }
    if (m_sides.isEmpty()) {
        throw Error(tr("No row of the file has a week and a team, so it makes no league."));
    }
}

void LeagueFile::add(const ImportedGame &row, int bowler)
{
    if (row.week < 1 || row.week > maxWeeks) {
        throw errorOnLine(row.line, tr("A league game needs a week, from 1 to %1.").arg(maxWeeks));
    }
    if (row.attendance == ImportedGame::Attendance::Played && bowler < 0) {
        throw errorOnLine(row.line, tr("A league game needs a bowler's name."));
    }
    // In singles, each bowler is a team.
    const int team = m_teams.placeOf(row.team.isEmpty() ? m_bowlers.names.value(bowler) : row.team, teamSpelling);
    if (team < 0) {
        throw errorOnLine(row.line, tr("A league game needs a team."));
    }
    const qsizetype index = m_sideIndex.value({row.week, team}, m_sides.size());
    if (index == m_sides.size()) {
        m_sideIndex.insert({row.week, team}, index);
        m_sides.append({.line = row.line, .week = row.week, .name = team});
    }
    ImportedSide &side = m_sides[index];

    // Without a game column, a bowler's rows are their games in order.
    const auto hasBowler = [&](int game) {
        return bowler >= 0 && game < side.games.size() &&
               std::ranges::count(side.games.at(game), bowler, &ImportedCell::name) > 0;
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
    while (side.games.size() <= game) {
        side.games.emplaceBack();
        side.opponents << -1;
    }
    if (const int opponent = m_teams.placeOf(row.opponent, teamSpelling); opponent >= 0) {
        if (const int other = std::exchange(side.opponents[game], opponent); other >= 0 && other != opponent) {
            throw errorOnLine(row.line, tr("%1 cannot meet both %2 and %3 in one game.")
                                            .arg(m_teams.names[team], m_teams.names[other], m_teams.names[opponent]));
        }
        m_namesOpponents = true;
    }
    side.games[game].append({&row, row.attendance, bowler, BowlerId::None,
                             row.leagueDetails.isEmpty() ? SeatDetails() : SeatDetails::fromText(row.leagueDetails)});
}

QMap<int, QDate> LeagueFile::dates() const
{
    QMap<int, QMap<QDate, int>> counts;
    for (const ImportedSide &side : m_sides) {
        QMap<QDate, int> &ofWeek = counts[side.week];
        for (const QList<ImportedCell> &cells : side.games) {
            for (const ImportedCell &cell : cells) {
                ++ofWeek[cell.details.night.isValid() ? cell.details.night : cell.row->game.date];
            }
        }
    }
    QMap<int, QDate> found;
    for (const auto &[week, ofWeek] : counts.asKeyValueRange()) {
        found.insert(week, commonestDate(ofWeek));
    }
    return found;
}

int LeagueFile::opponentOf(const ImportedSide &side, const LeagueSetup &league, int round) const
{
    int found = -1;
    for (const int named : side.opponents.mid(qsizetype{round} * league.gamesPerMatch(), league.gamesPerMatch())) {
        if (named >= 0 && found >= 0 && named != found) {
            throw errorOnLine(side.line,
                              tr("%1 cannot meet both %2 and %3 in one week.")
                                  .arg(m_teams.names[side.name], m_teams.names[found], m_teams.names[named]));
        }
        found = qMax(found, named);
    }
    if (found >= 0 && (m_leagueTeams[found] == noTeam || found == side.name)) {
        throw errorOnLine(side.line, tr("The opponent %1 is not one of the other teams.").arg(m_teams.names[found]));
    }
    return m_leagueTeams.value(found, noTeam);
}

} // namespace gamenight::bowling
