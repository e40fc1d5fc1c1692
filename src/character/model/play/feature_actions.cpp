#include "character/model/play/actions.h"
#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/play_rolls.h"
#include "character/model/play/recoveries.h"
#include "character/model/play/rests.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {
namespace {

/// Most features spend a use and roll their dice. Those that do more have a method here.
class FeaturePlanner
{
public:
    FeaturePlanner(const Situation &now, const FeatureLine &feature, bool afterCritical)
        : m_now(now)
        , m_feature(feature)
        , m_doubled(afterCritical && feature.time == ActionTime::OnHit)
        , m_action{
              .id = "feature."_L1 + feature.id, .name = feature.name, .time = feature.time, .summary = feature.summary}
    {
    }

    std::optional<PlayAction> action()
    {
        using Plan = void (FeaturePlanner::*)();
        static const QHash<QString, Plan> plans = {
            {u"wild-shape"_s, &FeaturePlanner::wildShape},
            {u"divine-smite"_s, &FeaturePlanner::smite},
            {u"eldritch-smite"_s, &FeaturePlanner::smite},
            {u"divine-spark"_s, &FeaturePlanner::divineSpark},
            {u"seeking-spell"_s, &FeaturePlanner::seekingSpell},
            {u"twinned-spell"_s, &FeaturePlanner::twinnedSpell},
            {u"lay-on-hands"_s, &FeaturePlanner::layOnHands},
            {u"martial-arts"_s, &FeaturePlanner::unarmedStrike},
            {u"flurry-of-blows"_s, &FeaturePlanner::unarmedStrike},
            {u"adrenaline-rush"_s, &FeaturePlanner::fixedGain},
            {u"dark-ones-blessing"_s, &FeaturePlanner::fixedGain},
            {u"survivor"_s, &FeaturePlanner::fixedGain},
            {u"relentless-endurance"_s, &FeaturePlanner::relentless},
            {u"relentless-rage"_s, &FeaturePlanner::relentless},
        };
        const Plan plan = plans.value(m_feature.id, &FeaturePlanner::usual);
        // Savage Attacker is offered with a weapon's damage.
        if ((plan == &FeaturePlanner::usual && m_feature.time == ActionTime::None && !isRecovery(m_feature)) ||
            m_feature.id == "savage-attacker"_L1 || (plan == &FeaturePlanner::relentless && !m_now.state.justFell)) {
            return std::nullopt;
        }
        m_action.figures = figures();
        try {
            (this->*plan)();
        } catch (const Error &error) {
            m_action.obstacle = error.message();
        }
        return m_action;
    }

private:
    [[nodiscard]] QString figures() const
    {
        QStringList parts;
        if (!m_feature.dice.isEmpty()) {
            parts << (m_doubled ? doubledDice(m_feature.dice) : m_feature.dice);
        }
        if (m_feature.saveDc) {
            parts << Play::tr("DC %1").arg(*m_feature.saveDc);
        }
        if (const Resource *pool = m_feature.spends ? m_now.sheet.resource(*m_feature.spends) : nullptr) {
            const int left = m_now.left(pool->key);
            parts << (pool->isPool && pool->id != m_feature.id ? Play::tr("%n point(s)", nullptr, m_feature.cost)
                                                               : Play::tr("%n left", nullptr, left));
        }
        return parts.join(", "_L1);
    }

    [[nodiscard]] Played paid() const
    {
        return m_feature.spends ? spent(m_now, *m_feature.spends, m_feature.cost) : Played{m_now.state};
    }

    [[nodiscard]] dice::RollRequest rollOf(const QString &dice) const
    {
        dice::RollRequest request =
            m_doubled ? diceRequest(m_now, Play::tr("%1 (critical)").arg(m_feature.name), doubledDice(dice))
                      : diceRequest(m_now, m_feature.name, dice);
        if (m_feature.saveDc) {
            request.reasons = Play::tr("Save DC %1.").arg(*m_feature.saveDc);
        }
        return request;
    }

    [[nodiscard]] bool offerEnd()
    {
        m_action.isOn = std::ranges::count(m_now.influences, m_feature.id, &Influence::id) > 0;
        if (m_action.isOn) {
            m_action.figures = Play::tr("On: click to end");
            m_action.deeds.append({Play::tr("End"), switched(m_now, m_feature.id, false)});
        }
        return m_action.isOn;
    }

    void usual()
    {
        if (isRecovery(m_feature)) {
            planRecovery(m_now, m_feature, m_action);
        } else if (influenceKind(m_feature.id) == InfluenceKind::Feature) {
            if (!offerEnd()) {
                const auto switchOn = [this](const Situation &next) { return switched(next, m_feature.id, true); };
                m_action.deeds.append({m_feature.name, followed(m_now, paid(), switchOn)});
            }
        } else if (m_feature.id == "wholeness-of-body"_L1 && m_feature.dice.isEmpty()) {
            fixedGain();
        } else {
            m_action.deeds.append(rolledDeed());
        }
    }

