#include "character/model/rules.h"

#include "character/model/loaded_once.h"
#include "character/model/schema/mechanics.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/strings.h"

#include <QDirIterator>

#include <algorithm>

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

Rules loadBuiltIn(Edition edition, const QLocale &locale)
{
    Rules rules(edition, locale);
    for (const QString &path : rulesFilesIn(u"common"_s) + rulesFilesIn(editionId(edition))) {
        rules.add(readOpenPack(JsonNode::fromFile(path, maxRulesFileBytes), edition, locale));
    }
    return rules;
}

} // namespace

ListedSpell::ListedSpell(const Spell &spell, const QLocale &spoken, QJsonObject source)
    : Spell(spell)
    , homebrew(std::move(source))
{
    locale = spoken;
    shownName = nameText();
    shownSummary = summaryText();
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

const Rules &Rules::builtIn(Edition edition, const QLocale &locale)
{
    return loadedOnce(edition, locale, loadBuiltIn);
}

Rules::Rules(Edition edition, const QLocale &locale)
    : m_edition(edition)
    , m_locale(locale)
{
}

void Rules::add(const RulePack &pack)
{
    if (!pack.isFor(m_edition)) {
        return;
    }
    for (const auto &entry : pack.entries) {
        m_entries.at(static_cast<std::size_t>(entry->kind)).put(entry);
    }
    if (!pack.spells.isEmpty()) {
        auto shelf = std::make_shared<Shelf<ListedSpell>>(spellShelf());
        for (const auto &spell : pack.spells) {
            shelf->put(spell);
        }
        m_spells = shelf;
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
    const auto load = [](Edition wanted, const QLocale &spoken) {
        Shelf<ListedSpell> shelf;
        for (const Spell &spell : openSpells(editionId(wanted).toInt())) {
            shelf.put(std::make_shared<const ListedSpell>(spell, spoken));
        }
        return shelf;
    };
    return m_spells ? *m_spells : loadedOnce(m_edition, m_locale, load);
}

} // namespace gamenight::character
