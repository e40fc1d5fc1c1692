#include "bowling/store/import/game_reader.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "bowling/store/import/ball_reader.h"
#include "bowling/store/import/cross_table.h"
#include "bowling/store/import/row_facts.h"
#include "bowling/store/import/row_kinds.h"
#include "bowling/store/import/row_totals.h"
#include "bowling/store/table/cells.h"

#include <algorithm>
#include <span>

namespace gamenight::bowling {

namespace {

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
        , m_totals(table, layout)
        , m_sheet(choices.sheet)
        , m_hasBalls(layout.hasBalls())
        , m_hasTitles(takesNightFromTitles(layout))
        , m_isCrossTable(layout.has(Role::ScoreOfDate) || layout.has(Role::ScoreOfBowler))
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
            m_totals.check(row, added);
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
                takeBalls(row, *balls, m_read.games.emplace_back(shared));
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

    void takeBalls(int row, const BallReader::Result &balls, ImportedGame &entry)
    {
        const QStringView recorded = m_cells.at(Role::Score);
        const int score = balls.game.isEmpty() ? balls.total.value_or(0) : balls.game.score();
        const std::optional<int> total = saysNothing(recorded) ? balls.total : wholeNumber(recorded);
        if (!total && !saysNothing(recorded)) {
            throw Error(tr("“%1” is not a score.").arg(quotable(recorded)));
        }
        if (total && !m_totals.agrees(row, *total, score, 1)) {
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

    const CellTable &m_table;
    const Layout &m_layout;
    GamesRead &m_read;
    RowCells m_cells;
    RowKinds m_kinds;
    RowFacts m_facts;
    BallReader m_balls;
    RowTotals m_totals;
    int m_sheet;
    bool m_hasBalls;
    bool m_hasTitles;
    bool m_isCrossTable;
    int m_score;
    std::vector<int> m_series;
    std::vector<HeadedColumn> m_headed;
    QString m_defaultBowler;
};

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
