#include "slalom/model/jackets.h"

#include <algorithm>

namespace gamenight::slalom {

QString Jacket::name() const
{
    return QCoreApplication::translate("SlalomJacket", sourceName);
}

const std::array<Jacket, jacketCount> &allJackets()
{
    static constexpr std::array<Jacket, jacketCount> jackets = {{
        {0x2f80ed, 0, QT_TRANSLATE_NOOP("SlalomJacket", "Blue jacket")},
        {0xff7a1a, 3, QT_TRANSLATE_NOOP("SlalomJacket", "Orange jacket")},
        {0x1fa855, 8, QT_TRANSLATE_NOOP("SlalomJacket", "Green jacket")},
        {0xf0529c, 14, QT_TRANSLATE_NOOP("SlalomJacket", "Pink jacket")},
        {0x8a4fe0, 21, QT_TRANSLATE_NOOP("SlalomJacket", "Purple jacket")},
        {0x17c3c9, 29, QT_TRANSLATE_NOOP("SlalomJacket", "Turquoise jacket")},
        {0x2b3245, 38, QT_TRANSLATE_NOOP("SlalomJacket", "Black jacket")},
        {0xf2bd1d, 48, QT_TRANSLATE_NOOP("SlalomJacket", "Golden jacket")},
    }};
    return jackets;
}

int TourProgress::stars() const
{
    int sum = 0;
    for (const Medal medal : medals) {
        sum += static_cast<int>(medal);
    }
    return sum;
}

int TourProgress::bestJacket() const
{
    const auto earned = [this](const Jacket &jacket) { return jacket.stars <= stars(); };
    return static_cast<int>(std::ranges::count_if(allJackets(), earned)) - 1;
}

int TourProgress::nextStage() const
{
    return static_cast<int>(std::ranges::min_element(medals) - medals.begin());
}

} // namespace gamenight::slalom
