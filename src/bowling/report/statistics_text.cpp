#include "bowling/report/statistics_text.h"

#include <QLocale>

namespace gamenight::bowling {

constexpr QChar unknownFigure = u'–';

QString countText(const std::optional<int> &count)
{
    return count ? QLocale().toString(*count) : unknownFigure;
}

QString percentText(const Rate &rate)
{
    const auto percent = rate.percent();
    //: A percentage.
    return percent ? QCoreApplication::translate("BowlingStatistics", "%1%").arg(qRound(*percent)) : unknownFigure;
}

QString meanText(const std::optional<double> &mean)
{
    return mean ? QLocale().toString(*mean, 'f', 2) : unknownFigure;
}

} // namespace gamenight::bowling
