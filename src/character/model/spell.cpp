#include "character/model/spell.h"

#include "character/model/ability.h"
#include "character/model/measures.h"
#include "character/model/rule_text.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace gamenight::character {

namespace {

/// The character levels at which a cantrip grows.
constexpr std::array cantripSteps{5, 11, 17};

/// A word as the rules files write it, and as it is shown.
struct SpellWord
{
    const char *id;
    const char *text;
};

constexpr std::array spellSchools{
    SpellWord{"abjuration", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Abjuration")},
    SpellWord{"conjuration", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Conjuration")},
    SpellWord{"divination", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Divination")},
    SpellWord{"enchantment", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Enchantment")},
    SpellWord{"evocation", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Evocation")},
    SpellWord{"illusion", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Illusion")},
    SpellWord{"necromancy", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Necromancy")},
    SpellWord{"transmutation", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Transmutation")},
};

constexpr std::array spellMeasures{
    SpellWord{"action", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Action")},
    SpellWord{"bonus action", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Bonus action")},
    SpellWord{"reaction", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Reaction")},
    //: A spell's range: the caster.
    SpellWord{"self", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Self")},
    //: A spell's range.
    SpellWord{"touch", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Touch")},
    //: A spell's range: as far as the caster sees.
    SpellWord{"sight", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Sight")},
    //: A spell's range.
    SpellWord{"unlimited", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Unlimited")},
    //: A spell's range or duration.
    SpellWord{"special", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Special")},
    //: A spell's duration.
    SpellWord{"instantaneous", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Instantaneous")},
    SpellWord{"until dispelled", QT_TRANSLATE_NOOP("gamenight::character::Spell", "Until dispelled")},
    SpellWord{"until dispelled or triggered",
              QT_TRANSLATE_NOOP("gamenight::character::Spell", "Until dispelled or triggered")},
};

/// Empty if the word is not among these.
QString spellWordText(std::span<const SpellWord> words, const QString &id)
{
    const auto found = std::ranges::find_if(
        words, [&](const SpellWord &word) { return id.compare(QLatin1StringView(word.id), Qt::CaseInsensitive) == 0; });
    return found == words.end() ? QString() : Spell::tr(found->text);
}

/// A casting time, range or duration. What a player wrote in words of their own is shown as it is.
QString spellMeasureText(const QString &written, const QLocale &locale)
{
    static const QRegularExpression amount(uR"(^(\d{1,6}) ?(feet|ft|mile|round|minute|hour|day)s?\z)"_s);
    const QRegularExpressionMatch match = amount.match(written);
    if (!match.hasMatch()) {
        const QString word = spellWordText(spellMeasures, written);
        return word.isEmpty() ? written : word;
    }
    const int count = match.capturedView(1).toInt();
    const QStringView unit = match.capturedView(2);
    if (unit == "round"_L1) {
        return Spell::tr("%n round(s)", "of combat", count);
    }
    if (unit == "minute"_L1) {
        return Spell::tr("%n minute(s)", nullptr, count);
    }
    if (unit == "hour"_L1) {
        return Spell::tr("%n hour(s)", nullptr, count);
    }
    if (unit == "day"_L1) {
        return Spell::tr("%n day(s)", nullptr, count);
    }
    return unit == "mile"_L1 ? milesText(count, locale) : distanceText(count, locale);
}

int cantripTier(int characterLevel)
{
    return 1 + static_cast<int>(std::ranges::count_if(cantripSteps, [&](int step) { return characterLevel >= step; }));
}

/// The spell's dice after what its `upcast` starts with was added so many times.
QString grownDice(const Spell &spell, int steps)
{
    // Words of a player's own about every two levels cannot be read: that is what "upcast-every" is for.
    static const QRegularExpression gain(uR"(^\+(\d{1,2})(d\d{1,3})(?:\+(\d{1,2}))?\b(?!.*\b(?:2|two|deux)\b)(.*))"_s);
    const QRegularExpressionMatch more = gain.match(spell.upcast);
    if (!more.hasMatch() || spell.dice.isEmpty() || steps <= 0) {
        return spell.dice;
    }
    const int count = more.captured(1).toInt() * steps;
    const QString die = more.captured(2);
    const QString remark = more.captured(4);
    QStringList terms = spell.dice.split(u'+');
    bool grew = false;
    for (QString &term : terms) {
        if (term.endsWith(die) && (!grew || remark == " to both"_L1)) {
            term = QString::number(std::max(term.section(u'd', 0, 0).toInt(), 1) + count) + die;
            grew = true;
        }
    }
    if (!grew) {
        // Dice of another size, with a remark, belong to a second roll: Ice Knife's burst.
        if (!remark.isEmpty()) {
            return spell.dice;
        }
        terms.append(QString::number(count) + die);
    }
    if (const int bonus = more.captured(3).toInt() * steps; bonus > 0) {
        const int before = terms.constLast().toInt();
        terms.resize(terms.size() - (before > 0 ? 1 : 0));
        terms.append(QString::number(before + bonus));
    }
    return terms.join(u'+');
}

QString spellText(const Spell &spell, const QString &field, const QString &english)
{
    return ruleText({spell.edition, u"spells"_s, spell.id}, field, english, spell.locale);
}

} // namespace

QStringList Spell::schools()
{
    QStringList ids;
    for (const SpellWord &word : spellSchools) {
        ids.append(QLatin1StringView(word.id));
    }
    return ids;
}

QString Spell::diceAt(int characterLevel) const
{
    if (level > 0 || dice.isEmpty()) {
        return dice;
    }
    if (!scales) {
        return grownDice(*this, cantripTier(characterLevel) - 1);
    }
    QStringList terms = dice.split(u'+');
    for (QString &term : terms) {
        if (const qsizetype die = term.indexOf(u'd'); die > 0) {
            term.replace(0, die, QString::number(term.left(die).toInt() * cantripTier(characterLevel)));
        }
    }
    return terms.join(u'+');
}

QString Spell::diceWithSlot(int slotLevel) const
{
    const int steps = (slotLevel - level) / upcastEvery;
    // False Life gains a plain number.
    static const QRegularExpression flat(uR"(^\+\d{1,2}$)"_s);
    if (steps > 0 && !dice.isEmpty() && upcast.contains(flat)) {
        const int before = dice.section(u'+', 1).toInt();
        return (before > 0 ? dice.section(u'+', 0, 0) : dice) + u'+' + QString::number(before + upcast.toInt() * steps);
    }
    return grownDice(*this, steps);
}

int Spell::attacksAt(int characterLevel) const
{
    return beams ? cantripTier(characterLevel) : 1;
}

ActionTime Spell::time() const
{
    // Homebrew writes "1 bonus action" and "Reaction, when you are hit".
    const QString words = castingTime.toLower();
    if (words.contains("bonus"_L1)) {
        return ActionTime::BonusAction;
    }
    if (words.contains("reaction"_L1) || words.contains(u"réaction"_s)) {
        return ActionTime::Reaction;
    }
    return words.isEmpty() || words.contains("action"_L1) ? ActionTime::Action : ActionTime::None;
}

QString Spell::nameText() const
{
    return spellText(*this, u"name"_s, name);
}

QString Spell::levelText() const
{
    return level == 0 ? tr("Cantrip") : tr("Level %1").arg(level);
}

QString Spell::schoolText() const
{
    return spellWordText(spellSchools, school);
}

QString Spell::castingTimeText() const
{
    return spellMeasureText(castingTime, locale);
}

QString Spell::rangeText() const
{
    return spellMeasureText(range, locale);
}

QString Spell::componentsText() const
{
    // The letters are the same in the French books.
    const QString letters = components.split(QString(), Qt::SkipEmptyParts).join(", "_L1);
    return material.isEmpty() ? letters : u"%1 (%2)"_s.arg(letters, spellText(*this, u"material"_s, material));
}

QString Spell::durationText() const
{
    if (!concentration) {
        return spellMeasureText(duration, locale);
    }
    return duration.isEmpty() ? tr("Concentration")
                              : tr("Concentration, up to %1").arg(spellMeasureText(duration, locale));
}

QString Spell::saveOrAttackText() const
{
    QStringList rolls;
    if (!attack.isEmpty()) {
        rolls.append(attack == "melee"_L1 ? tr("Melee attack") : tr("Ranged attack"));
    }
    if (const std::optional<Ability> ability = abilityFromId(save)) {
        //: A saving throw; %1 is an ability's short name. In French: "JS %1".
        rolls.append(tr("%1 save").arg(abilityShortName(*ability)));
    }
    return rolls.join(", "_L1);
}

QString Spell::damageText() const
{
    if (damage == "healing"_L1) {
        return tr("healing");
    }
    // A damage type is the same word in both editions, and in homebrew.
    constexpr int anyEdition = 2024;
    const QString word = ruleText({anyEdition, u"terms"_s, damage}, u"name"_s, damage, locale);
    return word == damage ? damage : word.toLower();
}

QString Spell::summaryText() const
{
    return spellText(*this, u"summary"_s, summary);
}

QString Spell::upcastText() const
{
    if (upcast.isEmpty()) {
        return scales && level == 0
                   ? tr("%1 at level 5, %2 at 11, %3 at 17.")
                         .arg(diceAt(cantripSteps[0]), diceAt(cantripSteps[1]), diceAt(cantripSteps[2]))
                   : QString();
    }
    const QString text = spellText(*this, u"upcast"_s, upcast);
    if (!text.startsWith(u'+')) {
        return text;
    }
    if (level == 0) {
        //: %1 is what a cantrip gains, such as "+1d6".
        return tr("At levels 5, 11 and 17: %1.").arg(text);
    }
    if (upcastEvery > 1) {
        //: %3 is what a spell gains, such as "+1d6".
        return tr("Per %1 slot levels above %2: %3.").arg(QString::number(upcastEvery), QString::number(level), text);
    }
    //: %2 is what a spell gains, such as "+1d6" or "+1 target".
    return tr("Per slot level above %1: %2.").arg(QString::number(level), text);
}

} // namespace gamenight::character
