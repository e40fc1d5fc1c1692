#include "bowling/store/import/game_reader.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "bowling/store/import/ball_reader.h"
#include "bowling/store/import/cross_table.h"
#include "bowling/store/import/row_facts.h"
#include "bowling/store/import/row_kinds.h"
#include "bowling/store/table/cells.h"

#include <algorithm>
#include <map>
#include <span>

namespace gamenight::bowling {

namespace {

void markAs(ImportedGame &entry, ImportedGame::Attendance attendance)
{
    entry.attendance = attendance;
    entry.game.score.reset();
    entry.game.balls.clear();
    if (attendance == ImportedGame::Attendance::Vacant) {
        entry.game.bowler.clear();
    }
}

/// Reads the rows of one list of bowlers into games.
class RowReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RowReader)
    using Role = Column::Role;
    using Attendance = ImportedGame::Attendance;

public:
    RowReader(const CellTable &table, const Layout &layout, const SheetChoices &choices, GamesRead &read)
        : m_table(table)
        , m_layout(layout)
        , m_read(read)
        , m_cells(table, layout)
        , m_kinds(table, layout, m_cells)
        , m_facts(layout, m_cells, choices.dateOrder)
        , m_balls(table, layout)
        , m_sheet(choices.sheet)
        , m_hasBalls(layout.hasBalls())
        , m_hasTitles(takesNightFromTitles(layout))
        , m_isCrossTable(layout.has(Role::ScoreOfDate) || layout.has(Role::ScoreOfBowler))
        , m_hasProvedTotal(layout.has(Role::Total) && layout.basis(layout.find(Role::Total)) == Basis::Arithmetic)
        , m_score(layout.find(Role::Score))
        , m_series(layout.findAll(Role::SeriesGame))
        , m_defaultBowler(layout.hasBowlers() ? QString() : tidyName(choices.bowler))
    {
        read.repeatsDates = read.repeatsDates || m_cells.repeatsDates();
        if (const auto label = m_hasTitles ? readNightLabel(table.name()) : std::nullopt) {
            attemptOn(0, [&] { m_facts.startNight(*label); });
        }
        for (int column = 0; column < layout.size(); ++column) {
            if (layout.at(column).role == Role::ScoreOfDate || layout.at(column).role == Role::ScoreOfBowler) {
                const ColumnHeading heading = columnHeading(table, layout.headerRow, column);
                attemptOn(heading.row, [&] { readHeading(column, heading); });
            }
        }
    }

    void read(int row)
    {
        attemptOn(row, [&] {
            if (const auto label = m_hasTitles ? readNightTitle(m_table, m_layout, row) : std::nullopt) {
                m_facts.startNight(*label);
            } else if (row > m_layout.headerRow) {
                readRow(row);
            }
        });
    }

private:
    /// What a column's heading says of its games.
    struct HeadedColumn
    {
        int column = 0;
        int number = 0;
        QDate date{};
        int week = 0;
        RowKinds::Who who{};
    };

    template <typename Work>
    void attemptOn(int row, Work work)
    {
        const size_t before = m_read.games.size();
        try {
            work();
        } catch (const Error &error) {
            m_read.games.resize(before);
            m_read.problems.push_back({m_table.line(row), error.message(), m_sheet});
        }
    }

    /// A column whose heading is a problem is not read.
    void readHeading(int column, const ColumnHeading &heading)
    {
        if (saysNothing(heading.text)) {
            throw Error(tr("Column %1 has no heading. Write the date or the name above each column of games, "
                           "and “Total” above a sum.")
                            .arg(column + 1));
        }
        HeadedColumn headed{column, heading.number};
        if (m_layout.at(column).role == Role::ScoreOfBowler) {
            headed.who = m_kinds.who(heading.text);
        } else {
            const NightLabel label = readNightLabel(heading.text).value_or(NightLabel{heading.text.toString()});
            headed.date = m_facts.date(label.date, readDate(label.date));
            headed.week = label.week;
        }
        if (!headed.who.isFigures) {
            m_headed.push_back(headed);
        }
    }

    RowKinds::Who whoOfRow()
    {
        RowKinds::Who who = m_kinds.who(m_cells.at(Role::Bowler));
        if (const QStringView first = m_cells.at(Role::FirstName); !first.isEmpty()) {
            const RowKinds::Who given = m_kinds.who(first);
            const bool isPerson = given.attendance == Attendance::Played && who.attendance != Attendance::Absent;
            who.name =
                QString(m_cells.name(first) + u' ' + (isPerson ? m_cells.name(m_cells.at(Role::Bowler)) : who.name))
                    .trimmed();
            who.attendance = isPerson ? Attendance::Played : std::max(given.attendance, who.attendance);
        }
        who.name = who.name.isEmpty() ? m_defaultBowler : who.name;
        return who;
    }

