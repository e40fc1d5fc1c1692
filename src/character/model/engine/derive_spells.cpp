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
        QList<const Caster *> slotted;
        const Caster *pact = nullptr;
        for (const Caster &caster : m_build.casters) {
            if (caster.progression == SlotProgression::None) {
                continue;
            }
            castingOf(caster);
            if (caster.progression != SlotProgression::Pact) {
                slotted.append(&caster);
            } else if (pact == nullptr || caster.level > pact->level) {
                pact = &caster;
            }
        }
        deriveSlots(slotted);
        if (pact != nullptr) {
            derivePactSlots(*pact);
        }
        listSlots();
        for (const KnownSpell &known : m_build.spells) {
            const Gained &owner = m_build.gained[known.owner];
            m_sheet.spells.append(
                {*known.spell, known.status, owner.entry->name, castingOf(m_build.casters[owner.caster])});
            setFreeCasting(m_sheet.spells.last(), known);
            changeDice(m_sheet.spells.last().spell);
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
            // The rules keep such a bonus off each of its rays by the spell's id.
            if (QStringList others = tags; others.removeAll("scorching-ray"_L1) > 0) {
                line.firstRayBonus = sumOf(m_calculator.bonuses(u"spell-damage"_s, others)) - line.bonus;
            }
        } else if (line.spell.level > 0 && line.spell.damage == "healing"_L1) {
            line.bonus = sumOf(m_calculator.bonuses(u"healing"_s));
            line.bonusPerSlotLevel = sumOf(m_calculator.bonuses(u"healing-per-level"_s));
            line.maximised = m_calculator.hasTrait(Trait::FullHealing);
        }
    }

    //: A class and a level: "Wizard 9".
    static QString labelOf(const Caster &caster)
    {
        return tr("%1 %2").arg(caster.entry->name, QString::number(caster.level));
    }

    // One class that casts keeps its own table. Several share that of a full caster.
    void deriveSlots(const QList<const Caster *> &casters)
    {
        std::array<int, spellLevels> counts{};
        QString label;
        if (casters.size() == 1) {
            counts = spellSlots(casters.first()->progression, casters.first()->level);
            label = labelOf(*casters.first());
        } else if (casters.size() > 1) {
            int level = 0;
            for (const Caster *caster : casters) {
                level += sharedCasterLevel(caster->progression, caster->level, m_build.rules.edition());
            }
            counts = spellSlots(SlotProgression::Full, level);
            label = tr("Caster level %1, over all classes").arg(level);
        }
        for (std::size_t index = 0; index < spellLevels; ++index) {
            m_sheet.spellSlots.at(index) =
                m_build.number(NumberKey::spellSlots(static_cast<int>(index) + 1),
                               casters.isEmpty() ? Parts() : Parts{{label, counts.at(index)}});
        }
    }

    void derivePactSlots(const Caster &caster)
    {
        const int level = highestSlot(caster.progression, caster.level);
        const int count = spellSlots(caster.progression, caster.level).at(static_cast<std::size_t>(level) - 1);
        m_sheet.pactSlots = {level, m_build.number(NumberKey(NumberKey::Kind::PactSlots), {{labelOf(caster), count}})};
    }

    void listSlots()
    {
        QList<Resource> pools;
        for (int level = 1; const Number &count : m_sheet.spellSlots) {
            pools.append({.key = ResourceKey::spellSlot(level),
                          .name = tr("Level %1 slots").arg(level),
                          .maximum = count.value});
            ++level;
        }
        if (const std::optional<PactSlots> &pact = m_sheet.pactSlots) {
            pools.append({.key = ResourceKey::pactSlot(),
                          .name = tr("Pact slots (level %1)").arg(pact->level),
                          .maximum = pact->count.value,
                          .rest = Rest::Short,
                          .shortRestGives = pact->count.value});
        }
        pools.removeIf([](const Resource &pool) { return pool.maximum <= 0; });
        m_sheet.resources = pools + m_sheet.resources;
    }

    void changeDice(Spell &spell) const
    {
        for (const auto &[change, owner] : m_build.figureChanges) {
            const QString dice =
                change->feature == spell.id ? change->figures.dice.at(m_build.gained[owner].level) : QString();
            if (!dice.isEmpty() && !spell.dice.isEmpty()) {
                spell.dice = change->adds ? QString(dice + u'+' + spell.dice) : dice;
            }
        }
    }

    void setFreeCasting(SpellLine &line, const KnownSpell &known)
    {
        const Gained &giver = m_build.gained[known.freeBy];
        line.freeLevel = known.freeLevel;
        line.atWill = known.free == FreeCasting::AtWill;
        if (known.free == FreeCasting::WithOwnersUses) {
            line.freeUse = resourceKeyOf(giver);
        } else if (known.free != FreeCasting::No && !line.atWill) {
            const bool soon = known.free == FreeCasting::OncePerShortRest;
            line.freeUse = ResourceKey::feature(giver.entry->path + u'/' + line.spell.id);
            m_sheet.resources.append({.key = *line.freeUse,
                                      .id = line.spell.id,
                                      .name = tr("%1, without a slot").arg(line.spell.nameText()),
                                      .maximum = 1,
                                      .rest = soon ? Rest::Short : Rest::Long,
                                      .shortRestGives = soon ? 1 : 0});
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
            const auto number = [&](NumberKey::Kind kind, const QString &target, const Parts &parts) {
                return m_build.number({kind, ability}, m_calculator.atLeast(target, parts));
            };
            m_sheet.castings.append(
                {caster.entry->name, ability,
                 number(NumberKey::Kind::SpellDc, u"spell-dc"_s, Parts{{tr("Base"), baseDc}} + attack),
                 m_calculator.asRoll(number(NumberKey::Kind::SpellAttack, u"spell-attack"_s, attack), std::nullopt,
                                     {u"spell-attack"_s, u"attack"_s}, {u"spell"_s})});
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
