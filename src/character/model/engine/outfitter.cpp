#include "character/model/engine/outfitter.h"

#include "character/model/schema/item_variant.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class Outfitter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Outfitter)

public:
    Outfitter(Build &build, Gatherer &gatherer)
        : m_build(build)
        , m_gatherer(gatherer)
    {
    }

    void run()
    {
        // Gaining an item can add gear, so the list is walked by index.
        for (qsizetype index = 0; index < std::min<qsizetype>(m_build.inventory.items.size(), Inventory::maxItems);
             ++index) {
            m_build.carried.append(carried(m_build.inventory.items.at(index)));
            if (const Entry *item = m_build.carried.constLast().item.get()) {
                use(*item, index);
            }
        }
    }

private:
    Carried carried(const Possession &possession)
    {
        const Entry *listed = m_build.rules.find(EntryKind::Item, possession.id);
        Carried result;
        if (listed != nullptr && listed->needsAttunement && possession.attuned && possession.quantity > 0) {
            result.attunementProblem = attunementProblem(*listed);
            result.attuned = result.attunementProblem.isEmpty();
        }
        if (result.attuned) {
            m_attuned.append(listed);
        }
        result.item = itemVariant(possession, m_build.rules, result.attuned);
        return result;
    }

    [[nodiscard]] QString attunementProblem(const Entry &item) const
    {
        if (const int limit = m_build.attunementLimit().value; m_attuned.size() >= limit) {
            return tr("%1: you can be attuned to no more than %n item(s).", nullptr, limit).arg(item.name);
        }
        if (m_attuned.contains(&item)) {
            return tr("%1: you cannot be attuned to two of the same item.").arg(item.name);
        }
        const QStringList &attuners = item.mechanics->magic.attuners;
        if (attuners.isEmpty() || m_build.hasTrait(Trait::AnyItem) ||
            std::ranges::any_of(attuners, [this](const QString &id) { return isA(id); })) {
            return {};
        }
        QStringList names;
        std::ranges::transform(attuners, std::back_inserter(names), [this](const QString &id) { return nameOf(id); });
        //: %1 is a magic item, and %2 a list such as "Sorcerer, Wizard".
        return tr("%1 can only be attuned by: %2.").arg(item.name, names.join(", "_L1));
    }

    [[nodiscard]] bool isA(const QString &id) const
    {
        if (id == "spellcaster"_L1) {
            return !m_build.spells.isEmpty() || !m_build.character.picks(choiceKey::extraSpells).isEmpty() ||
                   std::ranges::any_of(m_build.casters,
                                       [](const Caster &caster) { return caster.ability.has_value(); });
        }
        if (m_build.rules.find(EntryKind::Item, id) != nullptr) {
            return std::ranges::any_of(m_build.inventory.items, [&id](const Possession &other) {
                return other.id == id && other.attuned && other.quantity > 0;
            });
        }
        // A hill dwarf is a dwarf, and so is a player's own mountain dwarf.
        return m_build.character.levels().contains(id) || m_build.character.speciesId().split(u'-').contains(id) ||
               m_build.character.speciesId() == id;
    }

    [[nodiscard]] QString nameOf(const QString &id) const
    {
        if (id == "spellcaster"_L1) {
            return tr("Spellcaster");
        }
        if (const Entry *item = m_build.rules.find(EntryKind::Item, id)) {
            //: One of those who can attune to an item. %1 is another item.
            return tr("anyone attuned to: %1").arg(item->name);
        }
        const Entry *species = m_build.rules.match(EntryKind::Species, id);
        return species != nullptr ? species->name : m_build.rules.nameOf(EntryKind::Class, id);
    }

    void use(const Entry &item, qsizetype index)
    {
        Possession &possession = m_build.inventory.items[index];
        if (possession.quantity == 0) {
            return;
        }
        if (!item.wearable) {
            // A wand or a horn is used from the pack.
            const Figures &figures = item.mechanics->figures;
            if (!figures.uses.isZero() || !figures.points.isZero() || figures.time != ActionTime::None) {
                m_gatherer.gainRoot(item, Section::Items, possession.serial);
            }
            return;
        }
        const Entry *anywhere = nullptr;
        const Entry *&worn = armorCategory(item).isEmpty() ? anywhere : isShield(item) ? m_build.shield : m_build.armor;
        if (!m_build.character.inventory()) {
            possession.equipped = worn == nullptr && m_build.isTrainedFor(item);
        }
        // Two of a kind do not add up, but one that lies dormant does not stand in the way of its attuned twin.
        const bool dormant = item.needsAttunement && !m_build.carried.at(index).attuned;
        const bool isArmor = !armorCategory(item).isEmpty();
        if (possession.equipped && worn == nullptr && !m_build.held.contains(item.path) && (isArmor || !dormant)) {
            worn = &item;
            m_gatherer.gainRoot(item, Section::Items, possession.serial);
        }
    }

    Build &m_build;
    Gatherer &m_gatherer;
    QList<const Entry *> m_attuned;
};

} // namespace

void outfit(Build &build, Gatherer &gatherer)
{
    Outfitter(build, gatherer).run();
}

void listLateGear(Build &build)
{
    for (qsizetype index = build.carried.size(); index < build.inventory.items.size(); ++index) {
        build.carried.append({itemVariant(build.inventory.items.at(index), build.rules, false)});
    }
}

} // namespace gamenight::character
