#include "character/model/play/feature_planner.h"
#include "character/model/play/influences.h"
#include "character/model/play/rests.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

QString FeaturePlanner::twoMartialDice() const
{
    const FeatureLine *arts = m_now.feature("martial-arts"_L1);
    return arts != nullptr ? doubledDice(arts->dice) : u"0"_s;
}

void FeaturePlanner::deflect()
{
    m_action.deeds.append({m_feature.name, paid(), rollOf(m_feature.dice), Gain::Ward});
    const FeatureLine *ki = m_now.feature(m_now.is2014() ? "ki"_L1 : "monks-focus"_L1);
    const auto strike = std::ranges::find(m_now.sheet.attacks, u"unarmed-strike"_s, &AttackLine::id);
    if (m_feature.spends || ki == nullptr || !ki->spends || m_now.left(*ki->spends) == 0 ||
        strike == m_now.sheet.attacks.end()) {
        return;
    }
    Deed back{Play::tr("Send it back, for 1 point"), spent(m_now, *ki->spends), attackRequest(m_now, *strike)};
    if (!m_now.is2014()) {
        back.roll =
            diceRequest(m_now, m_feature.name, twoMartialDice() + signedText(m_now.modifier(Ability::Dexterity)));
        back.roll->reasons =
            Play::tr("%1 save, DC %2.").arg(abilityName(Ability::Dexterity)).arg(ki->saveDc.value_or(0));
    }
    m_action.deeds.append(back);
}

void FeaturePlanner::monkStep()
{
    const bool dodges = m_feature.id == "patient-defense"_L1;
    const ResourceKey pool = m_now.poolOf("flurry-of-blows"_L1);
    // By the 2024 rules half of it is free.
    if (!m_now.is2014()) {
        m_action.asks = true;
        m_action.deeds.append({dodges ? Play::tr("Disengage") : Play::tr("Dash"), {m_now.state, {m_feature.summary}}});
        if (m_now.left(pool) == 0) {
            return;
        }
    }
    Deed deed{Play::tr("Spend %n point(s)", nullptr, 1), spent(m_now, pool)};
    if (!dodges) {
        deed.played.news.prepend(m_feature.summary);
    } else {
        deed.played =
            followed(m_now, deed.played, [](const Situation &next) { return switched(next, u"dodge"_s, true); });
        if (m_now.has("heightened-focus"_L1)) {
            deed.roll = rollOf(twoMartialDice());
            deed.gain = Gain::Temporary;
        }
    }
    m_action.deeds.append(deed);
}

void FeaturePlanner::stillnessOfMind()
{
    offerCures({u"charmed"_s, u"frightened"_s}, 0);
    if (m_action.deeds.isEmpty()) {
        throw Error(Play::tr("You are neither charmed nor frightened."));
    }
    m_action.asks = m_action.deeds.size() > 1;
}

void FeaturePlanner::unarmedStrike()
{
    const auto strike = std::ranges::find_if(
        m_now.sheet.attacks, [](const AttackLine &attack) { return attack.tags.contains("unarmed"_L1); });
    const auto roll = strike != m_now.sheet.attacks.end() ? std::optional(attackRequest(m_now, *strike)) : std::nullopt;
    if (m_feature.spends) {
        m_action.name += u" ×%1"_s.arg(m_now.has("heightened-focus"_L1) ? 3 : 2);
        // Before the payment, so that it is still there once the last point is gone.
        m_action.deeds.append({Play::tr("The next strike, spending nothing"), {m_now.state}, roll});
    }
    m_action.deeds.prepend({m_feature.name, paid(), roll});
}

} // namespace gamenight::character
