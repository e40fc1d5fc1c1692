#pragma once

#include "character/model/character.h"
#include "character/store/import/import_report.h"

#include <QLocale>

namespace gamenight::character {

inline constexpr qint64 maxImportBytes = 16LL * 1024 * 1024;

struct ImportedCharacter
{
    Character character;
    /// "D&D Beyond" or "Foundry VTT".
    QString program;
    ImportReport report;
};

/// Whether it looks like a file of either program, even a damaged one. Throws Error if it is no JSON.
[[nodiscard]] bool isForeignCharacter(const QString &path);
/// Reads a D&D Beyond character or a Foundry actor. What our rules have becomes ours, and the rest the character's own
/// homebrew. Throws an Error that names the file and the place.
[[nodiscard]] ImportedCharacter importCharacter(const QJsonObject &json, const QString &fileName,
                                                const QLocale &locale);
[[nodiscard]] ImportedCharacter importCharacter(const QString &path, const QLocale &locale);

} // namespace gamenight::character
