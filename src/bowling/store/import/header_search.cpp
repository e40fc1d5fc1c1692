#include "bowling/store/import/column_content.h"
#include "bowling/store/import/cross_table.h"
#include "bowling/store/import/headings.h"
#include "bowling/store/import/layout_guess.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

int namedColumns(const Layout &layout)
{
    return layout.size() - static_cast<int>(std::ranges::count(layout.columns, Column()));
}

/// Under no heading that the layout knows: dates, figures and marks.
int dataCells(const CellTable &table, const Layout &layout, int row)
{
    int cells = 0;
    for (int column = 0; column < table.width(row); ++column) {
        const QStringView cell = table.cell(row, column);
        const bool isNamed = row == layout.headerRow && layout.at(column).role != Column::Role::Ignored;
        const Content content = isNamed || saysNothing(cell) ? Content::Text : contentOf(cell);
        // "G1F1" is made of marks, but is far more likely a heading.
        const bool isWord = content == Content::Text ||
                            (content == Content::Frame && cell.front().isLetter() && cell.front().toUpper() != u'X');
        cells += isWord ? 0 : 1;
    }
    return cells;
}

bool namesGames(const Layout &layout)
{
    return layout.hasBowlers() && (layout.hasScores() || layout.has(Column::Role::Total));
}

std::optional<Layout> findKnownHeader(const CellTable &table)
{
    std::optional<Layout> best;
    const auto merit = [](const Layout &layout) { return std::pair(namesGames(layout), namedColumns(layout)); };
    for (int row = 0; row < std::min(table.rowCount(), rowsSearchedForHeader); ++row) {
        const Layout layout = layoutFromHeader(table, row);
        // A row of games can hold a keyword, as when a bowler is named "Player", but also holds a date or a score.
        const int data = dataCells(table, layout, row);
        if (data < namedColumns(layout) && (!best || merit(layout) > merit(*best))) {
            best = layout;
        } else if (best && namesGames(*best) && data > 0) {
            // Its games have begun, and a later header must not hide them.
            break;
        }
    }
    return best;
}

/// A header in words that we do not know is the last row without figures before the first with some.
int lastRowOfWords(const CellTable &table, int from)
{
    const int end = std::min(table.rowCount(), rowsSearchedForHeader);
    int last = from;
    for (int row = from + 1; row < end; ++row) {
        if (dataCells(table, {}, row) > 0) {
            return last;
        }
        // A row of an absentee is no header, nor is a note under one.
        bool isAbsence = false;
        for (int column = 0; column < table.width(row); ++column) {
            isAbsence = isAbsence || meansStandIn(keyword(table.cell(row, column)));
        }
        last = !isAbsence && (last < 0 || table.width(row) >= table.width(last)) ? row : last;
    }
    return from;
}

} // namespace

int knownHeadings(const CellTable &table)
{
    const std::optional<Layout> header = findKnownHeader(table);
    return namedColumns(findNightColumns(table, header).value_or(header.value_or(Layout())));
}

Layout findHeader(const CellTable &table, std::optional<int> headerRow)
{
    const std::optional<Layout> known = headerRow ? layoutFromHeader(table, *headerRow) : findKnownHeader(table);
    if (const auto byNight = findNightColumns(table, known);
        byNight && byNight->headerRow == headerRow.value_or(byNight->headerRow)) {
        return *byNight;
    }
    if (known && (headerRow || known->hasScores() || known->hasBowlers())) {
        return *known;
    }
    return layoutFromHeader(table, lastRowOfWords(table, known ? known->headerRow : -1));
}

QString layoutKey(const CellTable &table, const Layout &header)
{
    QStringList parts;
    for (int column = 0; column < header.size(); ++column) {
        QString word = keyword(headingOf(table, header.headerRow, column));
        if (header.at(column).role == Column::Role::ScoreOfDate) {
            continue;
        }
        if (word.isEmpty()) {
            word = u"#%1:%2"_s.arg(column + 1).arg(static_cast<int>(contentOf(table, header.headerRow + 1, column)));
        } else {
            word.removeIf([](QChar letter) { return letter.isDigit(); });
        }
        if (parts.isEmpty() || parts.last() != word) {
            parts.append(word);
        }
    }
    return u'|' + parts.join(u'|');
}

} // namespace gamenight::bowling
