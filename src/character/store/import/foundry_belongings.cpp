#include "character/model/schema/pack_reader.h"
#include "character/store/import/foreign_text.h"
#include "character/store/import/foundry.h"
#include "common/model/strings.h"

// A Foundry actor's items and spells.
namespace gamenight::character::foundry {

namespace {

/// A plain number in older exports, and an object with its unit in newer ones.
double amountIn(const JsonNode &node)
{
    return (node.value().isObject() ? node["value"] : node).value().toVariant().toDouble();
}

/// A list in newer exports, and an object of flags in older ones.
QStringList codesIn(const JsonNode &node)
{
    if (!node.value().isObject()) {
        return node.value().toVariant().toStringList();
    }
    QStringList codes = node.keys();
    codes.removeIf([&](const QString &code) { return node[code].value() != true; });
    return codes;
}

/// Dice and their type, from {"number": 1, "denomination": 8, "types": [...]} or the older ["1d8 + @mod", "fire"].
std::pair<QString, QString> rollIn(const JsonNode &part)
{
    if (part.value().isArray()) {
        return {part.value()[0].toString().section(u'+', 0, 0).section(u'[', 0, 0).trimmed(),
                part.value()[1].toString()};
    }
    const int sides = numberIn(part["denomination"]);
    return {sides > 0 ? u"%1d%2"_s.arg(std::max(1, numberIn(part["number"]))).arg(sides) : QString(),
            codesIn(part["types"]).value(0)};
}

void readFoundryWeapon(ForeignItem &item, const JsonNode &system, const QString &category)
{
    static const QHash<QString, QString> properties{{u"fin"_s, u"finesse"_s}, {u"lgt"_s, u"light"_s},
                                                    {u"hvy"_s, u"heavy"_s},   {u"two"_s, u"two-handed"_s},
                                                    {u"thr"_s, u"thrown"_s},  {u"rch"_s, u"reach"_s}};
    const auto [dice, damage] = rollIn((system["damage"]["parts"].list() << system["damage"]["base"]).first());
    if (dice.isEmpty()) {
        return;
    }
    item.entry.keys["weapon"_L1] = QJsonObject{{"dice"_L1, dice}, {"damage"_L1, damage}};
    item.plainGroups << (category.startsWith("martial"_L1) ? u"martial"_s : u"simple"_s)
                     << (category.endsWith(u'R') ? u"ranged"_s : u"melee"_s);
    for (const QString &code : codesIn(system["properties"])) {
        item.plainGroups << properties.value(code);
    }
}

void setRarity(ForeignItem &item, const QString &rarity)
{
    if (!rarity.isEmpty()) {
        item.entry.keys["rarity"_L1] = rarity == "veryRare"_L1 ? u"very-rare"_s : idFromName(rarity);
    }
}

void enchant(ForeignItem &item, const JsonNode &change)
{
    const QString key = change["key"].text();
    const QString value = proseOf(change["value"]);
    if (key == "name"_L1) {
        const QString name =
            numberIn(change["mode"]) == 2 ? item.entry.name + value : QString(value).replace("{}"_L1, item.entry.name);
        item.entry.name = nameIn(JsonNode(name, change.place()));
    } else if (key == "system.description.value"_L1) {
        item.entry.text =
            proseOf(JsonNode(QString(item.entry.text + u'\n' + QString(value).remove("{}"_L1)), change.place()));
    } else if (key == "system.rarity"_L1) {
        setRarity(item, value);
    } else if (key == "system.attunement"_L1) {
        item.entry.keys["attune"_L1] = true;
    } else if (key.endsWith(".magicalBonus"_L1)) {
        item.bonus = value.toInt();
    }
}

QString lengthIn(const JsonNode &length, const char *unitKey)
{
    static const QHash<QString, QString> words{{u"bonus"_s, u"bonus action"_s},
                                               {u"inst"_s, u"instantaneous"_s},
                                               {u"spec"_s, u"special"_s},
                                               {u"any"_s, u"unlimited"_s},
                                               {u"disp"_s, u"until dispelled"_s},
                                               {u"perm"_s, u"until dispelled"_s},
                                               {u"ft"_s, u"feet"_s},
                                               {u"mi"_s, u"mile"_s}};
    static const QStringList counted{u"round"_s, u"minute"_s, u"hour"_s, u"day"_s, u"mile"_s, u"feet"_s};
    const QString unit = words.value(nameIn(length[unitKey]), nameIn(length[unitKey]));
    const int count = std::max({1, numberIn(length["value"]), numberIn(length["cost"])});
    if (!counted.contains(unit)) {
        return unit;
    }
    return u"%1 %2%3"_s.arg(QString::number(count), unit, count == 1 || unit == "feet"_L1 ? QString() : u"s"_s);
}

/// From the first activity that rolls dice, or the spell itself in older exports.
void addFoundryRoll(QJsonObject &keys, const JsonNode &system)
{
    for (const JsonNode &activity : membersOf(system["activities"]) + QList{system}) {
        const QJsonValue save = activity["save"]["ability"].value();
        if (const QString ability = abilityOf(save.isArray() ? save[0] : save); !ability.isEmpty()) {
            keys["save"_L1] = ability;
        }
        const QString action = activity["actionType"].text();
        if (activity["type"].value() == "attack"_L1 || action.endsWith("sak"_L1)) {
            const bool melee = action == "msak"_L1 || activity["attack"]["type"]["value"].text() == "melee"_L1;
            keys["attack"_L1] = melee ? u"melee"_s : u"ranged"_s;
        }
        const JsonNode part = (activity["damage"]["parts"].list() << activity["healing"]).first();
        const auto [dice, damage] = rollIn(part);
        if (dice.isEmpty()) {
            continue;
        }
        keys["dice"_L1] = dice;
        keys["damage"_L1] = damage;
        keys["modifier"_L1] =
            (part.value().isArray() ? part.value()[0] : part["bonus"].value()).toString().contains("@mod"_L1);
        const JsonNode scaling = (part.value().isArray() ? system : part)["scaling"];
        const QString mode = scaling["mode"].text();
        if (mode == "whole"_L1 || mode == "cantrip"_L1 || mode == "level"_L1) {
            const QString more =
                numberIn(scaling["number"]) > 0
                    ? u"%1d%2"_s.arg(QString::number(numberIn(scaling["number"])), dice.section(u'd', 1))
                    : nameIn(scaling["formula"]);
            if (keys["level"_L1] == 0) {
                keys["scales"_L1] = true;
            } else if (!more.isEmpty()) {
                keys["upcast"_L1] = QString(u'+' + more);
            }
        }
        return;
    }
}

} // namespace

ForeignItem readItem(const JsonNode &item, const Rules &rules)
{
    static const QHash<QString, int> copper{{u"cp"_s, 1}, {u"sp"_s, 10}, {u"ep"_s, 50}, {u"pp"_s, 1000}};
    static const QStringList armors{u"light"_s, u"medium"_s, u"heavy"_s, u"shield"_s};
    const JsonNode system = systemOf(item);
    // Older exports say 1 for an attunement that is needed, and 2 for one that holds.
    const JsonNode attunement = system["attunement"];
    ForeignItem result{.entry = readEntry(item, rules),
                       .bonus = numberIn(system["magicalBonus"]) + numberIn(system["armor"]["magicalBonus"]),
                       .quantity = system.has("quantity") ? numberIn(system["quantity"]) : 1,
                       .equipped = system["equipped"].flag(),
                       .attuned = system["attuned"].flag() || numberIn(attunement) == 2};
    QJsonObject &keys = result.entry.keys;
    keys["weight"_L1] = amountIn(system["weight"]);
    keys["cost"_L1] = std::round(amountIn(system["price"]) *
                                 copper.value(system["price"].value()["denomination"_L1].toString(), 100));
    setRarity(result, system["rarity"].text());
    if (attunement.value() == "required"_L1 || numberIn(attunement) > 0) {
        keys["attune"_L1] = true;
    }
    if (item["type"].text() == "consumable"_L1) {
        keys.remove("uses"_L1);
        keys.remove("per"_L1);
    }
    const QString category =
        system["type"]["value"].text() + system["weaponType"].text() + system["armor"]["type"].text();
    const QString code = system["type"]["baseItem"].text() + system["baseItem"].text();
    if (item["type"].text() == "weapon"_L1) {
        result.base = traitId("weapon:"_L1 + code, rules).section(u'.', 1);
        readFoundryWeapon(result, system, category);
    } else if (armors.contains(category)) {
        result.base = traitId("weapon:"_L1 + code, rules).section(u'.', 1);
        makeArmor(result, category, numberIn(system["armor"]["value"]));
    }
    for (const JsonNode &change : activeChanges(item, true)) {
        enchant(result, change);
    }
    return result;
}

ForeignSpell readSpell(const JsonNode &item)
{
    static const QHash<QString, QString> schools{{u"abj"_s, u"abjuration"_s}, {u"con"_s, u"conjuration"_s},
                                                 {u"div"_s, u"divination"_s}, {u"enc"_s, u"enchantment"_s},
                                                 {u"evo"_s, u"evocation"_s},  {u"ill"_s, u"illusion"_s},
                                                 {u"nec"_s, u"necromancy"_s}, {u"trs"_s, u"transmutation"_s}};
    constexpr int alwaysPrepared = 2;
    const JsonNode system = systemOf(item);
    const QStringList properties = codesIn(system["properties"]) + codesIn(system["components"]);
    QString components;
    for (const QString &component : {u"vocal"_s, u"somatic"_s, u"material"_s}) {
        components += properties.contains(component) ? component.left(1) : QString();
    }
    QJsonObject keys{{"name"_L1, nameIn(item["name"])},
                     {"level"_L1, system["level"].integer(0, Spell::maxLevel, 0)},
                     {"school"_L1, schools.value(system["school"].text())},
                     {"time"_L1, lengthIn(system["activation"], "type")},
                     {"range"_L1, lengthIn(system["range"], "units")},
                     {"duration"_L1, lengthIn(system["duration"], "units")},
                     {"components"_L1, components},
                     {"concentration"_L1, properties.contains("concentration"_L1)},
                     {"ritual"_L1, properties.contains("ritual"_L1)},
                     {"summary"_L1, proseOf(system["description"]["value"])}};
    addFoundryRoll(keys, system);

    const QString method = system["method"].text() + system["preparation"]["mode"].text();
    const bool granted = numberIn(system["prepared"]) == alwaysPrepared || method == "always"_L1 ||
                         method == "innate"_L1 || method == "atwill"_L1;
    const bool ready = granted || numberIn(system["prepared"]) > 0 || system["preparation"]["prepared"].flag() ||
                       method == "pact"_L1 || keys["level"_L1] == 0;
    return {keys, system["sourceClass"].text(), ready, granted, usesSpent(item)};
}

} // namespace gamenight::character::foundry
