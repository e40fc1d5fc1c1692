#include "character/model/rules.h"

#include "character/model/schema/mechanics.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDirIterator>
#include <QLocale>

#include <algorithm>
#include <map>
#include <mutex>

namespace gamenight::character {

namespace {

QStringList rulesFilesIn(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(":/rules/"_L1 + folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths.append(files.next());
    }
    paths.sort();
    return paths;
}

Rules loadBuiltIn(Edition edition)
{
    Rules rules(edition);
    for (const QString &path : rulesFilesIn(u"common"_s) + rulesFilesIn(editionId(edition))) {
        rules.add(readPack(JsonNode(parseJsonObject(readFile(path, maxRulesFileBytes), path), path), edition));
    }
    RulePack spells;
    for (const Spell &spell : openSpells(editionId(edition).toInt())) {
        spells.spells.append(std::make_shared<const Spell>(spell));
    }
    rules.add(spells);
    return rules;
}

} // namespace

template <typename Value>
void Rules::Shelf<Value>::put(const std::shared_ptr<const Value> &value)
{
    if (const auto earlier = byId.value(value->id)) {
        ordered[ordered.indexOf(earlier.get())] = value.get();
    } else {
        ordered.append(value.get());
    }
    byId.insert(value->id, value);
}

const Rules &Rules::builtIn(Edition edition)
{
    static std::mutex mutex;
    static std::map<std::pair<Edition, QLocale::Language>, Rules> loaded;
    const std::scoped_lock lock(mutex);
    const std::pair key(edition, QLocale().language());
    const auto found = loaded.find(key);
    return (found != loaded.end() ? found : loaded.emplace(key, loadBuiltIn(edition)).first)->second;
}

Rules::Rules(Edition edition)
    : m_edition(edition)
{
}

void Rules::add(const RulePack &pack)
{
    if (pack.edition.value_or(m_edition) != m_edition) {
        return;
    }
    for (const auto &entry : pack.entries) {
        m_entries.at(static_cast<std::size_t>(entry->kind)).put(entry);
    }
    for (const auto &spell : pack.spells) {
        m_spells.put(spell);
    }
    m_spellSources.insert(pack.spellSources);
}

const QList<const Entry *> &Rules::all(EntryKind kind) const
{
    return m_entries.at(static_cast<std::size_t>(kind)).ordered;
}

QList<const Entry *> Rules::inGroup(EntryKind kind, const QString &group) const
{
    QList<const Entry *> members;
    std::ranges::copy_if(all(kind), std::back_inserter(members),
                         [&group](const Entry *entry) { return entry->groups.contains(group); });
    return members;
}

const Entry *Rules::find(EntryKind kind, const QString &id) const
{
    return m_entries.at(static_cast<std::size_t>(kind)).byId.value(id).get();
}

const Entry *Rules::match(EntryKind kind, const QString &text) const
{
    const QString wanted = idFromName(text);
    if (const Entry *entry = find(kind, wanted)) {
        return entry;
    }
    const auto found = std::ranges::find_if(all(kind), [&](const Entry *entry) {
        return entry->id == text ||
               (!wanted.isEmpty() && (entry->mechanics->aliases.contains(wanted) ||
                                      idFromName(entry->englishName) == wanted || idFromName(entry->name) == wanted));
    });
    return found == all(kind).end() ? nullptr : *found;
}

QString Rules::nameOf(EntryKind kind, const QString &id) const
{
    const Entry *entry = find(kind, id);
    return entry != nullptr ? entry->name : id;
}

const Spell *Rules::findSpell(const QString &id) const
{
    return m_spells.byId.value(id).get();
}

} // namespace gamenight::character