    void readRow(int row)
    {
        const RowKinds::Kind kind = m_kinds.kindOf(row);
        if (kind == RowKinds::Kind::Figures) {
            m_read.figureRows.push_back({m_sheet, m_table.line(row)});
        }
        if (kind != RowKinds::Kind::Games) {
            return;
        }
        m_cells.moveTo(row);
        const RowKinds::Who who = whoOfRow();
        ImportedGame shared{.line = m_table.line(row), .game = {.bowler = who.name}, .sheet = m_sheet};
        shared.game.rules = m_facts.rules();
        shared.game.number = std::max(0, wholeNumber(m_cells.at(Role::GameNumber)).value_or(0));
        const size_t first = m_read.games.size();
        readScores(row, shared);

        const std::span added = std::span(m_read.games).subspan(first);
        // In a league's file, a bowler's row without scores is an absence.
        const bool isSeat = !m_cells.at(Role::Team).isEmpty() && m_cells.week() > 0 &&
                            (!who.name.isEmpty() || who.attendance == Attendance::Vacant);
        const auto isBlank = [](const ImportedGame &entry) { return entry.attendance == Attendance::Blank; };
        if (!isSeat && std::ranges::all_of(added, isBlank)) {
            m_read.games.resize(first);
            return;
        }
        for (ImportedGame &entry : added) {
            describe(row, who, entry);
        }
        if (!m_isCrossTable) {
            checkTotal(row, added);
        }
    }

    void readScores(int row, const ImportedGame &shared)
    {
        const auto add = [&](int column, QStringView text, int number) -> ImportedGame & {
            ImportedGame &entry = m_read.games.emplace_back(shared);
            // A score that is merged over several rows counts once.
            readScore(m_table.type(row, column) == CellType::Merged ? QStringView() : text, entry);
            entry.game.number = number > 0 ? number : shared.game.number;
            return entry;
        };
        for (const HeadedColumn &headed : m_headed) {
            if (const QStringView text = m_table.cell(row, headed.column); !saysNothing(text)) {
                ImportedGame &entry = add(headed.column, text, headed.number);
                entry.game.date = headed.date;
                entry.week = headed.week;
                entry.game.bowler = headed.who.name.isEmpty() ? shared.game.bowler : headed.who.name;
                if (headed.who.attendance != Attendance::Played) {
                    markAs(entry, headed.who.attendance);
                }
            }
        }
        for (const int column : m_series) {
            add(column, m_table.cell(row, column), m_layout.at(column).number);
        }
        if (const QStringView list = m_cells.own(row, Role::Scores); !list.isEmpty() && !saysNothing(list)) {
            int number = 0;
            for (const QStringView text : splitScores(list)) {
                add(m_layout.find(Role::Scores), text, ++number);
            }
        } else if (m_series.empty() && !m_isCrossTable) {
            const auto balls = m_hasBalls ? std::optional(m_balls.read(row, shared.game.rules)) : std::nullopt;
            if (balls && (!balls->game.isEmpty() || balls->total)) {
                takeBalls(*balls, m_read.games.emplace_back(shared));
            } else {
                add(m_score, m_table.cell(row, m_score), 0);
            }
        }
    }

    void readScore(QStringView text, ImportedGame &entry)
    {
        if (const auto score = wholeNumber(text)) {
            if (*score < 0 || *score > perfectScore) {
                throw Error(tr("A game cannot score %1: scores run from 0 to %2.").arg(*score).arg(perfectScore));
            }
            entry.game.score = score;
        } else if (saysNothing(text)) {
            entry.attendance = Attendance::Blank;
        } else if (const auto mark = m_kinds.marked(text)) {
            entry.attendance = *mark;
        } else {
            throw Error(tr("“%1” is not a score.").arg(quotable(text)));
        }
    }

    /// Whether a total is these pins, with or without the row's handicap for one game or for each.
    [[nodiscard]] bool agrees(int total, int pins, int games) const
    {
        const qint64 handicap = wholeNumber(m_cells.at(Role::Handicap)).value_or(0);
        return total == pins || total == pins + handicap || total == pins + handicap * games;
    }

    void takeBalls(const BallReader::Result &balls, ImportedGame &entry)
    {
        const QStringView recorded = m_cells.at(Role::Score);
        const int score = balls.game.isEmpty() ? balls.total.value_or(0) : balls.game.score();
        const std::optional<int> total = saysNothing(recorded) ? balls.total : wholeNumber(recorded);
        if (!total && !saysNothing(recorded)) {
            throw Error(tr("“%1” is not a score.").arg(quotable(recorded)));
        }
        if (total && !agrees(*total, score, 1)) {
            throw Error(tr("The total is %1, but the balls add up to %2.").arg(*total).arg(score));
        }
        entry.game.balls = toLosslessMarks(balls.game);
        entry.game.score = score;
    }

