#include "bowling/store/csv/cross_table.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/csv/column_content.h"
#include "bowling/store/csv/headings.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

/// One without its year counts, so that the import can ask for the year.
bool isDateHeading(QStringView cell)
{
    return readDate(cell).isDate() || readDate(QString(cell.toString() + " 2000"_L1)).isDate();
}

/// 2 for "G2" or "2"; 0 for any other heading.
int gameNumberIn(QStringView name)
{
    const Heading heading = readHeading(name);
    const bool isGame =
        heading.bareNumber ? heading.column.number < frameCount : heading.column.role == Role::SeriesGame;
    return isGame ? heading.column.number : 0;
}

/// By column, whether any row has a figure too large for a ball. All rows count: a bowler may join late.
std::vector<bool> columnsWithScores(const CellTable &table, int firstRow)
{
    std::vector<bool> found(static_cast<size_t>(table.columnCount()));
    for (int row = firstRow; row < table.rowCount(); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            const auto index = static_cast<size_t>(column);
            found[index] = found[index] || wholeNumber(table.cell(row, column)) > pinCount;
        }
    }
    return found;
}

/// The dates of a row, if there are scores under them.
std::vector<int> dateHeadings(const CellTable &table, int row)
{
    std::vector<int> dates;
    for (int column = 0; column < table.width(row); ++column) {
        if (isDateHeading(table.cell(row, column))) {
            dates.push_back(column);
        }
    }
    const auto overScores = [&](int column) { return contentOf(table, row + 1, column) == Content::Number; };
    return std::any_of(dates.begin(), dates.end(), overScores) ? dates : std::vector<int>();
}

/// As opposed to a title, such as "Printed on" or "From" and "to", which puts words of its own before each date.
bool looksLikeHeader(const CellTable &table, int row, const std::vector<int> &dates)
{
    const auto followsNoWord = [&](int column) {
        const QStringView before = table.cell(row, column - 1);
        return before.isEmpty() || isDateHeading(before);
    };
    int lead = 0;
    while (table.cell(row, lead).isEmpty()) {
        ++lead;
    }
    return lead == dates.front() || std::any_of(dates.begin() + 1, dates.end(), followsNoWord) ||
           layoutFromHeader(table, row).hasBowlers();
}

/// Whether each date stands over a night's Game 1, or repeats the date that does.
bool standsOverGames(const CellTable &table, int row, const std::vector<int> &dates)
{
    return std::all_of(dates.begin(), dates.end(), [&](int column) {
        const int number = gameNumberIn(table.cell(row + 1, column));
        return number > 0 && table.cell(row, column - number + 1) == table.cell(row, column);
    });
}

/// Totals are dropped, and the names may be under no heading.
Layout withDateColumns(const CellTable &table, Layout layout, const std::vector<int> &scores)
{
    layout.ignore(Role::Score);
    for (const int column : scores) {
        layout.assign(column, {Role::ScoreOfDate});
    }
    for (int column = 0; column < scores.front() && !layout.hasBowlers(); ++column) {
        if (layout.at(column).role == Role::Ignored &&
            contentOf(table, layout.headerRow + 1, column) == Content::Text) {
            layout.assign(column, {Role::Bowler});
        }
    }
    return layout;
}

Layout underTwoRows(const CellTable &table, int headerRow)
{
    std::vector<int> scores;
    for (int column = 0; column < table.width(headerRow); ++column) {
        if (gameNumberIn(table.cell(headerRow, column)) > 0) {
            scores.push_back(column);
        }
    }
    return withDateColumns(table, layoutFromHeader(table, headerRow), scores);
}

/// Scores under no heading, or under a mistyped date, are taken too: the import then asks instead of dropping them.
Layout underOneRow(const CellTable &table, int headerRow, std::vector<int> scores)
{
    const Layout layout = layoutFromHeader(table, headerRow);
    const std::vector<bool> scored = columnsWithScores(table, headerRow + 1);
    for (int column = scores.front(); column < table.columnCount(); ++column) {
        const QStringView name = table.cell(headerRow, column);
        const bool hasDigit = std::any_of(name.begin(), name.end(), [](QChar letter) { return letter.isDigit(); });
        if (scored[static_cast<size_t>(column)] && layout.at(column).role == Role::Ignored &&
            (name.isEmpty() || hasDigit)) {
            scores.push_back(column);
        }
    }
    return withDateColumns(table, layout, scores);
}

