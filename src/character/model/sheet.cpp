#include "character/model/sheet.h"

#include "character/model/engine/calculator.h"
#include "character/model/engine/resolver.h"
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
        m_sheet.className = nameOf(EntryKind::Class);
        m_sheet.subclassName = nameOf(EntryKind::Subclass);
        m_sheet.speciesName = nameOf(EntryKind::Species);
        m_sheet.backgroundName = nameOf(EntryKind::Background);
        m_sheet.size = m_build.rules.nameOf(EntryKind::Term, m_build.size);
        m_sheet.level = m_build.character.level();
        if (const Entry *characterClass = m_build.first(EntryKind::Class)) {
            m_sheet.hitDie = characterClass->mechanics->hitDie;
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
    }

    void writeItems()
    {
        m_sheet.inventory = m_build.inventory;
        for (const Possession &possession : m_build.inventory.items) {
            ItemLine line{.name = possession.name.isEmpty() ? possession.id : possession.name,
                          .summary = {},
                          .quantity = possession.quantity,
                          .equipped = possession.equipped};
            if (const Entry *item = m_build.rules.find(EntryKind::Item, possession.id)) {
                line.name = item->name;
                line.summary = item->summary;
                line.figures = figuresOf(*item);
                line.cost = item->cost;
                line.wearable = item->wearable;
                line.weight = item->weight * possession.quantity;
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
        m_sheet.unknownReferences = m_build.unknownReferences;
        std::ranges::transform(m_build.unknownReferences, std::back_inserter(m_sheet.warnings),
                               &UnknownReference::message);
    }

    void sortLists()
    {
        const QCollator collator;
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
            figures << weapon->dice.at(m_sheet.level) + u' ' + m_build.rules.nameOf(EntryKind::Term, weapon->damage)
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

int Number::computed() const
{
    return sumOf(parts);
}

QString AttackLine::damage() const
{
    if (dice.isEmpty()) {
        return damageBonus.parts.isEmpty() && !damageBonus.overridden ? QString()
                                                                      : QString::number(std::max(damageBonus.value, 0));
    }
    return damageBonus.value == 0 ? dice : dice + signedText(damageBonus.value);
}

const ChoiceOption *Choice::option(const QString &id) const
{
    const auto found = std::ranges::find(options, id, &ChoiceOption::id);
    return found == options.end() ? nullptr : &*found;
}

bool Choice::accepts(const QString &id) const
{
    const ChoiceOption *wanted = picks.size() < count ? option(id) : nullptr;
    return wanted != nullptr && wanted->obstacle.isEmpty() && picks.count(id) < wanted->maxPicks;
}

QStringList Choice::pickedNames() const
{
    QStringList names;
    QStringList distinct = picks;
    distinct.removeDuplicates();
    for (const QString &id : std::as_const(distinct)) {
        const ChoiceOption *picked = option(id);
        QString name = picked != nullptr ? picked->name : id;
        const auto times = static_cast<int>(picks.count(id));
        if (kind == ChoiceKind::Ability) {
            name += u' ' + signedText(times);
        } else if (times > 1) {
            name += u" ×"_s + QString::number(times);
        }
        names.append(name);
    }
    return names;
}

QString UnknownReference::message() const
{
    //: %1 is a homebrew entry, such as a background; %2 is what it refers to, such as a misspelt feat.
    return SheetWriter::tr("%1: “%2” is not in these rules.").arg(source, text);
}

QList<Choice> Sheet::openChoices() const
{
    QList<Choice> open;
    std::ranges::copy_if(choices, std::back_inserter(open), &Choice::isOpen);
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
    writer.writeTraining();
    writer.writeItems();
    writer.writeWarnings(calculator.isSlowed());
    sheet.choices = build.choices;
    return sheet;
}

} // namespace gamenight::character
