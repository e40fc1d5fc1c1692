#pragma once

#include "character/model/rules.h"

#include <QSet>

#include <map>

namespace gamenight::character {

/// Finds what a rules file means by a word: an id or, in any case and with spaces or hyphens, an alias or a name.
/// Translated names do not count, so that a file means the same in every language. Of two alike, the later is taken.
/// Each look-up gives the id, or nothing.
class Catalogue
{
public:
    explicit Catalogue(const Rules &rules);

    [[nodiscard]] QString entry(EntryKind kind, const QString &text);
    [[nodiscard]] QString groupOrEntry(EntryKind kind, const QString &text);
    [[nodiscard]] QString spell(const QString &text);
    /// A class's list of spells, or one spell.
    [[nodiscard]] QString listOrSpell(const QString &text);
    /// What a prerequisite asks for: "feats/alert" for "feats/Alert", or for "Alert".
    [[nodiscard]] QString path(const QString &text);
    /// A word of a condition.
    [[nodiscard]] QString tag(const QString &text);

private:
    [[nodiscard]] const QSet<QString> &words();

    const Rules &m_rules;
    // Each is filled when first needed: most references are plain ids.
    std::map<EntryKind, QHash<QString, QString>> m_entryIds;
    QHash<QString, QString> m_spellIds;
    QSet<QString> m_words;
};

} // namespace gamenight::character
