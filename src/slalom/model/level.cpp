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
        {{180, 200}, {320, 400}, {140, 260}, 7, 4, 36},
        {{250, 280}, {270, 340}, {140, 270}, 11, 3, 18},
        {{310, 340}, {260, 330}, {140, 270}, 15, 2, 12},
        {{380, 420}, {240, 310}, {140, 280}, 20, 1, 8},
    }}};
    return versions.at(static_cast<std::size_t>(rules - 1)).at(static_cast<std::size_t>(level));
}

} // namespace gamenight::slalom
