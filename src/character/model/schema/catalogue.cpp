#include "character/model/schema/catalogue.h"

#include "character/model/schema/mechanics.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

void addWordsOfEntry(QSet<QString> &words, const Entry &entry)
{
    words.insert(entry.id);
    for (const QString &group : entry.groups) {
        words.insert(group);
    }
    if (const std::optional<Weapon> &weapon = entry.mechanics->weapon) {
        words.insert(weapon->damage);
    }
    for (const Entry &feature : entry.mechanics->features) {
        addWordsOfEntry(words, feature);
    }
}

/// The text if it passes as typed, else its id if that does, else nothing.
template <typename Test>
QString typedOrAsId(const QString &text, const Test &passes)
{
    if (passes(text)) {
        return text;
    }
    const QString id = idFromName(text);
    return passes(id) ? id : QString();
}

} // namespace

Catalogue::Catalogue(const Rules &rules)
    : m_rules(rules)
{
}

QString Catalogue::entry(EntryKind kind, const QString &text)
{
    QString id = typedOrAsId(text, [&](const QString &word) { return m_rules.find(kind, word) != nullptr; });
    if (!id.isEmpty() || text.isEmpty()) {
        return id;
    }
    QHash<QString, QString> &ids = m_entryIds[kind];
    if (ids.isEmpty()) {
        for (const Entry *each : m_rules.all(kind)) {
            for (const QString &name : each->mechanics->aliases + QStringList{each->englishName, each->id}) {
                ids.insert(idFromName(name), each->id);
            }
        }
        ids.remove(QString());
    }
    return ids.value(idFromName(text));
}

QString Catalogue::groupOrEntry(EntryKind kind, const QString &text)
{
    const QString group = typedOrAsId(text, [&](const QString &word) {
        return std::ranges::any_of(m_rules.all(kind), [&word](const Entry *each) { return belongsTo(*each, word); });
    });
    return group.isEmpty() ? entry(kind, text) : group;
}

QString Catalogue::spell(const QString &text)
{
    QString id = typedOrAsId(text, [this](const QString &word) { return m_rules.findSpell(word) != nullptr; });
    if (!id.isEmpty()) {
        return id;
    }
    if (m_spellIds.isEmpty()) {
        for (const Spell *each : m_rules.spells()) {
            m_spellIds.insert(idFromName(each->name), each->id);
        }
        m_spellIds.remove(QString());
    }
    return m_spellIds.value(idFromName(text));
}

QString Catalogue::listOrSpell(const QString &text)
{
    if (QString classId = entry(EntryKind::Class, text); !classId.isEmpty()) {
        return classId;
    }
    // Homebrew spells can make up a list that is no class's.
    const QString list = text.toLower();
    const bool isList =
        std::ranges::any_of(m_rules.spells(), [&list](const Spell *each) { return each->classes.contains(list); });
    return isList ? list : spell(text);
}

QString Catalogue::path(const QString &text)
{
    const QString list = text.section(u'/', -2, -2);
    const QString name = text.section(u'/', -1);
    const auto pathIn = [](const QString &key, const QString &id) {
        return id.isEmpty() ? id : QString(key + u'/' + id);
    };
    for (int index = 0; index <= static_cast<int>(EntryKind::Feature); ++index) {
        const auto kind = static_cast<EntryKind>(index);
        if (list == listKey(kind)) {
            return pathIn(list, kind == EntryKind::Feature ? tag(name) : entry(kind, name));
        }
    }
    if (list.isEmpty()) {
        for (const EntryKind kind : {EntryKind::Feat, EntryKind::Option}) {
            if (const QString id = entry(kind, name); !id.isEmpty()) {
                return pathIn(listKey(kind), id);
            }
        }
    }
    return list.isEmpty() || list == "spells"_L1 ? pathIn(u"spells"_s, spell(name)) : QString();
}

QString Catalogue::tag(const QString &text)
{
    QString found = typedOrAsId(text, [this](const QString &word) { return words().contains(word); });
    for (const EntryKind kind : {EntryKind::Item, EntryKind::Attack}) {
        found = found.isEmpty() ? entry(kind, text) : found;
    }
    return found.isEmpty() ? spell(text) : found;
}

const QSet<QString> &Catalogue::words()
{
    if (!m_words.isEmpty()) {
        return m_words;
    }
    m_words = {u"armor"_s, u"slowed"_s,   u"untrained"_s, u"cantrip"_s, u"weapon"_s, u"magic"_s,
               u"this"_s,  u"off-hand"_s, u"spell"_s,     u"check"_s,   u"save"_s};
    for (int index = 0; index < static_cast<int>(EntryKind::Feature); ++index) {
        for (const Entry *each : m_rules.all(static_cast<EntryKind>(index))) {
            addWordsOfEntry(m_words, *each);
        }
    }
    for (const Spell *each : m_rules.spells()) {
        for (const QString &word : each->classes + QStringList{each->id, each->school, each->damage}) {
            m_words.insert(word);
        }
    }
    m_words.remove(QString());
    return m_words;
}

} // namespace gamenight::character
