#include "common/report/column_widths.h"

#include <numeric>

namespace gamenight {

qreal wholeWidth(const QList<ColumnNeed> &needs)
{
    return std::accumulate(needs.begin(), needs.end(), 0.0,
                           [](qreal sum, const ColumnNeed &need) { return sum + need.whole; });
}

QList<qreal> columnWidths(const QList<ColumnNeed> &needs, qreal room)
{
    const qreal whole = wholeWidth(needs);
    const qreal growth = whole > 0 ? qMax(1.0, room / whole) : 1;
    const auto cappedAt = [&](qreal cap) {
        QList<qreal> widths;
        for (const ColumnNeed &need : needs) {
            widths << growth * qMin(need.whole, qMax(need.least, cap));
        }
        return widths;
    };
    if (whole <= room) {
        return cappedAt(whole);
    }
    constexpr qreal precision = 0.01;
    qreal fitting = 0;
    qreal tooWide = room;
    while (tooWide - fitting > precision) {
        const qreal cap = std::midpoint(fitting, tooWide);
        const QList<qreal> widths = cappedAt(cap);
        (std::accumulate(widths.begin(), widths.end(), 0.0) <= room ? fitting : tooWide) = cap;
    }
    return cappedAt(fitting);
}

QString onTwoLines(QString title)
{
    const qsizetype space = title.lastIndexOf(u' ');
    return space < 0 ? title : title.replace(space, 1, u'\n');
}

} // namespace gamenight
