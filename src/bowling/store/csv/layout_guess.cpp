#include "bowling/store/csv/layout_guess.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/csv/column_content.h"
#include "bowling/store/csv/cross_table.h"
#include "bowling/store/csv/headings.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

int namedColumns(const Layout &layout)
{
    return static_cast<int>(std::count_if(layout.columns.begin(), layout.columns.end(),
                                          [](const Column &column) { return column.role != Role::Ignored; }));
}

/// A row of games can hold a keyword, as when a bowler is named "Player", but also holds a date or a score.
bool holdsData(const CellTable &table, const Layout &layout)
{
    int dataCells = 0;
    for (int column = 0; column < table.width(layout.headerRow); ++column) {
        const QStringView cell = table.cell(layout.headerRow, column);
        if (layout.at(column).role == Role::Ignored && !cell.isEmpty() && contentOf(cell) != Content::Text) {
            ++dataCells;
        }
    }
    return dataCells >= namedColumns(layout);
}

std::optional<Layout> findHeader(const CellTable &table)
{
    std::optional<Layout> best;
    for (int row = 0; row < std::min(table.rowCount(), rowsSearchedForHeader); ++row) {
        const Layout layout = layoutFromHeader(table, row);
        const bool isTitle = table.width(row) == 1 && table.columnCount() > 1;
        if (namedColumns(layout) > (best ? namedColumns(*best) : 0) && !isTitle && !holdsData(table, layout)) {
            best = layout;
        }
    }
    return best;
}

/// Some names have two meanings: "Game" may be a number, a score or the marks, and "Week" a date.
void settleByContent(const CellTable &table, Layout &layout)
{
    const auto holds = [&](Role role, Content content) {
        return layout.has(role) && contentOf(table, layout.headerRow + 1, layout.find(role)) == content;
    };
    const auto change = [&](Role from, Role to) { layout.assign(layout.find(from), {to}); };

    // Marks in the last named column may run on, a frame or a ball to a cell.
    const bool mayRunOn = layout.find(Role::Marks) + frameCount <= table.columnCount() &&
                          layout.find(Role::Marks) == table.width(layout.headerRow) - 1;
    if (!mayRunOn && (holds(Role::Marks, Content::Ball) || holds(Role::Marks, Content::Number) ||
                      holds(Role::Marks, Content::Text))) {
        change(Role::Marks, Role::Ignored);
    }
    for (const Role role : {Role::Score, Role::GameNumber}) {
        if (!layout.hasBalls() && holds(role, Content::Marks)) {
            change(role, Role::Marks);
        }
    }
    if (!layout.hasScores() && holds(Role::GameNumber, Content::Number)) {
        change(Role::GameNumber, Role::Score);
    }
    if (holds(Role::Week, Content::Date)) {
        change(Role::Week, layout.has(Role::Date) ? Role::Ignored : Role::Date);
    }
}

/// "Day" may be a whole date, a day of the month or a weekday; and dates may stand under any name.
void settleDateColumns(const CellTable &table, Layout &layout)
{
    if (const int named = layout.find(Role::Date); named >= 0) {
        const Content content = contentOf(table, layout.headerRow + 1, named);
        if (layout.has(Role::Month) && (content == Content::Ball || content == Content::Number)) {
            layout.assign(named, {Role::Day});
            return;
        }
        if (content == Content::Text && !keyword(table.cell(layout.headerRow, named)).contains("date"_L1)) {
            layout.assign(named, {});
        }
    }
    layout.ignore(Role::Year);
    layout.ignore(Role::Month);
    for (int column = 0; column < table.columnCount() && !layout.has(Role::Date); ++column) {
        const QString name = keyword(table.cell(layout.headerRow, column));
        const bool isBirthday = name.contains("birth"_L1) || name.contains("naissance"_L1) || name == "dob"_L1;
        // Five digits could as well be a licence number.
        const bool isNumber =
            layout.headerRow + 1 < table.rowCount() && wholeNumber(table.cell(layout.headerRow + 1, column));
        if (layout.at(column).role == Role::Ignored && !isBirthday && !isNumber &&
            contentOf(table, layout.headerRow + 1, column) == Content::Date) {
            layout.assign(column, {Role::Date});
        }
    }
}

