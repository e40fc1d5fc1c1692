#include "character/model/schema/pack_reader.h"
#include "character/store/import/beyond.h"
#include "character/store/import/foreign_text.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

namespace gamenight::character::beyond {

namespace {

constexpr int proficiencyBonusType = 1;

struct BeyondTarget
{
    QString id = {};
    QString condition = {};
};

BeyondTarget targetOfSubType(const QString &subType)
{
    static const QHash<QString, BeyondTarget> targets{{u"armor-class"_s, {u"ac"_s}},
                                                      {u"armored-armor-class"_s, {u"ac"_s, u"armor"_s}},
                                                      {u"unarmored-armor-class"_s, {u"ac"_s, u"!armor"_s}},
                                                      {u"saving-throws"_s, {u"saves"_s}},
                                                      {u"death-saving-throws"_s, {u"death-save"_s}},
                                                      {u"ability-checks"_s, {u"checks"_s}},
                                                      {u"spell-attacks"_s, {u"spell-attack"_s}},
                                                      {u"spell-save-dc"_s, {u"spell-dc"_s}},
                                                      {u"weapon-attacks"_s, {u"attack"_s, u"weapon"_s}},
                                                      {u"melee-weapon-attacks"_s, {u"attack"_s, u"melee weapon"_s}},
                                                      {u"ranged-weapon-attacks"_s, {u"attack"_s, u"ranged weapon"_s}},
                                                      {u"unarmored-movement"_s, {u"speed"_s, u"!armor !shield"_s}},
                                                      {u"speed-walking"_s, {u"speed"_s}},
                                                      {u"innate-speed-walking"_s, {u"speed"_s}},
                                                      {u"innate-speed-climbing"_s, {u"climb-speed"_s}},
                                                      {u"innate-speed-flying"_s, {u"fly-speed"_s}},
                                                      {u"innate-speed-swimming"_s, {u"swim-speed"_s}}};
    const QString first = subType.section(u'-', 0, 0);
    const QString rest = subType.section(u'-', 1);
    if (targets.contains(subType)) {
        return targets.value(subType);
    }
    if (findSkill(subType) != nullptr) {
        return {"skill."_L1 + subType};
    }
    if (!abilityFromId(first)) {
        // "warlock-spell-attacks" counts for all spells, which is right for all but a few of several classes.
        return rest.startsWith("spell-"_L1) ? targets.value(rest)
                                            : BeyondTarget{isBonusTarget(subType) ? subType : QString()};
    }
    const QHash<QString, BeyondTarget> ofAbility{
        {u"score"_s, {first}}, {u"saving-throws"_s, {"save."_L1 + first}}, {u"ability-checks"_s, {u"checks"_s, first}}};
    return ofAbility.value(rest);
}

/// A number, or a formula if an ability or the proficiency bonus is added. Null if it has no value.
QJsonValue valueOfModifier(const JsonNode &modifier, QStringList terms = {})
{
    if (const QString ability = abilityOf(modifier["statId"].value()); !ability.isEmpty()) {
        terms << ability.left(3);
    }
    if (modifier["bonusTypes"].value().toArray().contains(proficiencyBonusType)) {
        terms << u"prof"_s;
    }
    const int number = numberIn(modifier["value"]);
    if (terms.isEmpty()) {
        return number != 0 ? QJsonValue(number) : QJsonValue();
    }
    return QString(terms.join(" + "_L1) + (number != 0 ? signedText(number) : QString()));
}

/// Empty if no effect of ours does the same.
QJsonObject numberEffect(const QString &type, const QString &subType, const JsonNode &modifier)
{
    const BeyondTarget target = targetOfSubType(subType);
    const QJsonValue value = valueOfModifier(modifier);
    if (type == "bonus"_L1 && subType == "hit-points-per-level"_L1) {
        return effectOf("bonus", u"hp"_s, u"%1 * level"_s.arg(numberIn(modifier["value"])));
    }
    if (type == "set"_L1 && subType == "extra-attacks"_L1) {
        return effectOf("base", u"attacks"_s, 1 + numberIn(modifier["value"]));
    }
    if (target.id.isEmpty()) {
        return {};
    }
    if (type == "advantage"_L1 || type == "disadvantage"_L1) {
        return effectOf(type == "advantage"_L1 ? "advantage" : "disadvantage", target.id, {}, target.condition);
    }
    if (type == "set"_L1 && subType == "unarmored-armor-class"_L1) {
        return effectOf("base", target.id, valueOfModifier(modifier, {u"10 + dex"_s}), target.condition);
    }
    if (type == "set"_L1 || type == "set-base"_L1 || type == "sense"_L1) {
        // A speed without a value is that of walking.
        return effectOf("base", target.id, value.isNull() && target.id.endsWith("-speed"_L1) ? u"speed"_s : value);
    }
    return type == "bonus"_L1 ? effectOf("bonus", target.id, value, target.condition) : QJsonObject();
}

QJsonObject effectOfModifier(const QString &type, const QString &subType, const JsonNode &modifier, const Rules &rules)
{
    const QString name = nameIn(modifier["friendlySubtypeName"]);
    if (type == "language"_L1) {
        return effectOf("proficiency", languageId(name, rules));
    }
    if (type == "proficiency"_L1 || type == "expertise"_L1) {
        return effectOf(type == "expertise"_L1 ? "expertise" : "proficiency", proficiencyId(name, rules));
    }
    // A restriction is prose, such as "against poison". Only "if not already higher" is what our rules do anyway.
    if (!modifier["restriction"].text().trimmed().isEmpty() && !subType.endsWith("-score"_L1) && type != "sense"_L1) {
        return {};
    }
    if (type == "resistance"_L1 || type == "immunity"_L1) {
        return effectOf(type == "immunity"_L1 ? "immunity" : "resistance", subType);
    }
    return numberEffect(type, subType, modifier);
}

} // namespace

void addModifier(ForeignEntry &entry, const JsonNode &modifier, const Rules &rules)
{
    const QString type = modifier["type"].text();
    const QString subType = modifier["subType"].text();
    if (subType == "subclass"_L1 || subType.startsWith("choose-"_L1) || type == "feat"_L1) {
        return;
    }
    if (type == "weapon-mastery"_L1) {
        entry.hints << "mastery."_L1 + proficiencyId(subType.section(u'-', 1), rules).section(u'.', 1);
    }
    if (const QJsonObject effect = effectOfModifier(type, subType, modifier, rules); !effect.isEmpty()) {
        entry.effects << effect;
        return;
    }
    const QString what = nameIn(modifier["friendlyTypeName"]) + u' ' + nameIn(modifier["friendlySubtypeName"]);
    const QString when = proseOf(modifier["restriction"]).simplified();
    entry.uncomputed << (when.isEmpty() ? what : u"%1 (%2)"_s.arg(what, when));
}

void addAction(ForeignEntry &entry, const JsonNode &action)
{
    static const QHash<int, QString> times{{1, u"action"_s}, {3, u"bonus"_s}, {4, u"reaction"_s}};
    const JsonNode limit = action["limitedUse"];
    QStringList uses;
    if (const int most = numberIn(limit["maxUses"]); most > 0) {
        uses << QString::number(most);
    }
    if (const QString ability = abilityOf(limit["statModifierUsesId"].value()); !ability.isEmpty()) {
        uses << ability.left(3);
    }
    if (limit["useProficiencyBonus"].flag()) {
        uses << u"prof"_s;
    }
    if (!uses.isEmpty()) {
        entry.keys["uses"_L1] = u"max(1, %1)"_s.arg(uses.join(" + "_L1));
        entry.spent = numberIn(limit["numberUsed"]);
        const bool shortRest = numberIn(limit["resetType"]) == 1 || limit["resetType"].value() == "Short Rest"_L1;
        entry.keys["per"_L1] = shortRest ? u"short"_s : u"long"_s;
    }
    if (const int time = numberIn(action["activation"]["activationType"]); times.contains(time)) {
        entry.keys["time"_L1] = times.value(time);
    }
    if (const JsonNode dice = action["dice"]; numberIn(dice["diceCount"]) > 0) {
        entry.keys["dice"_L1] = u"%1d%2"_s.arg(numberIn(dice["diceCount"])).arg(numberIn(dice["diceValue"]));
    }
}

} // namespace gamenight::character::beyond
