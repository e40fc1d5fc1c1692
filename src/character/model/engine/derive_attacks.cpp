#include "character/model/engine/calculator.h"

#include "character/model/engine/attack_parts.h"
#include "character/model/measures.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

/// Twice the mean of dice such as "2d6+1", which keeps it whole.
int twiceTheMean(const QString &dice)
{
    int total = 0;
    for (const QString &addend : dice.split(u'+')) {
        const qsizetype d = addend.indexOf(u'd');
        total += d < 0 ? 2 * addend.toInt() : addend.left(d).toInt() * (addend.mid(d + 1).toInt() + 1);
    }
    return total;
}

class AttackDeriver
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::AttackDeriver)

public:
    AttackDeriver(const Calculator &calculator, Sheet &sheet)
        : m_calculator(calculator)
        , m_build(calculator.build())
        , m_sheet(sheet)
    {
    }

    void run()
    {
        const QList<const Entry *> weapons = weaponsAtHand(m_build);
        for (const Entry *item : weapons) {
            appendWeapon(*item);
            appendMagicShots(m_build, *item, m_sheet.attacks);
        }
        for (const SpellLine &line : std::as_const(m_sheet.spells)) {
            if (line.status != SpellStatus::InBook && isCastOnWeapons(line.spell)) {
                for (const Entry *item : weapons) {
                    appendWeapon(*item, &line);
                }
            }
            const Spell &spell = line.spell;
            if (spell.level == 0 && dealsDamage(spell) && (!spell.attack.isEmpty() || !spell.save.isEmpty())) {
                m_sheet.attacks.append(cantripLine(m_calculator, spell, m_sheet.castings[line.casting]));
            }
        }
        for (const Gained &gained : m_build.gained) {
            if (gained.entry->kind != EntryKind::Item) {
                appendWeapon(*gained.entry);
            }
        }
    }

