#pragma once

#include "character/model/edition.h"
#include "character/model/entry.h"
#include "character/model/spell.h"

#include <QHash>
#include <QList>

#include <memory>

namespace gamenight::character {

inline constexpr int rulesFileVersion = 2;
inline constexpr qint64 maxRulesFileBytes = 2LL * 1024 * 1024;

/// A spell with the words that lists show, looked up once in the user's language.
struct ListedSpell : Spell
{
    ListedSpell(const Spell &spell, const QLocale &spoken, QJsonObject source = {});

    QString shownName;
    QString shownSummary;
    /// As its homebrew file has it. Empty for what is built in.
    QJsonObject homebrew;
};

/// The contents of one rules file, built in or homebrew. docs/reference/character-rules.md has the schema.
struct RulePack
{
    /// Nothing if it is for both.
    std::optional<Edition> edition;
    /// What a game master calls a pack for the table. Mostly empty.
    QString name;
    QList<std::shared_ptr<const Entry>> entries;
    QList<std::shared_ptr<const ListedSpell>> spells;

    [[nodiscard]] bool isFor(Edition wanted) const { return edition.value_or(wanted) == wanted; }
};

/// All that a character can be made of. Copies are cheap, and an entry lives as long as any copy.
class Rules
{
public:
    /// Read when first asked for. Its words and measures, and those of each sheet made with it, are in this language.
    [[nodiscard]] static const Rules &builtIn(Edition edition, const QLocale &locale);

    Rules(Edition edition, const QLocale &locale);

    /// An entry replaces an earlier one of the same kind and id. A pack of the other edition is passed over.
    void add(const RulePack &pack);

    [[nodiscard]] Edition edition() const { return m_edition; }
    [[nodiscard]] const QLocale &locale() const { return m_locale; }
    /// In the order of their files.
    [[nodiscard]] const QList<const Entry *> &all(EntryKind kind) const;
    [[nodiscard]] QList<const Entry *> inGroup(EntryKind kind, const QString &group) const;
    /// Null if there is none.
    [[nodiscard]] const Entry *find(EntryKind kind, const QString &id) const;
    /// By id, alias or name, in any case, with spaces or hyphens. Null if there is none.
    [[nodiscard]] const Entry *match(EntryKind kind, const QString &text) const;
    /// The entry's name, or the id itself if there is none.
    [[nodiscard]] QString nameOf(EntryKind kind, const QString &id) const;

    /// The open spells are read only when first needed: a bare roll of scores needs none.
    [[nodiscard]] const QList<const ListedSpell *> &spells() const;
    [[nodiscard]] const ListedSpell *findSpell(const QString &id) const;

private:
    template <typename Value>
    struct Shelf
    {
        QList<const Value *> ordered;
        QHash<QString, std::shared_ptr<const Value>> byId;

        void put(const std::shared_ptr<const Value> &value);
    };

    [[nodiscard]] const Shelf<ListedSpell> &spellShelf() const;

    Edition m_edition;
    QLocale m_locale;
    std::array<Shelf<Entry>, static_cast<std::size_t>(EntryKind::Feature) + 1> m_entries;
    /// Null unless homebrew adds to the open spells.
    std::shared_ptr<const Shelf<ListedSpell>> m_spells;
};

} // namespace gamenight::character
