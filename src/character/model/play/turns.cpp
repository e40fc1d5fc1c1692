#include "character/model/play/turns.h"

#include "character/model/play/health.h"
#include "character/model/play/influence_table.h"
#include "character/model/play/rests.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {
namespace {

int turnsOfAmount(const QRegularExpressionMatch &amount)
{
    static const QHash<QString, int> units = {
        {u"round"_s, 1}, {u"minute"_s, turnsPerMinute}, {u"hour"_s, turnsPerHour}, {u"day"_s, turnsPerDay}};
    return std::min(amount.captured(1).toInt() * units.value(amount.captured(2)), PlayState::maxExperience);
}

/// 0 if it has no set end.
int turnsLeftOf(const Situation &now, const QString &id)
{
    if (const int counted = now.state.turnsLeft.value(id); counted > 0) {
        return counted;
    }
    const InfluenceRule *rule = influenceRule(id);
    if (rule != nullptr && (rule->kind == InfluenceKind::Feature || rule->kind == InfluenceKind::Condition)) {
        // What lasts ten minutes by the 2024 rules lasted one.
        return now.is2014() && rule->turns == 10 * turnsPerMinute ? turnsPerMinute : rule->turns;
    }
    const ListedSpell *spell = now.rules.findSpell(id);
    return spell != nullptr ? turnsOfSpell(*spell, spell->level) : 0;
}

QStringList runningIds(const PlayState &state)
{
    QStringList ids = state.influences + QStringList{state.concentration};
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

void noteTurnsLeft(const Situation &now, Played &played)
{
    for (const QString &id : runningIds(played.state)) {
        const auto influence = std::ranges::find(now.influences, id, &Influence::id);
        if (const int left = played.state.turnsLeft.value(id); left > 0 && left < turnsPerMinute) {
            played.news << Play::tr("%1: %n turn(s) left.", nullptr, left)
                               .arg(influence != now.influences.end() ? influence->name : now.spellName(id));
        }
    }
}

void giveBackTurn(const Situation &now, Played &played)
{
    QStringList names;
    for (const FeatureLine &feature : now.sheet.features) {
        if (played.state.usedThisTurn.contains(feature.id)) {
            names << feature.name;
        }
    }
    played.state.usedThisTurn.clear();
    if (now.has("heroic-warrior"_L1) && !std::exchange(played.state.inspiration, true)) {
        names << Play::tr("Inspiration");
    }
    if (!names.isEmpty()) {
        played.news << Play::tr("Back: %1.").arg(names.join(", "_L1));
    }
}

} // namespace

Played nextTurn(const Situation &now)
{
    Played played{now.state, {Play::tr("Your turn.")}};
    played.state.ward = 0;
    passTurns(now, played, 1);
    for (const QString &condition : {u"frightened"_s, u"poisoned"_s, u"charmed"_s}) {
        if (now.has("self-restoration"_L1) && now.state.influences.contains(condition)) {
            switchOff(now, played, condition);
            break;
        }
    }
    giveBackTurn(now, played);
    const FeatureLine *survivor = now.feature("survivor"_L1);
    if (survivor != nullptr && now.isUp() && 2 * now.hitPoints() <= now.sheet.hitPoints.value) {
        const Played mended = healed(now.with(played.state), std::max(0, survivor->amount.value_or(0)));
        played = {mended.state, played.news + mended.news};
    }
    noteTurnsLeft(now, played);
    if (now.state.vitality == Vitality::Dying && now.is2014() && now.uses("periapt-of-wound-closure"_L1)) {
        played = followed(now, played, stabilised);
    } else if (now.state.vitality == Vitality::Dying) {
        played.state = healed(now.with(played.state), 0).state;
        played.news << Play::tr("Make a death save.");
    }
    return played;
}

bool awaitsNextTurn(const Situation &now)
{
    return !now.state.usedThisTurn.isEmpty() ||
           std::ranges::any_of(runningIds(now.state), [&now](const QString &id) { return turnsLeftOf(now, id) == 1; });
}

Played initiativeRolled(const Situation &now)
{
    Played played{now.state};
    played.state.usedThisTurn.clear();
    // By the 2014 rules only a pool that is empty is topped up.
    const auto topUp = [&](QLatin1StringView featureId, QLatin1StringView poolOwner, int least) {
        const ResourceKey pool = now.poolOf(poolOwner);
        const Resource *resource = now.sheet.resource(pool);
        const int left = now.left(pool);
        const int gained = resource != nullptr ? std::min(least, resource->maximum) - left : 0;
        if (now.has(featureId) && gained > 0 && (left == 0 || !now.is2014())) {
            regain(played.state, pool, gained);
            played.news << Play::tr("Back: %1.").arg(Play::tr("%1 +%2").arg(resource->name, QString::number(gained)));
        }
    };
    topUp("superior-inspiration"_L1, "bardic-inspiration"_L1, now.is2014() ? 1 : 2);
    topUp("perfect-self"_L1, "ki"_L1, 4);
    topUp("perfect-focus"_L1, "monks-focus"_L1, 4);
    topUp("archdruid"_L1, "wild-shape"_L1, 1);
    topUp("boon-of-fate"_L1, "boon-of-fate"_L1, 1);
    return played;
}

bool isOnceATurn(const Situation &now, const QString &featureId)
{
    static const QStringList always = u"sneak-attack savage-attacker divine-strike primal-strike colossus-slayer "
                                      "horde-breaker foe-slayer lifedrinker eldritch-smite brutal-strike cleave "
                                      "boon-of-combat-prowess arcane-apotheosis"_s.split(u' ');
    return always.contains(featureId) ||
           (!now.is2014() && (featureId == "frenzy"_L1 || featureId == "stunning-strike"_L1));
}

void markUsed(const Situation &now, PlayState &state, const QString &featureId)
{
    if (isOnceATurn(now, featureId) && !state.usedThisTurn.contains(featureId)) {
        state.usedThisTurn << featureId;
    }
}

int turnsOfSpell(const Spell &spell, int slotLevel)
{
    static const QRegularExpression usual(uR"(\b(\d{1,3}) ?(round|minute|hour|day))"_s);
    // "Lasts 8 hours with a level 3 slot, 24 hours with level 5."
    static const QRegularExpression longer(uR"(\b(\d{1,3}) (minute|hour|day)s? with (?:a )?(?:level )?(\d))"_s);
    int turns = turnsOfAmount(usual.match(spell.duration));
    for (const QRegularExpressionMatch &match : longer.globalMatch(spell.upcast)) {
        if (spell.upcast.startsWith("Lasts"_L1) && match.captured(3).toInt() <= slotLevel) {
            turns = turnsOfAmount(match);
        }
    }
    return turns;
}

void passTurns(const Situation &now, Played &played, int turns)
{
    for (const QString &id : runningIds(played.state)) {
        const int left = turnsLeftOf(now, id);
        if (left > turns) {
            played.state.turnsLeft.insert(id, left - turns);
        } else if (left > 0 && id == played.state.concentration) {
            endConcentration(now, played);
        } else if (left > 0) {
            switchOff(now, played, id);
        }
    }
}

} // namespace gamenight::character
