#include "character/model/character_file.h"

#include "character/model/homebrew.h"
#include "character/model/picture.h"
#include "character/model/play/play_json.h"
#include "character/model/schema/pack_reader.h"
#include "character/model/sheet.h"
#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/random.h"
#include "common/model/strings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace gamenight::character {

namespace {

constexpr auto characterFormat = "gamenight-character"_L1;
// In the order of ScoreMethod.
const JsonNode::Words scoreMethodIds{"rolled", "rolled-in-order", "standard-array", "point-buy", "manual"};

QJsonObject scoresToJson(const Scores &scores)
{
    QJsonObject json{{u"method"_s, QLatin1StringView(std::data(scoreMethodIds)[static_cast<int>(scores.method())])}};
    if (scores.isPlaced() && scores.isArrangeable()) {
        json.insert("placed"_L1, true);
    }
    for (const Ability ability : allAbilities) {
        if (const std::optional<AbilityRoll> roll = scores.roll(ability)) {
            QJsonArray dice;
            std::ranges::copy(roll->dice, std::back_inserter(dice));
            json.insert(abilityId(ability), dice);
        } else {
            json.insert(abilityId(ability), scores.value(ability));
        }
    }
    if (!scores.setAside().empty()) {
        QJsonArray aside;
        std::ranges::transform(scores.setAside(), std::back_inserter(aside), scoresToJson);
        json.insert("set_aside"_L1, aside);
    }
    return json;
}

template <typename Key>
QJsonObject numbersToJson(const QMap<Key, int> &numbers)
{
    QJsonObject json;
    for (const auto &[key, value] : numbers.asKeyValueRange()) {
        json.insert(QVariant(key).toString(), value);
    }
    return json;
}

QJsonObject inventoryToJson(const Inventory &inventory)
{
    QJsonArray items;
    for (const Possession &possession : inventory.items) {
        QJsonObject item{{u"serial"_s, possession.serial}, {u"quantity"_s, possession.quantity}};
        if (!possession.id.isEmpty()) {
            item.insert("id"_L1, possession.id);
        }
        if (!possession.name.isEmpty()) {
            item.insert("name"_L1, possession.name);
        }
        if (possession.equipped) {
            item.insert("equipped"_L1, true);
        }
        if (!possession.base.isEmpty()) {
            item.insert("base"_L1, possession.base);
        }
        if (possession.bonus != 0) {
            item.insert("bonus"_L1, possession.bonus);
        }
        if (possession.attuned) {
            item.insert("attuned"_L1, true);
        }
        items.append(item);
    }
    QJsonObject coins;
    for (const Coin coin : allCoins) {
        coins.insert(coinId(coin), inventory.coins(coin));
    }
    return {{u"items"_s, items},
            {u"coins"_s, coins},
            {u"last_serial"_s, inventory.lastSerial},
            {u"owed"_s, numbersToJson(inventory.owed)}};
}

class CharacterReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::CharacterReader)

public:
    static Character read(const JsonNode &root)
    {
        if (root["format"].value() != QJsonValue(characterFormat)) {
            root.fail(tr("This is not a Game Night character."));
        }
        const int version = root.checkVersion(characterFileVersion);
        root.allowOnly({"format", "version", "id", "rules", "name", "player", "alignment", "notes", "portrait",
                        "scores", "classes", "levels", "hit_point_rolls", "background_name", "choices", "overrides",
                        "inventory", "homebrew", "play"});
        Character character(scores(root["scores"]));
        character.setId(root["id"].text());
        character.setEdition(readEdition(root["rules"]));
        character.details() = details(root);
        character.setPlay(playFromJson(root["play"]));
        readLevels(root, character);
        for (const QString &key : root["choices"].keys()) {
            character.choose(key, root["choices"][key].texts());
        }
        for (const QString &key : root["overrides"].keys()) {
            character.setOverride(key, root["overrides"][key].integer(-Character::maxOverride, Character::maxOverride));
        }
        if (root["inventory"].exists()) {
            character.setInventory(inventory(root["inventory"]));
        }
        // Only ids are checked. In the language of the sheet that follows, the rules are read once and not twice.
        Rules rules = Rules::builtIn(character.edition(), QLocale());
        if (root["homebrew"].exists()) {
            rules.add(readHomebrewPack(root["homebrew"]));
            QJsonObject embedded = root["homebrew"].value().toObject();
            embedded.insert("version"_L1, rulesFileVersion);
            character.setHomebrew(embedded);
        }
        for (const ClassLevels &taken : character.classes()) {
            checkKnown(root[root.has("levels") ? "levels" : "classes"], rules, EntryKind::Class, taken.id);
        }
        checkKnown(root["choices"]["species"], rules, EntryKind::Species, character.speciesId());
        checkKnown(root["choices"]["background"], rules, EntryKind::Background, character.backgroundId());
        if (version == 1) {
            movePactOverride(character, rules);
        }
        return character;
    }

