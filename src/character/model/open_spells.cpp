#include "character/model/spell.h"

#include "common/model/json_node.h"
#include "common/model/strings.h"

namespace gamenight::character {

namespace {

constexpr int firstSpellEdition = 2014;
constexpr int revisedSpellEdition = 2024;
constexpr qint64 maxSpellFileBytes = 1024LL * 1024;

/// An entry states the 2014 spell and, under "2024", the keys that the revision changed. One that is in a single
/// edition says so with "only".
QJsonObject spellOfEdition(QJsonObject entry, int edition)
{
    if (entry.take("only"_L1).toInt(edition) != edition) {
        return {};
    }
    const QJsonObject changes = entry.take(QString::number(revisedSpellEdition)).toObject();
    if (edition == revisedSpellEdition) {
        for (auto change = changes.begin(); change != changes.end(); ++change) {
            entry.insert(change.key(), change.value());
        }
    }
    return entry;
}

QList<Spell> readOpenSpells(int edition)
{
    QList<Spell> spells;
    for (int level = 0; level <= Spell::maxLevel; ++level) {
        const QString path = u":/rules/spells/level-%1.json"_s.arg(level);
        for (const JsonNode &entry : JsonNode::fromFile(path, maxSpellFileBytes)["spells"].list()) {
            if (const QJsonObject json = spellOfEdition(entry.value().toObject(), edition); !json.isEmpty()) {
                spells.append(Spell::read(JsonNode(json, path)));
                spells.last().edition = edition;
            }
        }
    }
    return spells;
}

} // namespace

const QList<Spell> &openSpells(int edition)
{
    if (edition == firstSpellEdition) {
        static const QList<Spell> first = readOpenSpells(firstSpellEdition);
        return first;
    }
    static const QList<Spell> revised = readOpenSpells(revisedSpellEdition);
    return revised;
}

} // namespace gamenight::character
