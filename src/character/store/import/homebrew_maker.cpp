#include "character/store/import/homebrew_maker.h"

#include "character/model/homebrew.h"
#include "character/model/schema/item_variant.h"
#include "character/model/schema/pack_reader.h"
#include "character/store/import/known_names.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonDocument>

namespace gamenight::character {

namespace {

/// Whether an entry of this list may have that key.
bool fitsRulesFile(const QString &list, const QString &key, const QJsonValue &value)
{
    try {
        const QJsonObject entry{{"name"_L1, "Trial"_L1}, {key, value}};
        std::ignore = parseHomebrew({{"version"_L1, rulesFileVersion}, {list, QJsonArray{entry}}}, {});
        return true;
    } catch (const Error &) {
        return false;
    }
}

/// "attack 1d4", for the report.
QString wordsOf(const QJsonValue &value)
{
    if (!value.isObject()) {
        return value.toVariant().toString();
    }
    QStringList words;
    for (const auto &member : value.toObject()) {
        words << member.toVariant().toString();
    }
    return words.join(u' ');
}

QString shownName(const QString &name)
{
    return name.isEmpty() ? u"?"_s : name;
}

QString unusedId(const QString &name, const std::function<bool(const QString &)> &isTaken)
{
    const QString wanted = idFromName(name).isEmpty() ? u"unnamed"_s : idFromName(name);
    QString id = wanted;
    for (int number = 2; isTaken(id); ++number) {
        id = wanted + u'-' + QString::number(number);
    }
    return id;
}

} // namespace

HomebrewMaker::HomebrewMaker(const Rules &rules, ImportReport &report)
    : m_rules(rules)
    , m_report(report)
{
}

QString HomebrewMaker::add(EntryKind kind, const ForeignEntry &entry, const QStringList &groups)
{
    const QString id = freeId(kind, entry.name);
    QJsonObject json = toJson(entry, id);
    if (!groups.isEmpty()) {
        json["groups"_L1] = QJsonArray::fromStringList(groups);
    }
    m_lists[listKey(kind)] << json;
    return id;
}

QString HomebrewMaker::addItem(const ForeignItem &item)
{
    ForeignEntry entry = item.entry;
    QStringList groups;
    if (const Entry *base = knownEntry(EntryKind::Item, item.base, m_rules); base != nullptr && takesBonus(*base)) {
        entry.keys["base"_L1] = base->id;
    } else {
        groups = item.plainGroups;
        groups.removeAll(QString());
        std::ranges::copy(item.plainEffects, std::back_inserter(entry.effects));
    }
    if (item.bonus != 0) {
        entry.keys["magic-bonus"_L1] = item.bonus;
    }
    // An item without a text is still listed.
    entry.hidden = entry.text.isEmpty();
    QString &id = m_items[QJsonDocument(toJson(entry, {})).toJson()];
    if (id.isEmpty()) {
        id = add(EntryKind::Item, entry, groups);
    }
    return id;
}

QString HomebrewMaker::addSpell(const QJsonObject &keys, const QString &classId)
{
    const QString name = shownName(keys["name"_L1].toString());
    const QString id = unusedId(name, [this](const QString &each) {
        return m_rules.findSpell(each) != nullptr || m_paths.contains("spells/"_L1 + each);
    });
    m_paths << "spells/"_L1 + id;
    QJsonObject json{{"id"_L1, id}};
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        if (fitsRulesFile(u"spells"_s, key.key(), key.value())) {
            json.insert(key.key(), key.value());
        } else {
            m_report.add(ImportReport::Kind::NotComputed, u"%1: %2"_s.arg(name, wordsOf(key.value())));
        }
    }
    json["name"_L1] = name;
    if (!classId.isEmpty()) {
        json["classes"_L1] = classId;
    }
    m_lists[u"spells"_s] << json;
    return id;
}

QJsonObject HomebrewMaker::file() const
{
    QJsonObject json;
    for (auto list = m_lists.cbegin(); list != m_lists.cend(); ++list) {
        json.insert(list.key(), list.value());
        json.insert("version"_L1, rulesFileVersion);
    }
    return json;
}

QJsonObject HomebrewMaker::toJson(const ForeignEntry &entry, const QString &id)
{
    QJsonObject json{{"id"_L1, id}, {"name"_L1, shownName(entry.name)}};
    QStringList uncomputed = entry.uncomputed;
    for (auto key = entry.keys.begin(); key != entry.keys.end(); ++key) {
        if (fitsRulesFile(u"items"_s, key.key(), key.value())) {
            json.insert(key.key(), key.value());
        } else {
            uncomputed << key.key() + u' ' + wordsOf(key.value());
        }
    }
    QJsonArray effects;
    for (const QJsonValue effect : entry.effects) {
        if (fitsRulesFile(u"items"_s, u"effects"_s, effect)) {
            effects << effect;
        } else {
            uncomputed << wordsOf(effect);
        }
    }
    QJsonArray features;
    QSet<QString> featureIds;
    for (const ForeignEntry &feature : entry.features) {
        const QString featureId =
            unusedId(feature.name, [&](const QString &each) { return featureIds.contains(each); });
        featureIds << featureId;
        QJsonObject part = toJson(feature, featureId);
        part["level"_L1] = feature.level;
        features << part;
    }
    for (const auto &[key, list] : {std::pair("effects"_L1, effects), {"features"_L1, features}}) {
        if (!list.isEmpty()) {
            json[key] = list;
        }
    }
    uncomputed.removeDuplicates();
    if (!uncomputed.isEmpty()) {
        m_report.add(ImportReport::Kind::NotComputed, u"%1: %2"_s.arg(shownName(entry.name), uncomputed.join("; "_L1)));
    }
    // Only what has a summary is printed.
    if (!entry.hidden) {
        const QString text = entry.text.isEmpty() ? uncomputed.join("; "_L1) : entry.text;
        json["summary"_L1] =
            text.isEmpty() ? QCoreApplication::translate("ImportReport", "Its text was not in the file.") : text;
    }
    return json;
}

QString HomebrewMaker::freeId(EntryKind kind, const QString &name)
{
    const QString list = listKey(kind) + u'/';
    const QString id = unusedId(name, [&](const QString &each) {
        return m_rules.find(kind, each) != nullptr || m_paths.contains(list + each);
    });
    m_paths << list + id;
    return id;
}

} // namespace gamenight::character
