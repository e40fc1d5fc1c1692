#include "character/model/play/recoveries.h"

#include "character/model/play/play_rolls.h"
#include "character/model/play/rests.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

constexpr int highestRecoveredSlot = 5;

class RecoveryPlanner
{
public:
    using Plan = void (RecoveryPlanner::*)();

    RecoveryPlanner(const Situation &now, const FeatureLine &feature, PlayAction &action)
        : m_now(now)
        , m_feature(feature)
        , m_action(action)
    {
    }

    static Plan planOf(const QString &id)
    {
        static const QHash<QString, Plan> plans = {
            {u"arcane-recovery"_s, &RecoveryPlanner::slotsInRest},
            {u"natural-recovery"_s, &RecoveryPlanner::slotsInRest},
            {u"sorcerous-restoration"_s, &RecoveryPlanner::pointsInRest},
            {u"magical-cunning"_s, &RecoveryPlanner::pactSlots},
            {u"eldritch-master"_s, &RecoveryPlanner::pactSlots},
            {u"persistent-rage"_s, &RecoveryPlanner::rages},
            {u"uncanny-metabolism"_s, &RecoveryPlanner::focus},
            {u"font-of-magic"_s, &RecoveryPlanner::fontOfMagic},
            {u"font-of-inspiration"_s, &RecoveryPlanner::bardicInspiration},
            {u"wild-resurgence"_s, &RecoveryPlanner::wildResurgence},
            {u"archdruid"_s, &RecoveryPlanner::natureMagician},
            {u"boon-of-spell-recall"_s, &RecoveryPlanner::spellRecall},
        };
        return plans.value(id);
    }

private:
    [[nodiscard]] ResourceKey ownPool() const { return m_feature.spends.value_or(ResourceKey()); }

    [[nodiscard]] int missing(const ResourceKey &key) const
    {
        const Resource *resource = m_now.sheet.resource(key);
        return resource != nullptr ? std::max(0, resource->maximum - m_now.left(key)) : 0;
    }

    void give(Deed &deed, const ResourceKey &key, int count) const
    {
        regain(deed.played.state, key, count);
        deed.played.news.prepend(Play::tr("%1 +%2").arg(resourceName(m_now, key), QString::number(count)) + u'.');
    }

    void refill(const ResourceKey &key, int most)
    {
        Deed deed{m_feature.name, spent(m_now, ownPool())};
        if (const int count = std::min(most, missing(key)); count > 0) {
            give(deed, key, count);
            m_action.deeds.append(deed);
        }
    }

    void slotsInRest()
    {
        m_action.needsRest = true;
        m_action.asks = true;
        offerSlots({}, highestRecoveredSlot, m_feature.amount.value_or(0));
    }

    /// Offers each set of spent slots to which no other can be added.
    void offerSlots(const QList<int> &levels, int highest, int budget)
    {
        bool isFull = true;
        for (int level = std::min(budget, highestRecoveredSlot); level > 0; --level) {
            if (missing(ResourceKey::spellSlot(level)) > levels.count(level)) {
                isFull = false;
                if (level <= highest) {
                    offerSlots(levels + QList{level}, level, budget - level);
                }
            }
        }
        if (!isFull || levels.isEmpty()) {
            return;
        }
        Deed deed{{}, spent(m_now, ownPool())};
        QStringList written;
        for (int level = highestRecoveredSlot; level > 0; --level) {
            if (const auto count = static_cast<int>(levels.count(level)); count > 0) {
                give(deed, ResourceKey::spellSlot(level), count);
                written << Play::tr("%n slot(s) of level %1", nullptr, count).arg(level);
            }
        }
        deed.label = written.join(", "_L1);
        m_action.deeds.append(deed);
    }

    void pointsInRest()
    {
        m_action.needsRest = true;
        refill(m_now.poolOf("font-of-magic"_L1), m_feature.amount.value_or(0));
    }

    void pactSlots()
    {
        const int all = m_now.sheet.pactSlots ? m_now.sheet.pactSlots->count.value : 0;
        refill(ResourceKey::pactSlot(), m_now.feature("eldritch-master"_L1) != nullptr ? all : (all + 1) / 2);
    }

    void rages()
    {
        m_action.time = ActionTime::Free;
        refill(m_now.poolOf("rage"_L1), PlayState::maxAmount);
    }

