#include "character/cli/sheet_json.h"

#include "common/model/strings.h"

#include <QJsonArray>

#include <algorithm>

namespace gamenight::character {

namespace {

QJsonValue idOrNull(const QString &id)
{
    return id.isEmpty() ? QJsonValue() : QJsonValue(id);
}

QJsonArray classesJson(const Sheet &sheet)
{
    QJsonArray json;
    for (const ClassLine &line : sheet.classes) {
        json.append(QJsonObject{{u"id"_s, line.id}, {u"level"_s, line.level}});
    }
    return json;
}

QJsonObject subclassesJson(const Sheet &sheet)
{
    QJsonObject json;
    for (const ClassLine &line : sheet.classes) {
        json.insert(line.id, idOrNull(line.subclassId));
    }
    return json;
}

QJsonArray resourcesJson(const Sheet &sheet)
{
    QJsonArray json;
    for (const Resource &resource : sheet.resources) {
        const QJsonValue rest = resource.rest == Rest::Never
                                    ? QJsonValue()
                                    : QJsonValue(resource.rest == Rest::Short ? u"short"_s : u"long"_s);
        json.append(
            QJsonObject{{u"key"_s, resource.key.spelling()}, {u"maximum"_s, resource.maximum}, {u"rest"_s, rest}});
    }
    return json;
}

QJsonObject abilitiesJson(const Sheet &sheet)
{
    QJsonObject json;
    for (const Ability ability : allAbilities) {
        const AbilityLine &line = sheet.abilities[ability];
        json.insert(abilityId(ability), QJsonObject{{u"score"_s, line.score.value},
                                                    {u"modifier"_s, line.modifier.value},
                                                    {u"save"_s, line.save.value}});
    }
    return json;
}

QJsonObject skillsJson(const Sheet &sheet)
{
    QJsonObject json;
    for (const SkillLine &line : sheet.skills) {
        json.insert(line.id, line.bonus.value);
    }
    return json;
}

QJsonArray attacksJson(const Sheet &sheet)
{
    QList<AttackLine> attacks = sheet.attacks;
    std::ranges::sort(attacks, {}, &AttackLine::id);
    QJsonArray json;
    for (const AttackLine &line : std::as_const(attacks)) {
        json.append(QJsonObject{{u"id"_s, line.id},
                                {line.save ? u"save_dc"_s : u"bonus"_s, line.bonus.value},
                                {u"damage"_s, idOrNull(line.damage())}});
    }
    return json;
}

void insertSpells(QJsonObject &json, const Sheet &sheet)
{
    // The sheet's own order follows the language.
    QList<SpellLine> lines = sheet.spells;
    std::ranges::sort(lines, {}, [](const SpellLine &line) { return std::pair(line.spell.level, line.spell.id); });
    QJsonArray ready;
    QJsonArray unprepared;
    for (const SpellLine &line : std::as_const(lines)) {
        (line.status == SpellStatus::InBook ? unprepared : ready).append(line.spell.name);
    }
    QJsonArray slotCounts;
    for (int level = 1; level <= Spell::maxLevel; ++level) {
        slotCounts.append(sheet.slotsOfLevel(level));
    }
    const std::optional<PactSlots> &pact = sheet.pactSlots;
    json.insert("pact_slots"_L1,
                pact ? QJsonObject{{u"level"_s, pact->level}, {u"count"_s, pact->count.value}} : QJsonValue());
    const bool casts = !sheet.castings.isEmpty();
    json.insert("spell_save_dc"_L1, casts ? sheet.castings.first().saveDc.value : QJsonValue());
    json.insert("spell_attack_bonus"_L1, casts ? sheet.castings.first().attackBonus.value : QJsonValue());
    json.insert("spell_slots"_L1, slotCounts);
    json.insert("spells"_L1, ready);
    json.insert("unprepared_spells"_L1, unprepared);
}

void insertGear(QJsonObject &json, const Sheet &sheet)
{
    const Inventory &inventory = sheet.inventory;
    QJsonArray items;
    for (const Possession &possession : inventory.items) {
        QJsonObject item{
            {possession.id.isEmpty() ? u"name"_s : u"id"_s, possession.id.isEmpty() ? possession.name : possession.id},
            {u"quantity"_s, possession.quantity},
            {u"equipped"_s, possession.equipped}};
        if (!possession.base.isEmpty()) {
            item.insert("base"_L1, possession.base);
        }
        if (possession.bonus != 0) {
            item.insert("bonus"_L1, possession.bonus);
        }
        if (const ItemLine &line = sheet.items.at(items.size()); line.needsAttunement) {
            item.insert("attuned"_L1, line.attuned);
        }
        items.append(item);
    }
    QJsonObject coins;
    for (const Coin coin : allCoins) {
        coins.insert(coinId(coin), inventory.coins(coin));
    }
    json.insert("items"_L1, items);
    json.insert("coins"_L1, coins);
}

} // namespace

QJsonObject rollToJson(const Character &character)
{
    QJsonObject abilities;
    for (const Ability ability : allAbilities) {
        QJsonArray dice;
        std::ranges::copy(character.scores().roll(ability).value_or(AbilityRoll()).dice, std::back_inserter(dice));
        abilities.insert(abilityId(ability), QJsonObject{{u"dice"_s, dice},
                                                         {u"score"_s, character.score(ability)},
                                                         {u"modifier"_s, character.modifier(ability)}});
    }
    return {{u"abilities"_s, abilities}, {u"hit_points"_s, character.hitPoints()}};
}

QJsonObject sheetToJson(const Character &character, const Sheet &sheet)
{
    QJsonArray features;
    std::ranges::transform(sheet.features, std::back_inserter(features), &FeatureLine::englishName);
    QJsonArray open;
    std::ranges::transform(sheet.openChoices(), std::back_inserter(open), &Choice::key);
    QJsonArray unknown;
    std::ranges::transform(sheet.unknownReferences, std::back_inserter(unknown), &UnknownReference::text);
    QJsonObject json{{u"name"_s, character.details().name},
                     {u"rules"_s, editionId(character.edition())},
                     {u"class"_s, idOrNull(character.classId())},
                     {u"subclass"_s, idOrNull(sheet.classes.value(0).subclassId)},
                     {u"classes"_s, classesJson(sheet)},
                     {u"subclasses"_s, subclassesJson(sheet)},
                     {u"attacks_per_action"_s, sheet.attacksPerAction.value},
                     {u"resources"_s, resourcesJson(sheet)},
                     {u"species"_s, idOrNull(character.speciesId())},
                     {u"background"_s, idOrNull(character.backgroundId())},
                     {u"level"_s, sheet.level},
                     {u"proficiency_bonus"_s, sheet.proficiencyBonus.value},
                     {u"abilities"_s, abilitiesJson(sheet)},
                     {u"hit_points"_s, sheet.hitPoints.value},
                     {u"armor_class"_s, sheet.armorClass.value},
                     {u"initiative"_s, sheet.initiative.value},
                     {u"speed"_s, sheet.speed.value},
                     {u"skills"_s, skillsJson(sheet)},
                     {u"passive_perception"_s, sheet.passivePerception.value},
                     {u"attacks"_s, attacksJson(sheet)},
                     {u"features"_s, features},
                     {u"overrides"_s, QJsonArray::fromStringList(character.overrides().keys())},
                     {u"open_choices"_s, open},
                     {u"unknown_references"_s, unknown}};
    insertSpells(json, sheet);
    insertGear(json, sheet);
    return json;
}

} // namespace gamenight::character
