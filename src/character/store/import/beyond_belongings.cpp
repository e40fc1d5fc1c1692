#include "character/model/schema/pack_reader.h"
#include "character/store/import/beyond.h"
#include "character/store/import/foreign_text.h"
#include "common/model/strings.h"

// A D&D Beyond character's items and spells.
namespace gamenight::character::beyond {

namespace {

constexpr int copperInGoldPiece = 100;
constexpr int rangedAttackType = 2;

QString diceIn(const JsonNode &dice)
{
    return nameIn(dice["diceString"]).remove(u' ');
}

ForeignItem plainBeyondItem(const JsonNode &definition, const JsonNode &quantity)
{
    ForeignItem item{.entry = ForeignEntry{nameIn(definition["name"]), proseOf(definition["description"])},
                     .quantity = quantity.exists() ? numberIn(quantity) : 1};
    const int bundle = std::max(1, numberIn(definition["bundleSize"]));
    item.entry.keys["weight"_L1] = definition["weight"].value().toDouble() / bundle;
    item.entry.keys["cost"_L1] = std::round(definition["cost"].value().toDouble() * copperInGoldPiece / bundle);
    return item;
}

void readBeyondWeapon(ForeignItem &item, const JsonNode &definition)
{
    // Firearms come after martial weapons.
    constexpr int martialCategory = 2;
    item.base = nameIn(definition["type"]);
    item.entry.keys["weapon"_L1] = QJsonObject{{"dice"_L1, diceIn(definition["damage"])},
                                               {"damage"_L1, idFromName(definition["damageType"].text())}};
    item.plainGroups << (numberIn(definition["categoryId"]) >= martialCategory ? u"martial"_s : u"simple"_s)
                     << (numberIn(definition["attackType"]) == rangedAttackType ? u"ranged"_s : u"melee"_s);
    for (const JsonNode &property : definition["properties"].list()) {
        item.plainGroups << idFromName(property["name"].text());
    }
}

ForeignItem beyondItem(const JsonNode &owned, const Rules &rules)
{
    static const QStringList armors{{}, u"light"_s, u"medium"_s, u"heavy"_s, u"shield"_s};
    const JsonNode definition = owned["definition"];
    ForeignItem item = plainBeyondItem(definition, owned["quantity"]);
    item.equipped = owned["equipped"].flag();
    item.attuned = owned["isAttuned"].flag();
    if (definition["magic"].flag()) {
        item.entry.keys["rarity"_L1] = idFromName(definition["rarity"].text());
    }
    if (definition["canAttune"].flag()) {
        item.entry.keys["attune"_L1] = true;
    }
    if (const int charges = numberIn(owned["limitedUse"]["maxUses"]); charges > 0) {
        item.entry.keys["charges"_L1] = charges;
        item.entry.keys["per"_L1] =
            owned["limitedUse"]["resetType"].value() == "Consumable"_L1 ? u"never"_s : u"long"_s;
        item.entry.spent = numberIn(owned["limitedUse"]["numberUsed"]);
    }
    if (const QString armor = armors.value(numberIn(definition["armorTypeId"])); !armor.isEmpty()) {
        item.base = nameIn(definition["baseArmorName"]);
        makeArmor(item, armor, numberIn(definition["armorClass"]));
    } else if (definition["damage"].exists() && definition["attackType"].exists()) {
        readBeyondWeapon(item, definition);
    }
    // What a potion does lasts only a while.
    for (const JsonNode &modifier :
         definition["canEquip"].flag() ? definition["grantedModifiers"].list() : QList<JsonNode>()) {
        if (modifier["subType"].text() == "magic"_L1) {
            item.bonus += numberIn(modifier["value"]);
        } else {
            addModifier(item.entry, modifier, rules);
        }
    }
    return item;
}

QString lengthOf(int count, const QString &unit)
{
    return u"%1 %2%3"_s.arg(QString::number(count), unit.toLower(), count == 1 ? QString() : u"s"_s);
}

void addSpellRoll(QJsonObject &keys, const JsonNode &definition)
{
    for (const JsonNode &modifier : definition["modifiers"].list()) {
        const bool heals = modifier["subType"].text() == "hit-points"_L1;
        if (diceIn(modifier["die"]).isEmpty() || (!heals && modifier["type"].text() != "damage"_L1)) {
            continue;
        }
        keys["dice"_L1] = diceIn(modifier["die"]);
        keys["damage"_L1] = heals ? u"healing"_s : nameIn(modifier["subType"]);
        keys["modifier"_L1] = modifier["usePrimaryStat"].flag();
        const QList<JsonNode> higher = modifier["atHigherLevels"]["higherLevelDefinitions"].list();
        if (!higher.isEmpty() && keys["level"_L1] == 0) {
            keys["scales"_L1] = true;
        } else if (!higher.isEmpty() && numberIn(higher.first()["level"]) == 1 && higher.first()["dice"].exists()) {
            keys["upcast"_L1] = QString(u'+' + diceIn(higher.first()["dice"]));
        }
        return;
    }
}

QJsonObject beyondSpell(const JsonNode &definition)
{
    const int count = numberIn(definition["activation"]["activationTime"]);
    const QHash<int, QString> times{{1, u"action"_s},
                                    {3, u"bonus action"_s},
                                    {4, u"reaction"_s},
                                    {6, lengthOf(count, u"minute"_s)},
                                    {7, lengthOf(count, u"hour"_s)}};
    const JsonNode duration = definition["duration"];
    const int feet = numberIn(definition["range"]["rangeValue"]);
    QString components;
    for (const JsonNode &component : definition["components"].list()) {
        components += u"VSM"_s.mid(component.integer(1, 3) - 1, 1);
    }
    QJsonObject keys{
        {"name"_L1, nameIn(definition["name"])},
        {"level"_L1, definition["level"].integer(0, Spell::maxLevel, 0)},
        {"school"_L1, definition["school"].text()},
        {"time"_L1, times.value(numberIn(definition["activation"]["activationType"]), u"special"_s)},
        {"range"_L1, feet > 0 ? u"%1 feet"_s.arg(feet) : nameIn(definition["range"]["origin"]).toLower()},
        {"duration"_L1, numberIn(duration["durationInterval"]) > 0
                            ? lengthOf(numberIn(duration["durationInterval"]), nameIn(duration["durationUnit"]))
                            : nameIn(duration["durationType"]).toLower()},
        {"components"_L1, components},
        {"concentration"_L1, definition["concentration"].flag()},
        {"ritual"_L1, definition["ritual"].flag()},
        {"save"_L1, abilityOf(definition["saveDcAbilityId"].value())},
        {"summary"_L1, proseOf(definition["description"])}};
    if (definition["requiresAttackRoll"].flag()) {
        keys["attack"_L1] = numberIn(definition["attackType"]) == rangedAttackType ? u"ranged"_s : u"melee"_s;
    }
    addSpellRoll(keys, definition);
    return keys;
}

void readClassSpells(ForeignCharacter &foreign, const JsonNode &list, const JsonNode &classDefinition)
{
    const bool prepares = classDefinition["spellPrepareType"].exists();
    for (const JsonNode &spell : list.list()) {
        const QJsonObject keys = beyondSpell(spell["definition"]);
        const bool always = spell["alwaysPrepared"].flag();
        foreign.spells.push_back({keys, nameIn(classDefinition["name"]),
                                  !prepares || always || spell["prepared"].flag() || keys["level"_L1] == 0, always});
    }
}

} // namespace

void readItems(ForeignCharacter &foreign, const JsonNode &character, const Rules &rules)
{
    for (const JsonNode &owned : character["inventory"].list(Inventory::maxItems)) {
        foreign.items.push_back(beyondItem(owned, rules));
    }
    for (const JsonNode &own : character["customItems"].list(Inventory::maxItems)) {
        // Newer files list these in the inventory as well.
        const ForeignItem item = plainBeyondItem(own, own["quantity"]);
        if (std::ranges::none_of(foreign.items,
                                 [&](const ForeignItem &had) { return had.entry.name == item.entry.name; })) {
            foreign.items.push_back(item);
        }
    }
    foreign.readPurse(character["currencies"]);
}

void readSpells(ForeignCharacter &foreign, const JsonNode &character)
{
    for (const JsonNode &taken : character["classes"].list(maxLevel)) {
        for (const JsonNode &ofClass : character["classSpells"].list(maxLevel)) {
            if (ofClass["characterClassId"].value() == taken["id"].value()) {
                readClassSpells(foreign, ofClass["spells"], taken["definition"]);
            }
        }
    }
    // An item's spells are told by its own text.
    for (const char *source : {"race", "class", "background", "feat"}) {
        for (const JsonNode &spell : character["spells"][source].list()) {
            if (spell["definition"].exists()) {
                foreign.spells.push_back({.keys = beyondSpell(spell["definition"]),
                                          .granted = true,
                                          .spent = numberIn(spell["limitedUse"]["numberUsed"])});
            }
            ForeignEntry &caster =
                foreign.species && QLatin1StringView(source) == "race"_L1 ? *foreign.species : foreign.extras;
            caster.hints << "casting."_L1 + abilityOf(spell["spellCastingAbilityId"].value());
        }
    }
}

} // namespace gamenight::character::beyond
