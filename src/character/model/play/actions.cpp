#include "character/model/play/actions.h"

#include "character/model/play/health.h"
#include "character/model/play/metamagic.h"
#include "character/model/play/rests.h"
#include "character/model/play/second_chances.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

QString attackFigures(const AttackLine &attack)
{
    QString damage = attack.damage();
    for (const ExtraDamage &extra : attack.extraDamage) {
        damage += u'+' + extra.dice;
    }
    if (!damage.isEmpty() && attack.extraDamage.isEmpty()) {
        damage = QString(damage + u' ' + attack.damageType).trimmed();
    }
    if (attack.save) {
        const QString save = Play::tr("%1 DC %2").arg(abilityShortName(*attack.save)).arg(attack.bonus.value);
        return damage.isEmpty() ? save : QString(save + ", "_L1 + damage);
    }
    const QString bonus = signedText(attack.bonus.value);
    //: On a narrow tile: keep it short, so that the damage, %2, is seen.
    return damage.isEmpty() ? Play::tr("%1 to hit").arg(bonus) : Play::tr("%1 to hit, %2").arg(bonus, damage);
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

/// The cantrip that making this attack casts, or null.
const SpellLine *cantripOf(const Situation &now, const AttackLine &attack)
{
    const auto found = std::ranges::find_if(now.sheet.spells, [&attack](const SpellLine &line) {
        return attack.id.section(u'.', 0, 1) == QString("spell."_L1 + line.spell.id) &&
               (line.spell.time() == ActionTime::Action || !attack.tags.contains("weapon"_L1));
    });
    return found == now.sheet.spells.end() ? nullptr : &*found;
}

PlayAction plainAttackAction(const Situation &now, const AttackLine &attack, ActionTime time)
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
    PlayRoll damage = diceRequest(now, attack.name, damageRoll(attack));
    damage.kind = attack.tags.contains("spell"_L1) ? RollKind::SpellDamage : RollKind::Other;
    if (attack.save) {
        damage.reasons = Play::tr("%1 save, DC %2.").arg(abilityName(*attack.save)).arg(attack.bonus.value);
        if (const FeatureLine *potent = now.feature("potent-cantrip"_L1);
            potent != nullptr && damage.kind == RollKind::SpellDamage) {
            damage.reasons += u' ' + Play::tr("%1: half damage on a success.").arg(potent->name);
        }
    } else {
        action.deeds.append({Play::tr("Attack"), {now.state}, attackRequest(now, attack)});
        action.edge = edgeOf(attack.bonus);
    }
    if (!attack.damage().isEmpty()) {
        action.deeds.append({Play::tr("Damage"), {now.state}, damage});
    }
    return action;
}

PlayAction attackAction(const Situation &now, const AttackLine &attack, ActionTime time)
{
    const SpellLine *cantrip = cantripOf(now, attack);
    if (cantrip == nullptr) {
        return plainAttackAction(now, attack, time);
    }
    const Alteration alteration(now, *cantrip, 0);
    PlayAction action = plainAttackAction(now, alteration.of(attack), time);
    if (!action.deeds.isEmpty()) {
        alteration.mark(action);
        try {
            alteration.apply(action.deeds.first());
        } catch (const Error &error) {
            action.obstacle = error.message();
        }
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
            const bool nicks = attack.tags.contains("mastery.nick"_L1);
            actions.append(attackAction(now, attack, nicks ? ActionTime::Free : ActionTime::BonusAction));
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
        const PlayRoll healing = diceRequest(now, item->name, potion.value());
        PlayAction action{.id = "item."_L1 + potion.key(),
                          .name = item->name,
                          .time = now.is2014() ? ActionTime::Action : ActionTime::BonusAction,
                          .figures = potion.value() + ", "_L1 + Play::tr("%n left", nullptr, count)};
        action.deeds.append({Play::tr("Drink it"), {now.state}, healing, Gain::Healing, potion.key()});
        action.deeds.append({Play::tr("Heal another creature"), {now.state}, healing, Gain::Nothing, potion.key()});
        actions.append(action);
    }
}

} // namespace

QList<PlayAction> actionsOf(const Situation &now, const Recent &recent)
{
    QList<PlayAction> actions;
    appendAttacks(now, actions);
    for (const FeatureLine &feature : now.sheet.features) {
        if (const auto action = featureAction(now, feature, recent)) {
            actions.append(*action);
        }
    }
    for (const SpellLine &line : now.sheet.spells) {
        if (const auto action = spellAction(now, line, recent.critical)) {
            actions.append(*action);
        }
    }
    appendPotions(now, actions);
    actions += inspirationActions(now, recent);
    for (PlayAction &action : actions) {
        if (!now.cannotAct.isEmpty() && !action.needsNoAction) {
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
        case Gain::Ward: {
            Played played{paid.state, {Play::tr("Now enter the damage: %1 comes off it.").arg(amount)}};
            played.state.ward = amount;
            return played;
        }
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

} // namespace gamenight::character
