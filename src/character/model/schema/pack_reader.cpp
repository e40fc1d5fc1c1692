#include "character/model/schema/pack_reader.h"

#include "character/model/rule_text.h"
#include "character/model/schema/effect_reader.h"
#include "character/model/scores.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>

namespace gamenight::character {

namespace {

// In the order of EntryKind.
constexpr std::array entryLists{"classes", "subclasses", "species",   "backgrounds", "feats",   "options",
                                "items",   "attacks",    "languages", "terms",       "features"};

class PackReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::PackReader)

public:
    PackReader(std::optional<Edition> builtInEdition, const QLocale &locale)
        : m_builtInEdition(builtInEdition)
        , m_locale(locale)
    {
    }

    RulePack read(const JsonNode &root)
    {
        root.checkVersion(rulesFileVersion);
        root.allowOnly({"version", "rules", "name", "classes", "subclasses", "species", "backgrounds", "feats",
                        "options", "items", "attacks", "languages", "terms", "spells"});
        RulePack pack;
        pack.name = root["name"].text();
        if (root["rules"].exists()) {
            pack.edition = readEdition(root["rules"]);
        }
        for (int index = 0; index < static_cast<int>(EntryKind::Feature); ++index) {
            const auto kind = static_cast<EntryKind>(index);
            for (const JsonNode &node : root[listKey(kind)].list()) {
                pack.entries.append(std::make_shared<const Entry>(entry(node, kind, listKey(kind))));
            }
        }
        for (const JsonNode &node : root["spells"].list()) {
            const QJsonObject json = node.value().toObject();
            const auto spell = std::make_shared<const ListedSpell>(Spell::read(node), m_locale, json);
            claim("spells/"_L1 + spell->id, node);
            pack.spells.append(spell);
        }
        return pack;
    }

private:
    Entry entry(const JsonNode &node, EntryKind kind, const QString &parentPath)
    {
        node.allowOnly({"id",          "name",       "summary",    "groups",   "level",     "effects",   "features",
                        "requires",    "repeatable", "aliases",    "advice",   "hit-die",   "cost",      "weight",
                        "weapon",      "strength",   "noisy",      "uses",     "points",    "per",       "dice",
                        "plus",        "dc",         "amount",     "feet",     "challenge", "time",      "spends",
                        "deals",       "short-rest", "charges",    "recharge", "rarity",    "attune",    "base",
                        "magic-bonus", "supple",     "multiclass", "shared",   "good-at",   "difficulty"});
        Entry result;
        result.kind = kind;
        result.englishName = node["name"].requiredText();
        result.id = node.has("id") ? node["id"].requiredText() : idFromName(result.englishName);
        if (result.id.isEmpty() || result.id.contains(u'/')) {
            node.fail(tr("An “id” is needed, without a slash."));
        }
        result.path = parentPath + u'/' + result.id;
        claim(result.path, node);
        result.name = translated(result.path, u"name"_s, result.englishName);
        result.summary = translated(result.path, u"summary"_s, node["summary"].text());
        result.groups = groups(node["groups"]);
        result.cost = node["cost"].integer(0, Inventory::maxQuantity, 0);
        result.weight = node["weight"].real(maxFormulaValue);
        result.mechanics = std::make_shared<const Mechanics>(mechanics(node, result));
        result.wearable = kind == EntryKind::Item &&
                          (node.has("effects") || node.has("features") || !armorCategory(result).isEmpty());
        result.rarity = node["rarity"].exists() ? rarity(node["rarity"]) : QString();
        result.needsAttunement = node["attune"].value().toBool(node["attune"].exists());
        result.card = card(node, result);
        if (kind != EntryKind::Feature) {
            result.source = node.value().toObject();
            result.homebrew = m_builtInEdition ? QJsonObject() : result.source;
        }
        checkComplete(node, result);
        return result;
    }

    static QString rarity(const JsonNode &node)
    {
        static const QStringList known{u"common"_s,    u"uncommon"_s,  u"rare"_s,
                                       u"very-rare"_s, u"legendary"_s, u"artifact"_s};
        QString id = idFromName(node.text());
        if (!known.contains(id)) {
            node.fail(tr("“%1” is not one of: %2.").arg(node.text(), known.join(", "_L1)));
        }
        return id;
    }

