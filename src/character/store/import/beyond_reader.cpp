#include "character/model/schema/pack_reader.h"
#include "character/store/import/beyond.h"
#include "character/store/import/foreign_text.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>

namespace gamenight::character::beyond {

namespace {

/// The id of a kind of thing, and the thing's own.
using Component = std::pair<qint64, qint64>;

Component componentOf(const JsonNode &node, const char *typeKey = "componentTypeId", const char *idKey = "componentId")
{
    return {node[typeKey].value().toVariant().toLongLong(), node[idKey].value().toVariant().toLongLong()};
}

Edition beyondEdition(const JsonNode &character)
{
    for (const JsonNode &taken : character["classes"].list(maxLevel)) {
        for (const JsonNode &feature : taken["definition"]["classFeatures"].list()) {
            if (const QString name = feature["name"].text();
                name.startsWith("Core "_L1) && name.endsWith(" Traits"_L1)) {
                return Edition::Srd2024;
            }
        }
    }
    return Edition::Srd2014;
}

/// Modifiers, actions and options are listed apart from the features that they belong to, and point at them.
class BeyondReader
{
public:
    BeyondReader(const JsonNode &character, const QLocale &locale)
        : m_character(character)
        , m_rules(Rules::builtIn(beyondEdition(character), locale))
    {
        for (const char *source : {"race", "class", "background", "feat"}) {
            index(m_modifiers, character["modifiers"][source]);
            index(m_actions, character["actions"][source]);
            index(m_options, character["options"][source]);
        }
    }

    ForeignCharacter read()
    {
        m_foreign.program = u"D&D Beyond"_s;
        m_foreign.edition = m_rules.edition();
        readPerson(m_foreign, m_character);
        for (const JsonNode &taken : m_character["classes"].list(maxLevel)) {
            const bool first = taken["isStartingClass"].flag();
            m_foreign.classes.insert(first ? m_foreign.classes.begin() : m_foreign.classes.end(), readClass(taken));
        }
        readSpecies(m_character["race"]);
        readBackground(m_character["background"]);
        for (const JsonNode &feat : m_character["feats"].list()) {
            readFeat(feat);
        }
        for (const QList<JsonNode> &unclaimed : std::as_const(m_modifiers)) {
            for (const JsonNode &modifier : unclaimed) {
                addModifier(m_foreign.extras, modifier, m_rules);
            }
        }
        addUp();
        readAdjustments(m_foreign, m_character, m_rules);
        readItems(m_foreign, m_character, m_rules);
        readSpells(m_foreign, m_character);
        return m_foreign;
    }

private:
    using ByComponent = QMap<Component, QList<JsonNode>>;

    static void index(ByComponent &map, const JsonNode &list)
    {
        for (const JsonNode &node : list.list()) {
            map[componentOf(node)] << node;
        }
    }

    static QString groupOfOptions(const QString &feature)
    {
        for (const QString &group : {u"invocation"_s, u"metamagic"_s, u"fighting-style"_s, u"pact-boon"_s}) {
            if (idFromName(feature).contains(group)) {
                return group;
            }
        }
        return {};
    }

    /// A class that was not the first gives only some of its proficiencies.
    ForeignEntry readOne(const JsonNode &definition, bool asSecondClass = false)
    {
        const Component self = componentOf(definition, "entityTypeId", "id");
        ForeignEntry entry{.name = nameIn(definition["name"]),
                           .text = proseOf(definition["description"]),
                           .level = std::clamp(numberIn(definition["requiredLevel"]), 1, maxLevel),
                           .hidden = definition["hideInSheet"].flag()};
        for (const JsonNode &modifier : m_modifiers.take(self)) {
            if (!asSecondClass || modifier["availableToMulticlass"].value().toBool(true)) {
                addModifier(entry, modifier, m_rules);
            }
        }
        for (const JsonNode &action : m_actions.take(self)) {
            addAction(entry, action);
        }
        return entry;
    }

