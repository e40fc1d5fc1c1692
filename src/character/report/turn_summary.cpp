#include "character/report/turn_summary.h"

#include "common/model/strings.h"

namespace gamenight::character {

QList<TurnSummary> TurnSummary::of(const Sheet &sheet)
{
    using enum ActionTime;
    QList<TurnSummary> parts;
    for (const ActionTime time : {Action, OnHit, BonusAction, Reaction, Free}) {
        TurnSummary part{Wording::timeName(time), {}};
        part.addBasics(sheet, time);
        for (const FeatureLine &feature : sheet.features) {
            if (feature.time == time) {
                part.addFeature(feature, sheet);
            }
        }
        part.addSpells(sheet, time);
        if (!part.things.isEmpty()) {
            parts.append(part);
        }
    }
    return parts;
}

void TurnSummary::addBasics(const Sheet &sheet, ActionTime time)
{
    if (sheet.attacks.isEmpty()) {
        return;
    }
    if (time == ActionTime::Action) {
        things.append(
            {tr("Attack"), tr("%n (attack|attacks) with a weapon or unarmed", nullptr, sheet.attacksPerAction.value)});
        things.append({tr("Dash, Disengage, Dodge, Help, Hide"), {}});
    } else if (time == ActionTime::Reaction) {
        things.append({tr("Opportunity attack"), tr("one melee attack on a foe that leaves your reach")});
    } else if (time == ActionTime::BonusAction) {
        for (const AttackLine &attack : sheet.attacks) {
            if (attack.offHandBonus && (sheet.inventory.count(attack.id) > 1 ||
                                        std::ranges::count_if(sheet.attacks, [](const AttackLine &other) {
                                            return other.offHandBonus.has_value();
                                        }) > 1)) {
                const QString damage =
                    attack.dice + (*attack.offHandBonus == 0 ? QString() : signedText(*attack.offHandBonus));
                things.append(
                    {tr("%1, as a second weapon").arg(attack.name), Wording::joined({Wording::toHit(attack), damage})});
            }
        }
    }
}

void TurnSummary::addFeature(const FeatureLine &feature, const Sheet &sheet)
{
    QStringList numbers{feature.dice, feature.saveDc ? tr("DC %1").arg(*feature.saveDc) : QString()};
    if (const Resource *pool = feature.spends ? sheet.resource(*feature.spends) : nullptr) {
        const QString count = QString::number(pool->maximum);
        if (pool->name != feature.name) {
            //: %2 is what a feature spends, such as Ki.
            numbers.append(tr("costs %1 %2").arg(QString::number(feature.cost), pool->name));
        } else {
            numbers.append(pool->rest == Rest::Short  ? tr("%1 per short rest").arg(count)
                           : pool->rest == Rest::Long ? tr("%1 per long rest").arg(count)
                                                      : count);
        }
    }
    things.append({feature.name, Wording::joined(numbers)});
}

void TurnSummary::addSpells(const Sheet &sheet, ActionTime time)
{
    QStringList plain;
    for (const SpellLine &line : sheet.spells) {
        if (line.status == SpellStatus::InBook || line.spell.time() != time) {
            continue;
        }
        const QString name = line.spell.level == 0
                                 ? line.spell.nameText()
                                 : u"%1\u00a0(%2)"_s.arg(line.spell.nameText(), QString::number(line.spell.level));
        const QString rolls = Wording::spellRolls(line, sheet);
        if (rolls.isEmpty()) {
            plain.append(name);
        } else {
            things.append({name, rolls});
        }
    }
    if (!plain.isEmpty()) {
        things.append({tr("Other spells"), plain.join(", "_L1)});
    }
}

} // namespace gamenight::character
