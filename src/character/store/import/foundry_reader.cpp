#include "character/model/schema/pack_reader.h"
#include "character/store/import/foreign_text.h"
#include "character/store/import/foundry.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character::foundry {

namespace {

Edition foundryEdition(const JsonNode &actor)
{
    for (const JsonNode &item : actor["items"].list()) {
        if (item["type"].text() == "class"_L1 && systemOf(item)["source"].value()["rules"_L1] == "2024"_L1) {
            return Edition::Srd2024;
        }
    }
    return Edition::Srd2014;
}

/// All that an actor has is an item. Classes, species and backgrounds name those that they gave in their advancements.
class FoundryReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::FoundryReader)

public:
    FoundryReader(const JsonNode &actor, const QLocale &locale)
        : m_actor(actor)
        , m_system(systemOf(actor))
        , m_rules(Rules::builtIn(foundryEdition(actor), locale))
    {
        for (const JsonNode &item : actor["items"].list()) {
            m_byType[item["type"].text()] << item;
            if (item["type"].text() == "feat"_L1) {
                m_features.insert(item["_id"].text(), item);
            }
        }
        m_byType.remove(u"feat"_s);
    }

    ForeignCharacter read()
    {
        m_foreign.program = u"Foundry VTT"_s;
        m_foreign.edition = m_rules.edition();
        readPerson(m_foreign, m_actor);
        readClasses();
        m_foreign.species = readOrigin(u"race"_s, Section::Species);
        m_foreign.background = readOrigin(u"background"_s, Section::Background);
        while (!m_features.isEmpty()) {
            takeFeature(m_foreign.extras, m_features.firstKey(), Section::Extras, 1, 0);
        }
        readOwnBonuses(m_foreign, m_actor, m_rules);
        readScores();
        readTraining(m_foreign, m_actor, m_rules);
        readBelongings();
        return m_foreign;
    }