private:
    static Scores scores(const JsonNode &node)
    {
        node.allowOnly({"method", "placed", "set_aside", "strength", "dexterity", "constitution", "intelligence",
                        "wisdom", "charisma"});
        const auto method = static_cast<ScoreMethod>(node["method"].oneOf(scoreMethodIds));
        const bool rolled = method == ScoreMethod::Rolled || method == ScoreMethod::RolledInOrder;
        Scores result = rolled ? Scores::fromDice(dice(node), method) : unrolledScores(node, method);
        result.setPlaced(node["placed"].flag());
        for (const JsonNode &earlier : node["set_aside"].list()) {
            result.putAside(scores(earlier));
        }
        return result;
    }

    static QList<int> dice(const JsonNode &node)
    {
        QList<int> all;
        for (const Ability ability : allAbilities) {
            const QList<JsonNode> roll = node[abilityId(ability)].list();
            if (roll.size() != AbilityRoll::diceCount) {
                node[abilityId(ability)].fail(tr("Four dice are expected."));
            }
            for (const JsonNode &die : roll) {
                all.append(die.integer(1, AbilityRoll::sides));
            }
        }
        return all;
    }

    static Scores unrolledScores(const JsonNode &node, ScoreMethod method)
    {
        PerAbility<int> values;
        for (const Ability ability : allAbilities) {
            values[ability] = node[abilityId(ability)].integer(Scores::lowest, Scores::highest);
        }
        Random unused(0);
        const Scores result = Scores::manual(values).withMethod(method, unused);
        if (result.values() != values) {
            node.fail(tr("These scores cannot come from the method “%1”.").arg(node["method"].text()));
        }
        return result;
    }

    static Details details(const JsonNode &root)
    {
        const auto portrait =
            QByteArray::fromBase64Encoding(root["portrait"].text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!portrait) {
            root["portrait"].fail(tr("The picture is damaged."));
        }
        const QString alignment = root["alignment"].text();
        if (!alignment.isEmpty() && !alignmentIds().contains(alignment)) {
            root["alignment"].fail(tr("“%1” is not one of: %2.").arg(alignment, alignmentIds().join(", "_L1)));
        }
        return {root["name"].text(),  root["player"].text(), alignment,
                root["notes"].text(), pixelsOnly(*portrait), root["background_name"].text()};
    }

    static void readLevels(const JsonNode &root, Character &character)
    {
        // Version 1 has one class, with its level and its rolls.
        const QList<JsonNode> single = root["classes"].list(1);
        QStringList levels = root["levels"].texts();
        if (!single.isEmpty() && root.has("levels")) {
            root.fail(tr("It has both “classes” and “levels”."));
        }
        for (const JsonNode &node : single) {
            node.allowOnly({"id", "level", "hit_point_rolls"});
            levels = QStringList(node["level"].integer(1, maxLevel), node["id"].requiredText());
        }
        if (levels.size() > maxLevel) {
            root["levels"].fail(tr("There are more than 20 levels."));
        }
        character.setLevels(levels);
        const JsonNode rolls = (single.isEmpty() ? root : single.first())["hit_point_rolls"];
        for (const QString &level : rolls.keys()) {
            if (level.toInt() < 2 || level.toInt() > maxLevel || levels.isEmpty()) {
                rolls.fail(tr("“%1” is not a level from 2 to 20.").arg(level));
            }
            character.setHitPointRoll(level.toInt(), rolls[level].integer(1, maxHitDie));
        }
    }

    // Version 1 counted pact slots among the others, at their level.
    static void movePactOverride(Character &character, const Rules &rules)
    {
        if (character.overrides().isEmpty()) {
            return;
        }
        if (const std::optional<PactSlots> pact = deriveSheet(character, rules).pactSlots) {
            const NumberKey former = NumberKey::spellSlots(pact->level);
            if (character.overrides().contains(former)) {
                character.setOverride(pact->count.key, character.overrides().value(former));
                character.setOverride(former, std::nullopt);
            }
        }
    }

    static Inventory inventory(const JsonNode &node)
    {
        node.allowOnly({"items", "coins", "last_serial", "owed"});
        constexpr int highestSerial = 1'000'000'000;
        Inventory result;
        result.lastSerial = node["last_serial"].integer(0, highestSerial, 0);
        for (const QString &id : node["owed"].keys()) {
            result.owed.insert(id, node["owed"][id].integer(0, Inventory::maxQuantity));
        }
        for (const JsonNode &item : node["items"].list()) {
            item.allowOnly({"id", "name", "quantity", "equipped", "base", "bonus", "attuned", "serial"});
            result.items.append({item["id"].text(), item["name"].text(),
                                 item["quantity"].integer(0, Inventory::maxQuantity, 1), item["equipped"].flag(),
                                 item["base"].text(), item["bonus"].integer(0, Possession::maxBonus, 0),
                                 item["attuned"].flag(), item["serial"].integer(0, highestSerial, 0)});
        }
        node["coins"].allowOnly({"cp", "sp", "ep", "gp", "pp"});
        for (const Coin coin : allCoins) {
            result.setCoins(coin, node["coins"][coinId(coin)].integer(0, Inventory::maxQuantity, 0));
        }
        return result;
    }

    static void checkKnown(const JsonNode &node, const Rules &rules, EntryKind kind, const QString &id)
    {
        if (!id.isEmpty() && rules.find(kind, id) == nullptr) {
            node.fail(
                tr("“%1” is neither in the %2 rules nor in the file's homebrew.").arg(id, editionId(rules.edition())));
        }
    }
};

} // namespace

