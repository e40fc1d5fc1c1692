#include "bowling/store/league/league_import.h"

#include "bowling/model/bowling_game.h"
#include "bowling/model/names.h"
#include "bowling/store/league/league_file.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/league/schedule_import.h"
#include "common/model/strings.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Enters a file's line-ups and games in a league that has its teams and matches.
class LeagueFiller
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueFiller)

public:
    LeagueFiller(ClubStore &club, League &league, const LeagueFile &file)
        : m_club(club)
        , m_league(league)
        , m_before(league)
        , m_file(file)
    {
    }

    void fill()
    {
        releaseListedGames();
        for (const ImportedSide &side : m_file.sides()) {
            fillSide(side);
        }
    }

private:
    using Attendance = ImportedGame::Attendance;

    /// The file says anew where its games belong. An undated score can be mistaken for that of a week which the file
    /// does not cover: that one stays.
    void releaseListedGames()
    {
        QSet<RecordId> listed;
        QSet<int> weeks;
        for (const ImportedSide &side : m_file.sides()) {
            weeks.insert(side.week);
            for (const QList<ImportedGame> &cells : side.games) {
                for (const ImportedGame &cell : cells) {
                    listed.insert(cell.attendance == Attendance::Played ? cell.game.id : 0);
                }
            }
        }
        for (const SeatId &at : m_league.allSeats()) {
            Seat &seat = m_league.seat(at);
            if (seat.gameId != 0 && listed.contains(seat.gameId) && weeks.contains(at.week)) {
                seat = {.bowler = seat.bowler};
            } else if (seat.gameId != 0) {
                m_seated.insert(seat.gameId);
            }
        }
    }

    void fillSide(const ImportedSide &side)
    {
        SeatId at{side.week, findTeam(m_league, side.team)};
        const bool known = m_before.weeks[at.week].sides[at.team].isStarted();
        for (; at.game < qMax(side.games.size(), qsizetype{m_league.gamesPerNight}); ++at.game) {
            QList<ImportedGame> cells = cellsThatFit(side.games.value(at.game), at.game);
            if (at.game >= m_league.gamesPerNight) {
                continue;
            }
            for (at.position = 0; at.position < m_league.teamSize && at.game > 0 && !known; ++at.position) {
                m_league.seat(at).bowler = m_league.place(at).seats[at.game - 1].bowler;
            }
            for (ImportedGame &cell : cells) {
                // An export spells out its absences: a blank there is a game still to be bowled.
                if (cell.attendance == Attendance::Blank && isBowled(cells) && cell.leagueDetails.isEmpty()) {
                    cell.attendance = Attendance::Absent;
                } else if (cell.attendance == Attendance::Absent) {
                    checkNotBowled(at, cell);
                }
            }
            if (known || !fillAsExported(at, cells)) {
                fillGame(at, cells, known);
            }
        }
    }

    /// False, having done nothing, unless each row names a position of its own.
    bool fillAsExported(SeatId at, const QList<ImportedGame> &cells)
    {
        QMap<int, const ImportedGame *> byPosition;
        for (const ImportedGame &cell : cells) {
            byPosition.insert(SeatDetails::fromText(cell.leagueDetails).position - 1, &cell);
        }
        if (byPosition.size() != m_league.teamSize || byPosition.firstKey() < 0 ||
            byPosition.lastKey() >= m_league.teamSize) {
            return false;
        }
        Week &week = m_league.weeks[at.week];
        for (at.position = 0; at.position < m_league.teamSize; ++at.position) {
            const ImportedGame &cell = *byPosition.value(at.position);
            const SeatDetails details = SeatDetails::fromText(cell.leagueDetails);
            enter(at, cell);
            week.sides[at.team].forfeits = week.sides[at.team].forfeits || details.forfeits;
            if (details.bowlsInAdvance) {
                m_league.place(at).advanceDate = cell.game.date;
            }
        }
        return true;
    }

    static bool isBowled(const QList<ImportedGame> &cells)
    {
        return std::ranges::count(cells, Attendance::Played, &ImportedGame::attendance) > 0;
    }

    /// A game that the file calls an absence, and that was not removed as a correction, is for the user to settle.
    void checkNotBowled(SeatId at, const ImportedGame &absence) const
    {
        for (at.position = 0; at.position < m_league.teamSize; ++at.position) {
            if (const Seat &seat = m_league.seat(at); seat.isStarted() && seat.bowler == absence.game.bowler) {
                throw disagreement(at, absence);
            }
        }
    }

    static Error disagreement(const SeatId &at, const ImportedGame &cell)
    {
        return errorOnLine(cell.line, tr("The league already has a different game %1 for %2 that week. Correct the "
                                         "file, or clear that game on the League page.")
                                          .arg(QString::number(at.game + 1), cell.game.bowler));
    }

    /// Blanks give way first, then vacancies, then absentees, who may be listed beside their substitutes.
    [[nodiscard]] QList<ImportedGame> cellsThatFit(QList<ImportedGame> cells, int game) const
    {
        const int room = game < m_league.gamesPerNight ? m_league.teamSize : 0;
        for (const Attendance spare : {Attendance::Blank, Attendance::Vacant, Attendance::Absent}) {
            for (qsizetype index = cells.size() - 1; index >= 0 && cells.size() > room; --index) {
                if (cells[index].attendance == spare) {
                    cells.removeAt(index);
                }
            }
        }
        if (cells.size() > room) {
            throw errorOnLine(cells.last().line,
                              room == 0
                                  ? tr("This league bowls only %n game(s) a night.", nullptr, m_league.gamesPerNight)
                                  : tr("A team of this league has only %n bowler(s).", nullptr, room));
        }
        return cells;
    }

    void fillGame(SeatId at, const QList<ImportedGame> &cells, bool known)
    {
        // A whole line-up seen for the first time is taken in the file's order; otherwise bowlers keep their positions.
        const bool keepPositions = known || at.game > 0 || cells.size() < m_league.teamSize;
        QList<int> open;
        QList<ImportedGame> newcomers = cells;
        for (at.position = 0; at.position < m_league.teamSize; ++at.position) {
            const Seat &seat = m_league.seat(at);
            const auto cell = std::ranges::find(newcomers, seat.bowler, bowlerOfCell);
            if (keepPositions && cell != newcomers.end()) {
                enter(at, *cell);
                newcomers.removeAt(cell - newcomers.begin());
            } else if (!seat.isStarted()) {
                open.append(at.position);
            }
        }
        for (const ImportedGame &cell : std::as_const(newcomers)) {
            if (!open.isEmpty()) {
                at.position = open.takeFirst();
                enter(at, cell);
            } else if (cell.attendance == Attendance::Played) {
                throw errorOnLine(
                    cell.line, tr("The league has another bowler's score in the place of %1.").arg(cell.game.bowler));
            }
        }
        // A regular who has no row in a game that the team bowled was absent.
        for (const int position : std::as_const(open)) {
            at.position = position;
            Seat &seat = m_league.seat(at);
            seat.absent = seat.absent || (isBowled(cells) && !known && !seat.isVacant());
        }
    }

    static QString bowlerOfCell(const ImportedGame &cell)
    {
        return cell.attendance == Attendance::Vacant ? QString() : cell.game.bowler;
    }

    void enter(const SeatId &at, const ImportedGame &cell)
    {
        Seat &seat = m_league.seat(at);
        // The club's record may hold more than the file: its balls, or a score that the user chose to keep.
        const GameRecord game = m_club.game(cell.game.id).value_or(cell.game);
        if (cell.attendance != Attendance::Played) {
            if (!seat.isStarted() && (cell.attendance != Attendance::Blank || seat.bowler != game.bowler)) {
                seat = {.bowler = bowlerOfCell(cell),
                        .absent = cell.attendance == Attendance::Absent && !game.bowler.isEmpty()};
            }
            return;
        }
        if (game.slot.league != 0 && game.slot.league != m_league.id) {
            throw errorOnLine(cell.line, tr("This game of %1 already counts in another league.").arg(game.bowler));
        }
        if (seat.isStarted() && seat.pins != game.score) {
            throw disagreement(at, cell);
        }
        const RecordId id = m_seated.contains(game.id) ? 0 : game.id;
        // The same game was entered in the window under another date: the record with more in it stays.
        if (!seat.balls.isEmpty() && game.balls.isEmpty()) {
            m_club.deleteGame(id);
            return;
        }
        seat = {.bowler = game.bowler, .pins = game.score, .gameId = id, .balls = game.balls};
    }

    ClubStore &m_club;
    League &m_league;
    const League m_before;
    const LeagueFile &m_file;
    /// The games that keep the seat they had.
    QSet<RecordId> m_seated;
};

