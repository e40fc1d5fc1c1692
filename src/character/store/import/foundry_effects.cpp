#include "character/store/import/foreign_text.h"
#include "character/store/import/foundry.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::character::foundry {

namespace {

constexpr int addMode = 2;
constexpr int downgradeMode = 3;

/// From "a=b c=d".
QHash<QString, QString> pairsIn(const QString &text)
{
    QHash<QString, QString> pairs;
    for (const QString &pair : text.split(u' ')) {
        pairs.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    return pairs;
}

QString skillOfCode(const QString &code)
{
    static const auto skills = pairsIn(
        u"acr=acrobatics ani=animal-handling arc=arcana ath=athletics dec=deception his=history ins=insight "
        "itm=intimidation inv=investigation med=medicine nat=nature prc=perception prf=performance per=persuasion "
        "rel=religion slt=sleight-of-hand ste=stealth sur=survival"_s);
    return skills.value(code);
}

/// Foundry's codes are the names of weapons and tools run together, or their first word.
QString equipmentOfCode(const QString &code, const QString &kind, const Rules &rules)
{
    static const auto odd = pairsIn(u"thief=thieves-tools herb=herbalism-kit navg=navigators-tools disg=disguise-kit "
                                    "forg=forgery-kit pois=poisoners-kit card=playing-cards chess=dragonchess"_s);
    const QString wanted = QString(odd.value(code, code)).remove(u'-');
    for (const Entry *item : rules.all(EntryKind::Item)) {
        const QString joined = QString(item->id).remove(u'-');
        if (joined == wanted || (item->groups.contains("tool"_L1) && item->id.startsWith(wanted + "s-"_L1))) {
            return kind + u'.' + item->id;
        }
    }
    static const auto kinds =
        pairsIn(u"art=Artisan’s_tools game=Gaming_sets music=Musical_instruments vehicle=Vehicles"_s);
    return kind + u'.' + QString(kinds.value(code, code)).replace(u'_', u' ');
}

/// Null unless it is a number or a formula of ours.
QJsonValue formulaOf(QString text)
{
    static const QRegularExpression modifier(uR"(@abilities\.(\w{3})\.mod)"_s);
    static const QRegularExpression plus(uR"(^\s*\+)"_s);
    text.replace(modifier, uR"(\1)"_s).remove(plus);
    text.replace("@details.level"_L1, "level"_L1)
        .replace("@attributes.prof"_L1, "prof"_L1)
        .replace("@prof"_L1, "prof"_L1);
    text.replace("@attributes.movement.walk"_L1, "speed"_L1);
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue(text.trimmed());
}

/// A number of our sheet and perhaps, after a space, its condition.
QString targetOfKey(const QString &key)
{
    static const QHash<QString, QString> targets = [] {
        auto pairs = pairsIn(
            u"attributes.ac.bonus=ac attributes.init.bonus=initiative attributes.hp.bonuses.overall=hp "
            "attributes.movement.walk=speed attributes.movement.bonus=speed attributes.movement.climb=climb-speed "
            "attributes.movement.fly=fly-speed attributes.movement.swim=swim-speed bonuses.abilities.save=saves "
            "bonuses.abilities.check=checks bonuses.abilities.skill=skills bonuses.spell.dc=spell-dc "
            "bonuses.rsak.attack=spell-attack skills.prc.bonuses.passive=passive-perception"_s);
        for (const QString &roll : {u"attack"_s, u"damage"_s}) {
            pairs.insert("bonuses.mwak."_L1 + roll, roll + " melee weapon"_L1);
            pairs.insert("bonuses.rwak."_L1 + roll, roll + " ranged weapon"_L1);
        }
        return pairs;
    }();
    const QString kind = key.section(u'.', 0, 0);
    const QString code = key.section(u'.', 1, 1);
    const QString rest = key.section(u'.', 2);
    if (kind == "abilities"_L1 && !abilityOf(code).isEmpty()) {
        const QString ability = abilityOf(code);
        const QHash<QString, QString> ofAbility{{u"value"_s, ability},
                                                {u"bonuses.save"_s, "save."_L1 + ability},
                                                {u"save.roll.mode"_s, "save."_L1 + ability},
                                                {u"bonuses.check"_s, "checks "_L1 + ability}};
        return ofAbility.value(rest);
    }
    if (kind == "skills"_L1 && (rest == "bonuses.check"_L1 || rest == "roll.mode"_L1)) {
        return "skill."_L1 + skillOfCode(code);
    }
    return key.startsWith("attributes.senses."_L1) ? key.section(u'.', -1) : targets.value(key);
}

QJsonObject grantOfChange(const QString &key, const QString &value, const Rules &rules)
{
    static const auto traits =
        pairsIn(u"traits.languages.value=languages traits.weaponProf.value=weapon traits.armorProf.value=armor"_s);
    static const QHash<QString, QString> defences{{u"unarmoredMonk"_s, u"10 + dex + wis"_s},
                                                  {u"unarmoredBarb"_s, u"10 + dex + con"_s},
                                                  {u"draconic"_s, u"13 + dex"_s},
                                                  {u"mage"_s, u"13 + dex"_s}};
    if (traits.contains(key)) {
        return effectOf("proficiency", traitId(traits.value(key) + u':' + value, rules));
    }
    if (key == "traits.dr.value"_L1 || key == "traits.di.value"_L1 || key == "traits.ci.value"_L1) {
        return effectOf(key == "traits.dr.value"_L1 ? "resistance" : "immunity", value);
    }
    if (key == "attributes.ac.calc"_L1 && defences.contains(value)) {
        return effectOf("base", u"ac"_s, defences.value(value), u"!armor"_s);
    }
    if (key == "attributes.hp.bonuses.level"_L1) {
        return effectOf("bonus", u"hp"_s, u"(%1) * level"_s.arg(formulaOf(value).toVariant().toString()));
    }
    return {};
}

void addUses(ForeignEntry &entry, const JsonNode &system)
{
    const JsonNode uses = system["uses"];
    if (const QString most = uses["max"].value().toVariant().toString(); !most.isEmpty() && most != "0"_L1) {
        const QList<JsonNode> recovery =
            uses["recovery"].value().isArray() ? uses["recovery"].list() : QList<JsonNode>();
        const bool shortRest = uses["per"].text() == "sr"_L1 || std::ranges::any_of(recovery, [](const JsonNode &each) {
                                   return each["period"].text() == "sr"_L1;
                               });
        entry.keys["uses"_L1] = formulaOf(most);
        entry.keys["per"_L1] = shortRest ? u"short"_s : u"long"_s;
    }
    const QString time = (membersOf(system["activities"]) << system).first()["activation"]["type"].text();
    if (time == "action"_L1 || time == "bonus"_L1 || time == "reaction"_L1) {
        entry.keys["time"_L1] = time;
    }
}

} // namespace

JsonNode systemOf(const JsonNode &document)
{
    return document[document.has("system") ? "system" : "data"];
}

QList<JsonNode> membersOf(const JsonNode &listOrObject)
{
    if (!listOrObject.value().isObject()) {
        return listOrObject.list();
    }
    QList<JsonNode> members;
    for (const QString &key : listOrObject.keys()) {
        members << listOrObject[key];
    }
    return members;
}

QList<JsonNode> activeChanges(const JsonNode &document, bool enchantments)
{
    const bool ofActor = document.has("items");
    QList<JsonNode> changes;
    for (const JsonNode &effect : document["effects"].list()) {
        const bool enchants = effect["type"].text() == "enchantment"_L1;
        // An enchantment without an origin is one that the item can bestow. Older actors hold a copy of their items'
        // effects, and a spell that was on them.
        const bool hasOrigin = !effect["origin"].text().isEmpty();
        const bool counts = enchants ? hasOrigin : (ofActor ? !hasOrigin : effect["transfer"].flag());
        if (counts && enchants == enchantments && !effect["disabled"].flag()) {
            changes << (effect.has("changes") ? effect : effect["system"])["changes"].list();
        }
    }
    return changes;
}

QString traitId(const QString &trait, const Rules &rules)
{
    static const auto kinds = pairsIn(u"armor:lgt=armor.light armor:med=armor.medium armor:hvy=armor.heavy "
                                      "armor:shl=armor.shield weapon:sim=weapon.simple weapon:mar=weapon.martial"_s);
    static const auto languages = pairsIn(u"sign=common-sign-language cant=thieves-cant deep=deep-speech"_s);
    const QString kind = trait.section(u':', 0, 0);
    const QString code = trait.section(u':', -1);
    if (kind == "skills"_L1) {
        return skillOfCode(code).isEmpty() ? QString() : "skill."_L1 + skillOfCode(code);
    }
    if (kind == "saves"_L1) {
        return abilityOf(code).isEmpty() ? QString() : "save."_L1 + abilityOf(code);
    }
    if (kind == "languages"_L1) {
        return languageId(languages.value(code, code), rules);
    }
    const bool ofEquipment = kind == "weapon"_L1 || kind == "tool"_L1;
    return ofEquipment && !kinds.contains(trait) ? equipmentOfCode(code, kind, rules) : kinds.value(trait);
}

void addChange(ForeignEntry &entry, const QString &key, const QString &value, bool adds, const Rules &rules)
{
    const QString target = targetOfKey(key);
    const QString number = target.section(u' ', 0, 0);
    if (const QJsonObject grant = grantOfChange(key, value, rules); !grant.isEmpty()) {
        entry.effects << grant;
    } else if (target.isEmpty()) {
        // We have one bonus for both kinds of spell attack.
        if (key != "bonuses.msak.attack"_L1) {
            entry.uncomputed << QString(key + u' ' + value).left(100);
        }
    } else if (key.endsWith(".roll.mode"_L1)) {
        entry.effects << effectOf(value.toInt() < 0 ? "disadvantage" : "advantage", number);
    } else {
        const bool isBonus = adds || key.contains("bonus"_L1);
        entry.effects << effectOf(isBonus ? "bonus" : "base", number, formulaOf(value), target.section(u' ', 1));
    }
}

ForeignEntry readEntry(const JsonNode &item, const Rules &rules)
{
    ForeignEntry entry{nameIn(item["name"]), proseOf(systemOf(item)["description"]["value"])};
    addUses(entry, systemOf(item));
    entry.spent = usesSpent(item);
    for (const JsonNode &change : activeChanges(item, false)) {
        const int mode = numberIn(change["mode"]);
        const QString key = nameIn(change["key"]);
        // A downgrade caps a score at 20, as our rules do anyway.
        if (mode != downgradeMode && change["type"].text() != "downgrade"_L1) {
            addChange(entry, key.startsWith("flags."_L1) ? key : key.section(u'.', 1), proseOf(change["value"]),
                      mode == addMode || change["type"].text() == "add"_L1, rules);
        }
    }
    return entry;
}

} // namespace gamenight::character::foundry
