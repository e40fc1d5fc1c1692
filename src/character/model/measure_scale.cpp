#include "character/model/measure_scale.h"

#include "character/model/schema/targets.h"
#include "common/model/strings.h"

#include <QLocale>

#include <algorithm>

namespace gamenight::character {

MeasureScale MeasureScale::distance()
{
    return QLocale().language() == QLocale::French ? MeasureScale{0.3, u"m"_s} : MeasureScale{1, u"ft"_s};
}

MeasureScale MeasureScale::weight()
{
    return QLocale().language() == QLocale::French ? MeasureScale{0.5, u"kg"_s} : MeasureScale{1, u"lb"_s};
}

MeasureScale MeasureScale::ofTarget(const QString &id)
{
    if (id == "speed"_L1 || id == "spell-range"_L1 ||
        std::ranges::count(sensesAndSpeedTargets(), id, &BonusTarget::id) > 0) {
        return distance();
    }
    return id == "carrying"_L1 ? weight() : MeasureScale();
}

} // namespace gamenight::character
