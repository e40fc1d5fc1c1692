#include "character/store/benefit.h"

#include "character/model/homebrew.h"
#include "common/model/strings.h"

#include <QCollator>
#include <QJsonArray>

namespace gamenight::character {

namespace {

constexpr auto lightArmorTerm = "+dex"_L1;
constexpr auto mediumArmorTerm = "+min(dex,2)"_L1;

/// The key that marks each kind of effect, in the order of Benefit::Kind.
QString benefitKey(Benefit::Kind kind)
{
    constexpr std::array keys{"bonus", "base", "base", "proficiency", "resistance", "spells", "feat", "choose", "name"};
    return QString::fromLatin1(keys.at(static_cast<std::size_t>(kind)));
}

QString benefitListKey(Benefit::Kind kind)
{
    return kind == Benefit::Kind::Feature ? u"features"_s : u"effects"_s;
}

/// The schema lets a lone value stand without its brackets.
QJsonArray asJsonList(const QJsonValue &value)
{
    return value.isArray() || value.isUndefined() || value.isNull() ? value.toArray() : QJsonArray{value};
}

/// What the JSON would mean if it were of this kind.
Benefit readAs(Benefit::Kind kind, const QJsonObject &json)
{
    Benefit benefit{.kind = kind,
                    .target = asJsonList(json.value(benefitKey(kind))).at(0).toString(),
                    .value = json.value("value"_L1).toInt(),
                    .level = json.value("level"_L1).toInt(1),
                    .text = json.value("summary"_L1).toString()};
    if (kind == Benefit::Kind::Armor) {
        const QString formula = json.value("value"_L1).toString();
        benefit.value = formula.section(u'+', 0, 0).toInt();
        benefit.target = formula.mid(QString::number(benefit.value).size());
    } else if (kind == Benefit::Kind::Choice) {
        benefit.value = json.value("count"_L1).toInt();
        benefit.target = json.value("from"_L1).toArray().at(0).toString(benefit.target);
    }
    return benefit;
}

QList<Benefit::Target> sortedTargets(QList<Benefit::Target> targets)
{
    const QCollator collator;
    std::ranges::sort(targets, collator, &Benefit::Target::name);
    return targets;
}

QList<Benefit::Target> entryTargets(const QList<const Entry *> &entries, const QString &prefix = {})
{
    QList<Benefit::Target> targets;
    for (const Entry *entry : entries) {
        targets.append({prefix + entry->id, entry->name});
    }
    return sortedTargets(targets);
}

} // namespace

QString Benefit::kindName(Kind kind)
{
    const QStringList names{tr("Bonus to"),       tr("Base value of"),  tr("Armour class"),
                            tr("Proficiency in"), tr("Resistance to"),  tr("Gives the spell"),
                            tr("Gives the feat"), tr("Player chooses"), tr("Feature")};
    return names.at(static_cast<int>(kind));
}

bool Benefit::hasValue(Kind kind)
{
    return kind == Kind::Bonus || kind == Kind::Base || kind == Kind::Armor || kind == Kind::Choice;
}

QList<Benefit::Target> Benefit::targets(Kind kind, const Rules &rules)
{
    QList<Target> found;
    switch (kind) {
    case Kind::Bonus:
    case Kind::Base:
        for (const BonusTarget &each : bonusTargets()) {
            found.append({each.id, each.name});
        }
        return found;
    case Kind::Armor:
        return {{lightArmorTerm, tr("Plus Dexterity")},
                {mediumArmorTerm, tr("Plus Dexterity, at most 2")},
                {{}, tr("Without Dexterity")}};
    case Kind::Proficiency:
        return proficiencies(rules);
    case Kind::Resistance:
        return entryTargets(rules.inGroup(EntryKind::Term, u"damage"_s));
    case Kind::Spell:
        for (const character::Spell *spell : rules.spells()) {
            found.append({spell->id, spell->nameText()});
        }
        return sortedTargets(found);
    case Kind::Feat:
        return entryTargets(rules.all(EntryKind::Feat));
    case Kind::Choice:
        return {{u"ability"_s, tr("Points of ability scores")},
                {u"skill"_s, tr("Skills")},
                {u"tool"_s, tr("Tools")},
                {u"language"_s, tr("Languages")}};
    case Kind::Feature:
        break;
    }
    return found;
}

QList<Benefit::Target> Benefit::proficiencies(const Rules &rules)
{
    QList<Target> found;
    for (const Skill &skill : allSkills()) {
        found.append({"skill."_L1 + skill.id, skill.name()});
    }
    found = sortedTargets(found);
    for (const Ability ability : allAbilities) {
        found.append({"save."_L1 + abilityId(ability), tr("Saving throw: %1").arg(abilityName(ability))});
    }
    found += {{u"armor.light"_s, tr("Light armour")},     {u"armor.medium"_s, tr("Medium armour")},
              {u"armor.heavy"_s, tr("Heavy armour")},     {u"armor.shield"_s, tr("Shields")},
              {u"weapon.simple"_s, tr("Simple weapons")}, {u"weapon.martial"_s, tr("Martial weapons")}};
    return found + entryTargets(rules.inGroup(EntryKind::Item, u"tool"_s), u"tool."_s) +
           entryTargets(rules.all(EntryKind::Language), u"language."_s);
}

std::optional<Benefit> Benefit::usualFor(const QString &itemGroup)
{
    const QMap<QString, Benefit> usual{{u"light-armor"_s, {Kind::Armor, lightArmorTerm, 11}},
                                       {u"medium-armor"_s, {Kind::Armor, mediumArmorTerm, 14}},
                                       {u"heavy-armor"_s, {Kind::Armor, {}, 16}},
                                       {u"shield"_s, {Kind::Bonus, u"ac"_s, 2}}};
    return usual.contains(itemGroup) ? std::optional(usual.value(itemGroup)) : std::nullopt;
}

QList<Benefit> Benefit::takeFrom(QJsonObject &entry)
{
    QList<Benefit> benefits;
    for (const QString &key : {u"effects"_s, u"features"_s}) {
        QJsonArray others;
        for (const auto &json : asJsonList(entry.take(key))) {
            const qsizetype before = benefits.size();
            // A line can show exactly what it would write back unchanged.
            for (int index = 0; index < kindCount && benefits.size() == before; ++index) {
                if (const Benefit benefit = readAs(static_cast<Kind>(index), json.toObject());
                    benefit.toJson() == json.toObject()) {
                    benefits.append(benefit);
                }
            }
            if (benefits.size() == before) {
                others.append(json);
            }
        }
        if (!others.isEmpty()) {
            entry.insert(key, others);
        }
    }
    return benefits;
}

void Benefit::addTo(QJsonObject &entry) const
{
    QJsonArray list = asJsonList(entry.value(benefitListKey(kind)));
    list.append(toJson());
    entry.insert(benefitListKey(kind), list);
}

QJsonObject Benefit::toJson() const
{
    const QString key = benefitKey(kind);
    QJsonObject json{{key, QJsonArray{target}}};
    if (kind == Kind::Bonus || kind == Kind::Base) {
        json = {{key, target}, {u"value"_s, value}};
    } else if (kind == Kind::Armor) {
        json = {{key, u"ac"_s}, {u"value"_s, QString(QString::number(value) + target)}};
    } else if (kind == Kind::Feature) {
        json = {{key, target}, {u"summary"_s, text}};
    } else if (kind == Kind::Choice) {
        json = {{key, target}, {u"id"_s, u"%1-%2"_s.arg(target, QString::number(level))}, {u"count"_s, value}};
        if (target == "ability"_L1) {
            json.insert("each"_L1, 2);
        } else if (target != "language"_L1) {
            json.insert(key, u"proficiency"_s);
            json.insert("from"_L1, QJsonArray{target});
        }
    }
    if (level > 1) {
        json.insert("level"_L1, level);
    }
    return json;
}

} // namespace gamenight::character
