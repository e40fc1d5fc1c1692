#include "character/model/engine/calculator.h"

#include "character/model/engine/resolver.h"
#include "character/model/schema/item_variant.h"
#include "common/model/strings.h"

#include <QCollator>

#include <algorithm>

namespace gamenight::character {

namespace {

/// The parts of a sheet that are words rather than numbers.
class SheetWriter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SheetWriter)

public:
    SheetWriter(const Build &build, Sheet &sheet)
        : m_build(build)
        , m_sheet(sheet)
    {
    }

    void writeIdentity()
    {
        const auto nameOf = [this](EntryKind kind) {
            const Entry *entry = m_build.first(kind);
            return entry != nullptr ? entry->name : QString();
        };
        for (const auto &[entry, level] : m_build.classes) {
            const Entry *subclass = m_build.subclassOf(*entry);
            m_sheet.classes.append({entry->id, entry->name, subclass != nullptr ? subclass->id : QString(),
                                    subclass != nullptr ? subclass->name : QString(), level, entry->mechanics->hitDie});
        }
        const ClassLine starting = m_sheet.classes.value(0);
        m_sheet.className = starting.name;
        m_sheet.subclassName = starting.subclassName;
        m_sheet.hitDie = starting.hitDie;
        m_sheet.speciesName = nameOf(EntryKind::Species);
        m_sheet.backgroundName = nameOf(EntryKind::Background);
        m_sheet.size = m_build.rules.nameOf(EntryKind::Term, m_build.size);
        m_sheet.level = m_build.character.level();
        if (const QString own = m_build.character.details().backgroundName.trimmed();
            !own.isEmpty() && m_build.character.backgroundId() == ownBackgroundId) {
            m_sheet.backgroundName = own;
        }
    }

    void writeTraining()
    {
        m_sheet.armorTraining = proficienciesOf("armor."_L1);
        m_sheet.weaponTraining = proficienciesOf("weapon."_L1);
        m_sheet.tools = proficienciesOf("tool."_L1);
        m_sheet.languages = proficienciesOf("language."_L1);
        m_sheet.resistances = termNames(m_build.resistances);
        m_sheet.immunities = termNames(m_build.immunities);
        m_sheet.resistanceIds = m_build.resistances;
        m_sheet.immunityIds = m_build.immunities;
    }

    void writeItems()
    {
        m_sheet.inventory = m_build.inventory;
        for (const Possession &possession : m_build.inventory.items) {
            const Carried &carried = m_build.carried.at(m_sheet.items.size());
            ItemLine line{.name = possession.name.isEmpty() ? possession.id : possession.name,
                          .summary = {},
                          .quantity = possession.quantity,
                          .equipped = possession.equipped};
            if (const Entry *item = carried.item.get()) {
                line.name = item->name;
                line.summary = item->summary;
                line.figures = figuresOf(*item);
                line.cost = item->cost;
                line.wearable = item->wearable;
                line.weight = item->weight * possession.quantity;
                line.rarity = m_build.rules.nameOf(EntryKind::Term, item->rarity);
                line.needsAttunement = item->needsAttunement;
                line.attuned = carried.attuned;
                line.takesBonus = takesBonus(*m_build.rules.find(EntryKind::Item, possession.id));
            }
            if (line.name.isEmpty()) {
                line.name = tr("Unnamed item");
            }
            m_sheet.items.append(line);
        }
    }

