#include "character/report/rule_wording.h"

#include "character/model/engine/choice_title.h"
#include "character/model/rules.h"
#include "character/model/schema/effect_reader.h"
#include "character/model/schema/mechanics.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::character {

namespace {

QStringList wordsAt(const QJsonValue &value)
{
    return value.toVariant().toStringList();
}

QString labelled(const QString &label, const QString &text)
{
    //: A label, then its value.
    return RuleWording::tr("%1: %2").arg(label, text);
}

QString traitSentence(const QString &id)
{
    const QHash<QString, QString> sentences{
        {u"luck"_s, RuleWording::tr("A d20 that shows 1 is rolled again")},
        {u"reliable"_s, RuleWording::tr("The d20 counts as at least 10")},
        {u"score-floor"_s, RuleWording::tr("The total is at least the ability score")},
        {u"two-weapons"_s, RuleWording::tr("A second weapon adds the ability modifier to its damage")},
        {u"full-healing"_s, RuleWording::tr("Healing dice give their most")},
        {u"any-item"_s, RuleWording::tr("Attunes to any item")},
        {u"flying-forms"_s, RuleWording::tr("Beast forms that fly")},
        {u"swimming-forms"_s, RuleWording::tr("Beast forms that swim")},
        {u"special-familiars"_s, RuleWording::tr("Special familiars, such as an imp")},
        {u"unburdened"_s, RuleWording::tr("No armour slows it")}};
    return sentences.value(id);
}

} // namespace

RuleWording::RuleWording(const Rules &rules)
    : m_rules(rules)
{
}

QString RuleWording::effect(const QJsonObject &json) const
{
    QString text = bareEffect(json);
    if (json.contains("if"_L1)) {
        //: %1 is a rule, and %2 what it holds for: "Armour class +1 (only: armour)".
        text = tr("%1 (only: %2)").arg(text, condition(json["if"_L1]));
    }
    const int level = json["level"_L1].toInt();
    return level > 1 ? tr("%1, from level %2").arg(text, QString::number(level)) : text;
}

QStringList RuleWording::keptOf(const QJsonObject &feature) const
{
    QStringList lines = figures(feature, false);
    if (const QJsonValue levels = feature["level"_L1]; levels.isArray()) {
        lines << labelled(tr("Gained at each of these levels"), wordsAt(levels).join(", "_L1));
    }
    const QJsonValue effects = feature["effects"_L1];
    for (const auto &each : effects.isObject() ? QJsonArray{effects} : effects.toArray()) {
        lines << effect(each.toObject());
    }
    return lines;
}

QString RuleWording::bareEffect(const QJsonObject &json) const
{
    if (const QString target = json["bonus"_L1].toString(); !target.isEmpty()) {
        const QString value = formula(json["value"_L1], target);
        const QString text = name(target) + (value.startsWith(u'-') ? " "_L1 : " + "_L1) + value;
        return json.contains("max"_L1) ? tr("%1, up to %2").arg(text, formula(json["max"_L1])) : text;
    }
    if (const QString target = json["base"_L1].toString(); !target.isEmpty()) {
        return labelled(name(target), formula(json["value"_L1], target));
    }
    if (json.contains("weapons"_L1)) {
        return weaponRule(json);
    }
    if (json.contains("trait"_L1)) {
        return traitSentence(json["trait"_L1].toString());
    }
    if (json.contains("figure"_L1)) {
        const QString change = json["add"_L1].toBool() ? tr("Adds to %1") : tr("Changes %1");
        return u"%1 (%2)"_s.arg(change.arg(name(json["figure"_L1].toString())), figures(json, true).join("; "_L1));
    }
    if (json.contains("gear"_L1)) {
        return labelled(tr("Starting gear"), gear(json["gear"_L1]));
    }
    return json.contains("choose"_L1) ? choice(json) : grant(json);
}

QString RuleWording::grant(const QJsonObject &json) const
{
    const QHash<QString, QString> freely{{u"will"_s, tr("at will, without a slot")},
                                         {u"long"_s, tr("once per long rest without a slot")},
                                         {u"short"_s, tr("once per short rest without a slot")},
                                         {u"uses"_s, tr("without a slot, for one use")}};
    for (const auto &[key, label] : {std::pair("advantage"_L1, tr("Advantage")),
                                     {"disadvantage"_L1, tr("Disadvantage")},
                                     {"spellcasting"_L1, tr("Spellcasting ability")},
                                     {"proficiency"_L1, tr("Proficiency")},
                                     {"expertise"_L1, tr("Expertise")},
                                     {"resistance"_L1, tr("Resistance")},
                                     {"immunity"_L1, tr("Immunity")},
                                     {"spells"_L1, tr("Spells")},
                                     {"spell-list"_L1, tr("More spells to choose from")},
                                     {"feat"_L1, tr("Feat")},
                                     {"attack"_L1, tr("Attack")},
                                     {"size"_L1, tr("Size")}}) {
        if (json.contains(key)) {
            const QString text = labelled(label, names(wordsAt(json[key])));
            const QString free = freely.value(json["free"_L1].toString());
            return free.isEmpty() ? text : u"%1 (%2)"_s.arg(text, free);
        }
    }
    return {};
}

