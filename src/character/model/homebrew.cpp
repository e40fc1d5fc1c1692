#include "character/model/homebrew.h"

#include "character/model/engine/resolver.h"
#include "character/model/schema/linker.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::character {

namespace {

/// Gathers, as one rules file, the homebrew entries and spells that it is shown and all that they name in turn.
class HomebrewCollector
{
public:
    explicit HomebrewCollector(const Rules &rules)
        : m_rules(rules)
    {
    }

    void addId(const QString &id)
    {
        if (!m_seen.contains(id)) {
            m_seen.insert(id);
            m_waiting.append(id);
        }
    }

    void addWordsOf(const QString &text)
    {
        addId(text);
        for (const QChar separator : {u' ', u'.', u'/'}) {
            addId(text.section(separator, -1));
        }
    }

    QJsonObject file()
    {
        while (!m_waiting.isEmpty()) {
            collect(m_waiting.takeLast());
        }
        QJsonObject json;
        for (auto list = m_lists.cbegin(); list != m_lists.cend(); ++list) {
            QJsonArray entries;
            std::ranges::copy(list.value(), std::back_inserter(entries));
            json.insert(list.key(), entries);
        }
        if (!json.isEmpty()) {
            json.insert("version"_L1, rulesFileVersion);
        }
        return json;
    }

private:
    void collect(const QString &id)
    {
        if (const ListedSpell *spell = m_rules.findSpell(id); spell != nullptr && !spell->homebrew.isEmpty()) {
            m_lists[u"spells"_s].insert(id, spell->homebrew);
        }
        for (int index = 0; index < static_cast<int>(EntryKind::Feature); ++index) {
            const Entry *entry = m_rules.find(static_cast<EntryKind>(index), id);
            if (entry != nullptr && !entry->homebrew.isEmpty()) {
                m_lists[listKey(entry->kind)].insert(id, entry->homebrew);
                addNamedIn(entry->homebrew);
                for (const QString &named : entry->idsFoundByName) {
                    addWordsOf(named);
                }
            }
        }
    }

    // Ids stand in many places ("tool.lute", "2 dagger", "options/x"), so every word that is no prose is tried.
    void addNamedIn(const QJsonValue &value)
    {
        addWordsOf(value.toString());
        for (const auto &element : value.toArray()) {
            addNamedIn(element);
        }
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (member.key() != "name"_L1 && member.key() != "summary"_L1) {
                addNamedIn(member.value());
            }
        }
    }

    const Rules &m_rules;
    QSet<QString> m_seen;
    QStringList m_waiting;
    QMap<QString, QMap<QString, QJsonObject>> m_lists;
};

} // namespace

RulePack parseHomebrew(const QJsonObject &json, const QString &fileName)
{
    return readHomebrewPack(JsonNode(json, fileName));
}

RulePack readHomebrew(const QString &path)
{
    return readHomebrewPack(JsonNode::fromFile(path, maxRulesFileBytes));
}

Rules rulesFor(const Character &character, const QLocale &locale, const QList<RulePack> &library, Prefer prefer)
{
    QList<RulePack> packs = library;
    if (!character.homebrew().isEmpty()) {
        packs.insert(prefer == Prefer::Embedded ? packs.size() : 0,
                     parseHomebrew(character.homebrew(), character.details().name));
    }
    return withHomebrew(Rules::builtIn(character.edition(), locale), packs);
}

void embedHomebrew(Character &character, const Rules &rules)
{
    HomebrewCollector collector(rules);
    const Build build = resolve(character, rules);
    for (const Gained &gained : build.gained) {
        collector.addId(gained.entry->id);
    }
    for (const KnownSpell &known : build.spells) {
        collector.addId(known.spell->id);
    }
    for (const Possession &possession : build.inventory.items) {
        collector.addId(possession.id);
        collector.addId(possession.base);
    }
    // Picks that do not count at this level come back with it, so their homebrew stays too.
    for (const QStringList &picks : character.choices()) {
        std::ranges::for_each(picks, [&collector](const QString &pick) { collector.addWordsOf(pick); });
    }
    character.setHomebrew(collector.file());
}

} // namespace gamenight::character
