#include "bowling/report/statistics_text.h"

#include "common/model/strings.h"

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

QString shareText(const Rate &rate)
{
    //: How many times out of how many chances.
    const QString share = QCoreApplication::translate("BowlingStatistics", "%1 of %2");
    return rate.chances > 0 ? share.arg(countText(rate.made), countText(rate.chances)) : QString();
}

QString rateText(const Rate &rate)
{
    return rate.chances > 0 ? u"%1 (%2)"_s.arg(percentText(rate), shareText(rate)) : percentText(rate);
}

QString meanText(const std::optional<double> &mean)
{
    return mean ? QLocale().toString(*mean, 'f', 2) : unknownFigure;
}

} // namespace gamenight::bowling
