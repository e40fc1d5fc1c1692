#include "bowling/store/import/column_content.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/import/vocabulary.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace gamenight::bowling {

namespace {

constexpr int cellsSampled = 40;
constexpr size_t rowsTriedForSums = 120;

bool madeOfMarks(QStringView cell)
{
    return std::all_of(cell.begin(), cell.end(), [](QChar mark) {
        return mark.isDigit() || QStringView(u"X×/-–FGS()[],|' ").contains(mark.toUpper());
    });
}

/// One of them has three digits, which no frame, day or month has.
bool isListOfScores(QStringView cell)
{
    constexpr int threeDigits = 100;
    const QList<QStringView> parts = splitScores(cell);
    const auto isScore = [](QStringView part) { return wholeNumber(part).value_or(0) <= perfectScore; };
    const auto isLarge = [](QStringView part) { return wholeNumber(part).value_or(0) >= threeDigits; };
    const auto isWord = [](QStringView part) { return !wholeNumber(part) && !meansStandIn(keyword(part)); };
    return parts.size() > 1 && parts.size() < frameCount && std::ranges::all_of(parts, isScore) &&
           std::ranges::any_of(parts, isLarge) && std::ranges::none_of(parts, isWord);
}

/// Visits a column's first cells that say something, however far down they start: a bowler may join late.
template <typename Visit>
void sampleColumn(const CellTable &table, int firstRow, int column, Visit visit)
{
    int sampled = 0;
    for (int row = firstRow; row < table.rowCount() && sampled < cellsSampled; ++row) {
        const QStringView cell = table.cell(row, column);
        if (!saysNothing(cell) && (table.width(row) > 1 || table.columnCount() == 1)) {
            visit(cell);
            ++sampled;
        }
    }
}

} // namespace

QList<QStringView> splitScores(QStringView cell)
{
    QList<QStringView> parts;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= cell.size(); ++at) {
        if (at == cell.size() || cell[at].isSpace() || QStringView(u",;/|+-–[]").contains(cell[at])) {
            if (at > start) {
                parts.append(cell.sliced(start, at - start));
            }
            start = at + 1;
        }
    }
    return parts;
}

Content contentOf(QStringView cell)
{
    constexpr int longestFrame = 7;
    constexpr int smallestDateNumber = 10'000;
    const std::optional<int> number = cell.size() < fewestBalls ? wholeNumber(cell) : std::nullopt;
    if (number && *number < smallestDateNumber) {
        return *number >= 0 && *number <= pinCount ? Content::Ball : Content::Number;
    }
    if (readDate(cell).isDate()) {
        return Content::Date;
    }
    if (number) {
        return Content::Number;
    }
    if (isListOfScores(cell)) {
        return Content::Scores;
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
    bool hasAbsences = false;
    sampleColumn(table, firstRow, column, [&](QStringView cell) {
        const Content content = contentOf(cell);
        if (content == Content::Text && meansStandIn(keyword(cell))) {
            hasAbsences = true;
        } else {
            ++votes[content];
        }
    });
    const auto winner = std::max_element(votes.rbegin(), votes.rend(),
                                         [](const auto &a, const auto &b) { return a.second < b.second; });
    return winner != votes.rend() ? winner->first : hasAbsences ? Content::Text : Content::Nothing;
}

ColumnFigures::ColumnFigures(const CellTable &table, int firstRow)
    : m_table(table)
{
    // Spread over the table in runs, since a handicap may be 0 for the first weeks.
    constexpr int run = 30;
    const int stride = std::max(run, (table.rowCount() - firstRow) / (static_cast<int>(rowsTriedForSums) / run));
    for (int start = firstRow; start < table.rowCount(); start += stride) {
        for (int row = start; row < std::min(start + run, table.rowCount()); ++row) {
            m_rows.push_back(row);
        }
    }
    for (int column = 0; column < table.columnCount(); ++column) {
        m_facts.push_back(study(firstRow, column));
    }
}

ColumnFigures::Facts ColumnFigures::study(int firstRow, int column) const
{
    Facts found{.content = contentOf(m_table, firstRow, column)};
    int scores = 0;
    int larger = 0;
    int others = 0;
    sampleColumn(m_table, firstRow, column, [&](QStringView cell) {
        const int figure = wholeNumber(cell).value_or(-1);
        const bool isScore = figure > 0 && figure <= perfectScore;
        scores += isScore ? 1 : 0;
        found.mean += isScore ? figure : 0;
        larger += figure > perfectScore ? 1 : 0;
        others += figure < 0 && !std::ranges::any_of(wordsOf(cell), meansStandIn) ? 1 : 0;
    });
    found.mean /= std::max(1, scores);
    found.inRange = scores > larger + others;
    found.holdsSums = larger > scores;
    for (const int row : m_rows) {
        const QStringView cell = m_table.cell(row, column);
        qint64 &figure = found.figures.emplace_back();
        for (const QStringView part : found.content == Content::Scores ? splitScores(cell) : QList{cell}) {
            figure += wholeNumber(part).value_or(0);
        }
    }
    return found;
}

bool ColumnFigures::isInScoreRange(int column) const
{
    // Below a small child's.
    constexpr int lowestMean = 25;
    return facts(column).inRange && mean(column) >= lowestMean;
}

bool ColumnFigures::sumsSeveralScores(int column) const
{
    return std::ranges::any_of(m_rows, [&](int row) {
        const QList<QStringView> parts = splitScores(m_table.cell(row, column));
        return parts.size() > 2 || (parts.size() == 2 && parts.last().size() == 3);
    });
}

bool ColumnFigures::repeatsForBowler(const std::vector<qint64> &values, int bowlerColumn) const
{
    QHash<QStringView, qint64> last;
    int repeats = 0;
    int equal = 0;
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const QStringView bowler = m_table.cell(m_rows[index], bowlerColumn);
        if (values[index] > 0) {
            repeats += last.contains(bowler) ? 1 : 0;
            equal += last.value(bowler) == values[index] ? 1 : 0;
            last.insert(bowler, values[index]);
        }
    }
    return equal >= 2 && 2 * equal > repeats;
}