QString RuleWording::choice(const QJsonObject &json) const
{
    const ChoiceRule rule = std::get<ChoiceRule>(readEffect(JsonNode(json, {})).what);
    QStringList among;
    if (rule.kind == ChoiceKind::Equipment) {
        const QJsonArray bundles = json["from"_L1].toArray();
        std::ranges::transform(bundles, std::back_inserter(among),
                               [this](const QJsonValue &each) { return gear(each); });
    } else if (rule.kind == ChoiceKind::Option) {
        for (const Entry *option : m_rules.all(EntryKind::Option)) {
            if (std::ranges::any_of(rule.from, [option](const QString &group) { return belongsTo(*option, group); })) {
                among << option->name;
            }
        }
    } else if (rule.kind != ChoiceKind::Feat && rule.kind != ChoiceKind::Language && rule.kind != ChoiceKind::Beast) {
        among << names(rule.from);
    }
    among.removeAll(QString());

    const QString what =
        json.contains("count"_L1) ? u"%1 × %2"_s.arg(choiceTitle(rule), formula(json["count"_L1])) : choiceTitle(rule);
    const QString text = labelled(tr("Player chooses"), what);
    return among.isEmpty() ? text : u"%1 (%2)"_s.arg(text, among.join(" / "_L1));
}

QString RuleWording::weaponRule(const QJsonObject &json) const
{
    QStringList changes;
    for (const auto &[key, pattern] : {std::pair("spell"_L1, tr("with the spell %1")),
                                       {"ability"_L1, tr("may use %1")},
                                       {"damage"_L1, tr("type of damage: %1")}}) {
        if (json.contains(key)) {
            changes << pattern.arg(name(json[key].toString()));
        }
    }
    for (const auto &[key, pattern] : {std::pair("dice"_L1, tr("damage %1")),
                                       {"extra-dice"_L1, tr("extra damage %1")},
                                       {"reroll-up-to"_L1, tr("damage dice up to %1 are rolled again")},
                                       {"die-at-least"_L1, tr("each damage die counts as at least %1")}}) {
        if (json.contains(key)) {
            changes << pattern.arg(formula(json[key]));
        }
    }
    changes << names(wordsAt(json["extra-damage"_L1]))
            << (json["proficient"_L1].toBool() ? tr("Proficiency") : QString())
            << (json["disadvantage"_L1].toBool() ? tr("Disadvantage") : QString());
    changes.removeAll(QString());
    return labelled(tr("Attacks (%1)").arg(condition(json["weapons"_L1])), changes.join(", "_L1));
}

QStringList RuleWording::figures(const QJsonObject &json, bool withUses) const
{
    QList<std::pair<QLatin1StringView, QString>> shown{{"points"_L1, tr("Points")},
                                                       {"amount"_L1, tr("Amount")},
                                                       {"dc"_L1, tr("Save DC")},
                                                       {"feet"_L1, tr("Distance")},
                                                       {"challenge"_L1, tr("Challenge")},
                                                       {"plus"_L1, tr("Added to the dice")},
                                                       {"recharge"_L1, tr("Charges back at dawn")},
                                                       {"short-rest"_L1, tr("Back after a short rest")}};
    if (withUses) {
        shown += {{"uses"_L1, tr("Uses")}, {"dice"_L1, tr("Dice")}};
    } else if (json["dice"_L1].isObject()) {
        shown.append({"dice"_L1, tr("Dice")});
    }

    QStringList lines;
    for (const auto &[key, label] : std::as_const(shown)) {
        if (json.contains(key)) {
            const QString mark = u"{%1}"_s.arg(key);
            const QString line = labelled(label, formula(json[key], key == "feet"_L1 ? u"speed"_s : QString()));
            //: %1 is a figure with its value, and %2 the mark that stands for it: "{dice}".
            lines << (json["summary"_L1].toString().contains(mark) ? tr("%1 (printed in place of %2)").arg(line, mark)
                                                                   : line);
        }
    }
    if (withUses && json.contains("deals"_L1)) {
        lines << name(json["deals"_L1].toString());
    }
    if (json.contains("spends"_L1)) {
        lines << labelled(tr("Paid with"), gear(json["spends"_L1]));
    }
    return lines;
}

} // namespace gamenight::character
