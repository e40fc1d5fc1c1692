#include "character/store/import/beyond.h"
#include "character/store/import/foreign_text.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

namespace gamenight::character::beyond {

namespace {

/// The "typeId" of an entry of "characterValues".
enum ValueType {
    ArmorClassOverride = 1,
    ArmorClassMagic = 2,
    ArmorClassOther = 3,
    PassivePerceptionOverride = 5,
    OwnName = 8,
    OwnNote = 9,
    ShownAsAttack = 16,
    Silvered = 20,
    Adamantine = 21,
    SkillOverride = 23,
    SkillOther = 24,
    SkillMagic = 25,
    SkillTraining = 26,
    WeaponTraining = 33,
    ToolTraining = 34,
    LanguageTraining = 35,
    SaveOverride = 38,
    SaveOther = 39,
    SaveMagic = 40,
    SaveTraining = 41,
};

enum TrainingLevel { Untrained = 1, Trained = 3, Expert = 4 };

struct BeyondAdjustments
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::BeyondAdjustments)
};

/// "skill.stealth" or "save.wisdom". Empty for a value of another kind.
QString rollAdjusted(int type, const JsonNode &value)
{
    // D&D Beyond numbers them from 2, ability by ability.
    static const QStringList skills =
        u"athletics acrobatics sleight-of-hand stealth arcana history investigation nature religion animal-handling "
        "insight medicine perception survival deception intimidation performance persuasion"_s.split(u' ');
    const QString skill = skills.value(numberIn(value["valueId"]) - 2);
    const QString ability = abilityOf(value["valueId"].value());
    if (type >= SkillOverride && type <= SkillTraining && !skill.isEmpty()) {
        return "skill."_L1 + skill;
    }
    return type >= SaveOverride && type <= SaveTraining && !ability.isEmpty() ? "save."_L1 + ability : QString();
}

/// "tool.lute". Empty for a value of another kind, and for what is in neither SRD.
QString trainingAdjusted(int type, const JsonNode &value, const Rules &rules)
{
    static const QStringList weapons =
        u"hand-crossbow glaive dagger longsword club greatclub handaxe javelin  light-hammer mace quarterstaff sickle "
        "spear light-crossbow dart shortbow sling battleaxe flail greataxe greatsword halberd lance maul morningstar "
        "pike rapier scimitar shortsword trident war-pick warhammer whip blowgun heavy-crossbow longbow net"_s.split(
            u' ');
    constexpr int firstTool = 102;
    static const QStringList tools =
        u"alchemists-supplies brewers-supplies calligraphers-supplies carpenters-tools cartographers-tools "
        "cobblers-tools cooks-utensils glassblowers-tools jewelers-tools leatherworkers-tools masons-tools "
        "painters-supplies potters-tools smiths-tools tinkers-tools weavers-tools woodcarvers-tools disguise-kit "
        "forgery-kit dice-set playing-card-set herbalism-kit navigators-tools poisoners-kit thieves-tools bagpipes "
        "drum "
        "dulcimer flute lute horn pan-flute shawm lyre viol"_s.split(u' ');
    static const QStringList languages =
        u"common dwarvish elvish giant gnomish goblin halfling orc abyssal celestial draconic deep-speech infernal "
        "primordial sylvan undercommon"_s.split(u' ');
    const int number = numberIn(value["valueId"]);
    const QString name = type == WeaponTraining     ? weapons.value(number - 1)
                         : type == ToolTraining     ? tools.value(number - firstTool)
                         : type == LanguageTraining ? languages.value(number - 1)
                                                    : QString();
    if (name.isEmpty()) {
        return {};
    }
    return type == LanguageTraining ? languageId(name, rules) : proficiencyId(name, rules);
}

/// False if we have no such level.
bool train(ForeignCharacter &foreign, const QString &id, int level)
{
    if (level != Untrained && level != Trained && level != Expert) {
        return false;
    }
    foreign.proficiencies.removeAll(id);
    foreign.expertise.removeAll(id);
    if (level != Untrained) {
        foreign.proficiencies << id;
    }
    if (level == Expert) {
        foreign.expertise << id;
    }
    return true;
}

QString itemNamed(const JsonNode &character, const JsonNode &id)
{
    for (const auto &item : character["inventory"].value().toArray()) {
        if (item.toObject().value("id"_L1).toVariant().toLongLong() == id.value().toVariant().toLongLong()) {
            return nameIn(JsonNode(item, character.place())["definition"]["name"]);
        }
    }
    return BeyondAdjustments::tr("Note");
}

/// False if it has no place in our rules.
bool applyValue(ForeignCharacter &foreign, const JsonNode &character, const JsonNode &value, const Rules &rules)
{
    const int type = numberIn(value["typeId"]);
    const int number = numberIn(value["value"]);
    const bool ofArmorClass = type >= ArmorClassOverride && type <= ArmorClassOther;
    const QString target = ofArmorClass ? u"ac"_s : rollAdjusted(type, value);
    if (type == OwnName || type == OwnNote) {
        foreign.addNote(itemNamed(character, value["valueId"]), proseOf(value["value"]));
    } else if ((type == Silvered || type == Adamantine) && value["value"].value() == true) {
        foreign.addNote(itemNamed(character, value["valueId"]),
                        type == Silvered ? BeyondAdjustments::tr("silvered") : BeyondAdjustments::tr("adamantine"));
    } else if (const QString training = trainingAdjusted(type, value, rules); !training.isEmpty()) {
        return train(foreign, training, number);
    } else if (type == PassivePerceptionOverride && value["value"].exists()) {
        foreign.overrides.insert(NumberKey(NumberKey::Kind::PassivePerception), number);
    } else if (target.isEmpty()) {
        return !value["value"].exists() || value["value"].value() == false || type == ShownAsAttack;
    } else if (type == SkillTraining || type == SaveTraining) {
        return train(foreign, target, number);
    } else if (type == ArmorClassOverride || type == SkillOverride || type == SaveOverride) {
        if (value["value"].exists()) {
            foreign.overrides.insert(target, number);
        }
    } else if (number != 0) {
        foreign.extras.effects << effectOf("bonus", target, number);
    }
    return true;
}

