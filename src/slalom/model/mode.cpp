#include "slalom/model/mode.h"

#include <QCoreApplication>

#include <array>

namespace gamenight::slalom {
namespace {

constexpr auto modeTable = std::to_array<ModeInfo>({
    {.mode = Mode::Classic,
     .id = "classic",
     .sourceName = QT_TRANSLATE_NOOP("SlalomMode", "Slalom"),
     .sourceGoal = QT_TRANSLATE_NOOP("SlalomMode", "Ski between the red flags of all ten gates.")},
    {.mode = Mode::Endless,
     .id = "endless",
     .letter = "E",
     .endless = true,
     .pausesAllowed = 3,
     .sourceName = QT_TRANSLATE_NOOP("SlalomMode", "Endless slope"),
     .sourceGoal = QT_TRANSLATE_NOOP("SlalomMode", "Faster and faster, until a fall or a third missed gate.")},
    {.mode = Mode::Race,
     .id = "race",
     .letter = "R",
     .firstRules = 2,
     .tucks = true,
     .sourceName = QT_TRANSLATE_NOOP("SlalomMode", "Race"),
     .sourceGoal = QT_TRANSLATE_NOOP("SlalomMode", "Hold Down to tuck: you go faster, and steer less.")},
    {.mode = Mode::Day,
     .id = "day",
     .letter = "D",
     .firstRules = 2,
     .seed = SeedKind::Date,
     .sourceName = QT_TRANSLATE_NOOP("SlalomMode", "Course of the day"),
     .sourceGoal = QT_TRANSLATE_NOOP("SlalomMode", "Everyone has this course today. Can your friends do better?")},
    {.mode = Mode::Tour,
     .id = "tour",
     .letter = "T",
     .firstRules = 2,
     .seed = SeedKind::Stage,
     .sourceName = QT_TRANSLATE_NOOP("SlalomMode", "Tour"),
     .sourceGoal = QT_TRANSLATE_NOOP("SlalomMode", "Each course teaches one thing. Medals earn jackets.")},
});

} // namespace

QString ModeInfo::name() const
{
    return QCoreApplication::translate("SlalomMode", sourceName);
}

QString ModeInfo::goal() const
{
    return QCoreApplication::translate("SlalomMode", sourceGoal);
}

std::span<const ModeInfo> allModes()
{
    return modeTable;
}

const ModeInfo &modeInfo(Mode mode)
{
    return modeTable.at(static_cast<std::size_t>(mode));
}

QStringList modeIds()
{
    QStringList ids;
    for (const ModeInfo &info : modeTable) {
        ids += QLatin1StringView(info.id);
    }
    return ids;
}

} // namespace gamenight::slalom
