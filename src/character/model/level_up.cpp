#include "character/model/level_up.h"

#include "character/model/engine/resolver.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class GainWriter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::GainWriter)

public:
    /// All that a level can change, by a key that is the same on both sheets.
    static QList<std::pair<QString, FigureGain>> figuresOf(const Sheet &sheet)
    {
        QList<std::pair<QString, FigureGain>> figures;
        const auto add = [&figures](const QString &key, const QString &name, const QString &value) {
            figures.append({key, {name, {}, value}});
        };
        const auto addNumber = [&add](const QString &name, const Number &number) {
            add(number.key, name, QString::number(number.value));
        };
        addNumber(tr("Hit points"), sheet.hitPoints);
        add(sheet.proficiencyBonus.key, tr("Proficiency bonus"), signedText(sheet.proficiencyBonus.value));
        for (const Ability ability : allAbilities) {
            addNumber(abilityName(ability), sheet.abilities[ability].score);
        }
        addNumber(tr("Armour class"), sheet.armorClass);
        addNumber(tr("Attacks per action"), sheet.attacksPerAction);
        for (const Casting &casting : sheet.castings) {
            addNumber(tr("Spell save DC (%1)").arg(casting.source), casting.saveDc);
        }
        if (sheet.pactSlots) {
            add(u"pact-level"_s, tr("Level of pact slots"), QString::number(sheet.pactSlots->level));
        }
        for (const Resource &resource : sheet.resources) {
            add("resource."_L1 + resource.key.spelling(), resource.name, QString::number(resource.maximum));
        }
        for (const FeatureLine &feature : sheet.features) {
            if (!feature.dice.isEmpty()) {
                add("dice."_L1 + feature.key, feature.name, feature.dice);
            }
        }
        return figures;
    }
};

} // namespace

QList<LevelOption> levelOptions(const Character &character, const Rules &rules)
{
    const QStringList &levels = character.levels();
    if (levels.size() >= maxLevel) {
        return {};
    }
    const Build build = resolve(character, rules);
    QStringList unmetByHeld;
    for (const TakenClass &taken : build.classes) {
        unmetByHeld += build.unmetToMix(*taken.entry);
    }
    QList<LevelOption> options;
    for (const Entry *entry : rules.all(EntryKind::Class)) {
        const bool mixesIn = !levels.isEmpty() && !levels.contains(entry->id);
        const int die = entry->mechanics->hitDie;
        options.append({entry->id, entry->name, static_cast<int>(levels.count(entry->id)) + 1, die, fixedHitPoints(die),
                        mixesIn ? build.unmetToMix(*entry) + unmetByHeld : QStringList()});
    }
    std::ranges::stable_sort(options, std::greater(),
                             [&levels](const LevelOption &option) { return levels.lastIndexOf(option.classId); });
    return options;
}

Character levelledUp(Character character, const Rules &rules, const QString &classId, std::optional<int> roll)
{
    const Entry *entry = rules.find(EntryKind::Class, classId);
    if (entry == nullptr) {
        throw Error(GainWriter::tr("These rules have no class “%1”.").arg(classId));
    }
    if (roll && (*roll < 1 || *roll > entry->mechanics->hitDie)) {
        throw Error(GainWriter::tr("A d%1 cannot show %2.").arg(entry->mechanics->hitDie).arg(*roll));
    }
    character.addLevel(classId, roll);
    return character;
}

LevelGain gainBetween(const Sheet &before, const Sheet &after)
{
    QHash<QString, QString> earlier;
    for (const auto &[key, figure] : GainWriter::figuresOf(before)) {
        earlier.insert(key, figure.after);
    }
    LevelGain gain;
    for (const auto &[key, figure] : GainWriter::figuresOf(after)) {
        if (earlier.value(key) != figure.after) {
            gain.figures.append({figure.name, earlier.value(key), figure.after});
        }
    }
    std::ranges::copy_if(after.features, std::back_inserter(gain.features), [&before](const FeatureLine &line) {
        return std::ranges::count(before.features, line.key, &FeatureLine::key) == 0;
    });
    std::ranges::copy_if(after.spells, std::back_inserter(gain.spells), [&before](const SpellLine &line) {
        return std::ranges::none_of(before.spells,
                                    [&line](const SpellLine &had) { return had.spell.id == line.spell.id; });
    });
    std::ranges::transform(after.openChoices(), std::back_inserter(gain.openChoices), &Choice::key);
    return gain;
}

} // namespace gamenight::character