    [[nodiscard]] Introduction card(const JsonNode &node, const Entry &entry) const
    {
        Introduction result{.goodAt = translated(entry.path, u"good-at"_s, node["good-at"].text())};
        if (node["difficulty"].exists()) {
            result.difficulty = static_cast<Difficulty>(1 + node["difficulty"].oneOf({"easy", "average", "hard"}));
        }
        result.scores = keyScores(entry);
        return result;
    }

    /// "Fighting Style" also counts as "fighting-style". The word as typed stays, for a choice that names it so.
    [[nodiscard]] QStringList groups(const JsonNode &node) const
    {
        QStringList words = node.texts();
        if (!m_builtInEdition) {
            std::ranges::transform(node.texts(), std::back_inserter(words), idFromName);
            words.removeDuplicates();
        }
        return words;
    }

    static void checkComplete(const JsonNode &node, const Entry &entry)
    {
        if (entry.kind == EntryKind::Class && entry.mechanics->hitDie == 0) {
            node.fail(tr("A class needs a “hit-die”."));
        }
        if (entry.kind == EntryKind::Subclass && entry.groups.isEmpty()) {
            node.fail(tr("A subclass needs its class, as in \"groups\": [\"fighter\"]."));
        }
        if (entry.kind == EntryKind::Attack && !entry.mechanics->weapon) {
            node.fail(tr("An attack needs a “weapon”, with its dice."));
        }
    }

    Mechanics mechanics(const JsonNode &node, const Entry &owner)
    {
        Mechanics result;
        if (node["level"].exists()) {
            result.levels.clear();
            for (const JsonNode &level : node["level"].list()) {
                result.levels.append(level.integer(result.levels.isEmpty() ? 1 : result.levels.last() + 1, maxLevel));
            }
        }
        result.effects = effects(node["effects"], owner.path);
        constexpr int maxNesting = 4;
        for (const JsonNode &feature : node["features"].list()) {
            if (owner.path.count(u'/') > maxNesting) {
                feature.fail(tr("Features are nested more than %1 deep.").arg(maxNesting));
            }
            result.features.append(entry(feature, EntryKind::Feature, owner.path));
        }
        result.figures = readFigures(node);
        result.prerequisite = prerequisite(node["requires"]);
        result.repeatable = node["repeatable"].flag();
        result.aliases = node["aliases"].texts();
        if (const QList<JsonNode> nodes = node["advice"].list(); !nodes.isEmpty()) {
            result.advice = advice(nodes.first());
            std::ranges::transform(nodes.sliced(1), std::back_inserter(result.otherAdvice), advice);
        }
        result.hitDie = node["hit-die"].integer(2, maxHitDie, 0);
        if (node["weapon"].exists()) {
            result.weapon = weapon(node["weapon"]);
        }
        result.strengthNeeded = node["strength"].integer(0, Scores::highest, 0);
        result.noisy = node["noisy"].flag();
        if (node["multiclass"].exists()) {
            result.multiclass = multiclass(node["multiclass"], owner);
        }
        result.sharing =
            static_cast<Sharing>(node["shared"].exists() ? 1 + node["shared"].oneOf({"first", "uses"}) : 0);
        result.magic = {.bases = node["base"].texts(),
                        .bonus = node["magic-bonus"].integer(-Scores::highest, Scores::highest, 0),
                        .attuners = node["attune"].value().isBool() ? QStringList() : node["attune"].texts(),
                        .supple = node["supple"].flag()};
        return result;
    }

    Multiclass multiclass(const JsonNode &node, const Entry &owner)
    {
        node.allowOnly({"scores", "effects"});
        Multiclass result{.scores = {}, .effects = effects(node["effects"], owner.path + ":multiclass"_L1)};
        for (const JsonNode &together : node["scores"].list()) {
            std::ranges::transform(together.list(), std::back_inserter(result.scores.emplaceBack()), readAbility);
        }
        return result;
    }

