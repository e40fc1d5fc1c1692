#include "character/model/engine/attack_parts.h"

#include "character/model/measures.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

// Touch, self and arm's length are no distances that a feature could stretch.
QString cantripRange(const Calculator &calculator, const Spell &spell, const QStringList &tags)
{
    constexpr int shortestStretched = 10;
    const auto feetOf = [](const QString &range) {
        return range.endsWith(" feet"_L1) ? range.section(u' ', 0, 0).toShort() : 0;
    };
    if (const int hurled = feetOf(spell.attackRange); hurled > 0) {
        return distanceText(hurled, calculator.build().rules.locale());
    }
    const int feet = feetOf(spell.range);
    return feet < shortestStretched ? spell.rangeText()
                                    : distanceText(sumOf(calculator.atLeast(u"spell-range"_s, {{{}, feet}}, tags)),
                                                   calculator.build().rules.locale());
}

void raiseFor(const Entry &missile, const Build &build, const NumberKey &key, Number &number)
{
    const Parts plain = number.overridden ? Parts{{number.parts.value(0).label, number.value}} : number.parts;
    const Number raised = build.number(key, plain + Parts{{missile.name, missile.mechanics->magic.bonus}});
    number.key = key;
    number.parts = raised.parts;
    number.value = raised.value;
    number.overridden = raised.overridden;
}

} // namespace

QList<const Entry *> weaponsAtHand(const Build &build)
{
    QList<const Entry *> weapons;
    for (qsizetype index = 0; index < build.inventory.items.size(); ++index) {
        const Entry *item = build.carried.at(index).item.get();
        if (item != nullptr && item->mechanics->weapon && build.inventory.items.at(index).quantity > 0) {
            // Of two alike, the one that is attuned is the one to fight with.
            const auto twin = std::ranges::find(weapons, item->id, &Entry::id);
            if (twin == weapons.end()) {
                weapons.append(item);
            } else if (build.carried.at(index).attuned) {
                *twin = item;
            }
        }
    }
    qsizetype front = 0;
    for (const BoundWeapon &bound : build.boundWeapons) {
        const auto held =
            std::ranges::find_if(weapons, [&bound](const Entry *item) { return belongsTo(*item, bound.itemId); });
        if (held == weapons.end()) {
            weapons.insert(front++, build.rules.find(EntryKind::Item, bound.itemId));
        } else if (held - weapons.begin() >= front) {
            weapons.move(held - weapons.begin(), front++);
        }
    }
    return weapons;
}

void appendMagicShots(const Build &build, const Entry &weapon, QList<AttackLine> &lines)
{
    if (!belongsTo(weapon, u"ammunition"_s)) {
        return;
    }
    const AttackLine plain = lines.constLast();
    for (const Entry *missile : build.rules.inGroup(EntryKind::Item, u"missile"_s)) {
        if (build.inventory.count(missile->id) == 0) {
            continue;
        }
        AttackLine &line = lines.emplaceBack(plain);
        line.id += u'.' + missile->id;
        line.name = u"%1 (%2)"_s.arg(plain.name, missile->name);
        line.tags.append(u"magic"_s);
        line.offHandBonus.reset();
        raiseFor(*missile, build, NumberKey(NumberKey::Kind::Attack, line.id), line.bonus);
        raiseFor(*missile, build, NumberKey(NumberKey::Kind::Damage, line.id), line.damageBonus);
    }
}

QString takeDice(const QString &roll, const QString &label, Parts &parts)
{
    QStringList dice;
    for (const QString &addend : roll.split(u'+', Qt::SkipEmptyParts)) {
        bool isConstant = false;
        if (const int constant = addend.toShort(&isConstant); isConstant) {
            parts.prepend({label, constant});
        } else {
            dice.append(addend);
        }
    }
    return dice.join(u'+');
}

void setCritical(const Calculator &calculator, AttackLine &line)
{
    constexpr int sides = 20;
    const int faces = sumOf(calculator.atLeast(u"critical-range"_s, {{{}, 1}}, line.tags));
    line.criticalFrom = std::clamp(sides + 1 - faces, 2, sides);
    line.extraCriticalDice = std::clamp(sumOf(calculator.total(u"critical-dice"_s, {}, line.tags)), 0, sides);
}

AttackLine cantripLine(const Calculator &calculator, const Spell &spell, const Casting &casting)
{
    const Build &build = calculator.build();
    const KnownSpell &known = *build.knownSpell(spell.id);
    AttackLine line;
    line.id = "spell."_L1 + spell.id;
    line.name = spell.nameText();
    line.save = spell.attack.isEmpty() ? abilityFromId(spell.save) : std::nullopt;
    const Number &bonus = line.save ? casting.saveDc : casting.attackBonus;
    Parts parts = bonus.parts;
    if (bonus.overridden) {
        parts = {{casting.source, bonus.value}};
    }
    line.bonus = build.number(NumberKey(NumberKey::Kind::Attack, line.id), parts);
    const QStringList tags = build.tagsOf(known);
    line.ability = casting.ability;
    line.tags = QStringList{line.id, u"spell"_s, spell.attack} + tags;
    line.tags.removeAll(QString());
    line.damageTypeId = spell.damage;
    if (!line.save) {
        line.bonus = calculator.asRoll(line.bonus, std::nullopt, {u"spell-attack"_s, u"attack"_s}, line.tags);
        setCritical(calculator, line);
    }
    Parts damage = calculator.bonuses(u"spell-damage"_s, tags);
    if (spell.addsModifier) {
        damage.prepend(calculator.modifierPart(casting.ability));
    }
    line.dice = takeDice(spell.diceAt(build.character.level()), line.name, damage);
    line.damageBonus = build.number(NumberKey(NumberKey::Kind::Damage, line.id), damage);
    line.damageType = build.rules.nameOf(EntryKind::Term, spell.damage);
    line.notes = cantripRange(calculator, spell, tags);
    if (const int attacks = spell.attacksAt(build.character.level()); attacks > 1) {
        line.notes += ", "_L1 + QCoreApplication::translate("AttackParts", "%n attack(s)", nullptr, attacks);
    }
    return line;
}

} // namespace gamenight::character