/// Whether a header starts a night's games more than once, with no column to tell the nights apart.
bool repeatsGames(const CellTable &table, const Layout &layout)
{
    int firstGames = 0;
    for (int column = 0; column < table.width(layout.headerRow); ++column) {
        const Heading heading = readHeading(table.cell(layout.headerRow, column));
        firstGames += heading.column == Column{Role::SeriesGame, 1} && heading.rank == 0 ? 1 : 0;
    }
    return firstGames > 1 && !layout.has(Role::Date) && !layout.has(Role::Week);
}

bool mayNameBowler(QStringView name)
{
    static const QStringList figures =
        u"lane lanes piste pistes average avg moyenne moy high best max min"_s.split(u' ');
    const Heading heading = readHeading(name);
    return !name.isEmpty() && heading.column.role == Role::Ignored && !heading.bareNumber &&
           !figures.contains(keyword(name));
}

} // namespace

std::optional<Layout> findDateColumns(const CellTable &table, const std::optional<Layout> &ordinary)
{
    const int ordinaryHeader = ordinary && ordinary->hasScores() ? ordinary->headerRow : -1;
    if (ordinary && repeatsGames(table, *ordinary)) {
        // Even if no dates stand above: the import then asks for them, instead of reading the first night alone.
        return underTwoRows(table, ordinaryHeader);
    }
    const int end = std::min(table.rowCount() - 1, ordinaryHeader >= 0 ? ordinaryHeader + 1 : rowsSearchedForHeader);
    for (int row = 0; row < end; ++row) {
        const std::vector<int> dates = dateHeadings(table, row);
        if (dates.empty() || !looksLikeHeader(table, row, dates)) {
            continue;
        }
        if (standsOverGames(table, row, dates)) {
            if (const Layout layout = underTwoRows(table, row + 1); !layout.has(Role::Date)) {
                return layout;
            }
        } else if (row >= ordinaryHeader) {
            if (const Layout layout = underOneRow(table, row, dates);
                !layout.hasBalls() && !layout.has(Role::SeriesGame)) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

void findBowlerColumns(const CellTable &table, Layout &layout)
{
    const bool hasNights = layout.has(Role::Date) || layout.has(Role::Day) || layout.has(Role::Week);
    if (layout.headerRow < 0 || !hasNights || layout.hasBowlers() || layout.hasBalls()) {
        return;
    }
    const int total = layout.find(Role::Score);
    const std::vector<bool> scored = columnsWithScores(table, layout.headerRow + 1);
    std::vector<int> bowlers;
    bool allNumbered = true;
    for (int column = 0; column < table.columnCount(); ++column) {
        const QStringView name = table.cell(layout.headerRow, column);
        const Role role = layout.at(column).role;
        if ((role == Role::Ignored || role == Role::SeriesGame) && scored[static_cast<size_t>(column)] &&
            mayNameBowler(name)) {
            bowlers.push_back(column);
            allNumbered = allNumbered && name.back().isDigit();
        } else if (role == Role::SeriesGame && gameNumberIn(name) > 0) {
            return;
        }
    }
    // "Spiel 1" and "Spiel 2" are games, and a score that is no sum is one bowler's.
    if (bowlers.size() < 2 || allNumbered || (total >= 0 && !holdsSum(table, layout.headerRow + 1, total, bowlers))) {
        return;
    }
    layout.ignore(Role::Score);
    layout.ignore(Role::SeriesGame);
    for (const int column : bowlers) {
        layout.assign(column, {Role::ScoreOfBowler});
    }
}

ColumnHeading columnHeading(const CellTable &table, int headerRow, int column)
{
    if (headerRow < 0) {
        return {};
    }
    const QStringView own = table.cell(headerRow, column);
    const int number = gameNumberIn(own);
    if (number == 0) {
        return {own, headerRow};
    }
    if (headerRow == 0) {
        return {};
    }
    const QStringView above = table.cell(headerRow - 1, column);
    return {above.isEmpty() ? table.cell(headerRow - 1, column - number + 1) : above, headerRow - 1, number};
}

} // namespace gamenight::bowling
