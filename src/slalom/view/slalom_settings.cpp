#include "slalom/view/slalom_settings.h"

#include "common/model/strings.h"

namespace gamenight::slalom {
namespace {

constexpr auto levelSetting = "slalom/level"_L1;
constexpr auto soundSetting = "slalom/sound"_L1;
constexpr auto motionSetting = "slalom/reducedMotion"_L1;
constexpr auto ghostSetting = "slalom/showGhost"_L1;
constexpr auto playerSetting = "slalom/player"_L1;
constexpr auto partySetting = "slalom/partyPlayers"_L1;

} // namespace

SlalomSettings SlalomSettings::load(const AppContext &context)
{
    const auto stored = context.settings();
    SlalomSettings settings;
    settings.level = static_cast<Level>(qMax(0, levelIds().indexOf(stored->value(levelSetting).toString())));
    settings.sound = stored->value(soundSetting, settings.sound).toBool();
    settings.reducedMotion = stored->value(motionSetting, settings.reducedMotion).toBool();
    settings.showGhost = stored->value(ghostSetting, settings.showGhost).toBool();
    settings.player = stored->value(playerSetting).toString();
    settings.partyPlayers = stored->value(partySetting).toStringList();
    settings.keys.load(*stored);
    return settings;
}

void SlalomSettings::save(const AppContext &context) const
{
    const auto stored = context.settings();
    stored->setValue(levelSetting, levelId(level));
    stored->setValue(soundSetting, sound);
    stored->setValue(motionSetting, reducedMotion);
    stored->setValue(ghostSetting, showGhost);
    stored->setValue(playerSetting, player);
    if (!partyPlayers.isEmpty()) {
        stored->setValue(partySetting, partyPlayers);
    }
    keys.save(*stored);
}

} // namespace gamenight::slalom
