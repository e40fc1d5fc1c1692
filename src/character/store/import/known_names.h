#pragma once

#include "character/store/import/foreign_character.h"

// Which of our entries another program means by a name.
namespace gamenight::character {

/// Equal for "Red Dragon" and red-ancestor, or for "Drow Lineage" and drow.
[[nodiscard]] QString optionKey(const QString &name);
/// Those of a name and of its parts: "Divine Order: Protector" also names Protector.
[[nodiscard]] QStringList optionKeys(const QString &name);

/// Each is null, or empty, if the rules have none.
[[nodiscard]] const Entry *knownEntry(EntryKind kind, const QString &name, const Rules &rules);
[[nodiscard]] const ListedSpell *knownSpell(const QString &name, const Rules &rules);
/// Nothing, too, for an item of ours that was given powers of its own.
[[nodiscard]] std::optional<Possession> knownItem(const ForeignItem &item, const Rules &rules);
/// "skill.stealth", "weapon.light-crossbow". What is nothing else is a tool.
[[nodiscard]] QString proficiencyId(const QString &name, const Rules &rules);
[[nodiscard]] QString languageId(const QString &name, const Rules &rules);

} // namespace gamenight::character
