#include "character/store/benefit.h"

#include "character/model/inventory.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::character {

namespace {

/// The key that marks each kind of effect, in the order of Benefit::Kind.
QString benefitKey(Benefit::Kind kind)
{
    constexpr std::array keys{"bonus", "base",   "base", "proficiency", "resistance", "spells",
                              "feat",  "choose", "gear", "figure",      "name",       ""};
    return QString::fromLatin1(keys.at(static_cast<std::size_t>(kind)));
}

QString benefitListKey(Benefit::Kind kind)
{
    return kind == Benefit::Kind::Feature ? u"features"_s : u"effects"_s;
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
    } else if (kind == Benefit::Kind::Gear) {
        benefit.value = std::max(benefit.target.section(u' ', 0, 0).toInt(), 1);
        benefit.target = benefit.target.section(u' ', -1);
    } else if (kind == Benefit::Kind::Figure) {
        const auto *figure = std::ranges::find_if(Benefit::changeableFigures,
                                                  [&json](QLatin1StringView key) { return json.contains(key); });
        const QLatin1StringView key =
            figure == Benefit::changeableFigures.end() ? Benefit::changeableFigures.front() : *figure;
        benefit.target += u':' + key;
        benefit.text = json.value(key).toString();
    }
    return benefit;
}

} // namespace

QJsonArray asJsonList(const QJsonValue &value)
{
    return value.isArray() || value.isUndefined() || value.isNull() ? value.toArray() : QJsonArray{value};
}

QString Benefit::kindName(Kind kind)
{
    const QStringList names{tr("Bonus to"),      tr("Base value of"),    tr("Armour class"),   tr("Proficiency in"),
                            tr("Resistance to"), tr("Gives the spell"),  tr("Gives the feat"), tr("Player chooses"),
                            tr("Starting gear"), tr("Changes a figure"), tr("Feature"),        tr("Other rule")};
    return names.at(static_cast<int>(kind));
}

bool Benefit::hasValue(Kind kind)
{
    return kind == Kind::Bonus || kind == Kind::Base || kind == Kind::Armor || kind == Kind::Choice ||
           kind == Kind::Gear;
}

std::optional<Benefit> Benefit::usualFor(const QString &itemGroup)
{
    const QMap<QString, Benefit> usual{{u"light-armor"_s, {Kind::Armor, lightArmorTerm, 11}},
                                       {u"medium-armor"_s, {Kind::Armor, mediumArmorTerm, 14}},
                                       {u"heavy-armor"_s, {Kind::Armor, {}, 16}},
                                       {u"shield"_s, {Kind::Bonus, u"ac"_s, 2}}};
    return usual.contains(itemGroup) ? std::optional(usual.value(itemGroup)) : std::nullopt;
}

Benefit Benefit::fromEffect(const QJsonObject &json)
{
    // A line can show exactly what it would write back unchanged.
    for (int index = 0; index < static_cast<int>(Kind::Feature); ++index) {
        if (Benefit benefit = readAs(static_cast<Kind>(index), json); benefit.toJson() == json) {
            return benefit;
        }
    }
    return {.kind = Kind::Other, .rest = json};
}

QList<Benefit> Benefit::takeFrom(QJsonObject &entry)
{
    QList<Benefit> benefits;
    for (const auto &json : asJsonList(entry.take("effects"_L1))) {
        benefits.append(fromEffect(json.toObject()));
    }
    for (const auto &json : asJsonList(entry.take("features"_L1))) {
        Benefit feature = readAs(Kind::Feature, json.toObject());
        feature.rest = json.toObject();
        feature.rest.remove("name"_L1);
        feature.rest.remove("summary"_L1);
        if (feature.level > 1) {
            feature.rest.remove("level"_L1);
        }
        benefits.append(feature);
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
    } else if (kind == Kind::Gear) {
        json = {{key, QJsonArray{value == 1 && target != coinId(Coin::Gold)
                                     ? target
                                     : u"%1 %2"_s.arg(QString::number(value), target)}}};
    } else if (kind == Kind::Figure) {
        json = {{key, target.section(u':', 0, 0)}, {target.section(u':', 1), text}};
    } else if (kind == Kind::Other) {
        return rest;
    } else if (kind == Kind::Feature) {
        json = rest;
        json.insert(key, target);
        if (!text.isEmpty()) {
            json.insert("summary"_L1, text);
        }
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
