#include "character/model/play/influences.h"
#include "character/model/play/play_rolls.h"
#include "common/model/strings.h"

#include <algorithm>

// attackRequest(): the damage that a hit offers, and what the weapon's mastery adds.
namespace gamenight::character {
namespace {

bool isMastered(const AttackLine &attack, const FeatureLine &feature)
{
    return attack.tags.contains(QString("mastery."_L1 + feature.id));
}

/// Whether this feature's dice can be added to a hit of this attack, at no cost.
bool addsToHit(const Situation &now, const FeatureLine &feature, const AttackLine &attack)
{
    const auto has = [&attack](QLatin1StringView tag) { return attack.tags.contains(tag); };
    if (feature.time != ActionTime::OnHit || feature.dice.isEmpty() || feature.spends ||
        feature.id.endsWith("-smite"_L1) || has("spell"_L1)) {
        return false;
    }
    if (feature.id == "sneak-attack"_L1) {
        return (has("finesse"_L1) || has("ranged"_L1)) && usualD20(attack.bonus) != D20::Disadvantage;
    }
    const bool isReckless = now.isOn("reckless-attack"_L1) && attack.ability == Ability::Strength;
    if (feature.id == "frenzy"_L1) {
        return isReckless && now.isOn(influenceId::rage);
    }
    if (feature.id == "lifedrinker"_L1) {
        return has("pact-of-the-blade"_L1);
    }
    // Brutal Strike is readied before the roll.
    return feature.id != "brutal-strike"_L1 && (has("weapon"_L1) || has("beast"_L1));
}

/// Savage Attacker rolls the weapon's dice twice and keeps the better.
QString withBetterDice(const QString &roll, const QString &weaponDice)
{
    const qsizetype at = roll.indexOf(weaponDice);
    return at < 0 ? roll : QString(roll).replace(at, weaponDice.size(), u"max(%1,%1)"_s.arg(weaponDice));
}

dice::FollowUp damageOffer(const Situation &now, const QString &name, const AttackLine &attack, const QString &id = {})
{
    AttackLine critical = attack;
    if (now.has("boon-of-irresistible-offense"_L1) && attack.criticalFrom == dice::edgeSides &&
        !attack.tags.contains("spell"_L1)) {
        critical.damageBonus.value += now.sheet.abilities[attack.ability].score.value;
    }
    return {name, damageRoll(attack), criticalDamageRoll(critical), id};
}

std::optional<dice::FollowUp> offerWith(const Situation &now, const FeatureLine &feature, AttackLine attack)
{
    const QString name = Play::tr("With %1").arg(feature.name);
    const bool isWeapon = attack.tags.contains("weapon"_L1) && !attack.dice.isEmpty();
    if (addsToHit(now, feature, attack)) {
        attack.extraDamage.append({feature.dice, feature.diceKind});
    } else if (feature.id == "foe-slayer"_L1 && now.is2014()) {
        attack.damageBonus.value += now.modifier(Ability::Wisdom);
    } else if (feature.id == "cleave"_L1 && isMastered(attack, feature)) {
        attack.damageBonus.value -= std::max(0, now.modifier(attack.ability));
        return damageOffer(now, Play::tr("Second foe (%1)").arg(feature.name), attack, feature.id);
    } else if (feature.id != "savage-attacker"_L1 || !isWeapon) {
        return std::nullopt;
    }
    dice::FollowUp offer = damageOffer(now, name, attack, feature.id);
    if (feature.id == "savage-attacker"_L1) {
        offer.text = withBetterDice(offer.text, weaponDice(attack, false));
        offer.criticalText = withBetterDice(offer.criticalText, weaponDice(attack, true));
    }
    return offer;
}

QString noteOn(const Situation &now, const FeatureLine &feature, const AttackLine &attack)
{
    constexpr int baseDc = 8;
    const int modifier = now.modifier(attack.ability);
    if (feature.id == "potent-cantrip"_L1 && attack.tags.contains("spell"_L1) && !now.is2014()) {
        return Play::tr("%1: half damage on a miss.").arg(feature.name);
    }
    if (!isMastered(attack, feature) || feature.id == "cleave"_L1 || feature.id == "nick"_L1) {
        return {};
    }
    if (feature.id == "graze"_L1) {
        return Play::tr("%1: a miss deals %2.").arg(feature.name).arg(std::max(0, modifier));
    }
    if (feature.id == "topple"_L1) {
        return Play::tr("%1: Constitution save, DC %2, or prone.")
            .arg(feature.name)
            .arg(baseDc + modifier + now.sheet.proficiencyBonus.value);
    }
    return Play::tr("Mastery: %1.").arg(feature.name);
}

} // namespace

PlayRoll attackRequest(const Situation &now, const AttackLine &attack, std::optional<D20> forced)
{
    PlayRoll request = d20Request(now, attack.name, attack.bonus, forced);
    request.criticalFrom = attack.criticalFrom;
    if (attack.tags.contains("spell"_L1)) {
        request.kind = RollKind::SpellAttack;
    }
    if (attack.tags.contains("brutal-strike"_L1)) {
        request.usesUp << u"brutal-strike"_s;
    }
    if (attack.damage().isEmpty()) {
        return request;
    }
    request.followUps = {damageOffer(now, Play::tr("Damage"), attack)};
    if (!attack.twoHandedDice.isEmpty()) {
        request.followUps.push_back(damageOffer(now, Play::tr("With two hands"), attack.inTwoHands()));
    }
    QStringList notes = {request.reasons};
    for (const FeatureLine &feature : now.sheet.features) {
        notes << noteOn(now, feature, attack);
        const auto offer = offerWith(now, feature, attack);
        if (offer && now.state.usedThisTurn.contains(feature.id)) {
            notes << Play::tr("%1: used this turn.").arg(feature.name);
        } else if (offer) {
            request.followUps.push_back(*offer);
        }
    }
    notes.removeAll(QString());
    request.reasons = notes.join(u' ');
    return request;
}

} // namespace gamenight::character