    ForeignEntry readEntry(const JsonNode &definition, bool asSecondClass = false)
    {
        ForeignEntry entry = readOne(definition, asSecondClass);
        for (const JsonNode &option : m_options.take(componentOf(definition, "entityTypeId", "id"))) {
            entry.features.push_back(readOne(option["definition"]));
            entry.features.back().group = groupOfOptions(entry.name);
        }
        return entry;
    }

    static void addCasting(ForeignEntry &entry, const JsonNode &definition, const QString &progression)
    {
        const QString ability = abilityOf(definition["spellCastingAbilityId"].value());
        if (definition["canCastSpells"].flag() && !ability.isEmpty()) {
            entry.effects << QJsonObject{{"spellcasting"_L1, ability}, {"slots"_L1, progression}};
        }
    }

    ForeignClass readClass(const JsonNode &taken)
    {
        const JsonNode definition = taken["definition"];
        const JsonNode subclass = taken["subclassDefinition"];
        ForeignClass result{.entry = ForeignEntry{nameIn(definition["name"])},
                            .level = taken["level"].integer(1, maxLevel)};
        result.entry.keys["hit-die"_L1] = definition["hitDice"].integer(2, maxHitDie);
        m_foreign.pools.append({ResourceKey::hitDie(numberIn(definition["hitDice"])), numberIn(taken["hitDiceUsed"])});
        addCasting(result.entry, definition,
                   numberIn(definition["spellRules"]["multiClassSpellSlotDivisor"]) == 2 ? u"half"_s : u"full"_s);
        QSet<qint64> ofClass;
        for (const JsonNode &feature : definition["classFeatures"].list()) {
            ofClass << feature["id"].value().toVariant().toLongLong();
        }
        QSet<qint64> ofSubclass;
        for (const JsonNode &feature : subclass["classFeatures"].list()) {
            ofSubclass << feature["id"].value().toVariant().toLongLong();
        }
        ofSubclass -= ofClass;
        if (subclass.exists()) {
            result.subclass = {nameIn(subclass["name"]), proseOf(subclass["description"])};
        }
        if (subclass.exists() && result.entry.effects.isEmpty()) {
            addCasting(*result.subclass, subclass, u"third"_s);
        }
        for (const JsonNode &feature : taken["classFeatures"].list()) {
            const Component self = componentOf(feature["definition"], "entityTypeId", "id");
            m_sections.insert(self, Section::Class);
            (ofSubclass.contains(self.second) ? *result.subclass : result.entry)
                .features.push_back(readEntry(feature["definition"], !taken["isStartingClass"].flag()));
        }
        return result;
    }

    void readSpecies(const JsonNode &race)
    {
        constexpr int smallSize = 3;
        if (!race.exists()) {
            return;
        }
        ForeignEntry species{nameIn(race["fullName"]), proseOf(race["description"])};
        const QString size = numberIn(race["sizeId"]) == smallSize ? u"small"_s : u"medium"_s;
        species.effects << effectOf("size", size);
        species.hints << size;
        for (const auto &[key, target] : {std::pair("walk", u"speed"_s),
                                          {"climb", u"climb-speed"_s},
                                          {"fly", u"fly-speed"_s},
                                          {"swim", u"swim-speed"_s}}) {
            if (const int feet = numberIn(race["weightSpeeds"]["normal"][key]); feet > 0) {
                species.effects << effectOf("base", target, feet);
            }
        }
        for (const JsonNode &trait : race["racialTraits"].list()) {
            m_sections.insert(componentOf(trait["definition"], "entityTypeId", "id"), Section::Species);
            species.features.push_back(readEntry(trait["definition"]));
        }
        m_foreign.species = species;
    }

