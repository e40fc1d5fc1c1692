#include "slalom/view/slalom_settings.h"

#include "common/model/strings.h"
#include "slalom/model/jackets.h"

namespace gamenight::slalom {
namespace {

constexpr auto levelSetting = "slalom/level"_L1;
constexpr auto soundSetting = "slalom/sound"_L1;
constexpr auto jacketSetting = "slalom/jacket"_L1;
constexpr auto ghostSetting = "slalom/showGhost"_L1;
constexpr auto playerSetting = "slalom/player"_L1;
constexpr auto partySetting = "slalom/partyPlayers"_L1;
constexpr auto partyLevelsSetting = "slalom/partyLevels"_L1;
constexpr auto partyJacketsSetting = "slalom/partyJackets"_L1;
constexpr auto partyCoursesSetting = "slalom/partyCourses"_L1;
constexpr auto partySnowballsSetting = "slalom/partySnowballs"_L1;

Level storedLevel(const QString &id)
{
    return static_cast<Level>(qMax(0, levelIds().indexOf(id)));
}

} // namespace

SlalomSettings SlalomSettings::load(const AppContext &context)
{
    const auto stored = context.settings();
    SlalomSettings settings;
    settings.level = storedLevel(stored->value(levelSetting).toString());
    settings.sound = stored->value(soundSetting, settings.sound).toBool();
    settings.jacket = std::clamp(stored->value(jacketSetting).toInt(), 0, jacketCount - 1);
    settings.showGhost = stored->value(ghostSetting, settings.showGhost).toBool();
    settings.player = stored->value(playerSetting).toString();
    const QStringList levels = stored->value(partyLevelsSetting).toStringList();
    const QStringList jackets = stored->value(partyJacketsSetting).toStringList();
    for (const QString &name : stored->value(partySetting).toStringList()) {
        const auto index = static_cast<int>(settings.partyPlayers.size());
        const int worn = index < jackets.size() ? jackets[index].toInt() : index;
        settings.partyPlayers.push_back({name, storedLevel(levels.value(index)), std::clamp(worn, 0, jacketCount - 1)});
    }
    settings.partyCourses = stored->value(partyCoursesSetting, settings.partyCourses).toInt();
    settings.partySnowballs = stored->value(partySnowballsSetting, settings.partySnowballs).toBool();
    settings.keys.load(*stored);
    return settings;
}

void SlalomSettings::save(const AppContext &context) const
{
    const auto stored = context.settings();
    stored->setValue(levelSetting, levelId(level));
    stored->setValue(soundSetting, sound);
    stored->setValue(jacketSetting, jacket);
    stored->setValue(ghostSetting, showGhost);
    stored->setValue(playerSetting, player);
    keys.save(*stored);
    if (partyPlayers.empty()) {
        return;
    }
    QStringList names;
    QStringList levels;
    QStringList jackets;
    for (const Party::Player &guest : partyPlayers) {
        names += guest.name;
        levels += levelId(guest.level);
        jackets += QString::number(guest.jacket);
    }
    stored->setValue(partySetting, names);
    stored->setValue(partyLevelsSetting, levels);
    stored->setValue(partyJacketsSetting, jackets);
    stored->setValue(partyCoursesSetting, partyCourses);
    stored->setValue(partySnowballsSetting, partySnowballs);
}

void SlalomSettings::remember(const Party &party)
{
    partyPlayers = party.players();
    partyCourses = static_cast<int>(party.seeds().size());
    partySnowballs = party.hasSnowballs();
}

} // namespace gamenight::slalom
