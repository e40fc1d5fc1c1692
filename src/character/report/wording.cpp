#include "character/report/wording.h"

#include "character/model/measures.h"
#include "character/model/rolls.h"
#include "character/model/schema/mechanics.h"
#include "common/model/strings.h"

#include <QLocale>

namespace gamenight::character {

namespace {

QString starredIf(bool overridden, const QString &text)
{
    return overridden ? text + u'*' : text;
}

QString amountText(int value, Wording::Unit unit)
{
    using enum Wording::Unit;
    return unit == Bonus      ? signedText(value)
           : unit == Distance ? distanceText(value, QLocale())
           : unit == Weight   ? weightText(value, QLocale())
                              : QLocale().toString(value);
}

QString classAndLevel(const QString &name, int level, bool isOnlyClass)
{
    //: %1 is a class and %2 a level.
    return (isOnlyClass ? Wording::tr("Level %2 %1") : u"%1 %2"_s).arg(name, QString::number(level));
}

} // namespace

QString Wording::number(const Number &number, Unit unit)
{
    return starredIf(number.overridden, amountText(number.value, unit));
}

QList<Fact> Wording::steps(const Number &number, Unit unit)
{
    QList<Fact> lines;
    for (const Number::Part &part : number.parts) {
        const QString amount = amountText(part.value, unit);
        const bool needsPlus = !lines.isEmpty() && part.value >= 0 && unit != Unit::Bonus;
        lines.append({part.label, (needsPlus ? u"+"_s : QString()) + amount});
    }
    if (number.parts.size() != 1) {
        lines.append({tr("Total"), amountText(number.computed(), unit)});
    }
    if (number.overridden) {
        lines.append({tr("Overridden"), amountText(number.value, unit)});
    }
    if (!number.advantages.isEmpty()) {
        lines.append({tr("Advantage"), number.advantages.join(", "_L1)});
    }
    if (!number.disadvantages.isEmpty()) {
        lines.append({tr("Disadvantage"), number.disadvantages.join(", "_L1)});
    }
    return lines;
}

QString Wording::explanation(const Number &number, Unit unit)
{
    QStringList lines;
    std::ranges::transform(steps(number, unit), std::back_inserter(lines), line);
    return lines.join(u'\n');
}

QString Wording::overrideLegend()
{
    return tr("* Set by the player, not by the rules.");
}

QString Wording::joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QString Wording::line(const Fact &fact)
{
    //: A label, then what it introduces: "Languages: Common, Elvish".
    return tr("%1: %2").arg(fact.label, fact.text);
}

QString Wording::name(const Character &character)
{
    const QString name = character.details().name.simplified();
    return name.isEmpty() ? tr("Unnamed character") : name;
}

QString Wording::career(const Character &character, const Rules &rules)
{
    QStringList parts;
    const QList<ClassLevels> classes = character.classes();
    for (const ClassLevels &taken : classes) {
        parts.append(classAndLevel(rules.nameOf(EntryKind::Class, taken.id), taken.level, classes.size() == 1));
    }
    return parts.join(" / "_L1);
}

QString Wording::headline(const Sheet &sheet)
{
    QStringList parts;
    for (const ClassLine &taken : sheet.classes) {
        const QString subclass = taken.subclassName.isEmpty() ? QString() : u" (%1)"_s.arg(taken.subclassName);
        parts.append(classAndLevel(taken.name, taken.level, sheet.classes.size() == 1) + subclass);
    }
    return joined({parts.join(" / "_L1), sheet.speciesName, sheet.backgroundName});
}

QString Wording::byline(const Character &character, const Sheet &sheet)
{
    const Details &details = character.details();
    const QString player = details.player.simplified();
    return joined({player.isEmpty() ? QString() : tr("Played by %1").arg(player),
                   details.alignment.isEmpty() ? QString() : alignmentName(details.alignment),
                   sheet.size.isEmpty() ? QString() : line({tr("Size"), sheet.size}),
                   editionName(character.edition())});
}

QString Wording::editionName(Edition edition)
{
    //: %1 is 2014 or 2024.
    return tr("%1 rules").arg(editionId(edition));
}

QString Wording::trainingName(Training training)
{
    switch (training) {
    case Training::Half:
        return tr("half proficiency");
    case Training::Proficient:
        return tr("proficient");
    case Training::Expert:
        return tr("expertise");
    case Training::None:
        break;
    }
    return {};
}

QString Wording::timeName(ActionTime time)
{
    // In the order of ActionTime.
    const QStringList names{{}, tr("Action"), tr("Bonus action"), tr("Reaction"), tr("When you hit"), tr("No action")};
    return names.at(static_cast<int>(time));
}

QString Wording::progress(const Choice &choice)
{
    const bool counted = !choice.optional && choice.count > 1 && choice.kind != ChoiceKind::Scores;
    return counted ? choice.title + u" %1/%2"_s.arg(choice.picks.size()).arg(choice.count) : choice.title;
}

QString Wording::keyAbilities(const Character &character, const Rules &rules)
{
    const Entry *taken = rules.find(EntryKind::Class, character.classId());
    const QList<Ability> best = taken == nullptr ? QList<Ability>() : taken->mechanics->advice.abilities;
    //: Two abilities, in the order in which the character's class needs them.
    return best.size() < 2 ? QString()
                           : tr("This class wants %1, then %2.").arg(abilityName(best.at(0)), abilityName(best.at(1)));
}

QList<Wording::Vital> Wording::vitals(const Sheet &sheet)
{
    return {{tr("Armour class"), sheet.armorClass, Unit::Plain},
            {tr("Initiative"), sheet.initiative, Unit::Bonus},
            {tr("Speed"), sheet.speed, Unit::Distance},
            //: The proficiency bonus.
            {tr("Proficiency"), sheet.proficiencyBonus, Unit::Bonus},
            {tr("Passive perception"), sheet.passivePerception, Unit::Plain}};
}

QList<Fact> Wording::training(const Sheet &sheet)
{
    QList<Fact> facts;
    const auto add = [&facts](const QString &label, const QStringList &names) {
        if (!names.isEmpty()) {
            facts.append({label, names.join(", "_L1)});
        }
    };
    add(tr("Languages"), sheet.languages);
    add(tr("Armour"), sheet.armorTraining);
    add(tr("Weapons"), sheet.weaponTraining);
    add(tr("Tools"), sheet.tools);
    add(tr("Resistances"), sheet.resistances);
    add(tr("Immunities"), sheet.immunities);
    return facts;
}

QString Wording::toHit(const AttackLine &attack)
{
    if (attack.save) {
        //: The difficulty of a saving throw, then its ability: "DC 13 Dex".
        return tr("DC %1 %2").arg(number(attack.bonus), abilityShortName(*attack.save));
    }
    return number(attack.bonus, Unit::Bonus);
}

QString Wording::damageDice(const AttackLine &attack)
{
    return starredIf(attack.damageBonus.overridden, attack.damage());
}

QString Wording::damage(const AttackLine &attack)
{
    return (damageDice(attack) + u' ' + attack.damageType).trimmed();
}

QString Wording::item(const ItemLine &item)
{
    const QString pile =
        item.quantity == 1 ? item.name : u"%1\u00a0×%2"_s.arg(item.name, QLocale().toString(item.quantity));
    if (item.attuned) {
        return tr("%1 (attuned)").arg(pile);
    }
    //: %1 is an item that is worn or held.
    return item.equipped && item.wearable ? tr("%1 (equipped)").arg(pile) : pile;
}

QString Wording::price(int copper)
{
    for (const auto &[coin, worth] : {std::pair(Coin::Gold, 100), {Coin::Silver, 10}, {Coin::Copper, 1}}) {
        if (copper > 0 && copper % worth == 0) {
            return QLocale().toString(copper / worth) + u' ' + coinShortName(coin);
        }
    }
    return {};
}

QString Wording::purse(const Inventory &inventory)
{
    QStringList piles;
    for (const Coin coin : allCoins) {
        if (inventory.coins(coin) != 0) {
            piles.prepend(QLocale().toString(inventory.coins(coin)) + u' ' + coinShortName(coin));
        }
    }
    return piles.join(", "_L1);
}

QString Wording::load(const Sheet &sheet)
{
    double weight = 0;
    for (const ItemLine &item : sheet.items) {
        weight += item.weight;
    }
    //: %1 is a weight.
    return tr("Carrying %1").arg(weightText(weight, QLocale()));
}

QString Wording::spellLevel(int level)
{
    //: The level of spells.
    return level == 0 ? tr("Cantrips") : tr("Level %1").arg(level);
}

QString Wording::spellMeasures(const Spell &spell)
{
    return joined({spell.castingTimeText(), spell.ritual ? tr("Ritual") : QString(), spell.rangeText(),
                   spell.componentsText(), spell.durationText()});
}

QString Wording::spellRolls(const SpellLine &line, const Sheet &sheet)
{
    const Spell &spell = line.spell;
    QString test = spell.saveOrAttackText();
    if (!test.isEmpty() && line.casting < sheet.castings.size()) {
        const Casting &casting = sheet.castings.at(line.casting);
        //: "Dex save, DC 15".
        test = spell.attack.isEmpty() ? tr("%1, DC %2").arg(test, number(casting.saveDc))
                                      : test + u' ' + number(casting.attackBonus, Unit::Bonus);
    }
    const int slot = slotLevelsFor(line, sheet).first();
    QString dice = spellRoll(line, sheet, slot);
    const bool raised = dice != spellRoll(line, sheet, spell.level);
    if (!dice.isEmpty()) {
        const int attacks = spell.attacksAt(sheet.level);
        dice = ((attacks > 1 ? u"%1 × "_s.arg(attacks) : QString()) + dice + u' ' + spell.damageText()).trimmed();
    }
    //: %1 is what a spell rolls for a caster who has no lower slot: "5d6 fire".
    return joined({test, raised ? tr("%1 with a level %2 slot").arg(dice, QString::number(slot)) : dice});
}

QString Wording::spellEffect(const Spell &spell)
{
    return (spell.summaryText() + u' ' + spell.upcastText()).trimmed();
}

QString Wording::spellStatus(const SpellLine &line)
{
    switch (line.status) {
    case SpellStatus::InBook:
        //: Of a spell.
        return tr("Not prepared");
    case SpellStatus::Prepared:
        //: Of a spell.
        return tr("Prepared");
    case SpellStatus::Granted:
        return line.source;
    case SpellStatus::Known:
        break;
    }
    return {};
}

} // namespace gamenight::character
