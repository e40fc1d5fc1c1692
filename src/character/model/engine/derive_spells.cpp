#include "character/model/engine/calculator.h"

#include "character/model/engine/spell_slots.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class SpellDeriver
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SpellDeriver)

public:
    SpellDeriver(const Calculator &calculator, Sheet &sheet)
        : m_calculator(calculator)
        , m_build(calculator.build())
        , m_sheet(sheet)
    {
    }

    void run()
    {
        const auto slotted = std::ranges::find_if(
            m_build.casters, [](const Caster &caster) { return caster.progression != SlotProgression::None; });
        const Caster *main = slotted == m_build.casters.end() ? nullptr : &*slotted;
        if (main != nullptr) {
            castingOf(*main);
            m_sheet.pactMagic = main->progression == SlotProgression::Pact;
        }
        deriveSlots(main);
        for (const KnownSpell &known : m_build.spells) {
            const Gained &owner = m_build.gained[known.owner];
            m_sheet.spells.append(
                {*known.spell, known.status, owner.entry->name, castingOf(m_build.casters[owner.caster])});
            if (!known.spell->dice.isEmpty()) {
                addBonuses(m_sheet.spells.last(), m_build.tagsOf(known));
            }
        }
    }

private:
    void addBonuses(SpellLine &line, const QStringList &tags) const
    {
        if (dealsDamage(line.spell)) {
            line.bonus = sumOf(m_calculator.bonuses(u"spell-damage"_s, tags));
        } else if (line.spell.level > 0) {
            line.bonus = sumOf(m_calculator.bonuses(u"healing"_s));
            line.bonusPerSlotLevel = sumOf(m_calculator.bonuses(u"healing-per-level"_s));
        }
    }

    void deriveSlots(const Caster *caster)
    {
        const auto counts =
            caster != nullptr ? spellSlots(caster->progression, caster->level) : std::array<int, spellLevels>{};
        for (std::size_t index = 0; index < spellLevels; ++index) {
            Parts parts;
            if (caster != nullptr) {
                //: A class and a level: "Wizard 9".
                parts = {{tr("%1 %2").arg(caster->entry->name, QString::number(caster->level)), counts.at(index)}};
            }
            m_sheet.spellSlots.at(index) = m_build.number("slots."_L1 + QString::number(index + 1), parts);
        }
    }

    // Spells that name no ability, as homebrew ones may, take the class's or else the best of the mind's.
    [[nodiscard]] Ability abilityOf(const Caster &caster) const
    {
        if (caster.ability) {
            return *caster.ability;
        }
        if (!m_sheet.castings.isEmpty()) {
            return m_sheet.castings.first().ability;
        }
        return std::ranges::max({Ability::Intelligence, Ability::Wisdom, Ability::Charisma}, {},
                                [this](Ability ability) { return m_calculator.modifierPart(ability).value; });
    }

    int castingOf(const Caster &caster)
    {
        const Ability ability = abilityOf(caster);
        const qsizetype index =
            std::ranges::find(m_sheet.castings, ability, &Casting::ability) - m_sheet.castings.begin();
        if (index == m_sheet.castings.size()) {
            constexpr int baseDc = 8;
            const Parts attack{m_calculator.proficiencyPart(), m_calculator.modifierPart(ability)};
            const auto number = [&](const QString &target, const Parts &parts) {
                return m_build.number(target + u'.' + abilityId(ability), m_calculator.atLeast(target, parts));
            };
            m_sheet.castings.append({caster.entry->name, ability,
                                     number(u"spell-dc"_s, Parts{{tr("Base"), baseDc}} + attack),
                                     number(u"spell-attack"_s, attack)});
        }
        return static_cast<int>(index);
    }

    const Calculator &m_calculator;
    const Build &m_build;
    Sheet &m_sheet;
};

} // namespace

void deriveSpells(const Calculator &calculator, Sheet &sheet)
{
    SpellDeriver(calculator, sheet).run();
}

} // namespace gamenight::character
