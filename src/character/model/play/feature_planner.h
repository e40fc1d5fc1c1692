#pragma once

#include "character/model/play/actions.h"

namespace gamenight::character {

/// The feature with the part of the turn, the pool, the dice and the DC that its words give and its figures do not.
[[nodiscard]] FeatureLine asPlayed(const Situation &now, FeatureLine feature);

/// Works out what a click on a feature does. Most spend a use and roll their dice: that is in feature_actions.cpp.
/// Those that do more have a plan in feature_plans.cpp or monk_plans.cpp. A plan throws Error with the reason why it
/// has no deed.
class FeaturePlanner
{
public:
    FeaturePlanner(const Situation &now, const FeatureLine &feature, const Recent &recent);

    [[nodiscard]] std::optional<PlayAction> action();

private:
    using Plan = void (FeaturePlanner::*)();

    [[nodiscard]] Plan plan() const;
    [[nodiscard]] QString figures() const;
    [[nodiscard]] Played paid() const;
    /// Its own use, then whatever else may pay for one.
    [[nodiscard]] QList<Deed> payments();
    [[nodiscard]] PlayRoll rollOf(const QString &expression) const;
    [[nodiscard]] Deed rolled(Deed deed) const;
    [[nodiscard]] bool offerEnd();
    void offerSecondChance();
    void keepToOnceATurn();
    void usual();

    [[nodiscard]] QString twoMartialDice() const;
    void offerAttacks(QLatin1StringView tag, const Played &played);
    void offerCures(const QStringList &conditionIds, int points);
    void blessedHealer();
    void cunningStrike();
    void deflect();
    void divineSpark();
    void fixedGain();
    void frenzy();
    void layOnHands();
    void lifedrinker();
    void monkStep();
    void relentless();
    void smite();
    void stillnessOfMind();
    void unarmedStrike();
    void weaponAttack();
    void wildShape();

    const Situation &m_now;
    FeatureLine m_feature;
    const Recent &m_recent;
    bool m_doubled;
    PlayAction m_action;
};

} // namespace gamenight::character