    QList<Effect> effects(const JsonNode &list, const QString &ownerPath)
    {
        QList<Effect> result;
        for (const JsonNode &node : list.list()) {
            result.append(readEffect(node));
            if (const auto *choice = std::get_if<ChoiceRule>(&result.last().what)) {
                claim(ownerPath + u':' + choice->id, node);
            }
        }
        return result;
    }

    static Prerequisite prerequisite(const JsonNode &node)
    {
        if (!node.exists()) {
            return {};
        }
        node.allowOnly({"level", "entry", "score"});
        Prerequisite result{
            .level = node["level"].integer(1, maxLevel, 1), .entry = node["entry"].text(), .scores = {}};
        const JsonNode scores = node["score"];
        scores.allowOnly({"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"});
        for (const Ability ability : allAbilities) {
            if (const JsonNode score = scores[abilityId(ability)]; score.exists()) {
                result.scores.append({ability, score.integer(Scores::lowest, Scores::highest)});
            }
        }
        return result;
    }

    static Advice advice(const JsonNode &node)
    {
        node.allowOnly({"abilities", "prefer", "avoid", "names", "role"});
        Advice result{.abilities = {},
                      .preferred = node["prefer"].texts(),
                      .avoided = node["avoid"].texts(),
                      .names = node["names"].texts(),
                      .role = node["role"].text()};
        std::ranges::transform(node["abilities"].list(), std::back_inserter(result.abilities), readAbility);
        return result;
    }

    static Weapon weapon(const JsonNode &node)
    {
        node.allowOnly({"dice", "versatile", "damage", "range", "mastery", "ability", "attack-bonus", "damage-bonus"});
        Weapon result{.dice = LevelText::readDice(node["dice"]),
                      .versatileDice = LevelText::readDice(node["versatile"]),
                      .damage = node["damage"].text(),
                      .range = {},
                      .mastery = node["mastery"].text(),
                      .ability = node["ability"].exists() ? std::optional(readAbility(node["ability"])) : std::nullopt,
                      .attackBonus = node["attack-bonus"].integer(-maxFormulaValue, maxFormulaValue, 0),
                      .damageBonus = node["damage-bonus"].integer(-maxFormulaValue, maxFormulaValue, 0)};
        for (const JsonNode &feet : node["range"].list()) {
            result.range.append(feet.integer(0, maxFormulaValue));
        }
        return result;
    }

    void claim(const QString &path, const JsonNode &node)
    {
        if (m_paths.contains(path)) {
            node.fail(tr("“%1” is there twice. Give each its own “id”.").arg(path));
        }
        m_paths.insert(path);
    }

    [[nodiscard]] QString translated(const QString &path, const QString &field, const QString &english) const
    {
        if (!m_builtInEdition || english.isEmpty()) {
            return english;
        }
        const qsizetype slash = path.indexOf(u'/');
        return ruleText({editionId(*m_builtInEdition).toInt(), path.left(slash), path.mid(slash + 1)}, field, english,
                        m_locale);
    }

    std::optional<Edition> m_builtInEdition;
    QLocale m_locale;
    QSet<QString> m_paths;
};

} // namespace

RulePack readOpenPack(const JsonNode &root, Edition edition, const QLocale &locale)
{
    return PackReader(edition, locale).read(root);
}

RulePack readHomebrewPack(const JsonNode &root)
{
    return PackReader(std::nullopt, QLocale::c()).read(root);
}

QString listKey(EntryKind kind)
{
    return QString::fromLatin1(entryLists.at(static_cast<std::size_t>(kind)));
}

Edition readEdition(const JsonNode &node)
{
    // People write the year without quotes.
    const std::optional<Edition> year = editionFromId(QString::number(node.value().toInt()));
    return year ? *year : allEditions.at(static_cast<std::size_t>(node.oneOf({"2014", "2024"})));
}

QString idFromName(const QString &name)
{
    QString words;
    for (const QChar letter : name.normalized(QString::NormalizationForm_D).toLower()) {
        if (!letter.isMark() && letter != u'\'' && letter != u'’') {
            words += letter.isLetterOrNumber() ? letter : u' ';
        }
    }
    return words.simplified().replace(u' ', u'-');
}

} // namespace gamenight::character