private:
    void takeFeature(ForeignEntry &owner, const QString &id, Section section, int level, int depth)
    {
        static const QHash<QString, QString> groups{{u"eldritchInvocation"_s, u"invocation"_s},
                                                    {u"metamagic"_s, u"metamagic"_s},
                                                    {u"fightingStyle"_s, u"fighting-style"_s},
                                                    {u"pact"_s, u"pact-boon"_s},
                                                    {u"origin"_s, u"origin"_s},
                                                    {u"epicBoon"_s, u"epic-boon"_s}};
        constexpr int deepest = 2;
        const auto found = m_features.find(id);
        if (found == m_features.end() || depth > deepest) {
            return;
        }
        const JsonNode item = std::move(*found);
        m_features.erase(found);
        ForeignEntry entry = readAdvanced(item, section, depth + 1);
        entry.level = level;
        entry.group = groups.value(systemOf(item)["type"]["subtype"].text());
        if (systemOf(item)["type"]["value"].text() == "feat"_L1) {
            m_foreign.feats.push_back({entry, section});
        } else {
            owner.features.push_back(entry);
        }
    }

    /// With all that was chosen for it.
    ForeignEntry readAdvanced(const JsonNode &item, Section section, int depth = 0)
    {
        ForeignEntry entry = readEntry(item, m_rules);
        for (const JsonNode &step : membersOf(systemOf(item)["advancement"])) {
            const JsonNode chosen = step["value"];
            const int level = std::clamp(numberIn(step["level"]), 1, maxLevel);
            for (const QString &code : chosen["assignments"].keys()) {
                entry.effects << effectOf("bonus", abilityOf(code), numberIn(chosen["assignments"][code]));
            }
            for (const QString &trait : chosen["chosen"].texts()) {
                // The actor lists what it has. This only tells where that came from.
                entry.hints << (trait.startsWith("dr:"_L1) ? trait.mid(3) : traitId(trait, m_rules));
            }
            entry.hints << "casting."_L1 + abilityOf(chosen["ability"].value());
            for (const QString &id : chosen["added"].keys() + chosen["feat"].keys()) {
                takeFeature(entry, id, section, level, depth);
                // A choice lists its items by the level at which they were taken.
                for (const QString &picked : chosen["added"][id].value().toObject().keys()) {
                    takeFeature(entry, picked, section, std::clamp(id.toInt(), 1, maxLevel), depth);
                }
            }
        }
        return entry;
    }

    static void addCasting(ForeignEntry &entry, const JsonNode &casting)
    {
        const QString progression = casting.value()["progression"_L1].toString().replace("artificer"_L1, "half"_L1);
        if (const QString ability = abilityOf(casting.value()["ability"_L1]); !ability.isEmpty()) {
            entry.effects << QJsonObject{{"spellcasting"_L1, ability}, {"slots"_L1, progression}};
        }
    }

    ForeignClass readClass(const JsonNode &item, const QList<JsonNode> &subclasses)
    {
        const JsonNode system = systemOf(item);
        ForeignClass taken{.entry = readAdvanced(item, Section::Class), .level = system["levels"].integer(1, maxLevel)};
        const JsonNode die = system.has("hd") ? system["hd"]["denomination"] : system["hitDice"];
        taken.entry.keys["hit-die"_L1] = JsonNode(die.text().mid(1), die.place()).integer(2, maxHitDie);
        m_foreign.pools.append({ResourceKey::hitDie(die.text().mid(1).toInt()),
                                numberIn(system.has("hd") ? system["hd"]["spent"] : system["hitDiceUsed"])});
        addCasting(taken.entry, system["spellcasting"]);
        for (const JsonNode &step : membersOf(system["advancement"])) {
            for (const QString &level : step["type"].text() == "HitPoints"_L1 ? step["value"].keys() : QStringList()) {
                const JsonNode roll = step["value"][level];
                taken.hitPointRolls.insert(level.toInt(),
                                           roll.value() == "max"_L1 ? die.text().mid(1).toInt() : numberIn(roll));
            }
        }
        const QString id =
            system["identifier"].text().isEmpty() ? idFromName(taken.entry.name) : system["identifier"].text();
        for (const JsonNode &subclass : subclasses) {
            if (systemOf(subclass)["classIdentifier"].text() == id) {
                taken.subclass = readAdvanced(subclass, Section::Class);
                addCasting(*taken.subclass, systemOf(subclass)["spellcasting"]);
            }
        }
        if (!taken.subclass && !nameIn(system["subclass"]).isEmpty()) {
            taken.subclass = {nameIn(system["subclass"])};
        }
        return taken;
    }

    void readClasses()
    {
        const QList<JsonNode> subclasses = m_byType.take(u"subclass"_s);
        const QList<JsonNode> classes = m_byType.take(u"class"_s);
        if (classes.size() > maxLevel || subclasses.size() > maxLevel) {
            m_actor["items"].fail(tr("There are more than %1 classes.").arg(maxLevel));
        }
        for (const JsonNode &item : classes) {
            const bool first = item["_id"].value() == m_system["details"]["originalClass"].value();
            m_foreign.classes.insert(first ? m_foreign.classes.begin() : m_foreign.classes.end(),
                                     readClass(item, subclasses));
        }
    }

    /// Older exports only name them.
    std::optional<ForeignEntry> readOrigin(const QString &type, Section section)
    {
        const QList<JsonNode> items = m_byType.take(type);
        if (items.isEmpty() && nameIn(m_system["details"][type]).isEmpty()) {
            return std::nullopt;
        }
        ForeignEntry entry =
            items.isEmpty() ? ForeignEntry{nameIn(m_system["details"][type])} : readAdvanced(items.first(), section);
        if (section == Section::Species) {
            const QString size = m_system["traits"]["size"].text() == "sm"_L1 ? u"small"_s : u"medium"_s;
            entry.effects << effectOf("size", size);
            entry.hints << size;
            if (!items.isEmpty()) {
                readReach(entry, systemOf(items.first()));
            }
            readReach(items.isEmpty() ? entry : m_foreign.extras, m_system["attributes"]);
        }
        return entry;
    }

    void readReach(ForeignEntry &entry, const JsonNode &holder)
    {
        const JsonNode senses = holder["senses"].has("ranges") ? holder["senses"]["ranges"] : holder["senses"];
        for (const auto &[prefix, distances] :
             {std::pair(u"attributes.movement."_s, holder["movement"]), {u"attributes.senses."_s, senses}}) {
            for (const QString &key : distances.keys()) {
                if (const int feet = numberIn(distances[key]); feet > 1) {
                    addChange(entry, prefix + key, QString::number(feet), false, m_rules);
                }
            }
        }
    }

    /// An advancement writes its increase into the score. An effect adds to that.
    void readScores()
    {
        for (const Ability ability : allAbilities) {
            const QString code = abilityId(ability).left(3);
            m_foreign.scores[ability] = m_system["abilities"][code]["value"].integer(0, Scores::highest);
            if (numberIn(m_system["abilities"][code]["proficient"]) > 0) {
                m_foreign.proficiencies << "save."_L1 + abilityId(ability);
            }
        }
        for (const JsonNode &holder : m_actor["items"].list() + QList{m_actor}) {
            for (const JsonNode &change :
                 systemOf(holder).has("quantity") ? QList<JsonNode>() : activeChanges(holder, false)) {
                const QString key = change["key"].text();
                const auto ability = abilityFromId(abilityOf(key.section(u'.', 2, 2)));
                if (ability && key.section(u'.', 3) == "value"_L1 && numberIn(change["mode"]) == 2) {
                    m_foreign.scores[*ability] +=
                        std::clamp(numberIn(change["value"]), -Scores::highest, Scores::highest);
                }
            }
        }
    }

    void readBelongings()
    {
        static const QStringList things = u"weapon equipment consumable tool loot container backpack"_s.split(u' ');
        for (const JsonNode &spell : m_byType.take(u"spell"_s)) {
            // An item's spells are told by its own text.
            if (!spell["flags"]["dnd5e"]["cachedFor"].exists()) {
                m_foreign.spells.push_back(readSpell(spell));
            }
        }
        for (const QString &type : things) {
            for (const JsonNode &item : m_byType.take(type)) {
                // Foundry carries fists as a weapon.
                if (!item["name"].text().startsWith("Unarmed Strike"_L1)) {
                    m_foreign.items.push_back(readItem(item, m_rules));
                }
            }
        }
        for (const QList<JsonNode> &others : std::as_const(m_byType)) {
            for (const JsonNode &item : others) {
                m_foreign.report.add(ImportReport::Kind::LeftOut, nameIn(item["name"]));
            }
        }
        m_foreign.readPurse(m_system["currency"]);
    }

    const JsonNode &m_actor;
    JsonNode m_system;
    const Rules &m_rules;
    ForeignCharacter m_foreign;
    /// Each is taken out once it is read.
    QMap<QString, QList<JsonNode>> m_byType;
    QMultiMap<QString, JsonNode> m_features;
};

} // namespace

bool isActor(const JsonNode &root)
{
    return root["items"].value().isArray() && systemOf(root).value().toObject().contains("abilities"_L1);
}

ForeignCharacter read(const JsonNode &actor, const QLocale &locale)
{
    if (const QString type = nameIn(actor["type"]); type != "character"_L1) {
        actor.fail(
            FoundryReader::tr("This Foundry actor is of the kind “%1”. Only a player’s character can be imported.")
                .arg(type));
    }
    return FoundryReader(actor, locale).read();
}

} // namespace gamenight::character::foundry
