#include "character/model/sheet.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

AttackLine AttackLine::inTwoHands() const
{
    AttackLine both = *this;
    both.dice = twoHandedDice;
    both.dieRule = twoHandedDieRule;
    both.damageBonus.value += twoHandedChange;
    return both;
}

QString AttackLine::damage() const
{
    if (dice.isEmpty()) {
        return damageBonus.parts.isEmpty() && !damageBonus.overridden ? QString()
                                                                      : QString::number(std::max(damageBonus.value, 0));
    }
    return damageBonus.value == 0 ? dice : dice + signedText(damageBonus.value);
}

QString UnknownReference::message() const
{
    //: %1 is a homebrew entry, such as a background; %2 is what it refers to, such as a misspelt feat.
    return QCoreApplication::translate("Sheet", "%1: “%2” is not in these rules.").arg(source, text);
}

QList<Choice> Sheet::openChoices() const
{
    QList<Choice> open;
    std::ranges::copy_if(choices, std::back_inserter(open), &Choice::isOpen);
    std::ranges::stable_sort(open, {}, &Choice::turn);
    return open;
}

const Choice *Sheet::choice(const QString &key) const
{
    const auto found = std::ranges::find(choices, key, &Choice::key);
    return found == choices.end() ? nullptr : &*found;
}

const SkillLine *Sheet::skill(const QString &id) const
{
    const auto found = std::ranges::find(skills, id, &SkillLine::id);
    return found == skills.end() ? nullptr : &*found;
}

const Resource *Sheet::resource(const ResourceKey &key) const
{
    const auto found = std::ranges::find(resources, key, &Resource::key);
    return found == resources.end() ? nullptr : &*found;
}

int Sheet::slotsOfLevel(int spellLevel) const
{
    return spellSlots.at(static_cast<std::size_t>(spellLevel) - 1).value +
           (pactSlots && pactSlots->level == spellLevel ? pactSlots->count.value : 0);
}

QString Sheet::career() const
{
    QStringList steps;
    for (const ClassLine &line : classes) {
        steps.append(line.name + u' ' + QString::number(line.level));
    }
    return steps.join(" / "_L1);
}

QString Sheet::hitDice() const
{
    QStringList pools;
    for (const Resource &pool : resources) {
        if (pool.key.kind() == ResourceKey::Kind::HitDie) {
            pools.append(u"%1d%2"_s.arg(pool.maximum).arg(pool.key.number()));
        }
    }
    return pools.join(" + "_L1);
}

} // namespace gamenight::character