bool ColumnFigures::isSteady(int column, int bowlerColumn) const
{
    constexpr int fewestSteps = 8;
    const std::vector<qint64> &figures = facts(column).figures;
    int steps = 0;
    for (size_t index = 1; index < figures.size(); ++index) {
        steps += figures[index] == figures[index - 1] + 1 ? 1 : 0;
    }
    return (steps >= fewestSteps && 2 * steps > std::ssize(figures)) || repeatsForBowler(figures, bowlerColumn);
}

qint64 ColumnFigures::sumAt(size_t index, const std::vector<int> &parts) const
{
    qint64 sum = 0;
    for (const int part : parts) {
        sum += facts(part).figures[index];
    }
    return sum;
}

bool ColumnFigures::isSum(int column, const std::vector<int> &parts, int extra, int times) const
{
    int agreeing = 0;
    int rows = 0;
    for (size_t index = 0; index < m_rows.size(); ++index) {
        // A total of nothing marks an absence, and proves nothing either way.
        const qint64 total = facts(column).figures[index];
        const qint64 sum = total > 0 ? sumAt(index, parts) : 0;
        rows += total > 0 ? 1 : 0;
        agreeing += sum > 0 && total == sum + (extra < 0 ? 0 : times * facts(extra).figures[index]) ? 1 : 0;
    }
    return 2 * agreeing > rows;
}

bool ColumnFigures::isExtreme(int column, const std::vector<int> &parts) const
{
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const qint64 figure = facts(column).figures[index];
        if (figure > 0 && std::ranges::none_of(parts, [&](int part) { return facts(part).figures[index] == figure; })) {
            return false;
        }
    }
    return true;
}

bool ColumnFigures::isAtLeast(int column, const std::vector<int> &parts, int fewestRows) const
{
    int rows = 0;
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const qint64 total = facts(column).figures[index];
        if (total > 0 && total < sumAt(index, parts)) {
            return false;
        }
        rows += total > 0 ? 1 : 0;
    }
    return rows >= fewestRows;
}

bool ColumnFigures::addsSteadyAmount(int column, int other, int bowlerColumn) const
{
    std::vector<qint64> added;
    added.reserve(m_rows.size());
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const qint64 figure = facts(other).figures[index];
        added.push_back(figure > 0 ? facts(column).figures[index] - figure : 0);
    }
    return isAtLeast(column, {other}, 1) && repeatsForBowler(added, bowlerColumn);
}

} // namespace gamenight::bowling