    void focus()
    {
        Deed deed{m_feature.name, spent(m_now, ownPool()), std::nullopt, Gain::Healing};
        const ResourceKey points = m_now.poolOf("monks-focus"_L1);
        give(deed, points, missing(points));
        if (const FeatureLine *arts = m_now.feature("martial-arts"_L1)) {
            deed.roll = diceRequest(m_now, m_feature.name, arts->dice + signedText(m_feature.ownerLevel));
        }
        m_action.deeds.append(deed);
    }

    void fontOfMagic()
    {
        constexpr std::array prices{2, 3, 5, 6, 7};
        const ResourceKey points = ownPool();
        m_action.asks = true;
        for (int level = 1; const int price : prices) {
            // By the 2024 rules a slot also asks for a sorcerer level: 2, 3, 5, 7 or 9.
            if (m_now.left(points) >= price && (m_now.is2014() || m_feature.ownerLevel >= 2 * level - 1)) {
                Deed deed{Play::tr("Buy a slot of level %1 for %n point(s)", nullptr, price).arg(level),
                          spent(m_now, points, price)};
                give(deed, ResourceKey::spellSlot(level), 1);
                m_action.deeds.append(deed);
            }
            ++level;
        }
        for (auto [level, deed] : slotDeeds(m_now, 1)) {
            if (const int gained = std::min(level, missing(points)); gained > 0) {
                deed.label = Play::tr("Gain %n point(s): %1", nullptr, gained).arg(deed.label);
                give(deed, points, gained);
                m_action.deeds.append(deed);
            }
        }
    }

    void buyWithSlot(const ResourceKey &key)
    {
        for (auto [level, deed] : slotDeeds(m_now, 1)) {
            deed.label = Play::tr("%1 +%2").arg(resourceName(m_now, key), u"1"_s) + u'\t' + deed.label;
            give(deed, key, 1);
            m_action.deeds.append(deed);
        }
    }

    /// Once a day.
    void sellShapes(int count, int slotLevel)
    {
        if (m_now.left(ownPool()) >= count && !m_now.state.usedToday.contains(m_feature.id)) {
            Deed deed{Play::tr("Buy a slot of level %1 for %n use(s)", nullptr, count).arg(slotLevel),
                      spent(m_now, ownPool(), count)};
            give(deed, ResourceKey::spellSlot(slotLevel), 1);
            deed.played.state.usedToday << m_feature.id;
            m_action.deeds.append(deed);
        }
    }

    void bardicInspiration()
    {
        m_action.asks = true;
        if (missing(ownPool()) > 0) {
            buyWithSlot(ownPool());
        }
    }

    void wildResurgence()
    {
        m_action.asks = true;
        sellShapes(1, 1);
        if (m_now.left(ownPool()) == 0) {
            buyWithSlot(ownPool());
        }
    }

    void natureMagician()
    {
        m_action.asks = true;
        for (int count = 1; 2 * count <= Spell::maxLevel; ++count) {
            sellShapes(count, 2 * count);
        }
    }

    void spellRecall()
    {
        constexpr int sides = 4;
        m_action.asks = true;
        for (int level = 1; level <= sides; ++level) {
            if (missing(ResourceKey::spellSlot(level)) > 0) {
                Deed deed{Play::tr("After a slot of level %1").arg(level),
                          {m_now.state},
                          diceRequest(m_now, m_feature.name, u"1d4"_s)};
                deed.roll->kind = RollKind::SpellRecall;
                deed.roll->target = level;
                m_action.deeds.append(deed);
            }
        }
    }

    const Situation &m_now;
    const FeatureLine &m_feature;
    PlayAction &m_action;
};

} // namespace

bool isRecovery(const FeatureLine &feature)
{
    // Under some of these names the other edition has a feature that works by itself, and has no uses.
    return (feature.spends || feature.id == "boon-of-spell-recall"_L1) &&
           RecoveryPlanner::planOf(feature.id) != nullptr;
}

void planRecovery(const Situation &now, const FeatureLine &feature, PlayAction &action)
{
    RecoveryPlanner planner(now, feature, action);
    (planner.*RecoveryPlanner::planOf(feature.id))();
    if (action.deeds.isEmpty()) {
        throw Error(Play::tr("There is nothing that it could give back now."));
    }
}

} // namespace gamenight::character
