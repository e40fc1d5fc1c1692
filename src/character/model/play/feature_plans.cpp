#include "character/model/play/feature_planner.h"
#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/recoveries.h"
#include "character/model/play/rests.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {

/// Null for a feature that has no tile.
FeaturePlanner::Plan FeaturePlanner::plan() const
{
    static const QHash<QString, Plan> plans = {
        {u"frenzy"_s, &FeaturePlanner::frenzy},
        {u"wild-shape"_s, &FeaturePlanner::wildShape},
        {u"divine-smite"_s, &FeaturePlanner::smite},
        {u"eldritch-smite"_s, &FeaturePlanner::smite},
        {u"divine-spark"_s, &FeaturePlanner::divineSpark},
        {u"lay-on-hands"_s, &FeaturePlanner::layOnHands},
        {u"martial-arts"_s, &FeaturePlanner::unarmedStrike},
        {u"flurry-of-blows"_s, &FeaturePlanner::unarmedStrike},
        {u"adrenaline-rush"_s, &FeaturePlanner::fixedGain},
        {u"dark-ones-blessing"_s, &FeaturePlanner::fixedGain},
        {u"slow-fall"_s, &FeaturePlanner::fixedGain},
        {u"relentless-endurance"_s, &FeaturePlanner::relentless},
        {u"gift-of-the-protectors"_s, &FeaturePlanner::relentless},
        {u"relentless-rage"_s, &FeaturePlanner::relentless},
        {u"retaliation"_s, &FeaturePlanner::weaponAttack},
        {u"giant-killer"_s, &FeaturePlanner::weaponAttack},
        {u"horde-breaker"_s, &FeaturePlanner::weaponAttack},
        {u"volley"_s, &FeaturePlanner::weaponAttack},
        {u"whirlwind-attack"_s, &FeaturePlanner::weaponAttack},
        {u"deflect-missiles"_s, &FeaturePlanner::deflect},
        {u"deflect-attacks"_s, &FeaturePlanner::deflect},
        {u"stones-endurance"_s, &FeaturePlanner::deflect},
        {u"patient-defense"_s, &FeaturePlanner::monkStep},
        {u"step-of-the-wind"_s, &FeaturePlanner::monkStep},
        {u"stillness-of-mind"_s, &FeaturePlanner::stillnessOfMind},
        {u"cunning-strike"_s, &FeaturePlanner::cunningStrike},
        {u"blessed-healer"_s, &FeaturePlanner::blessedHealer},
        // It is offered with a weapon's damage.
        {u"savage-attacker"_s, nullptr},
    };
    static const QHash<QString, Plan> of2014 = {{u"wholeness-of-body"_s, &FeaturePlanner::fixedGain}};
    static const QHash<QString, Plan> of2024 = {{u"lifedrinker"_s, &FeaturePlanner::lifedrinker}};
    const Plan otherwise =
        m_feature.time != ActionTime::None || isRecovery(m_feature) ? &FeaturePlanner::usual : nullptr;
    const Plan found = (m_now.is2014() ? of2014 : of2024).value(m_feature.id, plans.value(m_feature.id, otherwise));
    const bool hasHealed = m_recent.roll && m_recent.roll->request.kind == RollKind::SpellHealing;
    const bool isUntimely = (found == &FeaturePlanner::relentless && !m_now.state.justFell) ||
                            (found == &FeaturePlanner::blessedHealer && !hasHealed);
    return isUntimely ? nullptr : found;
}

void FeaturePlanner::offerAttacks(QLatin1StringView tag, const Played &played)
{
    for (const AttackLine &attack : m_now.sheet.attacks) {
        if (attack.tags.contains(tag) && !attack.tags.contains("spell"_L1) && !attack.save) {
            m_action.deeds.append({attack.name, played, attackRequest(m_now, attack)});
        }
    }
    if (m_action.deeds.isEmpty()) {
        throw Error(Play::tr("You have no weapon for it."));
    }
    m_action.asks = m_action.deeds.size() > 1;
}

void FeaturePlanner::offerCures(const QStringList &conditionIds, int points)
{
    const ResourceKey pool = m_feature.spends.value_or(ResourceKey());
    for (const Influence &condition : m_now.influences) {
        if (conditionIds.contains(condition.id) && m_now.left(pool) >= points) {
            Deed deed{Play::tr("End your own condition: %1").arg(condition.name),
                      points > 0 ? spent(m_now, pool, points) : Played{m_now.state}};
            switchOff(m_now, deed.played, condition.id);
            m_action.deeds.append(deed);
        }
    }
}

