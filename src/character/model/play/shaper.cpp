#include "character/model/play/shaper.h"

#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::character {
namespace {

AttackLine attackOfBeast(const BeastAttack &attack, qsizetype index, const QString &source)
{
    static const QRegularExpression written(uR"(^(\d+d\d+)?([-+]?\d+)?(.*)$)"_s);
    const QRegularExpressionMatch damage = written.match(attack.damage);
    AttackLine line;
    line.id = u"beast.%1"_s.arg(index);
    line.name = attack.name;
    line.bonus = {NumberKey(NumberKey::Kind::Attack, line.id), attack.bonus, false, {{source, attack.bonus}}};
    line.dice = damage.captured(1) + damage.captured(3);
    line.damageBonus.value = damage.captured(2).toInt();
    line.damageType = attack.damageType;
    line.notes = attack.note;
    line.tags = QStringList{u"melee"_s, u"beast"_s};
    return line;
}

} // namespace

Shaper::Shaper(Situation &situation, QString cause, int figure, QString influenceId)
    : now(situation)
    , name(std::move(cause))
    , amount(figure)
    , id(std::move(influenceId))
{
}

Shaper::Touch Shaper::advantage() const
{
    return [this](Number &number) { number.advantages.append(name); };
}

Shaper::Touch Shaper::disadvantage() const
{
    return [this](Number &number) { number.disadvantages.append(name); };
}

Shaper::Touch Shaper::plus(int bonus) const
{
    return [this, bonus](Number &number) { set(number, number.value + bonus); };
}

void Shaper::checks(const Touch &touch, std::optional<Ability> only)
{
    for (const Ability ability : allAbilities) {
        if (only.value_or(ability) == ability) {
            touch(now.sheet.abilities[ability].check);
        }
    }
    for (SkillLine &skill : now.sheet.skills) {
        if (only.value_or(skill.ability) == skill.ability) {
            touch(skill.bonus);
        }
    }
    if (only.value_or(Ability::Dexterity) == Ability::Dexterity) {
        touch(now.sheet.initiative);
    }
}

void Shaper::saves(const Touch &touch, std::optional<Ability> only)
{
    for (const Ability ability : allAbilities) {
        if (only.value_or(ability) == ability) {
            touch(now.sheet.abilities[ability].save);
        }
    }
    if (only.value_or(Ability::Constitution) == Ability::Constitution) {
        touch(now.sheet.concentrationSave);
    }
    if (!only) {
        touch(now.sheet.deathSave);
    }
}

void Shaper::attacks(const Touch &touch, const AttackTest &test)
{
    for (AttackLine &attack : now.sheet.attacks) {
        if (!attack.save && (!test || test(attack))) {
            touch(attack.bonus);
        }
    }
    if (!test) {
        for (Casting &casting : now.sheet.castings) {
            touch(casting.attackBonus);
        }
    }
}

void Shaper::addDamage(const QString &dice, const QString &typeId, const AttackTest &test)
{
    for (AttackLine &attack : now.sheet.attacks) {
        if (!attack.save && (!test || test(attack))) {
            attack.extraDamage.append({dice, typeId});
        }
    }
    if (!test) {
        now.spellHitDamage.append({dice, typeId});
    }
}

void Shaper::addDie(const QString &term, const QList<NumberKey::Kind> &kinds)
{
    now.extraDice.append({id, name, term, kinds});
}

void Shaper::set(Number &number, int value) const
{
    if (value != number.value) {
        number.parts.append({name, value - number.value});
        number.value = value;
    }
}

void Shaper::resist(const QStringList &typeIds)
{
    for (const QString &type : typeIds) {
        if (!now.sheet.resistanceIds.contains(type)) {
            now.sheet.resistanceIds.append(type);
            now.sheet.resistances.append(now.rules.nameOf(EntryKind::Term, type));
        }
    }
}

void Shaper::resistAllBut(const QStringList &typeIds)
{
    for (const Entry *type : now.rules.inGroup(EntryKind::Term, u"damage"_s)) {
        if (!typeIds.contains(type->id)) {
            resist({type->id});
        }
    }
}

void Shaper::fly(int feet)
{
    if (feet > 0) {
        now.sheet.sensesAndSpeeds.append({Play::tr("Fly"), {{}, feet, false, {{name, feet}}}});
    }
}

void Shaper::becomeBeast(const Beast &beast)
{
    Sheet &sheet = now.sheet;
    for (const Ability ability : {Ability::Strength, Ability::Dexterity, Ability::Constitution}) {
        AbilityLine &line = sheet.abilities[ability];
        const Touch change = plus(abilityModifier(beast.scores[ability]) - line.modifier.value);
        checks(change, ability);
        saves(change, ability);
        change(line.modifier);
        set(line.score, beast.scores[ability]);
    }
    for (SkillLine &skill : sheet.skills) {
        const int better = std::max(0, beast.skills.value(skill.id, skill.bonus.value) - skill.bonus.value);
        plus(better)(skill.bonus);
        plus(skill.id == "perception"_L1 ? better : 0)(sheet.passivePerception);
    }
    set(sheet.armorClass, beast.armorClass);
    set(sheet.speed, beast.speed);
    set(sheet.attacksPerAction, beast.attacksPerAction);
    sheet.sensesAndSpeeds.clear();
    fly(beast.flySpeed);
    sheet.attacks.removeIf([](const AttackLine &attack) { return !attack.tags.contains("spell"_L1); });
    for (qsizetype index = 0; index < beast.attacks.size(); ++index) {
        sheet.attacks.insert(index, attackOfBeast(beast.attacks.at(index), index, name));
    }
    now.wearsArmor = false;
    now.wearsHeavyArmor = false;
    now.form = beast;
}

} // namespace gamenight::character