    void readBackground(const JsonNode &background)
    {
        const bool own = background["hasCustomBackground"].flag();
        const JsonNode definition = background[own ? "customBackground" : "definition"];
        if (!definition.exists()) {
            return;
        }
        ForeignEntry entry = readEntry(definition);
        const JsonNode features = own ? definition["featuresBackground"] : definition;
        if (const QString text = proseOf(features["featureDescription"]); !text.isEmpty()) {
            entry.features.push_back({nameIn(features["featureName"]), text});
        }
        m_foreign.background = entry;
    }

    void readFeat(const JsonNode &feat)
    {
        ForeignFeat result{readEntry(feat["definition"])};
        if (feat["componentId"].exists()) {
            result.from = m_sections.value(componentOf(feat), Section::Background);
        }
        QStringList tags;
        for (const JsonNode &category : feat["definition"]["categories"].list()) {
            tags << idFromName(category["tagName"].text());
        }
        // By the 2024 rules, a background's increases come as a feat that is not shown.
        if (tags.contains("initial-asi"_L1) && m_foreign.background) {
            result.entry.visit([&](const ForeignEntry &part) {
                std::ranges::copy(part.effects, std::back_inserter(m_foreign.background->effects));
            });
            return;
        }
        result.entry.group = tags.value(0);
        m_foreign.feats.push_back(result);
    }

    /// The file stores no totals.
    void addUp()
    {
        PerAbility<int> raised;
        m_foreign.visit([&](const ForeignEntry &entry) {
            for (const QJsonValue effect : entry.effects) {
                if (const auto ability = abilityFromId(effect["bonus"_L1].toString())) {
                    raised[*ability] += std::clamp(effect["value"_L1].toInt(), -Scores::highest, Scores::highest);
                }
                m_foreign.proficiencies << effect["proficiency"_L1].toString() << effect["expertise"_L1].toString();
                m_foreign.expertise << effect["expertise"_L1].toString();
            }
        });
        const auto of = [&](const char *key, Ability ability) {
            const QList<JsonNode> six = m_character[key].list();
            const auto found = std::ranges::find(six, abilityId(ability),
                                                 [](const JsonNode &stat) { return abilityOf(stat["id"].value()); });
            return found == six.end() ? JsonNode({}, m_character[key].place()) : (*found)["value"];
        };
        // A barbarian's last level lifts the usual limit.
        const bool champion =
            std::ranges::any_of(m_foreign.classes, [](const ForeignClass &taken) { return taken.level == maxLevel; });
        for (const Ability ability : allAbilities) {
            const int base = of("stats", ability).integer(Scores::lowest, Scores::highest, 10);
            const int limit = std::max(base, champion ? Scores::highest : usualScoreCap);
            m_foreign.scores[ability] =
                of("overrideStats", ability).exists()
                    ? numberIn(of("overrideStats", ability))
                    : std::min(base + raised[ability], limit) + numberIn(of("bonusStats", ability));
        }
        m_foreign.hitDiceTotal = m_character["baseHitPoints"].integer(0, Character::maxOverride);
        if (const int bonus = numberIn(m_character["bonusHitPoints"]); bonus != 0) {
            m_foreign.extras.effects << effectOf("bonus", u"hp"_s, bonus);
        }
        if (m_character["overrideHitPoints"].exists()) {
            m_foreign.overrides.insert(u"hp"_s, numberIn(m_character["overrideHitPoints"]));
        }
    }

    const JsonNode &m_character;
    const Rules &m_rules;
    ForeignCharacter m_foreign;
    /// Each is taken out once its owner is read.
    ByComponent m_modifiers;
    ByComponent m_actions;
    ByComponent m_options;
    QMap<Component, Section> m_sections;
};

} // namespace

std::optional<JsonNode> characterIn(const JsonNode &root)
{
    for (const JsonNode &node : {root, root["data"], root["character"]}) {
        if (node.value().isObject() && node.has("stats") && node.has("modifiers") && node.has("classes")) {
            return node;
        }
    }
    return std::nullopt;
}

ForeignCharacter read(const JsonNode &character, const QLocale &locale)
{
    return BeyondReader(character, locale).read();
}

} // namespace gamenight::character::beyond