private:
    /// A weapon as this character handles it in one grip.
    struct Handling
    {
        Ability ability = Ability::Strength;
        bool proficient = false;
        QString dice;
        QString dieRule = {};
        bool unwieldy = false;
        QStringList remarks = {};
        /// The attack's id, its type of damage, then the rest.
        QStringList tags;
        QList<ExtraDamage> extraDamage = {};
        /// Whether a rule of the spell that is cast applies to it.
        bool takesSpell = false;
    };

    [[nodiscard]] bool isCastOnWeapons(const Spell &spell) const
    {
        return std::ranges::any_of(m_build.weaponRules,
                                   [&spell](const InForce<WeaponRule> &each) { return each.rule->spell == spell.id; });
    }

    [[nodiscard]] Ability better(Ability first, Ability second) const
    {
        return m_calculator.modifierPart(second).value > m_calculator.modifierPart(first).value ? second : first;
    }

    [[nodiscard]] Ability usualAbility(const Entry &entry) const
    {
        if (belongsTo(entry, u"finesse"_s)) {
            return better(Ability::Strength, Ability::Dexterity);
        }
        return belongsTo(entry, u"ranged"_s) ? Ability::Dexterity : Ability::Strength;
    }

    /// Before any rule changes it.
    [[nodiscard]] Handling plainHandling(const Entry &entry, const Weapon &weapon, const LevelText &dice) const
    {
        Handling result{.ability = weapon.ability.value_or(usualAbility(entry)),
                        .proficient = m_build.isTrainedFor(entry),
                        .dice = dice.at(m_sheet.level),
                        .tags = QStringList{entry.id, weapon.damage} + entry.groups};
        if (entry.kind != EntryKind::Item) {
            return result;
        }
        result.tags.append(u"weapon"_s);
        for (const auto &[itemId, owner] : m_build.boundWeapons) {
            if (belongsTo(entry, itemId)) {
                result.tags.append(m_build.gained[owner].entry->id);
                result.remarks.append(m_build.gained[owner].entry->name);
            }
        }
        return result;
    }

    /// Returns whether any rule of this spell applies. Those of no spell have an empty id.
    bool applyRules(Handling &handled, const QString &spellId) const
    {
        bool applied = false;
        for (const auto &[rule, ownerIndex] : m_build.weaponRules) {
            if (rule->spell != spellId ||
                !m_calculator.holds(rule->condition, m_build.gained[ownerIndex], handled.tags)) {
                continue;
            }
            applied = true;
            const int level = m_build.gained[ownerIndex].level;
            handled.ability = better(handled.ability, rule->ability.value_or(handled.ability));
            if (rule->disadvantage) {
                handled.unwieldy = true;
                handled.remarks.append(tr("Disadvantage to hit"));
            }
            if (rule->rerollUpTo > 0) {
                handled.dieRule = u"ro<=%1"_s.arg(rule->rerollUpTo);
            } else if (rule->dieAtLeast > 0) {
                handled.dieRule = u"min%1"_s.arg(rule->dieAtLeast);
            }
            if (!rule->damage.isEmpty()) {
                handled.tags[1] = rule->damage;
            }
            handled.proficient = handled.proficient || rule->proficient;
            if (twiceTheMean(rule->dice.at(level)) > twiceTheMean(handled.dice)) {
                handled.dice = rule->dice.at(level);
            }
            if (const QString extra = rule->extraDice.at(level); !extra.isEmpty()) {
                handled.remarks.append(u'+' + extra + u' ' +
                                       termName(rule->extraDamage.isEmpty() ? handled.tags.at(1) : rule->extraDamage));
                handled.extraDamage.append(
                    {extra, rule->extraDamage.isEmpty() ? handled.tags.at(1) : rule->extraDamage});
            }
        }
        return applied;
    }

    /// `cast` is the spell that is cast on the weapon, or null.
    [[nodiscard]] Handling handling(const Entry &entry, const Weapon &weapon, const LevelText &dice,
                                    const SpellLine *cast) const
    {
        Handling result = plainHandling(entry, weapon, dice);
        applyRules(result, {});
        if (!result.proficient) {
            result.tags.append(u"untrained"_s);
        }
        if (cast != nullptr) {
            result.ability = m_sheet.castings.at(cast->casting).ability;
            result.takesSpell = applyRules(result, cast->spell.id);
        }
        return result;
    }

    void setDamage(AttackLine &line, const Entry &entry, const Weapon &weapon, const Handling &handling,
                   const NumberKey &key, const SpellLine *cast) const
    {
        Parts parts;
        if (!handling.dice.isEmpty()) {
            parts = Parts{m_calculator.modifierPart(handling.ability)} + ownBonus(entry, weapon.damageBonus) +
                    m_calculator.bonuses(u"damage"_s, handling.tags);
        }
        // A spell with a type of damage deals the weapon's damage as its own.
        if (cast != nullptr && !cast->spell.damage.isEmpty()) {
            parts += m_calculator.bonuses(u"spell-damage"_s, m_build.tagsOf(*m_build.knownSpell(cast->spell.id)));
        }
        line.dice = takeDice(handling.dice, entry.name, parts);
        line.damageBonus = m_build.number(key, parts);
    }

    static Parts ownBonus(const Entry &entry, int bonus)
    {
        if (bonus == 0) {
            return {};
        }
        return {{entry.name, bonus}};
    }

    /// Nothing for an entry that is no weapon, or that the spell cannot be cast on.
    void appendWeapon(const Entry &entry, const SpellLine *cast = nullptr)
    {
        if (const std::optional<Weapon> &weapon = entry.mechanics->weapon) {
            if (const Handling handled = handling(entry, *weapon, weapon->dice, cast);
                cast == nullptr || handled.takesSpell) {
                m_sheet.attacks.append(weaponLine(entry, *weapon, handled, cast));
            }
        }
    }

    [[nodiscard]] AttackLine weaponLine(const Entry &entry, const Weapon &weapon, const Handling &handled,
                                        const SpellLine *cast) const
    {
        Parts toHit{m_calculator.modifierPart(handled.ability)};
        if (handled.proficient) {
            toHit.append(m_calculator.proficiencyPart());
        }
        toHit += ownBonus(entry, weapon.attackBonus);
        AttackLine line;
        line.id = entry.id;
        line.name = entry.name;
        if (cast != nullptr) {
            line.id = u"spell.%1.%2"_s.arg(cast->spell.id, entry.id);
            line.name = u"%1 (%2)"_s.arg(cast->spell.nameText(), entry.name);
        }
        line.bonus = m_build.number(NumberKey(NumberKey::Kind::Attack, line.id),
                                    m_calculator.atLeast(u"attack"_s, toHit, handled.tags));
        line.bonus = m_calculator.asRoll(line.bonus, handled.ability, {u"attack"_s}, handled.tags);
        if (handled.unwieldy) {
            line.bonus.disadvantages.append(entry.name);
        }
        line.dieRule = handled.dieRule;
        setDamage(line, entry, weapon, handled, NumberKey(NumberKey::Kind::Damage, line.id), cast);
        line.ability = handled.ability;
        line.tags = handled.tags;
        if (hasMastered(entry)) {
            line.tags.append("mastery."_L1 + weapon.mastery);
        }
        line.damageTypeId = handled.tags.at(1);
        line.extraDamage = handled.extraDamage;
        setCritical(m_calculator, line);
        if (cast == nullptr && entry.kind == EntryKind::Item && belongsTo(entry, u"light"_s) &&
            (m_build.rules.edition() == Edition::Srd2024 || belongsTo(entry, u"melee"_s))) {
            const int modifier = m_calculator.modifierPart(handled.ability).value;
            line.offHandBonus = offHandBonus(line, modifier);
        }
        line.damageType = termName(line.damageTypeId);
        setTwoHanded(line, entry, weapon, cast);
        line.notes = (handled.remarks + weaponNotes(entry, weapon, line)).join(", "_L1);
        return line;
    }

    // A second weapon adds no positive modifier without the fighting style, and ends what asks for a single weapon.
    [[nodiscard]] int offHandBonus(const AttackLine &line, int modifier) const
    {
        const int lost = sumOf(m_calculator.bonuses(u"damage"_s, line.tags)) -
                         sumOf(m_calculator.bonuses(u"damage"_s, line.tags + QStringList(u"off-hand"_s)));
        return line.damageBonus.value - lost - (m_calculator.hasTrait(Trait::TwoWeapons) ? 0 : std::max(modifier, 0));
    }

    void setTwoHanded(AttackLine &line, const Entry &entry, const Weapon &weapon, const SpellLine *cast) const
    {
        if (weapon.versatileDice.at(m_sheet.level).isEmpty()) {
            return;
        }
        Handling twoHanded = handling(entry, weapon, weapon.versatileDice, cast);
        twoHanded.tags.append(u"two-handed"_s);
        AttackLine other;
        setDamage(other, entry, weapon, twoHanded, {}, cast);
        other.damageBonus.value += line.damageBonus.value - line.damageBonus.computed();
        if (other.damage() != line.damage()) {
            applyRules(twoHanded, {});
            line.twoHandedDice = other.dice;
            line.twoHandedDieRule = twoHanded.dieRule;
            line.twoHandedChange = other.damageBonus.value - line.damageBonus.value;
        }
    }

    [[nodiscard]] bool hasMastered(const Entry &entry) const
    {
        return std::ranges::any_of(m_build.masteries, [&entry](const QString &id) { return belongsTo(entry, id); });
    }

    [[nodiscard]] QStringList weaponNotes(const Entry &entry, const Weapon &weapon, const AttackLine &line) const
    {
        QStringList notes = m_build.propertyNames(entry);
        if (!weapon.range.isEmpty()) {
            notes.append(rangeText(weapon.range));
        }
        if (!line.twoHandedDice.isEmpty()) {
            notes.append(tr("%1 with two hands").arg(line.inTwoHands().damage()));
        }
        if (hasMastered(entry)) {
            notes.append(tr("Mastery: %1").arg(termName(weapon.mastery)));
        }
        if (entry.kind != EntryKind::Item && !entry.summary.isEmpty()) {
            notes.append(entry.summary);
        }
        return notes;
    }

    // The unit is written once, at the end: "20/60 ft".
    [[nodiscard]] QString rangeText(const QList<int> &range) const
    {
        const QString normal = distanceText(range.first(), m_build.rules.locale());
        const auto unit = std::ranges::find_if(normal, [](QChar letter) { return letter.isSpace(); });
        return range.size() == 1
                   ? normal
                   : normal.first(unit - normal.begin()) + u'/' + distanceText(range.last(), m_build.rules.locale());
    }

    [[nodiscard]] QString termName(const QString &id) const { return m_build.rules.nameOf(EntryKind::Term, id); }

    const Calculator &m_calculator;
    const Build &m_build;
    Sheet &m_sheet;
};

} // namespace

void deriveAttacks(const Calculator &calculator, Sheet &sheet)
{
    AttackDeriver(calculator, sheet).run();
}

} // namespace gamenight::character
