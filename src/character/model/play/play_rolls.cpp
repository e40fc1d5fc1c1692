#include "character/model/play/play_rolls.h"

#include "character/model/play/influences.h"
#include "common/model/strings.h"

namespace gamenight::character {
namespace {

bool isSaveOrAttack(const NumberKey &key)
{
    using Kind = NumberKey::Kind;
    return QList{Kind::Save, Kind::DeathSave, Kind::Concentration, Kind::Attack, Kind::SpellAttack}.contains(
        key.kind());
}

QStringList reasonsOfEdge(const Number &bonus)
{
    QStringList reasons;
    if (!bonus.advantages.isEmpty()) {
        reasons << Play::tr("Advantage: %1.").arg(bonus.advantages.join(", "_L1));
    }
    if (!bonus.disadvantages.isEmpty()) {
        reasons << Play::tr("Disadvantage: %1.").arg(bonus.disadvantages.join(", "_L1));
    }
    if (reasons.size() == 2) {
        reasons << Play::tr("They cancel out.");
    }
    return reasons;
}

dice::FollowUp damageOffer(const QString &name, const AttackLine &attack)
{
    return {name, damageRoll(attack), criticalDamageRoll(attack)};
}

/// Savage Attacker rolls the weapon's dice twice and keeps the better.
QString withBetterDice(const QString &roll, const QString &weaponDice)
{
    const qsizetype at = roll.indexOf(weaponDice);
    return at < 0 ? roll : QString(roll).replace(at, weaponDice.size(), u"max(%1,%1)"_s.arg(weaponDice));
}

std::vector<dice::FollowUp> damageOffers(const Situation &now, const AttackLine &attack)
{
    if (attack.damage().isEmpty()) {
        return {};
    }
    std::vector offers = {damageOffer(Play::tr("Damage"), attack)};
    if (!attack.twoHandedDice.isEmpty()) {
        offers.push_back(damageOffer(Play::tr("With two hands"), attack.inTwoHands()));
    }
    for (const FeatureLine &feature : now.sheet.features) {
        const QString name = Play::tr("With %1").arg(feature.name);
        if (addsToHit(now, feature, attack)) {
            AttackLine more = attack;
            more.extraDamage.append({feature.dice, feature.diceKind});
            offers.push_back(damageOffer(name, more));
        } else if (feature.id == "savage-attacker"_L1 && attack.tags.contains("weapon"_L1) && !attack.dice.isEmpty()) {
            offers.push_back({name, withBetterDice(damageRoll(attack), weaponDice(attack, false)),
                              withBetterDice(criticalDamageRoll(attack), weaponDice(attack, true))});
        }
    }
    return offers;
}

} // namespace

dice::RollRequest d20Request(const Situation &now, const QString &name, const Number &bonus, std::optional<D20> forced)
{
    dice::RollRequest request{{name, d20Roll(bonus, forced.value_or(usualD20(bonus)))}, now.who};
    QStringList reasons = forced ? QStringList() : reasonsOfEdge(bonus);
    request.edgesCancel = !forced && !bonus.advantages.isEmpty() && !bonus.disadvantages.isEmpty();
    request.totalAtLeast = bonus.totalAtLeast;
    if (bonus.d20AtLeast > 0) {
        reasons << Play::tr("The die counts as at least %1.").arg(bonus.d20AtLeast);
    }
    if (now.state.exhaustion > 0 && !now.is2014()) {
        reasons << Play::tr("Exhaustion takes %1.").arg(2 * now.state.exhaustion);
    }
    if (!now.blessing.isEmpty() && isSaveOrAttack(bonus.key)) {
        request.roll.text += "+1d4"_L1;
        reasons << Play::tr("%1 adds 1d4.").arg(now.blessing);
    }
    const auto isSaveOf = [&](Ability ability) { return bonus.key == now.sheet.abilities[ability].save.key; };
    if (!now.failsBodySaves.isEmpty() && (isSaveOf(Ability::Strength) || isSaveOf(Ability::Dexterity))) {
        request.then = [cause = now.failsBodySaves](const dice::Roll &) {
            return Play::tr("%1: it fails, whatever the die shows.").arg(cause);
        };
    }
    if (bonus.key.kind() == NumberKey::Kind::SpellAttack) {
        request.criticalFrom = dice::edgeSides;
    }
    request.reasons = reasons.join(u' ');
    return request;
}

dice::RollRequest attackRequest(const Situation &now, const AttackLine &attack, std::optional<D20> forced)
{
    dice::RollRequest request = d20Request(now, attack.name, attack.bonus, forced);
    request.criticalFrom = attack.criticalFrom;
    request.followUps = damageOffers(now, attack);
    return request;
}

dice::RollRequest diceRequest(const Situation &now, const QString &name, const QString &dice)
{
    return {{name, neverNegative(dice)}, now.who};
}

dice::RollRequest requestFor(const Situation &now, const QString &name, const Number &built, std::optional<D20> forced)
{
    const Sheet &sheet = now.sheet;
    for (const AttackLine &attack : sheet.attacks) {
        if (attack.bonus.key == built.key && !attack.save) {
            return attackRequest(now, attack, forced);
        }
    }
    QList<const Number *> bonuses = {&sheet.initiative, &sheet.deathSave, &sheet.concentrationSave};
    for (const AbilityLine &line : sheet.abilities.values) {
        bonuses << &line.check << &line.save;
    }
    for (const SkillLine &skill : sheet.skills) {
        bonuses << &skill.bonus;
    }
    for (const Casting &casting : sheet.castings) {
        bonuses << &casting.attackBonus;
    }
    const auto found = std::ranges::find(bonuses, built.key, &Number::key);
    return d20Request(now, name, found == bonuses.end() ? built : **found, forced);
}

QList<std::pair<QString, Number>> situationalSaves(const Situation &now, Ability ability)
{
    QList<std::pair<QString, Number>> saves;
    const auto offer = [&](QLatin1StringView id, const QString &label) {
        if (const FeatureLine *feature = now.feature(id)) {
            Number bonus = now.sheet.abilities[ability].save;
            bonus.advantages << feature->name;
            saves.append({label.arg(feature->name), bonus});
        }
    };
    offer("brave"_L1, Play::tr("Against fear (%1)"));
    offer("fey-ancestry"_L1, Play::tr("Against charm (%1)"));
    offer("dwarven-resilience"_L1, Play::tr("Against poison (%1)"));
    if (ability == Ability::Intelligence || ability == Ability::Wisdom || ability == Ability::Charisma) {
        offer("gnome-cunning"_L1, Play::tr("Against magic (%1)"));
    }
    return saves;
}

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
    // Brutal Strike is paid for before the roll, with its advantage.
    return feature.id != "brutal-strike"_L1 && (has("weapon"_L1) || has("beast"_L1));
}

} // namespace gamenight::character
