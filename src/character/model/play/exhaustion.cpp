#include "character/model/play/influences.h"
#include "character/model/play/shaper.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

QString applyOldExhaustion(Shaper &by, int level)
{
    Sheet &sheet = by.now.sheet;
    QStringList effects = {Play::tr("disadvantage on checks")};
    by.checks(by.disadvantage());
    if (level >= 2) {
        const bool halted = level >= 5;
        by.set(sheet.speed, halted ? 0 : sheet.speed.value / 2);
        effects << (halted ? Play::tr("speed 0") : Play::tr("half speed"));
    }
    if (level >= 3) {
        by.attacks(by.disadvantage());
        by.saves(by.disadvantage());
        effects << Play::tr("disadvantage on attacks and saves");
    }
    if (level >= 4) {
        by.set(sheet.hitPoints, std::max(1, sheet.hitPoints.value / 2));
        effects << Play::tr("half your hit point maximum");
    }
    return effects.join(", "_L1);
}

} // namespace

void applyExhaustion(Situation &now)
{
    const int level = now.state.exhaustion;
    if (level == 0) {
        return;
    }
    Shaper by(now, Play::tr("Exhaustion %1").arg(level));
    if (now.is2014()) {
        now.influences.append({influenceId::exhaustion, by.name, applyOldExhaustion(by, level), true});
        return;
    }
    constexpr int feetPerLevel = 5;
    const int penalty = -2 * level;
    by.checks(by.plus(penalty));
    by.saves(by.plus(penalty));
    by.attacks(by.plus(penalty));
    by.set(now.sheet.speed, std::max(0, now.sheet.speed.value - feetPerLevel * level));
    now.influences.append(
        {influenceId::exhaustion, by.name, Play::tr("%1 to checks, attacks and saves, and slower").arg(penalty), true});
}

Played exhausted(const Situation &now, int level)
{
    if (level < 0 || level > PlayState::deadlyExhaustion) {
        throw Error(Play::tr("Exhaustion goes from 0 to %1.").arg(PlayState::deadlyExhaustion));
    }
    Played played{now.state, {level == 0 ? Play::tr("No longer exhausted.") : Play::tr("Exhaustion %1.").arg(level)}};
    played.state.exhaustion = level;
    // Hit points that a halved maximum cut off do not come back with it.
    played.state.damage = now.isUp() ? now.fullHitPoints - now.hitPoints() : 0;
    if (level == PlayState::deadlyExhaustion) {
        collapse(now, played);
        played.state.vitality = Vitality::Dead;
        played.news << Play::tr("Dead.");
    }
    return played;
}

} // namespace gamenight::character
