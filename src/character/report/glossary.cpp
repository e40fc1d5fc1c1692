#include "character/report/glossary.h"

#include "common/model/strings.h"

#include <QMap>

namespace gamenight::character {

namespace {

struct GlossaryTerm
{
    const char *name;
    /// How texts spell it, with a bar after each way. A plural in "s" is understood.
    const char *spellings;
    const char *meaning;
};

const std::initializer_list<GlossaryTerm> glossaryTerms{
    {QT_TRANSLATE_NOOP("Glossary", "Ability score"), QT_TRANSLATE_NOOP("Glossary", "ability score|ability increase|"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "One of six measures of a character, mostly from 8 to 20. What you add to rolls is its modifier.")},
    {QT_TRANSLATE_NOOP("Glossary", "Modifier"), QT_TRANSLATE_NOOP("Glossary", "modifier|"),
     QT_TRANSLATE_NOOP("Glossary", "What a score adds to a roll: +0 at 10, and 1 more for every 2 points above.")},
    {QT_TRANSLATE_NOOP("Glossary", "Proficiency"),
     QT_TRANSLATE_NOOP("Glossary", "proficiency|proficiencies|proficient|"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Training in a skill, a save, a tool or a weapon. It adds your proficiency bonus to the roll.")},
    {QT_TRANSLATE_NOOP("Glossary", "Expertise"), QT_TRANSLATE_NOOP("Glossary", "expertise|"),
     QT_TRANSLATE_NOOP("Glossary", "Your proficiency bonus counts twice for that skill.")},
    {QT_TRANSLATE_NOOP("Glossary", "Skill"), QT_TRANSLATE_NOOP("Glossary", "skill|"),
     QT_TRANSLATE_NOOP("Glossary", "Something you can try, such as climbing or lying. Roll a d20 and add its bonus.")},
    {QT_TRANSLATE_NOOP("Glossary", "Check"), QT_TRANSLATE_NOOP("Glossary", "check|"),
     QT_TRANSLATE_NOOP("Glossary", "A d20 plus a bonus, rolled to see whether what you try succeeds.")},
    {QT_TRANSLATE_NOOP("Glossary", "Saving throw"), QT_TRANSLATE_NOOP("Glossary", "saving throw|save|"),
     QT_TRANSLATE_NOOP("Glossary", "A d20 plus a bonus, rolled to resist a spell, a trap or a poison.")},
    {QT_TRANSLATE_NOOP("Glossary", "DC"), QT_TRANSLATE_NOOP("Glossary", "DC|"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "Difficulty class: the total that a roll must reach. Foes roll against yours to resist your magic.")},
    {QT_TRANSLATE_NOOP("Glossary", "Armour class"), QT_TRANSLATE_NOOP("Glossary", "armour class|AC|"),
     QT_TRANSLATE_NOOP("Glossary", "The total that an attack roll must reach to hit you.")},
    {QT_TRANSLATE_NOOP("Glossary", "Hit points"), QT_TRANSLATE_NOOP("Glossary", "hit point|"),
     QT_TRANSLATE_NOOP("Glossary", "How much harm you can take. At 0 you fall unconscious.")},
    {QT_TRANSLATE_NOOP("Glossary", "Temporary hit points"), QT_TRANSLATE_NOOP("Glossary", "temporary hit point|"),
     QT_TRANSLATE_NOOP("Glossary", "A buffer that is lost before your own hit points. Two never add up.")},
    {QT_TRANSLATE_NOOP("Glossary", "Hit dice"), QT_TRANSLATE_NOOP("Glossary", "hit dice|hit die|"),
     QT_TRANSLATE_NOOP("Glossary",
                       "One die for each level. It sets your hit points, and you roll it to heal in a short rest.")},
    {QT_TRANSLATE_NOOP("Glossary", "Initiative"), QT_TRANSLATE_NOOP("Glossary", "initiative|"),
     QT_TRANSLATE_NOOP("Glossary", "Rolled as a fight starts: the highest acts first.")},
    {QT_TRANSLATE_NOOP("Glossary", "Speed"), QT_TRANSLATE_NOOP("Glossary", "speed|"),
     QT_TRANSLATE_NOOP("Glossary", "How far you can move on each of your turns.")},
    {QT_TRANSLATE_NOOP("Glossary", "Passive perception"), QT_TRANSLATE_NOOP("Glossary", "passive perception|"),
     QT_TRANSLATE_NOOP("Glossary", "What you notice without looking for it. The game master uses it with no roll.")},
    {QT_TRANSLATE_NOOP("Glossary", "Attack roll"),
     QT_TRANSLATE_NOOP("Glossary", "to hit|attack roll|spell attack|ranged attack|melee attack|"),
     QT_TRANSLATE_NOOP("Glossary", "A d20 plus this bonus. It hits if it reaches the target’s armour class.")},
    {QT_TRANSLATE_NOOP("Glossary", "Critical hit"), QT_TRANSLATE_NOOP("Glossary", "critical|"),
     QT_TRANSLATE_NOOP("Glossary", "A 20 on the attack’s die. It always hits, and its damage dice are rolled twice.")},
    {QT_TRANSLATE_NOOP("Glossary", "Advantage"), QT_TRANSLATE_NOOP("Glossary", "advantage|"),
     QT_TRANSLATE_NOOP("Glossary", "Roll two d20s and keep the higher.")},
    {QT_TRANSLATE_NOOP("Glossary", "Disadvantage"), QT_TRANSLATE_NOOP("Glossary", "disadvantage|"),
     QT_TRANSLATE_NOOP("Glossary", "Roll two d20s and keep the lower.")},
    {QT_TRANSLATE_NOOP("Glossary", "Bonus action"), QT_TRANSLATE_NOOP("Glossary", "bonus action|"),
     QT_TRANSLATE_NOOP("Glossary", "A quick extra on your turn, besides your action. You have one a turn.")},
    {QT_TRANSLATE_NOOP("Glossary", "Reaction"), QT_TRANSLATE_NOOP("Glossary", "reaction|"),
     QT_TRANSLATE_NOOP("Glossary",
                       "An answer to something, even on another’s turn. You have one until your next turn.")},
    {QT_TRANSLATE_NOOP("Glossary", "Opportunity attack"), QT_TRANSLATE_NOOP("Glossary", "opportunity attack|"),
     QT_TRANSLATE_NOOP("Glossary", "A melee attack, as a reaction, on a foe that leaves your reach.")},
    {QT_TRANSLATE_NOOP("Glossary", "Cantrip"), QT_TRANSLATE_NOOP("Glossary", "cantrip|"),
     QT_TRANSLATE_NOOP("Glossary", "A small spell that you can cast as often as you like, with no slot.")},
    {QT_TRANSLATE_NOOP("Glossary", "Spell slot"), QT_TRANSLATE_NOOP("Glossary", "slot|"),
     QT_TRANSLATE_NOOP("Glossary",
                       "Casting a spell spends one slot of its level or higher. Slots come back with rest.")},
    {QT_TRANSLATE_NOOP("Glossary", "Pact slot"), QT_TRANSLATE_NOOP("Glossary", "pact slot|pact magic|"),
     QT_TRANSLATE_NOOP("Glossary", "A warlock’s slots: few, all of one level, and back after a short rest.")},
    {QT_TRANSLATE_NOOP("Glossary", "Prepared"), QT_TRANSLATE_NOOP("Glossary", "prepared|"),
     QT_TRANSLATE_NOOP("Glossary", "The spells that you have ready to cast.")},
    {QT_TRANSLATE_NOOP("Glossary", "V, S, M"), QT_TRANSLATE_NOOP("Glossary", "V, S|V, M|S, M|· V|· S|component|"),
     QT_TRANSLATE_NOOP("Glossary",
                       "What casting needs: words spoken (V), a free hand (S), a material or a focus (M).")},
    {QT_TRANSLATE_NOOP("Glossary", "Concentration"), QT_TRANSLATE_NOOP("Glossary", "concentration|"),
     QT_TRANSLATE_NOOP("Glossary",
                       "You keep one such spell going at a time. Damage can end it: make a Constitution save.")},
    {QT_TRANSLATE_NOOP("Glossary", "Ritual"), QT_TRANSLATE_NOOP("Glossary", "ritual|"),
     QT_TRANSLATE_NOOP("Glossary", "It can be cast with no slot, if you take 10 minutes more.")},
    {QT_TRANSLATE_NOOP("Glossary", "Short rest"), QT_TRANSLATE_NOOP("Glossary", "short rest|short or long rest|"),
     QT_TRANSLATE_NOOP("Glossary", "An hour’s pause, in which you can spend hit dice to heal.")},
    {QT_TRANSLATE_NOOP("Glossary", "Long rest"), QT_TRANSLATE_NOOP("Glossary", "long rest|"),
     QT_TRANSLATE_NOOP("Glossary", "Eight hours, mostly asleep. Hit points, slots and uses come back.")},
    {QT_TRANSLATE_NOOP("Glossary", "Resistance"), QT_TRANSLATE_NOOP("Glossary", "resistance|resist|"),
     QT_TRANSLATE_NOOP("Glossary", "You take half of that kind of damage.")},
    {QT_TRANSLATE_NOOP("Glossary", "Darkvision"), QT_TRANSLATE_NOOP("Glossary", "darkvision|"),
     QT_TRANSLATE_NOOP("Glossary", "You see in the dark, in shades of grey, up to that distance.")},
    {QT_TRANSLATE_NOOP("Glossary", "Feat"), QT_TRANSLATE_NOOP("Glossary", "feat|"),
     QT_TRANSLATE_NOOP("Glossary", "A special talent, apart from your class.")},
    {QT_TRANSLATE_NOOP("Glossary", "Subclass"), QT_TRANSLATE_NOOP("Glossary", "subclass|"),
     QT_TRANSLATE_NOOP("Glossary", "A speciality within your class, which brings features as you gain levels.")},
    {QT_TRANSLATE_NOOP("Glossary", "Attunement"), QT_TRANSLATE_NOOP("Glossary", "attunement|attuned|attune|"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A bond, made in a short rest, that some magic items need to work. Most characters can hold three.")},
    {QT_TRANSLATE_NOOP("Glossary", "Weapon mastery"), QT_TRANSLATE_NOOP("Glossary", "mastery|masteries|"),
     QT_TRANSLATE_NOOP("Glossary", "A trick that a kind of weapon gives to those who have studied it.")},
    {QT_TRANSLATE_NOOP("Glossary", "Finesse"), QT_TRANSLATE_NOOP("Glossary", "finesse|"),
     QT_TRANSLATE_NOOP("Glossary", "The weapon uses Strength or Dexterity, whichever is better.")},
    {QT_TRANSLATE_NOOP("Glossary", "Versatile"), QT_TRANSLATE_NOOP("Glossary", "versatile|"),
     QT_TRANSLATE_NOOP("Glossary", "The weapon deals more when held in two hands.")},
    {QT_TRANSLATE_NOOP("Glossary", "Challenge"), QT_TRANSLATE_NOOP("Glossary", "challenge|"),
     QT_TRANSLATE_NOOP("Glossary", "How dangerous a creature is. At 1, it is a fair fight for four beginners.")},
};

QString glossaryText(const char *english)
{
    return QCoreApplication::translate("Glossary", english);
}

/// As a whole word. One in capitals, such as "AC", must be in capitals. -1 if it is not there.
qsizetype placeOfWord(const QString &text, const QString &word)
{
    const Qt::CaseSensitivity sensitivity = word.isUpper() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const auto isLetterAt = [&text](qsizetype at) { return at >= 0 && at < text.size() && text[at].isLetter(); };
    for (qsizetype at = text.indexOf(word, 0, sensitivity); at >= 0; at = text.indexOf(word, at + 1, sensitivity)) {
        const qsizetype end = at + word.size();
        if (!isLetterAt(at - 1) && !isLetterAt(isLetterAt(end) && text[end] == u's' ? end + 1 : end)) {
            return at;
        }
    }
    return -1;
}

} // namespace

QList<Fact> Glossary::termsIn(const QString &text, qsizetype most)
{
    const QString searched = QString(text).replace(u'\'', u'’');
    QMultiMap<qsizetype, Fact> found;
    for (const GlossaryTerm &term : glossaryTerms) {
        for (const QString &word : glossaryText(term.spellings).split(u'|', Qt::SkipEmptyParts)) {
            if (const qsizetype place = placeOfWord(searched, word); place >= 0) {
                found.insert(place, {glossaryText(term.name), glossaryText(term.meaning)});
                break;
            }
        }
    }
    return found.values().mid(0, most);
}

QString Glossary::explain(const QString &text, qsizetype most)
{
    QStringList lines;
    std::ranges::transform(termsIn(text, most), std::back_inserter(lines), Wording::line);
    return lines.join(u'\n');
}

QString Glossary::purpose(Ability ability)
{
    const QStringList purposes{tr("Heavy weapons, climbing and carrying"),
                               tr("Dodging, bows, stealth and acting first"),
                               tr("Hit points and endurance"),
                               tr("Lore, reasoning and a wizard’s spells"),
                               tr("Noticing, willpower, and the spells of clerics, druids and rangers"),
                               tr("Persuading, and the spells of bards, paladins, sorcerers and warlocks")};
    return purposes.at(static_cast<int>(ability));
}

} // namespace gamenight::character