/// Scores under one word of any language and a count, as in "Week 1, Week 2", are games. Beside a column that is named
/// as the score, they are so only if it is their sum.
void findNumberedGames(const CellTable &table, Layout &layout)
{
    static const QRegularExpression counted(uR"(^([a-z]+)(\d\d?)$)"_s);
    if (layout.hasBalls() || layout.has(Role::SeriesGame) || layout.has(Role::ScoreOfBowler)) {
        return;
    }
    std::map<QString, std::vector<int>> columnsOfWord;
    std::map<int, int> countOfColumn;
    for (int column = 0; column < table.columnCount(); ++column) {
        const QRegularExpressionMatch match = counted.match(keyword(table.cell(layout.headerRow, column)));
        if (match.hasMatch() && layout.at(column).role == Role::Ignored) {
            columnsOfWord[match.captured(1)].push_back(column);
            countOfColumn[column] = match.captured(2).toInt();
        }
    }
    const int total = layout.find(Role::Score);
    std::erase_if(columnsOfWord, [&](const auto &entry) {
        const std::vector<int> &columns = entry.second;
        return columns.size() < 2 || contentOf(table, layout.headerRow + 1, columns.front()) != Content::Number ||
               (total >= 0 && !holdsSum(table, layout.headerRow + 1, total, columns));
    });
    // Between two such words, the user must choose.
    if (columnsOfWord.size() == 1) {
        std::vector<int> &columns = columnsOfWord.begin()->second;
        std::ranges::sort(columns, {}, [&](int column) { return std::pair(countOfColumn.at(column), column); });
        int number = 0;
        for (const int column : columns) {
            layout.assign(column, {Role::SeriesGame, ++number});
        }
    }
}

/// Gives meanings to the columns of figures and marks of a table without a header.
void guessPlayColumns(Layout &layout, const std::vector<int> &play, const std::vector<Content> &contents)
{
    const auto content = [&](int column) { return contents[static_cast<size_t>(column)]; };
    const auto count = [&](Content kind) {
        return std::count_if(play.begin(), play.end(), [&](int column) { return content(column) == kind; });
    };
    const auto fill = [&](Role role, std::ptrdiff_t first, std::ptrdiff_t columns) {
        for (int index = 0; index < columns; ++index) {
            layout.assign(play[static_cast<size_t>(first + index)], {role, role == Role::Roll ? 0 : index + 1});
        }
    };
    const auto size = std::ssize(play);
    if (count(Content::Ball) >= fewestBalls) {
        const bool totalFirst = content(play.front()) == Content::Number;
        fill(Role::Roll, 0, size);
        if (totalFirst) {
            layout.assign(play.front(), {Role::Score});
        }
    } else if (size >= frameCount && count(Content::Number) < size) {
        fill(Role::Frame, 0, frameCount);
        if (size > frameCount) {
            layout.assign(play[frameCount], {Role::Score});
        }
    } else {
        int games = 0;
        for (const int column : play) {
            if (content(column) == Content::Number) {
                layout.assign(column,
                              count(Content::Number) == 1 ? Column{Role::Score} : Column{Role::SeriesGame, ++games});
            }
        }
    }
}

/// The last of several score columns may be the sum of the others.
void findSeriesTotal(const CellTable &table, Layout &layout)
{
    const std::vector<int> games = layout.findAll(Role::SeriesGame);
    if (games.size() > 2 && holdsSum(table, 0, games.back(), {games.begin(), games.end() - 1})) {
        layout.assign(games.back(), {Role::Score});
    }
}

Layout layoutFromContent(const CellTable &table)
{
    Layout layout{-1, std::vector<Column>(static_cast<size_t>(table.columnCount()))};
    std::vector<Content> contents;
    std::vector<int> play;
    for (int column = 0; column < table.columnCount(); ++column) {
        const Content content = contents.emplace_back(contentOf(table, 0, column));
        const Role role = content == Content::Text    ? Role::Bowler
                          : content == Content::Date  ? Role::Date
                          : content == Content::Marks ? Role::Marks
                                                      : Role::Ignored;
        if (role != Role::Ignored && !layout.has(role)) {
            layout.assign(column, {role});
        } else if (role == Role::Ignored && (content != Content::Nothing || std::ssize(play) >= fewestBalls)) {
            play.push_back(column);
        }
    }
    guessPlayColumns(layout, play, contents);
    findSeriesTotal(table, layout);

    // A header in words that we do not know has no figure where the next row has one.
    const auto hasFigures = [&](int row) {
        return std::any_of(play.begin(), play.end(), [&](int column) {
            return !saysNothing(table.cell(row, column)) && contentOf(table.cell(row, column)) != Content::Text;
        });
    };
    for (int row = 0; !play.empty() && row + 1 < std::min(table.rowCount(), rowsSearchedForHeader) && !hasFigures(row);
         ++row) {
        if (!readDate(table.cell(row, layout.find(Role::Date))).isDate()) {
            layout.headerRow = row;
        }
    }
    return layout;
}

} // namespace

int knownHeadings(const CellTable &table)
{
    const std::optional<Layout> header = findHeader(table);
    return namedColumns(findDateColumns(table, header).value_or(header.value_or(Layout())));
}

Layout guessLayout(const CellTable &table)
{
    const std::optional<Layout> header = findHeader(table);
    if (const auto byDate = findDateColumns(table, header)) {
        return *byDate;
    }
    Layout layout = header ? *header : layoutFromContent(table);
    if (header) {
        settleByContent(table, layout);
        settleDateColumns(table, layout);
    }
    findBowlerColumns(table, layout);
    if (header) {
        findNumberedGames(table, layout);
    }
    return layout;
}

} // namespace gamenight::bowling
