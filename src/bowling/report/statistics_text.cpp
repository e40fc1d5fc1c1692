#include "bowling/report/statistics_text.h"

#include <QLocale>

namespace gamenight::bowling {

constexpr QChar UnknownFigure = u'–';

QString countText(const std::optional<int> &count)
{
    return count ? QLocale().toString(*count) : UnknownFigure;
}

QString percentText(const Rate &rate)
{
    const auto percent = rate.percent();
    //: A percentage.
    return percent ? QCoreApplication::translate("BowlingStatistics", "%1%").arg(qRound(*percent)) : UnknownFigure;
}

QString meanText(const std::optional<double> &mean)
{
    return mean ? QLocale().toString(*mean, 'f', 2) : UnknownFigure;
}

} // namespace gamenight::bowling
