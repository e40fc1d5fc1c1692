#pragma once

#include "character/model/sheet.h"
#include "character/store/homebrew_library.h"

namespace gamenight::character {

/// What a new entry holds before the user has typed anything, to suit this character.
[[nodiscard]] HomebrewEntry homebrewDraft(HomebrewKind kind, const Character &character, const Rules &rules);
/// The same, made so that this choice will offer it. Nothing for a choice that takes no homebrew.
[[nodiscard]] std::optional<HomebrewEntry> homebrewDraftFor(const Choice &choice, const Character &character,
                                                            const Rules &rules);

/// What a new entry of this kind can start from: the ids and names of those that exist.
[[nodiscard]] QList<std::pair<QString, QString>> originalsOf(HomebrewKind kind, const Rules &rules);
/// One of them as a new entry, in the user's language, with a line for each thing that it grants.
[[nodiscard]] QJsonObject copyOfOriginal(HomebrewKind kind, const QString &id, const Rules &rules);

} // namespace gamenight::character
