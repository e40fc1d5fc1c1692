#pragma once

#include <QLocale>
#include <QString>

namespace gamenight::character {

/// Names an entry of the open rules. An id need only be unique within its kind and edition.
struct RuleKey
{
    int edition = 0; ///< 2014 or 2024; 0 for homebrew, which is never translated.
    QString kind;    ///< The overlay file that holds it: "spells" is resources/rules/fr/spells.json.
    QString id;
};

/// One text of a rules entry, such as its "name" or "summary", in this language; `english` where
/// the overlay has none. An overlay file is read on first use. Safe from any thread.
[[nodiscard]] QString ruleText(const RuleKey &key, const QString &field, const QString &english, const QLocale &locale);

} // namespace gamenight::character
