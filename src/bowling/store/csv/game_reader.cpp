#include "bowling/store/csv/game_reader.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "bowling/store/club_store.h"
#include "bowling/store/csv/ball_reader.h"
#include "bowling/store/csv/cross_table.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Reads rows into games. A file repeats few names and dates many times, so each is worked out once.
class RowReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RowReader)
    using Role = Column::Role;
    using Attendance = ImportedGame::Attendance;

public:
    RowReader(const CellTable &table, const Layout &layout, const QString &defaultBowler)
        : m_table(table)
        , m_layout(layout)
        , m_balls(table, layout)
        , m_hasBalls(layout.hasBalls())
        , m_hasMergedCells(layout.hasLeagueColumns() && !layout.has(Role::League))
        , m_hasSplitDate(layout.has(Role::Day) && !layout.has(Role::Date))
        , m_isCrossTable(layout.has(Role::ScoreOfDate) || layout.has(Role::ScoreOfBowler))
        , m_series(layout.findAll(Role::SeriesGame))
        , m_defaultBowler(layout.hasBowlers() ? QString() : tidyName(defaultBowler))
    {
        m_rowAbove.fill(-1);
        for (size_t role = 0; role < m_columns.size(); ++role) {
            m_columns[role] = layout.find(static_cast<Role>(role));
        }
    }

    /// Day and month are told apart by the dates that can be read only one way.
    std::optional<DateDoubt> settleDateOrder(std::optional<DateOrder> given)
    {
        std::optional<DateDoubt> doubt;
        int dayFirstOnly = 0;
        int monthFirstOnly = 0;
        const auto weigh = [&](int row, QStringView text) {
            const DateReadings readings = dateReadings(text);
            dayFirstOnly += readings.isDate() && !readings.monthFirst.isValid() ? 1 : 0;
            monthFirstOnly += readings.isDate() && !readings.dayFirst.isValid() ? 1 : 0;
            if (!doubt && readings.isAmbiguous()) {
                doubt = {m_table.line(row), quotable(text), readings};
            }
        };
        for (const int column : m_layout.findAll(Role::ScoreOfDate)) {
            const ColumnHeading heading = columnHeading(m_table, m_layout.headerRow, column);
            weigh(heading.row, heading.text);
        }
        for (int row = m_layout.headerRow + 1; row < m_table.rowCount(); ++row) {
            weigh(row, cell(row, Role::Date));
        }
        m_order = given.value_or(monthFirstOnly > dayFirstOnly ? DateOrder::MonthFirst : DateOrder::DayFirst);
        return (dayFirstOnly > 0) != (monthFirstOnly > 0) ? std::nullopt : doubt;
    }

    /// After the dates' order is settled. A column whose heading is a problem is not read.
    std::vector<ImportProblem> readHeadings()
    {
        std::vector<ImportProblem> problems;
        for (int column = 0; column < std::ssize(m_layout.columns); ++column) {
            const Role role = m_layout.at(column).role;
            if (role != Role::ScoreOfDate && role != Role::ScoreOfBowler) {
                continue;
            }
            const ColumnHeading heading = columnHeading(m_table, m_layout.headerRow, column);
            try {
                if (saysNothing(heading.text)) {
                    throw Error(tr("Column %1 has no heading. Write the date or the name above each column of games, "
                                   "and “Total” above a sum.")
                                    .arg(column + 1));
                }
                m_headed.push_back(role == Role::ScoreOfDate
                                       ? HeadedColumn{column, heading.number, date(heading.text), {}}
                                       : HeadedColumn{column, heading.number, {}, name(heading.text)});
            } catch (const Error &error) {
                problems.push_back({m_table.line(heading.row), error.message()});
            }
        }
        return problems;
    }

    /// Throws Error for a bad row, of which some games may have been added.
    void read(int row, std::vector<ImportedGame> &games)
    {
        if (isNoGame(row)) {
            return;
        }
        followMergedCells(row);
        const size_t first = games.size();
        ImportedGame entry;
        entry.line = m_table.line(row);
        entry.game.bowler = bowler(row);
        entry.game.rules = rules(cell(row, Role::Rules));
        if (m_isCrossTable) {
            readAcross(row, entry, games);
            return;
        }
        if (m_series.empty()) {
            readSingle(row, games.emplace_back(std::move(entry)));
        } else {
            readSeries(row, entry, games);
        }
        const auto added = games.begin() + static_cast<std::ptrdiff_t>(first);
        const bool blank =
            std::all_of(added, games.end(), [](const auto &game) { return game.attendance == Attendance::Blank; });
        // In a league's file, a bowler's row without scores is an absence.
        if (blank &&
            (cell(row, Role::Team).isEmpty() || added->game.bowler.isEmpty() || !weekIn(cell(row, Role::Week)))) {
            games.resize(first);
            return;
        }
        std::for_each(added, games.end(), [&](ImportedGame &game) { describe(row, game); });
    }

