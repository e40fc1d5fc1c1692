#pragma once

#include "character/model/engine/offers.h"

namespace gamenight::character {

/// All six, the most needed first: what each of its classes lives by, then the rest as its main class would have them.
[[nodiscard]] QList<Ability> abilitiesByNeed(const Character &character, const Rules &rules);

/// The ids of all that would be wasted on this character.
[[nodiscard]] QStringList avoidedBy(const Build &build);

/// Picks as a seasoned player would, by the advice that the class and the species carry in the rules.
class Advisor
{
public:
    Advisor(const Character &character, const Rules &rules, Random &random);

    /// All six, the most needed first.
    [[nodiscard]] const QList<Ability> &abilities() const { return m_abilities; }
    /// The species or backgrounds that suit the class, in a random order.
    [[nodiscard]] QList<const Entry *> origins(EntryKind kind);
    /// One more pick for a choice, or nothing if it is complete.
    [[nodiscard]] QString pick(const Build &build, const Question &question, const Choice &choice);
    /// The lower, the better.
    [[nodiscard]] int rank(const QString &id) const;
    [[nodiscard]] bool isAdvised(const QString &id) const;

private:
    using Candidates = QList<const ChoiceOption *>;

    [[nodiscard]] Candidates candidates(const Question &question, const Choice &choice) const;
    [[nodiscard]] QString favourite(const Candidates &options);
    [[nodiscard]] QString pickAbility(const Build &build, const Question &question, const Choice &choice) const;
    [[nodiscard]] QString pickSpell(const Build &build, const Question &question, const Choice &choice,
                                    Candidates options);
    [[nodiscard]] QString pickItem(const Build &build, const Choice &choice, Candidates options);

    const Rules &m_rules;
    Random &m_random;
    QList<Ability> m_abilities;
    /// Those that start too low for the character's classes to be mixed, and so are raised first.
    QList<Ability> m_tooLow;
    QHash<QString, int> m_ranks;
    /// What the player had chosen before, which no new pick may push out.
    QList<Choice> m_earlier;
    QSet<QString> m_seenKeys;
};

} // namespace gamenight::character
