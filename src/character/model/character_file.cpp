#include "character/model/character_file.h"

#include "character/model/homebrew.h"
#include "character/model/picture.h"
#include "character/model/schema/pack_reader.h"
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

QJsonObject classToJson(const ClassLevels &taken)
{
    QJsonObject rolls;
    for (const auto &[level, roll] : taken.hitPointRolls.asKeyValueRange()) {
        rolls.insert(QString::number(level), roll);
    }
    return {{u"id"_s, taken.id}, {u"level"_s, taken.level}, {u"hit_point_rolls"_s, rolls}};
}

QJsonObject inventoryToJson(const Inventory &inventory)
{
    QJsonArray items;
    for (const Possession &possession : inventory.items) {
        QJsonObject item{{u"quantity"_s, possession.quantity}};
        if (!possession.id.isEmpty()) {
            item.insert("id"_L1, possession.id);
        }
        if (!possession.name.isEmpty()) {
            item.insert("name"_L1, possession.name);
        }
        if (possession.equipped) {
            item.insert("equipped"_L1, true);
        }
        items.append(item);
    }
    QJsonObject coins;
    for (const Coin coin : allCoins) {
        coins.insert(coinId(coin), inventory.coins(coin));
    }
    return {{u"items"_s, items}, {u"coins"_s, coins}};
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
        root.checkVersion(characterFileVersion);
        root.allowOnly({"format", "version", "id", "rules", "name", "player", "alignment", "notes", "portrait",
                        "scores", "classes", "choices", "overrides", "inventory", "homebrew"});
        Character character(scores(root["scores"]));
        character.setId(root["id"].text());
        character.setEdition(readEdition(root["rules"]));
        character.details() = details(root);
        readClasses(root["classes"], character);
        for (const QString &key : root["choices"].keys()) {
            character.choose(key, root["choices"][key].texts());
        }
        for (const QString &key : root["overrides"].keys()) {
            character.setOverride(key, root["overrides"][key].integer(-Character::maxOverride, Character::maxOverride));
        }
        if (root["inventory"].exists()) {
            character.setInventory(inventory(root["inventory"]));
        }
        // The outline is enough, and the whole roster is read at each start.
        Rules rules = Rules::outline(character.edition());
        if (root["homebrew"].exists()) {
            rules.addEntries(readPack(root["homebrew"], std::nullopt));
            character.setHomebrew(root["homebrew"].value().toObject());
        }
        checkKnown(root["classes"], rules, EntryKind::Class, character.classId());
        checkKnown(root["choices"]["species"], rules, EntryKind::Species, character.speciesId());
        checkKnown(root["choices"]["background"], rules, EntryKind::Background, character.backgroundId());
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
        return {root["name"].text(), root["player"].text(), alignment, root["notes"].text(), pixelsOnly(*portrait)};
    }

    static void readClasses(const JsonNode &list, Character &character)
    {
        if (list.list().size() > 1) {
            list.fail(tr("This Game Night knows one class for each character."));
        }
        for (const JsonNode &node : list.list()) {
            node.allowOnly({"id", "level", "hit_point_rolls"});
            character.setClass(node["id"].requiredText());
            character.setLevel(node["level"].integer(1, maxLevel));
            const JsonNode rolls = node["hit_point_rolls"];
            for (const QString &level : rolls.keys()) {
                if (level.toInt() < 2 || level.toInt() > maxLevel) {
                    rolls.fail(tr("“%1” is not a level from 2 to 20.").arg(level));
                }
                character.setHitPointRoll(level.toInt(), rolls[level].integer(1, maxHitDie));
            }
        }
    }

    static Inventory inventory(const JsonNode &node)
    {
        node.allowOnly({"items", "coins"});
        Inventory result;
        for (const JsonNode &item : node["items"].list()) {
            item.allowOnly({"id", "name", "quantity", "equipped"});
            result.items.append({item["id"].text(), item["name"].text(),
                                 item["quantity"].integer(0, Inventory::maxQuantity, 1), item["equipped"].flag()});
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
    QJsonArray classes;
    std::ranges::transform(character.classes(), std::back_inserter(classes), classToJson);
    QJsonObject choices;
    for (const auto &[key, picks] : character.choices().asKeyValueRange()) {
        choices.insert(key, QJsonArray::fromStringList(picks));
    }
    QJsonObject overrides;
    for (const auto &[key, value] : character.overrides().asKeyValueRange()) {
        overrides.insert(key, value);
    }
    QJsonObject json{{u"format"_s, characterFormat},
                     {u"version"_s, characterFileVersion},
                     {u"rules"_s, editionId(character.edition())},
                     {u"name"_s, details.name},
                     {u"player"_s, details.player},
                     {u"alignment"_s, details.alignment},
                     {u"notes"_s, details.notes},
                     {u"scores"_s, scoresToJson(character.scores())},
                     {u"classes"_s, classes},
                     {u"choices"_s, choices},
                     {u"overrides"_s, overrides}};
    if (const std::optional<Inventory> &inventory = character.inventory()) {
        json.insert("inventory"_L1, inventoryToJson(*inventory));
    }
    if (!character.homebrew().isEmpty()) {
        json.insert("homebrew"_L1, character.homebrew());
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