private:
    /// What a column's heading says of its games.
    struct HeadedColumn
    {
        int column = 0;
        int number = 0;
        QDate date;
        QString bowler;
    };

    [[nodiscard]] QStringView cell(int row, Role role) const
    {
        const auto index = static_cast<size_t>(role);
        return m_table.cell(row == m_filledRow && m_rowAbove[index] >= 0 ? m_rowAbove[index] : row, m_columns[index]);
    }

    /// A league's sheet often gives the week and the team only on the first of their rows. A file with a league column
    /// is left as it is: its rows without a team are practice games.
    void followMergedCells(int row)
    {
        if (!m_hasMergedCells) {
            return;
        }
        const auto own = [&](Role role) { return m_table.cell(row, m_columns[static_cast<size_t>(role)]); };
        const auto differs = [&](Role role) { return !own(role).isEmpty() && own(role) != cell(m_filledRow, role); };
        const bool otherNight = differs(Role::Date) || differs(Role::Month) || differs(Role::Day);
        const bool sameWeek = own(Role::Week).isEmpty() && !otherNight;
        const bool sameTeam = own(Role::Team).isEmpty() && !otherNight;
        for (const auto &[role, same] : {std::pair(Role::Week, sameWeek),
                                         {Role::Date, sameWeek},
                                         {Role::Year, sameWeek},
                                         {Role::Month, sameWeek},
                                         {Role::Day, sameWeek},
                                         {Role::Team, sameTeam},
                                         {Role::Opponent, sameTeam}}) {
            if (!same || !own(role).isEmpty()) {
                m_rowAbove[static_cast<size_t>(role)] = row;
            }
        }
        m_filledRow = row;
    }

    template <typename Value, typename Compute>
    static const Value &cached(QHash<QStringView, Value> &cache, QStringView text, Compute compute)
    {
        const auto found = cache.constFind(text);
        return found != cache.constEnd() ? *found : *cache.insert(text, compute(text));
    }

    DateReadings dateReadings(QStringView text) { return cached(m_dates, text, readDate); }
    QString word(QStringView text) { return cached(m_words, text, keyword); }
    QString settings(QStringView text)
    {
        return cached(m_settings, text, [](QStringView raw) { return raw.toString().simplified().toLower(); });
    }
    QString name(QStringView text)
    {
        return cached(m_names, text, [](QStringView raw) { return tidyName(unguardFormula(raw).toString()); });
    }

    QString bowler(int row)
    {
        const QString last = name(cell(row, Role::Bowler));
        const QStringView first = cell(row, Role::FirstName);
        if (first.isEmpty()) {
            return last.isEmpty() ? m_defaultBowler : last;
        }
        return QString(name(first) + u' ' + last).trimmed();
    }

    /// A note on a line of its own, the header again, or a row of sums.
    bool isNoGame(int row)
    {
        static const QStringList sums =
            u"total totals totaux grandtotal totalgeneral subtotal soustotal teamtotal totalequipe sum somme average "
            "averages avg moyenne moyennes"_s.split(u' ');
        int column = 0;
        while (m_table.cell(row, column).isEmpty()) {
            ++column;
        }
        const QStringView lead = m_table.cell(row, column);
        if (m_table.width(row) == 1 && m_table.columnCount() > 1 && !wholeNumber(lead)) {
            return true;
        }
        const int last = m_table.width(row) - 1;
        if (m_layout.headerRow >= 0 && lead == m_table.cell(m_layout.headerRow, column) && last > column &&
            m_table.cell(row, last) == m_table.cell(m_layout.headerRow, last) && !wholeNumber(lead)) {
            return true;
        }
        // Sums have no date and no rules, which a bowler named Total would.
        return !dateReadings(cell(row, Role::Date)).isDate() && cell(row, Role::Rules).isEmpty() &&
               (sums.contains(word(lead)) || sums.contains(word(cell(row, Role::Bowler)))) &&
               !readSplitDate(cell(row, Role::Year), cell(row, Role::Month), cell(row, Role::Day)).isValid();
    }

    Rules rules(QStringView text)
    {
        // Under "Scoring", a league may say instead whether handicaps count.
        static const QRegularExpression standard(u"standard|classi|tradition|normal|regular|tenpin|scratch|handicap"_s);
        if (saysNothing(text)) {
            return Rules::Standard;
        }
        return cached(m_rules, text, [](QStringView raw) {
            const QString given = keyword(raw);
            if (given.contains("currentframe"_L1) || given.contains("parcarreau"_L1)) {
                return Rules::CurrentFrame;
            }
            if (given.contains("notap"_L1)) {
                return Rules::NoTap;
            }
            if (!standard.match(given).hasMatch()) {
                throw Error(
                    tr("“%1” is not a way of scoring. Write one of: %2.").arg(quotable(raw), rulesIds().join(", "_L1)));
            }
            return Rules::Standard;
        });
    }

    bool saysVacant(QStringView text)
    {
        static const QStringList words = u"vacant vacante vacancy vacance vac placevacante"_s.split(u' ');
        return words.contains(word(text));
    }

    void readScore(QStringView text, ImportedGame &entry)
    {
        // Some secretaries write the absentee's score after an "a".
        static const QRegularExpression absent(uR"(^(\d*(a|abs|absente?|blind)\d*|b)$)"_s);
        if (const auto score = wholeNumber(text)) {
            if (*score < 0 || *score > perfectScore) {
                throw Error(tr("A game cannot score %1: scores run from 0 to %2.").arg(*score).arg(perfectScore));
            }
            entry.game.score = score;
        } else if (saysNothing(text)) {
            entry.attendance = Attendance::Blank;
        } else if (absent.match(word(text)).hasMatch()) {
            entry.attendance = Attendance::Absent;
        } else if (saysVacant(text)) {
            entry.attendance = Attendance::Vacant;
        } else {
            throw Error(tr("“%1” is not a score.").arg(quotable(text)));
        }
    }

    /// Whether a total is these pins, with or without the row's handicap for one game or for each.
    [[nodiscard]] bool agrees(int row, int total, int pins, int games) const
    {
        const qint64 handicap = wholeNumber(cell(row, Role::Handicap)).value_or(0);
        return total == pins || total == pins + handicap || total == pins + handicap * games;
    }

    void readSingle(int row, ImportedGame &entry)
    {
        entry.game.number = gameNumber(row);
        const QStringView recorded = cell(row, Role::Score);
        const auto balls = m_hasBalls ? std::optional(m_balls.read(row, entry.game.rules)) : std::nullopt;
        if (!balls || (balls->game.isEmpty() && !balls->total)) {
            readScore(recorded, entry);
            return;
        }
        const int score = balls->game.isEmpty() ? balls->total.value_or(0) : balls->game.score();
        const std::optional<int> total = saysNothing(recorded) ? balls->total : wholeNumber(recorded);
        if (!total && !saysNothing(recorded)) {
            throw Error(tr("“%1” is not a score.").arg(quotable(recorded)));
        }
        if (total && !agrees(row, *total, score, 1)) {
            throw Error(tr("The total is %1, but the balls add up to %2.").arg(*total).arg(score));
        }
        entry.game.balls = toLosslessMarks(balls->game);
        entry.game.score = score;
    }

    void readSeries(int row, const ImportedGame &shared, std::vector<ImportedGame> &games)
    {
        int pins = 0;
        int played = 0;
        bool standIn = false;
        for (const int column : m_series) {
            ImportedGame &entry = games.emplace_back(shared);
            entry.game.number = m_layout.at(column).number;
            readScore(m_table.cell(row, column), entry);
            pins += entry.game.score.value_or(0);
            played += entry.game.score ? 1 : 0;
            standIn = standIn || entry.attendance == Attendance::Absent || entry.attendance == Attendance::Vacant;
        }
        const auto total = wholeNumber(cell(row, Role::Score));
        if (total && !standIn && !agrees(row, *total, pins, played)) {
            throw Error(tr("The total is %1, but the games add up to %2.").arg(*total).arg(pins));
        }
    }

    void readAcross(int row, const ImportedGame &shared, std::vector<ImportedGame> &games)
    {
        for (const HeadedColumn &headed : m_headed) {
            const QStringView score = m_table.cell(row, headed.column);
            if (saysNothing(score)) {
                continue;
            }
            ImportedGame &entry = games.emplace_back(shared);
            readScore(score, entry);
            describe(row, entry);
            entry.game.number = headed.number > 0 ? headed.number : gameNumber(row);
            if (headed.date.isValid()) {
                entry.game.date = headed.date;
            } else {
                entry.game.bowler = headed.bowler;
            }
        }
    }

    [[nodiscard]] int gameNumber(int row) const
    {
        return std::max(0, wholeNumber(cell(row, Role::GameNumber)).value_or(0));
    }

    /// 3, "Week 3" or "S3".
    std::optional<int> weekIn(QStringView text)
    {
        static const QRegularExpression numbered(uR"(^[a-z]*(\d{1,4})$)"_s);
        if (const auto week = wholeNumber(text); week || text.isEmpty()) {
            return week;
        }
        return wholeNumber(numbered.match(word(text)).captured(1));
    }

    QDate date(QStringView text)
    {
        const DateReadings readings = dateReadings(text);
        if (readings.in(m_order).isValid() || saysNothing(text)) {
            return readings.in(m_order);
        }
        if (!readings.isDate()) {
            throw Error(tr("“%1” is not a date. Write it with its year, like 2026-03-17.").arg(quotable(text)));
        }
        throw Error(m_order == DateOrder::DayFirst
                        ? tr("“%1” is not a date when the day comes first.").arg(quotable(text))
                        : tr("“%1” is not a date when the month comes first.").arg(quotable(text)));
    }

    QDate dateOfRow(int row)
    {
        if (!m_hasSplitDate) {
            return date(cell(row, Role::Date));
        }
        const QStringView year = cell(row, Role::Year);
        const QStringView month = cell(row, Role::Month);
        const QStringView day = cell(row, Role::Day);
        const QDate found = readSplitDate(year, month, day);
        if (!found.isValid() && !(saysNothing(year) && saysNothing(month) && saysNothing(day))) {
            throw Error(tr("Year “%1”, month “%2” and day “%3” are not a date.")
                            .arg(quotable(year), quotable(month), quotable(day)));
        }
        return found;
    }

    void describe(int row, ImportedGame &entry)
    {
        entry.game.date = dateOfRow(row);
        entry.week = std::max(0, weekIn(cell(row, Role::Week)).value_or(0));
        if (cell(row, Role::Team).isEmpty()) {
            return;
        }
        entry.league = name(cell(row, Role::League));
        entry.team = name(cell(row, Role::Team));
        entry.opponent = name(cell(row, Role::Opponent));
        entry.leagueRules = settings(cell(row, Role::LeagueSettings));
        entry.leagueDetails = settings(cell(row, Role::LeagueDetails));
        // Averages drop their fractions.
        const QStringView average = cell(row, Role::EnteringAverage);
        if (!saysNothing(average)) {
            const auto whole = wholeNumber(average);
            entry.enteringAverage =
                whole ? whole : wholeNumber(average.left(std::max(average.indexOf(u'.'), average.indexOf(u','))));
            if (!entry.enteringAverage || *entry.enteringAverage < 0 || *entry.enteringAverage > perfectScore) {
                throw Error(tr("“%1” is not an average.").arg(quotable(average)));
            }
        }
        if (saysVacant(cell(row, Role::Bowler))) {
            entry.attendance = Attendance::Vacant;
            entry.game = {.date = entry.game.date, .number = entry.game.number};
        }
    }

    const CellTable &m_table;
    const Layout &m_layout;
    BallReader m_balls;
    bool m_hasBalls;
    bool m_hasMergedCells;
    bool m_hasSplitDate;
    bool m_isCrossTable;
    std::vector<int> m_series;
    std::vector<HeadedColumn> m_headed;
    QString m_defaultBowler;
    std::array<int, static_cast<size_t>(Role::SeriesGame)> m_columns{};
    /// By role, the row whose cell stands for that of the row being read; -1 for its own.
    std::array<int, static_cast<size_t>(Role::SeriesGame)> m_rowAbove{};
    int m_filledRow = 0;
    DateOrder m_order = DateOrder::DayFirst;
    QHash<QStringView, DateReadings> m_dates;
    QHash<QStringView, QString> m_words;
    QHash<QStringView, QString> m_names;
    QHash<QStringView, QString> m_settings;
    QHash<QStringView, Rules> m_rules;
};

} // namespace

GamesRead readGames(const CellTable &table, const Layout &layout, std::optional<DateOrder> dateOrder,
                    const QString &defaultBowler, const Progress &progress)
{
    constexpr int rowsBetweenReports = 1024;
    GamesRead read;
    RowReader reader(table, layout, defaultBowler);
    read.dateDoubt = reader.settleDateOrder(dateOrder);
    read.problems = reader.readHeadings();
    read.games.reserve(static_cast<size_t>(table.rowCount()));
    for (int row = layout.headerRow + 1; row < table.rowCount(); ++row) {
        if (progress && row % rowsBetweenReports == 0) {
            progress(static_cast<double>(row) / table.rowCount());
        }
        const size_t before = read.games.size();
        try {
            reader.read(row, read.games);
        } catch (const Error &error) {
            read.games.resize(before);
            read.problems.push_back({table.line(row), error.message()});
        }
    }
    return read;
}

} // namespace gamenight::bowling
