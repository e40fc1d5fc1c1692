#include "character/model/play/actions.h"

#include "character/model/play/health.h"
#include "character/model/play/play_rolls.h"
#include "character/model/play/rests.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

QString attackFigures(const AttackLine &attack)
{
    QStringList parts = {attack.save ? Play::tr("%1 DC %2").arg(abilityShortName(*attack.save)).arg(attack.bonus.value)
                                     : Play::tr("%1 to hit").arg(signedText(attack.bonus.value))};
    QString damage = attack.damage();
    for (const ExtraDamage &extra : attack.extraDamage) {
        damage += u'+' + extra.dice;
    }
    if (!damage.isEmpty()) {
        parts << (attack.extraDamage.isEmpty() ? QString(damage + u' ' + attack.damageType).trimmed() : damage);
    }
    return parts.join(", "_L1);
}

/// How many attacks one action makes with it.
int attacksWith(const Situation &now, const AttackLine &attack)
{
    if (!attack.id.startsWith("spell."_L1)) {
        return now.sheet.attacksPerAction.value;
    }
    const ListedSpell *spell = now.rules.findSpell(attack.id.section(u'.', 1, 1));
    // A club under Shillelagh is swung in the Attack action; True Strike is an action of its own.
    const bool isOnWeapon = attack.tags.contains("weapon"_L1);
    if (spell == nullptr || (isOnWeapon && spell->time() != ActionTime::Action)) {
        return now.sheet.attacksPerAction.value;
    }
    return spell->attacksAt(now.sheet.level);
}

PlayAction attackAction(const Situation &now, const AttackLine &attack, ActionTime time)
{
    PlayAction action{.id = "attack."_L1 + attack.id,
                      .name = attack.name,
                      .time = time,
                      .figures = attackFigures(attack),
                      .summary = attack.notes};
    if (const int count = attacksWith(now, attack); count > 1 && time == ActionTime::Action) {
        action.name += u" ×%1"_s.arg(count);
    }
    if (attack.id.startsWith("spell."_L1) && !now.cannotCast.isEmpty()) {
        action.obstacle = Play::tr("%1: no spells.").arg(now.cannotCast);
        return action;
    }
    dice::RollRequest damage = diceRequest(now, attack.name, damageRoll(attack));
    if (attack.save) {
        damage.reasons = Play::tr("%1 save, DC %2.").arg(abilityName(*attack.save)).arg(attack.bonus.value);
    } else {
        action.deeds.append({Play::tr("Attack"), {now.state}, attackRequest(now, attack)});
        action.edge = edgeOf(attack.bonus);
    }
    if (!attack.damage().isEmpty()) {
        action.deeds.append({Play::tr("Damage"), {now.state}, damage});
    }
    return action;
}

void appendAttacks(const Situation &now, QList<PlayAction> &actions)
{
    int lightWeapons = 0;
    for (const AttackLine &attack : now.sheet.attacks) {
        actions.append(attackAction(now, attack, ActionTime::Action));
        for (const Possession &held : now.sheet.inventory.items) {
            lightWeapons += attack.offHandBonus && held.variantId() == attack.id ? std::min(held.quantity, 2) : 0;
        }
    }
    for (AttackLine attack : now.sheet.attacks) {
        if (attack.offHandBonus && lightWeapons >= 2) {
            // Its bonus was worked out before the situation added to it, as a rage does.
            attack.damageBonus.value += *attack.offHandBonus - now.builtDamage.value(attack.id);
            attack.id.prepend("off-hand."_L1);
            attack.name = Play::tr("%1, off hand").arg(attack.name);
            actions.append(attackAction(now, attack, ActionTime::BonusAction));
        }
    }
}

