#include "character/model/play/outcomes.h"

#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

Played rollMade(const Situation &now, const PlayRoll &request)
{
    Played played{now.state};
    for (const QString &id : request.usesUp) {
        if (id == now.state.concentration) {
            endConcentration(now, played);
        }
        useUp(played.state, id);
        markUsed(now, played.state, id);
    }
    return played;
}

Played rollDecided(const Situation &now, const PlayRoll &request, const dice::Roll &roll)
{
    const int total = totalOf(roll);
    switch (request.kind) {
    case RollKind::Initiative:
        return initiativeRolled(now);
    case RollKind::DeathSave:
        return deathSaved(now, request.face.value_or(roll.natural().value_or(0)), total);
    case RollKind::Concentration:
        return concentrationSaved(now, total >= now.state.concentrationSaves.value(0));
    case RollKind::StayingUp:
        if (const FeatureLine *feature = now.feature("relentless-rage"_L1);
            feature != nullptr && total >= request.target) {
            return keptStanding(now, feature->amount.value_or(1));
        }
        return {healed(now, 0).state, {Play::tr("Down and dying.")}};
    case RollKind::SpellRecall:
        return total == request.target ? spent(now, ResourceKey::spellSlot(total), -1) : Played{now.state};
    default:
        return {now.state};
    }
}

} // namespace

Settled settled(const Situation &now, const Played &paid, const PlayRoll &request, const dice::Roll &roll)
{
    const Played made = followed(now, paid, [&](const Situation &next) { return rollMade(next, request); });
    Played decided = followed(now, made, [&](const Situation &next) { return rollDecided(next, request, roll); });
    return {std::move(decided), LastRoll{request, roll, made.state}};
}

Played followUpRolled(const Situation &now, const dice::FollowUp &offer, const dice::Roll &roll)
{
    if (offer.id == "overchannel"_L1) {
        return damaged(now, {totalOf(roll)});
    }
    Played played{now.state};
    markUsed(now, played.state, offer.id);
    return played;
}

int totalOf(const dice::Roll &roll)
{
    return static_cast<int>(std::clamp<qint64>(roll.total.front(), -PlayState::maxAmount, PlayState::maxAmount));
}

} // namespace gamenight::character
