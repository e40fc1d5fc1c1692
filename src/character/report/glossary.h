#pragma once

#include "character/report/wording.h"

namespace gamenight::character {

/// The words of the rules, for someone who has never played.
class Glossary
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Glossary)

public:
    /// The terms that a text in the user's language uses, in its order, each with its meaning.
    [[nodiscard]] static QList<Fact> termsIn(const QString &text, qsizetype most = 4);
    /// The same, a line for each.
    [[nodiscard]] static QString explain(const QString &text, qsizetype most = 4);
    /// What an ability is for.
    [[nodiscard]] static QString purpose(Ability ability);
};

} // namespace gamenight::character