void readOwnTraining(ForeignCharacter &foreign, const JsonNode &character, const Rules &rules)
{
    constexpr int toolType = 2;
    constexpr int languageType = 3;
    for (const JsonNode &own : character["customProficiencies"].list()) {
        const QString name = nameIn(own["name"]);
        const int type = numberIn(own["type"]);
        if (type == toolType || type == languageType) {
            foreign.proficiencies << (type == toolType ? proficiencyId(name, rules) : languageId(name, rules));
        } else {
            foreign.report.add(ImportReport::Kind::LeftOut, name, BeyondAdjustments::tr("The skill %1").arg(name));
        }
    }
}

void readOwnReach(ForeignCharacter &foreign, const JsonNode &list, const char *key, const QHash<int, QString> &targets)
{
    for (const JsonNode &own : list.list()) {
        const QString target = targets.value(numberIn(own[key]));
        if (target.isEmpty()) {
            foreign.report.add(ImportReport::Kind::LeftOut, u"senses"_s,
                               BeyondAdjustments::tr("Tremorsense or burrowing"));
        } else if (own["distance"].exists()) {
            foreign.extras.effects << effectOf("base", target, numberIn(own["distance"]));
        }
    }
}

/// "fire" for D&D Beyond's number of a plain type of damage, counted from `first`. Force was added later.
QString damageNumbered(int number, int first, int force)
{
    static const QStringList types =
        u"bludgeoning piercing slashing lightning thunder poison cold radiant fire necrotic acid psychic"_s.split(u' ');
    return number == force ? u"force"_s : types.value(number - first);
}

void readOwnDefences(ForeignCharacter &foreign, const JsonNode &character)
{
    constexpr int ofCondition = 1;
    for (const JsonNode &own : character["customDefenseAdjustments"].list()) {
        const int number = numberIn(own["adjustmentId"]);
        if (numberIn(own["type"]) == ofCondition) {
            foreign.extras.effects << effectOf("immunity", conditionId(own["adjustmentId"]));
        } else if (const QString resisted = damageNumbered(number, 1, 47); !resisted.isEmpty()) {
            foreign.extras.effects << effectOf("resistance", resisted);
        } else if (const QString harmless = damageNumbered(number, 17, 48); !harmless.isEmpty()) {
            foreign.extras.effects << effectOf("immunity", harmless);
        } else {
            foreign.report.add(
                ImportReport::Kind::LeftOut, u"defences"_s,
                BeyondAdjustments::tr("A vulnerability added by hand, or a defence against only some attacks"));
        }
    }
}

void leaveOutCreatures(ForeignCharacter &foreign, const JsonNode &character)
{
    QStringList creatures;
    for (const JsonNode &creature : character["creatures"].list()) {
        creatures << nameIn(creature["definition"]["name"]);
    }
    if (!creatures.isEmpty()) {
        foreign.report.add(ImportReport::Kind::LeftOut, u"creatures"_s,
                           BeyondAdjustments::tr("Creatures: %1").arg(creatures.join(", "_L1)));
    }
}

} // namespace

void readAdjustments(ForeignCharacter &foreign, const JsonNode &character, const Rules &rules)
{
    int unplaced = 0;
    for (const JsonNode &value : character["characterValues"].list()) {
        unplaced += applyValue(foreign, character, value, rules) ? 0 : 1;
    }
    if (unplaced > 0) {
        foreign.report.add(
            ImportReport::Kind::LeftOut, u"customised"_s,
            BeyondAdjustments::tr("%n change(s) made by hand to an item, a spell or a proficiency", nullptr, unplaced));
    }
    readOwnTraining(foreign, character, rules);
    readOwnReach(foreign, character["customSenses"], "senseId",
                 {{1, u"blindsight"_s}, {2, u"darkvision"_s}, {4, u"truesight"_s}});
    readOwnReach(foreign, character["customSpeeds"], "movementId",
                 {{1, u"speed"_s}, {3, u"climb-speed"_s}, {4, u"fly-speed"_s}, {5, u"swim-speed"_s}});
    for (const JsonNode &action : character["customActions"].list()) {
        ForeignEntry own{nameIn(action["name"]), proseOf(action["description"])};
        QJsonObject shaped{{"activation"_L1, action.value()},
                           {"dice"_L1, QJsonObject{{"diceCount"_L1, action["diceCount"].value()},
                                                   {"diceValue"_L1, action["diceType"].value()}}}};
        addAction(own, JsonNode(shaped, action.place()));
        foreign.extras.features.push_back(own);
    }
    readOwnDefences(foreign, character);
    leaveOutCreatures(foreign, character);
}

} // namespace gamenight::character::beyond
