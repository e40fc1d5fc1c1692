#include "character/model/play/play_rolls.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

RollKind rollKindOf(const NumberKey &key)
{
    switch (key.kind()) {
    case NumberKey::Kind::Initiative:
        return RollKind::Initiative;
    case NumberKey::Kind::Attack:
        return RollKind::Attack;
    case NumberKey::Kind::SpellAttack:
        return RollKind::SpellAttack;
    case NumberKey::Kind::Save:
        return RollKind::Save;
    case NumberKey::Kind::DeathSave:
        return RollKind::DeathSave;
    case NumberKey::Kind::Concentration:
        return RollKind::Concentration;
    default:
        return RollKind::Check;
    }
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

QStringList usedUpBy(const Situation &now, const Number &bonus)
{
    static const QStringList once = {u"steady-aim"_s, u"vex"_s, u"studied-attacks"_s, u"inspiration"_s};
    const RollKind kind = rollKindOf(bonus.key);
    QStringList ids;
    for (const Influence &influence : now.influences) {
        const bool reveals =
            influence.id == "invisibility"_L1 && (kind == RollKind::Attack || kind == RollKind::SpellAttack);
        if (reveals || (once.contains(influence.id) && bonus.advantages.contains(influence.name))) {
            ids << influence.id;
        }
    }
    return ids;
}

} // namespace

PlayRoll d20Request(const Situation &now, const QString &name, const Number &bonus, std::optional<D20> forced)
{
    PlayRoll request = diceRequest(now, name, {});
    request.kind = rollKindOf(bonus.key);
    request.roll.text = d20Roll(bonus, forced.value_or(usualD20(bonus)));
    request.added = bonus.value == 0 ? QString() : signedText(bonus.value);
    request.d20AtLeast = bonus.d20AtLeast;
    request.usesUp = usedUpBy(now, bonus);
    QStringList reasons = forced ? QStringList() : reasonsOfEdge(bonus);
    request.edgesCancel = !forced && !bonus.advantages.isEmpty() && !bonus.disadvantages.isEmpty();
    request.totalAtLeast = bonus.totalAtLeast;
    if (bonus.d20AtLeast > 0) {
        reasons << Play::tr("The die counts as at least %1.").arg(bonus.d20AtLeast);
    }
    if (now.state.exhaustion > 0 && !now.is2014()) {
        reasons << Play::tr("Exhaustion takes %1.").arg(2 * now.state.exhaustion);
    }
    for (const ExtraDie &die : now.extraDice) {
        if (die.kinds.contains(bonus.key.kind())) {
            request.roll.text += die.term;
            request.added += die.term;
            reasons << Play::tr("%1: %2.").arg(die.cause, die.term);
            if (die.id == "guidance"_L1 && now.is2014()) {
                request.usesUp << die.id;
            }
        }
    }
    const auto isSaveOf = [&](Ability ability) { return bonus.key == now.sheet.abilities[ability].save.key; };
    if (!now.failsBodySaves.isEmpty() && (isSaveOf(Ability::Strength) || isSaveOf(Ability::Dexterity))) {
        request.then = [cause = now.failsBodySaves](const dice::Roll &) {
            return Play::tr("%1: it fails, whatever the die shows.").arg(cause);
        };
    }
    if (isSaveOf(Ability::Dexterity) && (now.has("evasion"_L1) || now.has("hunters-evasion"_L1)) &&
        (now.is2014() || now.cannotAct.isEmpty())) {
        reasons << Play::tr("Evasion: no damage on a success, half on a failure.");
    }
    if (request.kind == RollKind::SpellAttack) {
        request.criticalFrom = dice::edgeSides;
    }
    request.reasons = reasons.join(u' ');
    return request;
}

PlayRoll diceRequest(const Situation &now, const QString &name, const QString &expression)
{
    PlayRoll request;
    request.roll = {name, neverNegative(expression)};
    request.who = now.who;
    return request;
}

Number inPlay(const Situation &now, const Number &built)
{
    const Sheet &sheet = now.sheet;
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
    for (const AttackLine &attack : sheet.attacks) {
        bonuses << &attack.bonus << &attack.damageBonus;
    }
    const auto found = std::ranges::find(bonuses, built.key, &Number::key);
    return built.key.isEmpty() || found == bonuses.end() ? built : **found;
}

PlayRoll requestFor(const Situation &now, const QString &name, const Number &built, std::optional<D20> forced)
{
    for (const AttackLine &attack : now.sheet.attacks) {
        if (attack.bonus.key == built.key && !attack.save) {
            return attackRequest(now, attack, forced);
        }
    }
    for (const AbilityLine &line : now.sheet.abilities.values) {
        if (line.modifier.key == built.key) {
            return d20Request(now, name, line.check, forced);
        }
    }
    return d20Request(now, name, inPlay(now, built), forced);
}

SituationalRolls situationalSaves(const Situation &now, Ability ability)
{
    SituationalRolls saves;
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
    offer("steel-will"_L1, Play::tr("Against fear (%1)"));
    offer("lands-stride"_L1, Play::tr("Against magical plants (%1)"));
    if (now.is2014()) {
        offer("countercharm"_L1, Play::tr("Against charm or fear (%1)"));
    }
    if (now.isOn("holy-nimbus"_L1)) {
        offer("holy-nimbus"_L1, Play::tr("Against fiends and undead (%1)"));
    }
    if (ability == Ability::Intelligence || ability == Ability::Wisdom || ability == Ability::Charisma) {
        offer("gnome-cunning"_L1, Play::tr("Against magic (%1)"));
    }
    return saves;
}

SituationalRolls situationalChecks(const Situation &now, const SkillLine &skill)
{
    SituationalRolls checks;
    // With no gain, it gives advantage.
    const auto offer = [&](bool fits, QLatin1StringView id, const QString &label, std::optional<int> gain = {}) {
        if (const FeatureLine *feature = fits ? now.feature(id) : nullptr) {
            Number bonus = skill.bonus;
            bonus.value += gain.value_or(0);
            if (!gain) {
                bonus.advantages << feature->name;
            }
            checks.append({label.arg(feature->name), bonus});
        }
    };
    offer(skill.id == "athletics"_L1 || skill.id == "acrobatics"_L1, "powerful-build"_L1,
          Play::tr("To escape a grapple (%1)"));
    if (!now.is2014()) {
        return checks;
    }
    const int proficiency = now.sheet.proficiencyBonus.value;
    // In the order of Training.
    const int toTwice =
        2 * proficiency - QList{0, proficiency / 2, proficiency, 2 * proficiency}.at(static_cast<int>(skill.training));
    const bool isHistory = skill.id == "history"_L1;
    const bool isStealth = skill.id == "stealth"_L1;
    const bool isLore = skill.ability == Ability::Intelligence;
    offer(isHistory, "stonecunning"_L1, Play::tr("About stonework (%1)"), toTwice);
    offer(isHistory, "artificers-lore"_L1, Play::tr("About magical or mechanical things (%1)"), toTwice);
    offer(skill.training == Training::Proficient && (isLore || skill.ability == Ability::Wisdom), "natural-explorer"_L1,
          Play::tr("In your favoured land (%1)"), toTwice);
    offer(isLore || skill.id == "survival"_L1, "favored-enemy"_L1, Play::tr("About a favoured enemy (%1)"));
    offer(isStealth, "supreme-sneak"_L1, Play::tr("At half speed (%1)"));
    offer(isStealth, "hide-in-plain-sight"_L1, Play::tr("Camouflaged and still (%1)"), 10);
    return checks;
}

} // namespace gamenight::character
