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
    static constexpr std::array<Version, currentRules> versions = {
        Version{{
            // pace, firs, room, top speed, drop, shift, gates per child
            {{180, 200}, 7, 36, 520, {320, 400}, {140, 260}, 4},
            {{250, 280}, 11, 18, 520, {270, 340}, {140, 270}, 3},
            {{310, 340}, 15, 12, 520, {260, 330}, {140, 270}, 2},
            {{380, 420}, 20, 8, 520, {240, 310}, {140, 280}, 1},
        }},
        Version{{
            // pace, firs, room, top speed, -, -, -, children, forgiving
            {{190, 210, true}, 7, 36, 480, {}, {}, 0, 2, true},
            {{250, 280, true}, 11, 22, 480, {}, {}, 0, 3},
            {{310, 345, true}, 15, 14, 480, {}, {}, 0, 5},
            {{380, 420, true}, 21, 6, 480, {}, {}, 0, 8},
        }}};
    return versions.at(static_cast<std::size_t>(rules - 1)).at(static_cast<std::size_t>(level));
}

} // namespace gamenight::slalom