    [[nodiscard]] Deed rolledDeed() const
    {
        Deed deed{m_feature.name, paid()};
        // A bard's die is rolled by whoever uses it: the ally who is given it, or the bard's other features.
        const FeatureLine *bardic = m_now.feature("bardic-inspiration"_L1);
        QString dice = m_feature.dice;
        if (bardic != nullptr && m_feature.spends && m_feature.spends == bardic->spends) {
            dice = bardic->key == m_feature.key ? QString() : bardic->dice;
        }
        if (dice.isEmpty()) {
            deed.played.news.prepend(m_feature.summary);
            return deed;
        }
        deed.roll = rollOf(dice);
        if (m_feature.diceKind == "temporary"_L1) {
            deed.gain = Gain::Temporary;
        } else if (m_feature.diceKind == "healing"_L1) {
            const bool isOwn = m_feature.id == "second-wind"_L1 || m_feature.id == "wholeness-of-body"_L1;
            deed.gain = isOwn ? Gain::Healing : Gain::HealingToGive;
        }
        return deed;
    }

    void fixedGain()
    {
        const bool heals = m_feature.id == "survivor"_L1 || m_feature.id == "wholeness-of-body"_L1;
        const int amount = m_feature.amount.value_or(0);
        m_action.time = m_feature.time == ActionTime::None ? ActionTime::Free : m_feature.time;
        if (m_feature.id == "survivor"_L1 && 2 * m_now.hitPoints() > m_now.sheet.hitPoints.value) {
            throw Error(Play::tr("Only at half your hit points or fewer."));
        }
        const Deed deed{m_feature.name, paid(), std::nullopt, heals ? Gain::Healing : Gain::Temporary};
        m_action.deeds.append({m_feature.name, deedDone(m_now, deed, amount)});
    }

    void wildShape()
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

    void smite()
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

    void divineSpark()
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

    void seekingSpell()
    {
        m_action.deeds.append(rolledDeed());
        const auto casting = std::ranges::find(m_now.sheet.castings, Ability::Charisma, &Casting::ability);
        if (casting != m_now.sheet.castings.end()) {
            m_action.deeds.last().roll = d20Request(m_now, m_feature.name, casting->attackBonus);
        }
    }

    /// By the 2014 rules it costs the level of the spell.
    void twinnedSpell()
    {
        m_action.deeds.append(rolledDeed());
        if (!m_now.is2014() || !m_feature.spends) {
            return;
        }
        const ResourceKey pool = m_feature.spends.value_or(ResourceKey());
        m_action.asks = true;
        m_action.figures = Play::tr("%n left", nullptr, m_now.left(pool));
        m_action.deeds.clear();
        for (int points = 1; points <= m_now.left(pool) && points <= Spell::maxLevel; ++points) {
            m_action.deeds.append({Play::tr("Spend %n point(s)", nullptr, points), spent(m_now, pool, points)});
        }
    }

    void layOnHands()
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
        for (int points = 1; points <= left; points += points < step ? 1 : step) {
            m_action.deeds.append({Play::tr("Spend %n point(s)", nullptr, points), spent(m_now, pool, points)});
        }
    }

    void unarmedStrike()
    {
        const auto strike = std::ranges::find_if(
            m_now.sheet.attacks, [](const AttackLine &attack) { return attack.tags.contains("unarmed"_L1); });
        m_action.deeds.append({m_feature.name, paid()});
        if (strike != m_now.sheet.attacks.end()) {
            m_action.deeds.last().roll = attackRequest(m_now, *strike);
        }
    }

    void relentless()
    {
        m_action.time = ActionTime::Free;
        if (m_feature.id == "relentless-endurance"_L1) {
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
                  d20Request(m_now, m_feature.name, m_now.sheet.abilities[Ability::Constitution].save),
                  Gain::StayingUp,
                  firstDc + harder * m_now.state.relentlessSaves};
        ++deed.played.state.relentlessSaves;
        m_action.figures = Play::tr("DC %1").arg(deed.dc);
        m_action.deeds.append(deed);
    }

    const Situation &m_now;
    const FeatureLine &m_feature;
    bool m_doubled;
    PlayAction m_action;
};

} // namespace

std::optional<PlayAction> featureAction(const Situation &now, const FeatureLine &feature, bool afterCritical)
{
    return FeaturePlanner(now, feature, afterCritical).action();
}

} // namespace gamenight::character
