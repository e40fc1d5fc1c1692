#include "bowling/store/import/night_label.h"

#include "bowling/store/import/vocabulary.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/dates.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::bowling {

std::optional<NightLabel> readNightLabel(QStringView text)
{
    static const QRegularExpression wordAndNumber(uR"(^(\p{L}+)[\s.:#°_-]*(\d{1,3})(?:[\s,:;(–_-]+|$))"_s);
    static const QRegularExpression wordAlone(uR"(^(\p{L}+)[\s:]+)"_s);
    NightLabel label{text.toString()};
    if (const auto week = wordAndNumber.match(label.date); isTerm(Term::Week, keyword(week.capturedView(1)))) {
        label = {label.date.sliced(week.capturedLength()), week.captured(2).toInt()};
    }
    if (const auto word = wordAlone.match(label.date); isHeadingOf(Column::Role::Date, keyword(word.capturedView(1)))) {
        label.date.remove(0, word.capturedLength());
    }
    const bool isLabel = label.date.isEmpty() ? label.week > 0 : readDate(label.date).isDate();
    return isLabel ? std::optional(label) : std::nullopt;
}

bool takesNightFromTitles(const Layout &layout)
{
    using enum Column::Role;
    return !layout.has(Date) && !layout.has(Day) && !layout.has(ScoreOfDate);
}

std::optional<NightLabel> readNightTitle(const CellTable &table, const Layout &layout, int row)
{
    constexpr int mostCells = 4;
    for (int column = 0; column < table.width(row) && row > layout.headerRow; ++column) {
        if (layout.at(column).holdsPlay() && wholeNumber(table.cell(row, column))) {
            return std::nullopt;
        }
    }
    QStringList cells;
    for (int column = 0; column < table.width(row) && cells.size() <= mostCells; ++column) {
        if (const QStringView cell = table.cell(row, column); !cell.isEmpty()) {
            cells.append(cell.toString());
        }
    }
    const QString text = cells.join(u' ');
    // A number alone could be anything.
    return cells.size() > mostCells || wholeNumber(text) ? std::nullopt : readNightLabel(text);
}

} // namespace gamenight::bowling