void FeaturePlanner::blessedHealer()
{
    const int amount = 2 + m_recent.roll->request.target;
    m_action.time = ActionTime::Free;
    m_action.figures = Play::tr("Heal yourself by %1").arg(amount);
    m_action.deeds.append({m_action.figures, healed(m_now, amount)});
}

void FeaturePlanner::cunningStrike()
{
    const FeatureLine *sneak = m_now.feature("sneak-attack"_L1);
    const int count = sneak != nullptr ? sneak->dice.section(u'd', 0, 0).toInt() : 0;
    const auto offer = [&](const QString &effect, int price) {
        if (price < count) {
            const QString rest = u"%1d6"_s.arg(count - price);
            m_action.deeds.append({effect + u'\t' + rest, {m_now.state, {effect + u'.'}}, rollOf(rest)});
        }
    };
    m_action.asks = true;
    offer(Play::tr("Poison: Constitution save"), 1);
    offer(Play::tr("Trip: Dexterity save"), 1);
    offer(Play::tr("Withdraw at half speed"), 1);
    if (m_now.has("improved-cunning-strike"_L1)) {
        offer(Play::tr("Two of these"), 2);
    }
    if (m_now.has("devious-strikes"_L1)) {
        offer(Play::tr("Daze: Constitution save"), 2);
        offer(Play::tr("Blind: Dexterity save"), 3);
        offer(Play::tr("Knock out: Constitution save"), 6);
    }
}

void FeaturePlanner::divineSpark()
{
    QString healing = m_feature.dice;
    if (m_now.feature("supreme-healing"_L1) != nullptr) {
        static const QRegularExpression sides(uR"(d(\d+))"_s);
        healing.replace(sides, uR"(d\1min\1)"_s);
    }
    m_action.asks = true;
    m_action.deeds.append({Play::tr("Heal another creature"), paid(), diceRequest(m_now, m_feature.name, healing)});
    m_action.deeds.append({Play::tr("Damage"), paid(), rollOf(m_feature.dice)});
}

void FeaturePlanner::fixedGain()
{
    const Gain gain = m_feature.id == "wholeness-of-body"_L1 ? Gain::Healing
                      : m_feature.id == "slow-fall"_L1       ? Gain::Ward
                                                             : Gain::Temporary;
    m_action.time = m_feature.time == ActionTime::None ? ActionTime::Free : m_feature.time;
    const Deed deed{m_feature.name, paid(), std::nullopt, gain};
    m_action.deeds.append({m_feature.name, deedDone(m_now, deed, m_feature.amount.value_or(0))});
}

void FeaturePlanner::frenzy()
{
    if (!m_now.isOn(influenceId::rage)) {
        throw Error(Play::tr("Only in a rage."));
    }
    if (!m_now.is2014()) {
        if (!m_now.isOn("reckless-attack"_L1)) {
            throw Error(Play::tr("Only with a reckless attack."));
        }
        m_action.deeds.append(rolled({m_feature.name, {m_now.state}}));
    } else if (m_now.isOn("frenzy"_L1)) {
        m_action.figures = Play::tr("One melee attack");
        offerAttacks("melee"_L1, {m_now.state});
    } else {
        m_action.deeds.append({m_feature.name, switched(m_now, m_feature.id, true)});
    }
}

void FeaturePlanner::layOnHands()
{
    constexpr int step = 5;
    static_cast<void>(paid());
    const ResourceKey pool = m_feature.spends.value_or(ResourceKey());
    const int left = m_now.left(pool);
    m_action.asks = true;
    if (const int own = std::min(left, m_now.sheet.hitPoints.value - m_now.hitPoints()); own > 0) {
        const Deed deed{{}, spent(m_now, pool, own), std::nullopt, Gain::Healing};
        m_action.deeds.append({Play::tr("Heal yourself by %1").arg(own), deedDone(m_now, deed, own)});
    }
    offerCures(m_now.has("restoring-touch"_L1) ? u"poisoned blinded charmed deafened frightened"_s.split(u' ')
                                               : QStringList{u"poisoned"_s},
               step);
    for (int points = 1; points <= left; points += points < step ? 1 : step) {
        m_action.deeds.append({Play::tr("Spend %n point(s)", nullptr, points), spent(m_now, pool, points)});
    }
}

