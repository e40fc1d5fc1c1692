#include "character/report/sheet_text.h"

#include "character/report/wording.h"
#include "common/model/strings.h"

namespace gamenight::character {

namespace {

QString withBonus(const QString &name, const Number &bonus)
{
    return name + u' ' + Wording::number(bonus, Wording::Unit::Bonus);
}

} // namespace

QString SheetText::of(const Character &character, const Sheet &sheet)
{
    SheetText text;
    text.m_lines = {Wording::name(character), Wording::headline(sheet)};
    text.addNumbers(sheet);
    if (!sheet.className.isEmpty()) {
        text.addTalents(sheet);
        text.addSpells(sheet);
        text.addGear(sheet);
        text.m_lines.append(Wording::byline(character, sheet));
    }
    if (!character.overrides().isEmpty()) {
        text.m_lines.append(Wording::overrideLegend());
    }
    text.m_lines.removeAll(QString());
    return text.m_lines.join(u'\n');
}

void SheetText::addList(const QString &label, const QStringList &items)
{
    if (!items.isEmpty()) {
        m_lines.append(Wording::line({label, items.join(", "_L1)}));
    }
}

void SheetText::addNumbers(const Sheet &sheet)
{
    QStringList scores;
    for (const Ability ability : allAbilities) {
        const AbilityLine &line = sheet.abilities[ability];
        scores.append(u"%1 %2 (%3)"_s.arg(abilityShortName(ability), Wording::number(line.score),
                                          Wording::number(line.modifier, Wording::Unit::Bonus)));
    }
    QStringList vitals{tr("Hit points %1").arg(Wording::number(sheet.hitPoints))};
    if (!sheet.className.isEmpty()) {
        for (const Wording::Vital &vital : Wording::vitals(sheet)) {
            vitals.append(vital.label + u' ' + Wording::number(vital.number, vital.unit));
        }
    }
    m_lines << Wording::joined(scores) << Wording::joined(vitals);
}

void SheetText::addTalents(const Sheet &sheet)
{
    QStringList saves;
    for (const Ability ability : allAbilities) {
        saves.append(withBonus(abilityShortName(ability), sheet.abilities[ability].save));
    }
    addList(tr("Saving throws"), saves);

    QStringList skills;
    for (const SkillLine &skill : sheet.skills) {
        if (skill.training >= Training::Proficient || skill.bonus.overridden) {
            skills.append(withBonus(skill.name, skill.bonus));
        }
    }
    addList(tr("Skills"), skills);

    QStringList attacks;
    for (const AttackLine &attack : sheet.attacks) {
        const QString damage = Wording::damage(attack);
        attacks.append(attack.name + u' ' + Wording::toHit(attack) +
                       (damage.isEmpty() ? damage : u" (%1)"_s.arg(damage)));
    }
    addList(tr("Attacks"), attacks);

    QStringList features;
    for (const FeatureLine &feature : sheet.features) {
        features.append(feature.name);
    }
    features.removeDuplicates();
    addList(tr("Features"), features);
    addList(tr("Languages"), sheet.languages);
}

void SheetText::addSpells(const Sheet &sheet)
{
    for (const Casting &casting : sheet.castings) {
        m_lines.append(tr("Spellcasting (%1): DC %2, attack %3")
                           .arg(abilityName(casting.ability), Wording::number(casting.saveDc),
                                Wording::number(casting.attackBonus, Wording::Unit::Bonus)));
    }
    for (int level = 0; level <= Spell::maxLevel; ++level) {
        QStringList names;
        for (const SpellLine &line : sheet.spells) {
            if (line.spell.level == level && line.status != SpellStatus::InBook) {
                names.append(line.spell.nameText());
            }
        }
        const int slotCount = level == 0 ? 0 : sheet.slotsOfLevel(level);
        if (slotCount > 0) {
            addList(tr("Level %1, %n slot(s)", nullptr, slotCount).arg(level),
                    names.isEmpty() ? QStringList(u"–"_s) : names);
        } else {
            addList(Wording::spellLevel(level), names);
        }
    }
}

void SheetText::addGear(const Sheet &sheet)
{
    QStringList gear;
    for (const ItemLine &item : sheet.items) {
        gear.append(Wording::item(item));
    }
    gear.append(Wording::purse(sheet.inventory));
    gear.removeAll(QString());
    addList(tr("Equipment"), gear);
}

} // namespace gamenight::character
