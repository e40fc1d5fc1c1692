#include "slalom/model/level.h"

#include "common/model/strings.h"

#include <QCoreApplication>

namespace gamenight::slalom {

QStringList levelIds()
{
    return {u"green"_s, u"blue"_s, u"red"_s, u"black"_s};
}

QString levelId(Level level)
{
    return levelIds().at(static_cast<int>(level));
}

QString levelName(Level level)
{
    switch (level) {
    case Level::Green:
        //: The easiest ski run: "piste verte".
        return QCoreApplication::translate("SlalomLevel", "Green");
    case Level::Blue:
        return QCoreApplication::translate("SlalomLevel", "Blue");
    case Level::Red:
        return QCoreApplication::translate("SlalomLevel", "Red");
    case Level::Black:
        return QCoreApplication::translate("SlalomLevel", "Black");
    }
    return {};
}

const Tuning &tuning(int rules, Level level)
{
    // Never edit a published version: add one, and raise currentRules.
    using Version = std::array<Tuning, allLevels.size()>;
    static constexpr std::array<Version, currentRules> versions = {Version{{
        // pace, drop, shift, firs, gates per child, room
        {{180, 190}, {310, 390}, {100, 200}, 7, 4, 40},
        {{240, 250}, {280, 360}, {100, 220}, 11, 3, 28},
        {{300, 310}, {260, 330}, {110, 240}, 15, 2, 18},
        {{360, 380}, {240, 310}, {120, 260}, 20, 1, 10},
    }}};
    return versions.at(static_cast<std::size_t>(rules - 1)).at(static_cast<std::size_t>(level));
}

} // namespace gamenight::slalom