void appendPotions(const Situation &now, QList<PlayAction> &actions)
{
    static const QMap<QString, QString> potions = {{u"potion-of-healing"_s, u"2d4+2"_s},
                                                   {u"potion-of-greater-healing"_s, u"4d4+4"_s},
                                                   {u"potion-of-superior-healing"_s, u"8d4+8"_s},
                                                   {u"potion-of-supreme-healing"_s, u"10d4+20"_s}};
    for (auto potion = potions.begin(); potion != potions.end(); ++potion) {
        const int count = now.sheet.inventory.count(potion.key());
        const Entry *item = now.rules.find(EntryKind::Item, potion.key());
        if (count < 1 || item == nullptr) {
            continue;
        }
        const dice::RollRequest healing = diceRequest(now, item->name, potion.value());
        PlayAction action{.id = "item."_L1 + potion.key(),
                          .name = item->name,
                          .time = now.is2014() ? ActionTime::Action : ActionTime::BonusAction,
                          .figures = potion.value() + ", "_L1 + Play::tr("%n left", nullptr, count)};
        action.deeds.append({Play::tr("Drink it"), {now.state}, healing, Gain::Healing, 0, potion.key()});
        action.deeds.append({Play::tr("Heal another creature"), {now.state}, healing, Gain::Nothing, 0, potion.key()});
        actions.append(action);
    }
}

} // namespace

QList<PlayAction> actionsOf(const Situation &now, bool afterCritical)
{
    QList<PlayAction> actions;
    appendAttacks(now, actions);
    for (const FeatureLine &feature : now.sheet.features) {
        if (const auto action = featureAction(now, feature, afterCritical)) {
            actions.append(*action);
        }
    }
    for (const SpellLine &line : now.sheet.spells) {
        if (const auto action = spellAction(now, line, afterCritical)) {
            actions.append(*action);
        }
    }
    appendPotions(now, actions);
    for (PlayAction &action : actions) {
        const bool savesFromFall = now.state.justFell && action.id.startsWith("feature.relentless-"_L1);
        if (!now.cannotAct.isEmpty() && !savesFromFall) {
            action.deeds.clear();
            action.obstacle = Play::tr("%1: no actions.").arg(now.cannotAct);
        }
    }
    return actions;
}

Played deedDone(const Situation &now, const Deed &deed, int total)
{
    const int amount = std::clamp(total, 0, PlayState::maxAmount);
    return followed(now, deed.played, [&](const Situation &paid) -> Played {
        switch (deed.gain) {
        case Gain::Healing:
            return healed(paid, amount);
        case Gain::Temporary:
            return givenTemporary(paid, amount);
        case Gain::StayingUp:
            if (const FeatureLine *feature = now.feature("relentless-rage"_L1);
                feature != nullptr && total >= deed.dc) {
                return keptStanding(paid, feature->amount.value_or(1));
            }
            return {healed(paid, 0).state, {Play::tr("Down and dying.")}};
        default:
            return {paid.state};
        }
    });
}

QList<std::pair<int, Deed>> slotDeeds(const Situation &now, int lowestLevel)
{
    QList<std::pair<int, Deed>> deeds;
    const auto offer = [&](int level, const ResourceKey &key) {
        if (const int left = now.left(key); left > 0) {
            const QString label = key == ResourceKey::pactSlot()
                                      ? Play::tr("Pact slot of level %1 (%n left)", nullptr, left)
                                      : Play::tr("Slot of level %1 (%n left)", nullptr, left);
            deeds.append({level, {label.arg(level), spent(now, key)}});
        }
    };
    for (int level = lowestLevel; level <= Spell::maxLevel; ++level) {
        // Of two alike, the pact slot goes first: a short rest brings it back.
        if (now.sheet.pactSlots && now.sheet.pactSlots->level == level) {
            offer(level, ResourceKey::pactSlot());
        }
        offer(level, ResourceKey::spellSlot(level));
    }
    return deeds;
}

Played followed(const Situation &now, const Played &first, const std::function<Played(const Situation &)> &second)
{
    Situation between = now;
    between.state = first.state;
    Played both = second(between);
    both.news += first.news;
    return both;
}

} // namespace gamenight::character