void setHandicap(LeagueRules &rules, const QString &text)
{
    static const QRegularExpression form(u"^\\s*([0-9]{1,3})\\s*%?\\s*:\\s*([0-9]{1,3})\\s*$"_s);
    const QRegularExpressionMatch found = form.match(text);
    rules.handicapPercent = found.captured(1).toInt();
    rules.handicapBase = found.captured(2).toInt();
    if (!found.hasMatch() || rules.handicapPercent > LeagueRules::maxPercent || rules.handicapBase > perfectScore) {
        throw Error(
            LeagueFiller::tr("“%1” is not a handicap. Give a percentage up to 100 and a base up to 300, as in 90:220.")
                .arg(text));
    }
}

std::vector<ImportedGame> withClubSpellings(ClubStore &club, std::vector<ImportedGame> rows)
{
    QHash<QString, QString> spellings;
    for (ImportedGame &row : rows) {
        const QString key = nameKey(row.game.bowler);
        if (!spellings.contains(key)) {
            spellings.insert(key, club.spelling(row.game.bowler));
        }
        row.game.bowler = spellings.value(key);
    }
    return rows;
}

} // namespace

void importLeague(ClubStore &club, const QString &name, const QString &handicap, const std::vector<ImportedGame> &games)
{
    LeagueStore store(club);
    const LeagueFile file(withClubSpellings(club, games));
    RecordId id = store.find(name);
    const bool isNew = id == 0;
    if (isNew) {
        LeaguePlan plan;
        plan.name = tidyName(name);
        file.shape(plan);
        file.extend(plan);
        id = store.add(plan.create());
    }
    store.edit(id, [&](League &league) {
        LeaguePlan plan = LeaguePlan::of(league);
        if (!handicap.isEmpty()) {
            setHandicap(plan.rules, handicap);
        }
        file.extend(plan);
        plan.applyTo(league);
        importMatches(league, file);
        if (isNew) {
            scheduleUnlistedWeeks(league, file);
        }
        LeagueFiller(club, league, file).fill();
    });
}

int countRedatedGames(ClubStore &club, const std::vector<ImportedGame> &games)
{
    QSet<RecordId> matched;
    QHash<QString, QList<const ImportedGame *>> newByLeague;
    for (const ImportedGame &row : games) {
        if (row.game.id != 0) {
            matched.insert(row.game.id);
        } else if (row.game.score && !row.league.isEmpty()) {
            newByLeague[row.league].append(&row);
        }
    }
    int count = 0;
    for (const auto &[name, rows] : newByLeague.asKeyValueRange()) {
        const RecordId league = LeagueStore(club).find(name);
        if (league == 0) {
            continue;
        }
        // Scores, by week and bowler.
        QHash<std::pair<int, QString>, QList<int>> unmatched;
        club.forEachGame({.league = league}, [&](const GameRecord &game) {
            if (!matched.contains(game.id)) {
                unmatched[{game.slot.week, game.bowler}].append(game.score.value_or(0));
            }
        });
        for (const ImportedGame *row : std::as_const(rows)) {
            count += unmatched[{row->week, row->game.bowler}].removeOne(row->game.score.value_or(0)) ? 1 : 0;
        }
    }
    return count;
}

} // namespace gamenight::bowling
