#include "character/model/rolls.h"

#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {

namespace {

QString sumOfDamage(const AttackLine &attack, bool critical)
{
    QStringList dice = {weaponDice(attack, critical)};
    for (const ExtraDamage &extra : attack.extraDamage) {
        dice << (critical ? doubledDice(extra.dice) : extra.dice);
    }
    dice.removeAll(QString());
    const int bonus = attack.damageBonus.value;
    if (dice.isEmpty()) {
        return attack.damage().isEmpty() ? QString() : QString::number(std::max(0, bonus));
    }
    return neverNegative(dice.join(u'+') + (bonus == 0 ? QString() : signedText(bonus)));
}

} // namespace

QString d20Roll(const Number &bonus, D20 kind)
{
    QString roll = kind == D20::Plain ? u"1d20"_s : u"2d20"_s;
    if (bonus.rerollsOnes) {
        roll += "rl1"_L1;
    }
    if (bonus.d20AtLeast > 0) {
        roll += u"min%1"_s.arg(bonus.d20AtLeast);
    }
    if (kind != D20::Plain) {
        roll += kind == D20::Advantage ? "kh1"_L1 : "kl1"_L1;
    }
    return roll + (bonus.value == 0 ? QString() : signedText(bonus.value));
}

D20 usualD20(const Number &number)
{
    const int edge = edgeOf(number);
    return edge == 0 ? D20::Plain : edge > 0 ? D20::Advantage : D20::Disadvantage;
}

int edgeOf(const Number &number)
{
    return (number.advantages.isEmpty() ? 0 : 1) - (number.disadvantages.isEmpty() ? 0 : 1);
}

QString doubledDice(const QString &roll)
{
    static const QRegularExpression count(uR"(\d+(?=d\d))"_s);
    QString doubled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : count.globalMatch(roll)) {
        doubled +=
            roll.mid(copied, match.capturedStart() - copied) + QString::number(2 * match.captured().toLongLong());
        copied = match.capturedEnd();
    }
    return doubled + roll.mid(copied);
}

QString neverNegative(const QString &roll)
{
    static const QRegularExpression term(uR"((?:^|[-+])\d+)"_s);
    // Each die shows at least 1, so the number that starts a term is the least that it adds.
    qint64 least = 0;
    for (const QRegularExpressionMatch &match : term.globalMatch(roll)) {
        least += match.captured().toLongLong();
    }
    return least < 0 ? u"max(0, %1)"_s.arg(roll) : roll;
}

QString weaponDice(const AttackLine &attack, bool critical)
{
    QStringList terms = (critical ? doubledDice(attack.dice) : attack.dice).split(u'+', Qt::SkipEmptyParts);
    if (critical && !terms.isEmpty()) {
        QString &first = terms.first();
        first =
            u"%1d%2"_s.arg(first.section(u'd', 0, 0).toInt() + attack.extraCriticalDice).arg(first.section(u'd', 1));
    }
    for (QString &term : terms) {
        term += attack.dieRule;
    }
    return terms.join(u'+');
}

QString damageRoll(const AttackLine &attack)
{
    return sumOfDamage(attack, false);
}

QString criticalDamageRoll(const AttackLine &attack)
{
    return attack.save || (attack.dice.isEmpty() && attack.extraDamage.isEmpty()) ? QString()
                                                                                  : sumOfDamage(attack, true);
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
    if (levels.isEmpty() || (line.status == SpellStatus::Granted && !levels.contains(line.levelWithoutSlot()))) {
        levels.append(line.levelWithoutSlot());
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
    // Heal has a number in place of dice.
    if (!dice.isEmpty() && (line.maximised || !dice.contains(u'd'))) {
        for (const QString &term : dice.split(u'+')) {
            bonus += term.section(u'd', 0, 0).toInt() * std::max(term.section(u'd', 1).toInt(), 1);
        }
        return QString::number(bonus);
    }
    return dice.isEmpty() || bonus == 0 ? dice : dice + signedText(bonus);
}

} // namespace gamenight::character
