#pragma once

#include "character/model/play/situation.h"

// Hit points, death saves and concentration.
namespace gamenight::character {

struct Blow
{
    int amount = 0;
    /// It is of a type that the character resists.
    bool resisted = false;
    bool critical = false;
    /// If it is known, the character's resistances and immunities apply by themselves.
    QString typeId = {};
};

/// The damage type that these words name or start, in the language of the rules or in English. Throws Error.
[[nodiscard]] QString damageTypeNamed(const Rules &rules, const QString &words);

[[nodiscard]] Played damaged(const Situation &now, const Blow &blow);
[[nodiscard]] Played healed(const Situation &now, int amount);
/// They do not add up, so the larger stays. 0 gives them up.
[[nodiscard]] Played givenTemporary(const Situation &now, int amount);

/// The face of the d20, and the total with its bonuses.
[[nodiscard]] Played deathSaved(const Situation &now, int face, int total);
/// For real dice: one more success or failure, or fewer to take a mark back.
[[nodiscard]] Played deathSavesMarked(const Situation &now, bool success, int count);
[[nodiscard]] Played stabilised(const Situation &now);
/// With one hit point.
[[nodiscard]] Played revived(const Situation &now);
/// For a feature that keeps standing a character who has just dropped to 0.
[[nodiscard]] Played keptStanding(const Situation &now, int hitPoints);

/// Answers the first save that is due.
[[nodiscard]] Played concentrationSaved(const Situation &now, bool held);

} // namespace gamenight::character