QJsonObject characterToJson(const Character &character)
{
    const Details &details = character.details();
    QJsonObject choices;
    for (const auto &[key, picks] : character.choices().asKeyValueRange()) {
        choices.insert(key, QJsonArray::fromStringList(picks));
    }
    QJsonObject json{{u"format"_s, characterFormat},
                     {u"version"_s, characterFileVersion},
                     {u"rules"_s, editionId(character.edition())},
                     {u"name"_s, details.name},
                     {u"player"_s, details.player},
                     {u"alignment"_s, details.alignment},
                     {u"notes"_s, details.notes},
                     {u"scores"_s, scoresToJson(character.scores())},
                     {u"levels"_s, QJsonArray::fromStringList(character.levels())},
                     {u"hit_point_rolls"_s, numbersToJson(character.hitPointRolls())},
                     {u"choices"_s, choices},
                     {u"overrides"_s, numbersToJson(character.overrides())}};
    if (!details.backgroundName.isEmpty()) {
        json.insert("background_name"_L1, details.backgroundName);
    }
    if (const std::optional<Inventory> &inventory = character.inventory()) {
        json.insert("inventory"_L1, inventoryToJson(*inventory));
    }
    if (!character.homebrew().isEmpty()) {
        json.insert("homebrew"_L1, character.homebrew());
    }
    if (character.play() != PlayState()) {
        json.insert("play"_L1, playToJson(character.play()));
    }
    if (!character.id().isEmpty()) {
        json.insert("id"_L1, character.id());
    }
    if (const QByteArray portrait = pixelsOnly(details.portrait); !portrait.isEmpty()) {
        json.insert("portrait"_L1, QString::fromLatin1(portrait.toBase64()));
    }
    return json;
}

Character characterFromJson(const QJsonObject &json, const QString &fileName)
{
    return CharacterReader::read(JsonNode(json, fileName));
}

Character readCharacter(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    return characterFromJson(parseJsonObject(readFile(path, maxCharacterFileBytes), shown), shown);
}

QByteArray characterBytes(const Character &character, const QString &fileName)
{
    const QJsonObject json = characterToJson(character);
    const QByteArray bytes = QJsonDocument(json).toJson();
    // A file that would be refused must never replace one that opens.
    if (bytes.size() > maxCharacterFileBytes) {
        throw Error(
            CharacterReader::tr("%1: the character is too large to save. Shorten its notes or remove its portrait.")
                .arg(fileName));
    }
    std::ignore = characterFromJson(json, fileName);
    return bytes;
}

void writeCharacter(const QString &path, const Character &character)
{
    writeFile(path, characterBytes(character, QDir::toNativeSeparators(path)));
}

} // namespace gamenight::character
