#include "bowling/store/import/cross_table.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/import/headings.h"
#include "bowling/store/import/night_label.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

/// One without its year counts, so that the import can ask for the year.
bool isDateHeading(QStringView cell)
{
    if (const auto label = readNightLabel(cell)) {
        return !label->date.isEmpty();
    }
    return !cell.isEmpty() && readDate(QString(cell.toString() + " 2000"_L1)).isDate();
}

bool isNightHeading(QStringView cell)
{
    return readNightLabel(cell) || isDateHeading(cell);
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

/// "Wk3 G2" as its two parts. Any other heading comes back whole.
ColumnHeading splitOffGame(QStringView heading)
{
    static const QRegularExpression ending(uR"(^(.*?[\p{L}\d])(?:[\s_/:.-]+|(?<=\d))(\p{L}+[\s._#]*\d\d?)$)"_s);
    constexpr int longest = 80;
    const QRegularExpressionMatch match = ending.match(heading.size() <= longest ? heading.toString() : QString());
    const int number = gameNumberIn(match.capturedView(2));
    return {number > 0 ? heading.first(match.capturedLength(1)) : heading, 0, number};
}

/// The columns whose cell in this row is such a heading, if there are scores under them.
template <typename Test>
std::vector<int> headingsOverScores(const CellTable &table, int row, Test isHeading)
{
    std::vector<int> found;
    for (int column = 0; column < table.width(row); ++column) {
        if (isHeading(table.cell(row, column))) {
            found.push_back(column);
        }
    }
    const auto overScores = [&](int column) { return contentOf(table, row + 1, column) == Content::Number; };
    return std::any_of(found.begin(), found.end(), overScores) ? found : std::vector<int>();
}

/// As opposed to a title, such as "Printed on" or "From" and "to", which puts words of its own before each date.
bool looksLikeHeader(const CellTable &table, int row, const std::vector<int> &dates)
{
    const auto followsNoWord = [&](int column) {
        const QStringView before = table.cell(row, column - 1);
        return before.isEmpty() || isNightHeading(before);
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

Layout withNightColumns(Layout layout, const std::vector<int> &scores)
{
    layout.passOver(Role::Score, Basis::OtherFigure);
    layout.passOver(Role::Total, Basis::OtherFigure);
    for (const int column : scores) {
        layout.use(column, {Role::ScoreOfDate}, Basis::Heading);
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
    return withNightColumns(layoutFromHeader(table, headerRow), scores);
}

/// Scores under no heading, or under a mistyped date, are taken too: the import then asks instead of dropping them.
Layout underOneRow(const CellTable &table, int headerRow, std::vector<int> scores)
{
    const Layout layout = layoutFromHeader(table, headerRow);
    const std::vector<bool> scored = columnsWithScores(table, headerRow + 1);
    for (int column = scores.front(); column < table.columnCount(); ++column) {
        const QStringView name = table.cell(headerRow, column);
        const bool hasDigit = std::any_of(name.begin(), name.end(), [](QChar letter) { return letter.isDigit(); });
        if (scored[static_cast<size_t>(column)] && layout.basis(column) == Basis::Unknown &&
            (name.isEmpty() || hasDigit)) {
            scores.push_back(column);
        }
    }
    return withNightColumns(layout, scores);
}

/// "Max" or "Jo Lane" is a bowler unless the figures say otherwise.
bool mayNameBowler(const CellTable &table, const ColumnFigures &figures, const Layout &layout, int column)
{
    const QStringView name = headingOf(table, layout.headerRow, column);
    const Basis basis = layout.basis(column);
    const bool isOpen =
        basis == Basis::Unknown || basis == Basis::Best || (basis == Basis::OtherFigure && readHeading(name).rank > 0);
    return isOpen && !name.isEmpty() && !readHeading(name).bareNumber && figures.isInScoreRange(column);
}

} // namespace

std::optional<Layout> findNightColumns(const CellTable &table, const std::optional<Layout> &ordinary)
{
    const auto namesNightAndGame = [](QStringView cell) {
        const ColumnHeading parts = splitOffGame(cell);
        return parts.number > 0 && isNightHeading(parts.text);
    };
    const auto isFigure = [](QStringView cell) { return contentOf(cell) == Content::Number; };
    const int ordinaryHeader =
        ordinary && (ordinary->hasScores() || ordinary->has(Role::Date)) ? ordinary->headerRow : -1;
    const int end = std::min(table.rowCount() - 1, ordinaryHeader >= 0 ? ordinaryHeader + 1 : rowsSearchedForHeader);
    for (int row = 0; row < end; ++row) {
        if (const std::vector<int> games = headingsOverScores(table, row, namesNightAndGame); !games.empty()) {
            return withNightColumns(layoutFromHeader(table, row), games);
        }
        const std::vector<int> nights = headingsOverScores(table, row, isNightHeading);
        if (nights.empty() || !looksLikeHeader(table, row, nights)) {
            continue;
        }
        if (standsOverGames(table, row, nights)) {
            if (const Layout layout = underTwoRows(table, row + 1); !layout.has(Role::Date)) {
                return layout;
            }
        } else if (const std::vector<int> dates = headingsOverScores(table, row, isDateHeading);
                   row >= ordinaryHeader && !dates.empty()) {
            // Dates among figures are a row of games.
            const bool isGames = headingsOverScores(table, row, isFigure).size() >= dates.size();
            if (const Layout layout = underOneRow(table, row, dates);
                !isGames && !layout.hasBalls() && !layout.has(Role::SeriesGame)) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

void findBowlerColumns(const CellTable &table, const ColumnFigures &figures, Layout &layout)
{
    const bool hasNights =
        layout.has(Role::Date) || layout.has(Role::Day) || layout.has(Role::Week) || layout.has(Role::GameNumber);
    if (!hasNights || layout.has(Role::Bowler) || layout.has(Role::FirstName) || layout.hasBalls() ||
        layout.has(Role::SeriesGame)) {
        return;
    }
    std::vector<int> bowlers = layout.findAll(Role::ScoreOfBowler);
    bool allNumbered = true;
    for (int column = 0; column < layout.size(); ++column) {
        if (mayNameBowler(table, figures, layout, column) &&
            !(layout.basis(column) == Basis::Best && figures.isExtreme(column, bowlers))) {
            bowlers.push_back(column);
            allNumbered = allNumbered && columnHeading(table, layout.headerRow, column).text.back().isDigit();
        }
    }
    // "Runda 1" and "Runda 2" are games, and a score that is no sum is one bowler's.
    const auto isOwnScore = [&](int column) {
        return figures.isInScoreRange(column) && !figures.isSum(column, bowlers);
    };
    if (bowlers.size() < 2 || allNumbered || std::ranges::any_of(layout.findAll(Role::Score), isOwnScore)) {
        return;
    }
    layout.passOver(Role::Score, Basis::OtherFigure);
    layout.passOver(Role::Total, Basis::OtherFigure);
    for (const int column : bowlers) {
        layout.use(column, {Role::ScoreOfBowler}, Basis::Shape);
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
        const ColumnHeading parts = splitOffGame(own);
        return {parts.text, headerRow, parts.number};
    }
    if (headerRow == 0) {
        return {};
    }
    const QStringView above = table.cell(headerRow - 1, column);
    return {above.isEmpty() ? table.cell(headerRow - 1, column - number + 1) : above, headerRow - 1, number};
}

QString wholeHeading(const CellTable &table, const Layout &layout, int column)
{
    const QString own = headingOf(table, layout.headerRow, column).toString();
    const ColumnHeading night = columnHeading(table, layout.headerRow, column);
    const bool isAbove = layout.at(column).role == Role::ScoreOfDate && night.row != layout.headerRow;
    return isAbove ? QString(night.text.toString() + u' ' + own).trimmed() : own;
}

} // namespace gamenight::bowling
