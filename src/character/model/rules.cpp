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

Rules loadFiles(Edition edition, const QStringList &paths)
{
    Rules rules(edition);
    for (const QString &path : paths) {
        rules.add(readPack(JsonNode(parseJsonObject(readFile(path, maxRulesFileBytes), path), path), edition));
    }
    return rules;
}

Rules loadBuiltIn(Edition edition)
{
    return loadFiles(edition, rulesFilesIn(u"common"_s) + rulesFilesIn(editionId(edition)));
}

/// The build makes this file from the rules, with cmake/Outline.cmake.
Rules loadOutline(Edition edition)
{
    return loadFiles(edition, {u":/outlines/%1.json"_s.arg(editionId(edition))});
}

/// What `load` gives for this edition in the user's language. It runs once for each.
template <typename Load>
const auto &loadedOnce(Edition edition, const Load &load)
{
    static std::mutex mutex;
    static std::map<std::pair<Edition, QLocale::Language>, decltype(load(edition))> loaded;
    const std::scoped_lock lock(mutex);
    const std::pair key(edition, QLocale().language());
    const auto found = loaded.find(key);
    return (found != loaded.end() ? found : loaded.emplace(key, load(edition)).first)->second;
}

} // namespace

ListedSpell::ListedSpell(const Spell &spell, QJsonObject source)
    : Spell(spell)
    , shownName(spell.nameText())
    , shownSummary(spell.summaryText())
    , homebrew(std::move(source))
{
}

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
    return loadedOnce(edition, loadBuiltIn);
}

const Rules &Rules::outline(Edition edition)
{
    // A lambda, because loadedOnce() keeps one cache for each type of loader.
    return loadedOnce(edition, [](Edition wanted) { return loadOutline(wanted); });
}

Rules::Rules(Edition edition)
    : m_edition(edition)
{
}

void Rules::add(const RulePack &pack)
{
    addEntries(pack);
    if (pack.isFor(m_edition) && !pack.spells.isEmpty()) {
        auto spells = std::make_shared<Shelf<ListedSpell>>(spellShelf());
        for (const auto &spell : pack.spells) {
            spells->put(spell);
        }
        m_spells = spells;
    }
}

void Rules::addEntries(const RulePack &pack)
{
    if (!pack.isFor(m_edition)) {
        return;
    }
    for (const auto &entry : pack.entries) {
        m_entries.at(static_cast<std::size_t>(entry->kind)).put(entry);
    }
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

const QList<const ListedSpell *> &Rules::spells() const
{
    return spellShelf().ordered;
}

const ListedSpell *Rules::findSpell(const QString &id) const
{
    return spellShelf().byId.value(id).get();
}

const Rules::Shelf<ListedSpell> &Rules::spellShelf() const
{
    const auto load = [](Edition edition) {
        Shelf<ListedSpell> shelf;
        for (const Spell &spell : openSpells(editionId(edition).toInt())) {
            shelf.put(std::make_shared<const ListedSpell>(spell));
        }
        return shelf;
    };
    return m_spells ? *m_spells : loadedOnce(m_edition, load);
}

} // namespace gamenight::character
