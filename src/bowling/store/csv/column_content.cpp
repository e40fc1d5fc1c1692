#include "bowling/store/csv/column_content.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"

#include <algorithm>
#include <map>

namespace gamenight::bowling {

namespace {

constexpr int rowsSampledForContent = 60;

bool madeOfMarks(QStringView cell)
{
    return std::all_of(cell.begin(), cell.end(), [](QChar mark) {
        return mark.isDigit() || QStringView(u"X×/-–FGS()[],|' ").contains(mark.toUpper());
    });
}

} // namespace

Content contentOf(QStringView cell)
{
    constexpr int longestFrame = 7;
    if (readDate(cell).isDate()) {
        return Content::Date;
    }
    if (const auto number = wholeNumber(cell); number && cell.size() < fewestBalls) {
        return *number >= 0 && *number <= pinCount ? Content::Ball : Content::Number;
    }
    if (!madeOfMarks(cell)) {
        return Content::Text;
    }
    if (cell.size() == 1) {
        return Content::Ball;
    }
    return cell.size() <= longestFrame ? Content::Frame : Content::Marks;
}

Content contentOf(const CellTable &table, int firstRow, int column)
{
    std::map<Content, int> votes;
    for (int row = firstRow; row < std::min(table.rowCount(), firstRow + rowsSampledForContent); ++row) {
        const QStringView cell = table.cell(row, column);
        if (!saysNothing(cell) && (table.width(row) > 1 || table.columnCount() == 1)) {
            ++votes[contentOf(cell)];
        }
    }
    const auto winner = std::max_element(votes.rbegin(), votes.rend(),
                                         [](const auto &a, const auto &b) { return a.second < b.second; });
    return winner == votes.rend() ? Content::Nothing : winner->first;
}

bool holdsSum(const CellTable &table, int firstRow, int column, const std::vector<int> &parts)
{
    int agreeing = 0;
    int rows = 0;
    for (int row = firstRow; row < std::min(table.rowCount(), firstRow + rowsSampledForContent); ++row) {
        const int total = wholeNumber(table.cell(row, column)).value_or(0);
        qint64 sum = 0;
        for (const int part : parts) {
            sum += wholeNumber(table.cell(row, part)).value_or(0);
        }
        rows += sum + total > 0 ? 1 : 0;
        agreeing += sum > 0 && sum == total ? 1 : 0;
    }
    return 2 * agreeing > rows;
}

} // namespace gamenight::bowling
