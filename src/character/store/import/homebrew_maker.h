#pragma once

#include "character/store/import/foreign_character.h"

#include <QSet>

namespace gamenight::character {

/// Writes what our rules lack as a rules file, and says so in the report. A key or an effect that such a file could
/// not hold is left out, and reported too.
class HomebrewMaker
{
public:
    HomebrewMaker(const Rules &rules, ImportReport &report);

    /// Each gives the id, which is none of the rules' own.
    QString add(EntryKind kind, const ForeignEntry &entry, const QStringList &groups = {});
    QString addItem(const ForeignItem &item);
    QString addSpell(const QJsonObject &keys, const QString &classId);

    /// Empty if nothing was added.
    [[nodiscard]] QJsonObject file() const;

private:
    [[nodiscard]] QJsonObject toJson(const ForeignEntry &entry, const QString &id);
    [[nodiscard]] QString freeId(EntryKind kind, const QString &name);

    const Rules &m_rules;
    ImportReport &m_report;
    QMap<QString, QJsonArray> m_lists;
    QSet<QString> m_paths;
    /// The ids of items by their JSON, so that two of a kind are one entry.
    QHash<QByteArray, QString> m_items;
};

} // namespace gamenight::character
