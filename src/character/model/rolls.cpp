#include "character/model/rolls.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

QString ruledDice(const AttackLine &attack)
{
    return attack.dice.isEmpty()
               ? QString()
               : QString(attack.dice.split(u'+').join(QString(attack.dieRule + u'+')) + attack.dieRule);
}

} // namespace

QString d20Roll(int bonus, D20 kind)
{
    const QString dice = kind == D20::Advantage ? u"2d20kh1"_s : kind == D20::Disadvantage ? u"2d20kl1"_s : u"1d20"_s;
    return dice + (bonus == 0 ? QString() : signedText(bonus));
}

D20 usualD20(const Number &number)
{
    if (number.advantages.isEmpty() == number.disadvantages.isEmpty()) {
        return D20::Plain;
    }
    return number.advantages.isEmpty() ? D20::Disadvantage : D20::Advantage;
}

QString damageRoll(const AttackLine &attack)
{
    return ruledDice(attack) + attack.damage().mid(attack.dice.size());
}

QString criticalDamageRoll(const AttackLine &attack)
{
    if (attack.save || attack.dice.isEmpty()) {
        return {};
    }
    return ruledDice(attack) + u'+' + damageRoll(attack);
}

QList<int> slotLevelsFor(const SpellLine &line, const Sheet &sheet)
{
    const Spell &spell = line.spell;
    QList<int> levels;
    for (int level = spell.level; level > 0 && level <= Spell::maxLevel; ++level) {
        if (sheet.slotsOfLevel(level) > 0) {
            levels.append(level);
        }
    }
    if (levels.isEmpty() || (line.status == SpellStatus::Granted && !levels.contains(spell.level))) {
        levels.append(spell.level);
    }
    return levels;
}

QString spellRoll(const SpellLine &line, const Sheet &sheet, int slotLevel)
{
    // A cantrip that is listed among the attacks has its features' bonuses and the player's override there.
    const auto attack = std::ranges::find(sheet.attacks, QString("spell."_L1 + line.spell.id), &AttackLine::id);
    if (attack != sheet.attacks.end()) {
        return attack->damage();
    }
    const QString dice = line.spell.level == 0 ? line.spell.diceAt(sheet.level) : line.spell.diceWithSlot(slotLevel);
    int bonus = line.bonus + line.bonusPerSlotLevel * slotLevel;
    if (line.spell.addsModifier && line.casting < sheet.castings.size()) {
        bonus += sheet.abilities[sheet.castings.at(line.casting).ability].modifier.value;
    }
    if (line.maximised && !dice.isEmpty()) {
        for (const QString &term : dice.split(u'+')) {
            bonus += term.section(u'd', 0, 0).toInt() * std::max(term.section(u'd', 1).toInt(), 1);
        }
        return QString::number(bonus);
    }
    return dice.isEmpty() || bonus == 0 ? dice : dice + signedText(bonus);
}

} // namespace gamenight::character