void FeaturePlanner::lifedrinker()
{
    usual();
    for (const Resource &resource : m_now.sheet.resources) {
        if (resource.key.kind() == ResourceKey::Kind::HitDie && m_now.left(resource.key) > 0) {
            const QString healing = u"max(1, 1d%1%2)"_s.arg(resource.key.number()).arg(signedText(hitDieBonus(m_now)));
            m_action.deeds.append({Play::tr("Heal with a hit die (d%1)").arg(resource.key.number()),
                                   spent(m_now, resource.key), diceRequest(m_now, m_feature.name, {}), Gain::Healing});
            m_action.deeds.last().roll->roll.text = healing;
        }
    }
}

void FeaturePlanner::relentless()
{
    m_action.time = ActionTime::Free;
    m_action.needsNoAction = true;
    m_action.isAltered = true;
    if (m_feature.id != "relentless-rage"_L1) {
        const auto stand = [](const Situation &next) { return keptStanding(next, 1); };
        m_action.deeds.append({m_feature.name, followed(m_now, paid(), stand)});
        return;
    }
    if (!m_now.state.influences.contains(influenceId::rage)) {
        throw Error(Play::tr("Only in a rage."));
    }
    constexpr int firstDc = 10;
    constexpr int harder = 5;
    Deed deed{m_feature.name,
              {m_now.state},
              d20Request(m_now, m_feature.name, m_now.sheet.abilities[Ability::Constitution].save)};
    deed.roll->kind = RollKind::StayingUp;
    deed.roll->target = firstDc + harder * m_now.state.relentlessSaves;
    ++deed.played.state.relentlessSaves;
    m_action.figures = Play::tr("DC %1").arg(deed.roll->target);
    m_action.deeds.append(deed);
}

void FeaturePlanner::smite()
{
    constexpr int mostDivineDice = 5;
    const bool isDivine = m_feature.id == "divine-smite"_L1;
    for (auto [level, deed] : slotDeeds(m_now, 1)) {
        const QString pact = ResourceKey::pactSlot().spelling();
        if (!isDivine && deed.played.state.spent.value(pact) == m_now.state.spent.value(pact)) {
            continue;
        }
        const int count = isDivine ? std::min(level + 1, mostDivineDice) : level + 1;
        deed.roll = rollOf(u"%1d8"_s.arg(count));
        if (isDivine) {
            deed.roll->followUps = {{Play::tr("More against undead and fiends"), m_doubled ? u"2d8"_s : u"1d8"_s}};
        }
        m_action.deeds.append(deed);
    }
    if (m_action.deeds.isEmpty()) {
        throw Error(Play::tr("No slot of level %1 or higher is left.").arg(1));
    }
}

void FeaturePlanner::weaponAttack()
{
    const bool isAny = m_feature.id == "horde-breaker"_L1 || m_feature.id == "giant-killer"_L1;
    offerAttacks(isAny ? "weapon"_L1 : m_feature.id == "volley"_L1 ? "ranged"_L1 : "melee"_L1, {m_now.state});
}

void FeaturePlanner::wildShape()
{
    if (offerEnd()) {
        return;
    }
    // By the 2014 rules any beast that was seen will do, so all are offered until the player has picked some.
    QList<const Beast *> forms = m_now.sheet.wildShapes;
    const auto isNotPicked = [this](const Beast *beast) {
        return std::ranges::count(m_now.sheet.beasts, beast->id, &Beast::id) == 0;
    };
    if (!std::ranges::all_of(forms, isNotPicked)) {
        forms.removeIf(isNotPicked);
    }
    m_action.asks = true;
    const Deed gain{{}, paid(), std::nullopt, m_now.is2014() ? Gain::Nothing : Gain::Temporary};
    for (const Beast *beast : std::as_const(forms)) {
        Deed deed{beast->name + u'\t' + beast->headline(), deedDone(m_now, gain, m_feature.ownerLevel)};
        deed.played.state.form = beast->id;
        deed.played.state.formDamage = 0;
        deed.played.news.prepend(Play::tr("New shape: %1.").arg(beast->name));
        m_action.deeds.append(deed);
    }
}

} // namespace gamenight::character
