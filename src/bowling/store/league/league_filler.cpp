#include "bowling/store/league/league_filler.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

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

    QSet<RecordId> fill()
    {
        releaseListedGames();
        for (const ImportedSide &side : m_file.sides()) {
            fillSide(side);
        }
        return m_untouched;
    }

private:
    using Attendance = ImportedGame::Attendance;

    /// The file says anew where its games belong. An undated score can be mistaken for that of a week which the file
    /// does not cover: that one stays.
    void releaseListedGames()
    {
        if (!m_before.isStarted()) {
            return;
        }
        QSet<RecordId> listed;
        QSet<int> weeks;
        for (const ImportedSide &side : m_file.sides()) {
            weeks.insert(side.week);
            for (const QList<ImportedCell> &cells : side.games) {
                for (const ImportedCell &cell : cells) {
                    listed.insert(cell.attendance == Attendance::Played ? cell.row->game.id : 0);
                }
            }
        }
        for (const SeatId &at : m_league.allSeats()) {
            Seat &seat = m_league.seat(at);
            if (seat.gameId != 0 && listed.contains(seat.gameId) && weeks.contains(at.week)) {
                seat = {.bowler = seat.bowler, .handicap = seat.handicap};
            } else if (seat.gameId != 0) {
                m_seated.insert(seat.gameId);
            }
        }
    }

    void fillSide(const ImportedSide &side)
    {
        SeatId at{side.week, side.team};
        const bool known = m_before.night(at.week).sides[at.team].isStarted();
        for (; at.game < qMax(side.games.size(), qsizetype{m_league.gamesPerNight}); ++at.game) {
            QList<ImportedCell> cells = cellsThatFit(side.games.value(at.game), at.game);
            if (at.game >= m_league.gamesPerNight) {
                continue;
            }
            for (at.position = 0; at.position < m_league.teamSize && at.game > 0 && !known; ++at.position) {
                m_league.seat(at).bowler = m_league.place(at).seats[at.game - 1].bowler;
            }
            for (ImportedCell &cell : cells) {
                // An export spells out its absences: a blank there is a game still to be bowled.
                if (cell.attendance == Attendance::Blank && isBowled(cells) && cell.row->leagueDetails.isEmpty()) {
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
    bool fillAsExported(SeatId at, const QList<ImportedCell> &cells)
    {
        QMap<int, const ImportedCell *> byPosition;
        for (const ImportedCell &cell : cells) {
            byPosition.insert(cell.details.position - 1, &cell);
        }
        if (byPosition.size() != m_league.teamSize || byPosition.firstKey() < 0 ||
            byPosition.lastKey() >= m_league.teamSize) {
            return false;
        }
        Week &week = m_league.night(at.week);
        for (at.position = 0; at.position < m_league.teamSize; ++at.position) {
            const ImportedCell &cell = *byPosition.value(at.position);
            const SeatDetails &details = cell.details;
            enter(at, cell);
            week.sides[at.team].forfeits = week.sides[at.team].forfeits || details.forfeits;
            week.sides[at.team].adjustments = details.adjustments;
            week.sides[at.team].adjustments.removeIf(
                [this](const Adjustment &adjustment) { return adjustment.game >= m_league.gamesPerNight; });
            m_league.seat(at).handicap = details.handicap;
            if (details.bowlsInAdvance) {
                m_league.place(at).advanceDate = cell.row->game.date;
            }
        }
        return true;
    }

    static bool isBowled(const QList<ImportedCell> &cells)
    {
        return std::ranges::count(cells, Attendance::Played, &ImportedCell::attendance) > 0;
    }

    /// A game that the file calls an absence, and that was not removed as a correction, is for the user to settle.
    void checkNotBowled(SeatId at, const ImportedCell &absence) const
    {
        for (at.position = 0; at.position < m_league.teamSize; ++at.position) {
            if (const Seat &seat = m_league.seat(at); seat.isStarted() && seat.bowler == absence.bowler) {
                throw disagreement(at, absence);
            }
        }
    }

    static Error disagreement(const SeatId &at, const ImportedCell &cell)
    {
        return errorOnLine(cell.row->line,
                           tr("The league already has a different game %1 for %2 that week. Correct the "
                              "file, or clear that game on the League page.")
                               .arg(QString::number(at.game + 1), cell.row->game.bowler));
    }

    /// Blanks give way first, then vacancies, then absentees, who may be listed beside their substitutes.
    [[nodiscard]] QList<ImportedCell> cellsThatFit(QList<ImportedCell> cells, int game) const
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
            throw errorOnLine(cells.last().row->line,
                              room == 0
                                  ? tr("This league bowls only %n game(s) a night.", nullptr, m_league.gamesPerNight)
                                  : tr("A team of this league has only %n bowler(s).", nullptr, room));
        }
        return cells;
    }

    void fillGame(SeatId at, const QList<ImportedCell> &cells, bool known)
    {
        // A whole line-up seen for the first time is taken in the file's order; otherwise bowlers keep their positions.
        const bool keepPositions = known || at.game > 0 || cells.size() < m_league.teamSize;
        QList<int> open;
        QList<ImportedCell> newcomers = cells;
        for (at.position = 0; at.position < m_league.teamSize; ++at.position) {
            const Seat &seat = m_league.seat(at);
            const auto cell = std::ranges::find(newcomers, seat.bowler, &ImportedCell::bowler);
            if (keepPositions && cell != newcomers.end()) {
                enter(at, *cell);
                newcomers.removeAt(cell - newcomers.begin());
            } else if (!seat.isStarted()) {
                open.append(at.position);
            }
        }
        for (const ImportedCell &cell : std::as_const(newcomers)) {
            if (!open.isEmpty()) {
                at.position = open.takeFirst();
                enter(at, cell);
            } else if (cell.attendance == Attendance::Played) {
                throw errorOnLine(
                    cell.row->line,
                    tr("The league has another bowler's score in the place of %1.").arg(cell.row->game.bowler));
            }
        }
        // A regular who has no row in a game that the team bowled was absent.
        for (const int position : std::as_const(open)) {
            at.position = position;
            Seat &seat = m_league.seat(at);
            seat.absent = seat.absent || (isBowled(cells) && !known && !seat.isVacant());
        }
    }

    void enter(const SeatId &at, const ImportedCell &cell)
    {
        Seat &seat = m_league.seat(at);
        const ImportedGame &row = *cell.row;
        if (cell.attendance != Attendance::Played) {
            if (!seat.isStarted() && (cell.attendance != Attendance::Blank || seat.bowler != cell.bowler)) {
                seat = {.bowler = cell.bowler,
                        .absent = cell.attendance == Attendance::Absent && cell.bowler != BowlerId::None};
            }
            return;
        }
        // The club's record may hold more than the file: its balls, or a score that the user chose to keep.
        const std::optional<GameRecord> stored = row.isNew ? std::nullopt : m_club.game(row.game.id);
        const GameRecord &game = stored ? *stored : row.game;
        if (game.slot.league != 0 && game.slot.league != m_league.id) {
            throw errorOnLine(row.line, tr("This game of %1 already counts in another league.").arg(game.bowler));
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
        const BowlerId bowler = stored && !game.bowler.isEmpty() && game.bowler != m_league.nameOf(cell.bowler)
                                    ? m_league.enrol(game.bowler)
                                    : cell.bowler;
        seat = {bowler, false, seat.bowler == bowler ? seat.handicap : std::nullopt, game.score, id, game.balls};
        // An export that names the night apart means its game to have no date.
        if (!game.date.isValid() && m_league.dateOf(at).isValid() && !cell.details.night.isValid()) {
            m_club.setDate(id, m_league.dateOf(at));
        }
        if (id != 0 && row.isNew) {
            m_untouched.insert(id);
        }
    }

    ClubStore &m_club;
    League &m_league;
    const League m_before;
    const LeagueFile &m_file;
    /// The games that keep the seat they had.
    QSet<RecordId> m_seated;
    QSet<RecordId> m_untouched;
};

} // namespace

QSet<RecordId> fillLeague(ClubStore &club, League &league, const LeagueFile &file)
{
    return LeagueFiller(club, league, file).fill();
}

} // namespace gamenight::bowling
