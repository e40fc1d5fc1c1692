#pragma once

#include "character/model/play/situation.h"

// Conditions, exhaustion, and the features and spells that change numbers for as long as they are switched on.
namespace gamenight::character {

namespace influenceId {
inline constexpr QLatin1StringView exhaustion("exhaustion");
inline constexpr QLatin1StringView wildShape("wild-shape");
inline constexpr QLatin1StringView rage("rage");
inline constexpr QLatin1StringView ward("ward");
inline constexpr QLatin1StringView prone("prone");
inline constexpr QLatin1StringView unconscious("unconscious");
} // namespace influenceId

enum class InfluenceKind {
    Condition,
    Feature,
    /// A spell that is switched on by casting it.
    OwnSpell,
    /// A spell that may be cast on anyone, by anyone.
    SharedSpell,
};

/// Nothing for an id that is no influence.
[[nodiscard]] std::optional<InfluenceKind> influenceKind(const QString &id);
/// Those of a kind that the situation's rules have, by name.
[[nodiscard]] QList<Influence> influencesOfKind(InfluenceKind kind, const Situation &now);

/// Changes the sheet of a new situation by its state, and lists the causes.
void applyInfluences(Situation &now);
/// Its last step.
void applyExhaustion(Situation &now);

/// Spends nothing. Switching off also ends a form, or the concentration on that spell.
[[nodiscard]] Played switched(const Situation &now, const QString &id, bool on);
[[nodiscard]] Played exhausted(const Situation &now, int level);
[[nodiscard]] Played inspired(const Situation &now, bool held);

/// A die of so many sides from an ally's Bardic Inspiration.
[[nodiscard]] Played givenBardicDie(const Situation &now, int sides);

// These are steps of other events.
/// Says so, if it was on.
void switchOff(const Situation &now, Played &played, const QString &id);
/// In silence: what was readied has been used.
void useUp(PlayState &state, const QString &id);
void endConcentration(const Situation &now, Played &played);
/// Ends what needs the character to be able to act: concentration, a form, a rage.
void collapse(const Situation &now, Played &played);

} // namespace gamenight::character