    void writeWarnings(bool slowed)
    {
        for (const Entry *worn : {m_build.armor, m_build.shield}) {
            if (worn != nullptr && m_build.isHinderedBy(*worn)) {
                m_sheet.warnings.append(tr("%1, without training: disadvantage on rolls that use Strength or "
                                           "Dexterity, and no spellcasting.")
                                            .arg(worn->name));
            }
        }
        if (m_build.armor != nullptr && m_build.armor->mechanics->noisy) {
            m_sheet.warnings.append(tr("%1: disadvantage on Stealth checks.").arg(m_build.armor->name));
        }
        if (slowed && m_build.armor != nullptr) {
            m_sheet.warnings.append(
                tr("%1 is made for a Strength of %2 or more.")
                    .arg(m_build.armor->name, QString::number(m_build.armor->mechanics->strengthNeeded)));
        }
        if (m_build.classes.size() > 1) {
            for (const TakenClass &taken : m_build.classes) {
                m_sheet.warnings += m_build.unmetToMix(*taken.entry);
            }
        }
        for (const Carried &carried : m_build.carried) {
            if (!carried.attunementProblem.isEmpty()) {
                m_sheet.warnings.append(carried.attunementProblem);
            }
        }
        m_sheet.unknownReferences = m_build.unknownReferences;
        std::ranges::transform(m_build.unknownReferences, std::back_inserter(m_sheet.warnings),
                               &UnknownReference::message);
    }

    void sortLists()
    {
        const QCollator collator(m_build.rules.locale());
        std::ranges::sort(m_sheet.skills, collator, &SkillLine::name);
        // The lines are large, and stay where they are until their order is known.
        QList<SpellLine> lines = std::exchange(m_sheet.spells, {});
        std::vector<std::pair<SpellLine *, QString>> named;
        for (SpellLine &line : lines) {
            named.emplace_back(&line, m_build.rules.findSpell(line.spell.id)->shownName);
        }
        std::ranges::sort(named, [&collator](const auto &a, const auto &b) {
            const int gap = a.first->spell.level - b.first->spell.level;
            return gap != 0 ? gap < 0 : collator(a.second, b.second);
        });
        m_sheet.spells.reserve(lines.size());
        for (const auto &[line, name] : named) {
            m_sheet.spells.append(std::move(*line));
        }
    }

private:
    [[nodiscard]] QString figuresOf(const Entry &item) const
    {
        QStringList figures;
        if (const std::optional<Weapon> &weapon = item.mechanics->weapon) {
            const QString plus = weapon->damageBonus == 0 ? QString() : signedText(weapon->damageBonus);
            figures << weapon->dice.at(m_sheet.level) + plus + u' ' +
                           m_build.rules.nameOf(EntryKind::Term, weapon->damage)
                    << m_build.propertyNames(item);
        }
        for (const Effect &effect : item.mechanics->effects) {
            if (const auto *modifier = std::get_if<Modifier>(&effect.what); modifier && modifier->target == "ac"_L1) {
                const int value = m_build.valueOf(modifier->value, m_sheet.level);
                //: Armour class: "AC 16", "AC +2".
                figures << tr("AC %1").arg(modifier->isBase ? QString::number(value) : signedText(value));
            }
        }
        return figures.join(", "_L1).trimmed();
    }

    [[nodiscard]] QStringList proficienciesOf(QLatin1StringView prefix) const
    {
        QStringList names;
        for (const QString &id : m_build.proficiencies) {
            if (id.startsWith(prefix)) {
                const QString name = m_build.proficiencyName(id);
                names.append(m_build.expertise.contains(id) ? tr("%1 (expertise)").arg(name) : name);
            }
        }
        return names;
    }

    [[nodiscard]] QStringList termNames(QStringList ids) const
    {
        for (QString &id : ids) {
            id = m_build.rules.nameOf(EntryKind::Term, id);
        }
        return ids;
    }

    const Build &m_build;
    Sheet &m_sheet;
};

} // namespace

Sheet deriveSheet(const Character &character, const Rules &rules)
{
    const Build build = resolve(character, rules);
    const Calculator calculator(build);
    Sheet sheet;
    SheetWriter writer(build, sheet);
    writer.writeIdentity();
    deriveNumbers(calculator, sheet);
    deriveSpells(calculator, sheet);
    writer.sortLists();
    deriveAttacks(calculator, sheet);
    deriveFeatures(calculator, sheet);
    deriveBeasts(calculator, sheet);
    writer.writeTraining();
    writer.writeItems();
    writer.writeWarnings(calculator.isSlowed());
    sheet.choices = build.choices;
    return sheet;
}

} // namespace gamenight::character