    void describe(int row, const RowKinds::Who &who, ImportedGame &entry)
    {
        const QDate headedDate = entry.game.date;
        const int headedWeek = entry.week;
        m_facts.describe(entry);
        entry.game.date = headedDate.isValid() ? headedDate : entry.game.date;
        entry.week = headedWeek != 0 ? headedWeek : entry.week;
        const Attendance said =
            who.attendance != Attendance::Played ? who.attendance : m_kinds.flagged(row, entry.game.number);
        if (said != Attendance::Played) {
            markAs(entry, said);
        }
        try {
            entry.enteringAverage = m_facts.enteringAverage();
        } catch (const Error &error) {
            if (m_read.leagueProblems.empty() || m_read.leagueProblems.back().line != entry.line) {
                m_read.leagueProblems.push_back({entry.line, error.message(), m_sheet});
            }
        }
    }

    /// The blind score of a bowler who missed part of the night: the total with handicap counts it, and the scratch
    /// total does not.
    [[nodiscard]] std::optional<int> blindScore(int row, std::span<const ImportedGame> night, int missing,
                                                int pins) const
    {
        const auto countsAll = [&](int column) {
            const int figure = wholeNumber(m_table.cell(row, column)).value_or(0);
            return figure > pins && agrees(figure, pins, static_cast<int>(night.size()));
        };
        const auto isMissing = [&](const ImportedGame &entry) {
            const auto isEqual = [&](const ImportedGame &other) { return other.game.score == entry.game.score; };
            return entry.game.score.value_or(0) * std::ranges::count_if(night, isEqual) == missing;
        };
        const auto blind = std::ranges::find_if(night, isMissing);
        return blind != night.end() && std::ranges::any_of(m_layout.findAll(Basis::WithHandicap), countsAll)
                   ? blind->game.score
                   : std::nullopt;
    }

    void checkTotal(int row, std::span<ImportedGame> night) const
    {
        const std::optional<int> total = wholeNumber(m_cells.at(Role::Total));
        int pins = 0;
        int played = 0;
        for (const ImportedGame &entry : night) {
            if (!total || entry.attendance == Attendance::Absent || entry.attendance == Attendance::Vacant) {
                return;
            }
            pins += entry.game.score.value_or(0);
            played += entry.game.score ? 1 : 0;
        }
        if (!total || agrees(*total, pins, played)) {
            return;
        }
        // League programs print a blind score in a game, and count none of it in the series.
        const std::optional<int> blind = blindScore(row, night, pins - *total, pins);
        if (!m_hasProvedTotal || (total != 0 && !blind)) {
            throw Error(tr("The total is %1, but the games add up to %2.").arg(*total).arg(pins));
        }
        for (ImportedGame &entry : night) {
            if (total == 0 || entry.game.score == blind) {
                markAs(entry, Attendance::Absent);
            }
        }
    }

    const CellTable &m_table;
    const Layout &m_layout;
    GamesRead &m_read;
    RowCells m_cells;
    RowKinds m_kinds;
    RowFacts m_facts;
    BallReader m_balls;
    int m_sheet;
    bool m_hasBalls;
    bool m_hasTitles;
    bool m_isCrossTable;
    bool m_hasProvedTotal;
    int m_score;
    std::vector<int> m_series;
    std::vector<HeadedColumn> m_headed;
    QString m_defaultBowler;
};

/// A night of two or more games, all 0, is how many secretaries write an absence.
void markNightsOfZeros(std::span<ImportedGame> games, bool rowIsNight)
{
    using Night = std::tuple<QString, QDate, int, int>;
    const auto nightOf = [rowIsNight](const ImportedGame &entry) {
        return Night(entry.game.bowler, entry.game.date, entry.week, rowIsNight ? entry.line : 0);
    };
    std::map<Night, int> zeros;
    for (const ImportedGame &entry : games) {
        if (entry.game.score == 0) {
            ++zeros[nightOf(entry)];
        }
    }
    for (const ImportedGame &entry : zeros.empty() ? games.first(0) : games) {
        if (entry.game.score > 0) {
            zeros.erase(nightOf(entry));
        }
    }
    for (ImportedGame &entry : games) {
        if (entry.game.score == 0 && zeros[nightOf(entry)] > 1) {
            markAs(entry, ImportedGame::Attendance::Absent);
        }
    }
}

} // namespace

void readGames(const CellTable &table, const Layout &layout, const SheetChoices &choices, GamesRead &read,
               const Progress &progress)
{
    constexpr int rowsBetweenReports = 1024;
    const size_t first = read.games.size();
    for (const Layout &list : layout.blocks()) {
        RowReader reader(table, list, choices, read);
        for (int row = 0; row < table.rowCount(); ++row) {
            if (progress && row % rowsBetweenReports == 0) {
                progress(static_cast<double>(row) / table.rowCount());
            }
            reader.read(row);
        }
    }
    if (!layout.isExport()) {
        markNightsOfZeros(std::span(read.games).subspan(first),
                          layout.findAll(Column::Role::SeriesGame).size() > 1 || layout.has(Column::Role::Scores));
    }
}

} // namespace gamenight::bowling
