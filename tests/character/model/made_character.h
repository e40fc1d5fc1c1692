#pragma once

#include "character/model/homebrew.h"
#include "character/model/sheet.h"
#include "support/test_support.h"

#include <QJsonDocument>

namespace gamenight::character {

/// With a class, and nothing chosen for it yet. The scores are the starting ones, in the order of the abilities.
inline Character madeCharacter(Edition edition, const QString &classId, int level,
                               const std::array<int, 6> &scores = {10, 10, 10, 10, 10, 10})
{
    Character character(Scores::manual({scores}));
    character.setEdition(edition);
    character.setClass(classId);
    character.setLevel(level);
    return character;
}

/// Likewise, of classes such as "paladin 5, sorcerer 1".
inline Character mixedCharacter(Edition edition, const QString &career,
                                const std::array<int, 6> &scores = {13, 13, 13, 13, 13, 13})
{
    Character character(Scores::manual({scores}));
    character.setEdition(edition);
    QStringList levels;
    for (const QString &step : career.split(", ")) {
        levels += QStringList(step.section(' ', 1).toInt(), step.section(' ', 0, 0));
    }
    character.setLevels(levels);
    return character;
}

inline Sheet sheetOf(const Character &character)
{
    return deriveSheet(character, rulesFor(character, QLocale::c()));
}

/// JSON in single quotes, which moc and the eye read more easily than escapes.
inline QJsonObject quotedJson(QByteArray text)
{
    return QJsonDocument::fromJson(text.replace('\'', '"')).object();
}

/// Empty if nothing is thrown.
inline QString refusalOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

template <typename Line>
Line lineWithId(const QList<Line> &lines, const QString &id)
{
    const auto found = std::ranges::find(lines, id, &Line::id);
    return found == lines.end() ? Line() : *found;
}

inline FeatureLine featureNamed(const Sheet &sheet, const QString &name)
{
    const auto found = std::ranges::find(sheet.features, name, &FeatureLine::englishName);
    return found == sheet.features.end() ? FeatureLine() : *found;
}

} // namespace gamenight::character
