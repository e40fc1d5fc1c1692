#include "character/model/play/feature_planner.h"
#include "character/model/play/influences.h"
#include "character/model/play/metamagic.h"
#include "character/model/play/recoveries.h"
#include "character/model/play/rests.h"
#include "character/model/play/second_chances.h"
#include "character/model/play/turns.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

std::optional<int> borrowedDc(const Situation &now, const FeatureLine &feature)
{
    static const QHash<QString, Ability> byCasting = {
        {u"turn-undead"_s, Ability::Wisdom},   {u"divine-spark"_s, Ability::Wisdom},
        {u"lands-aid"_s, Ability::Wisdom},     {u"turn-the-unholy"_s, Ability::Charisma},
        {u"abjure-foes"_s, Ability::Charisma}, {u"draconic-presence"_s, Ability::Charisma}};
    if (byCasting.contains(feature.id) || (feature.id == "hurl-through-hell"_L1 && !now.is2014())) {
        const auto casting =
            std::ranges::find(now.sheet.castings, byCasting.value(feature.id, Ability::Charisma), &Casting::ability);
        return casting != now.sheet.castings.end() ? std::optional(casting->saveDc.value) : std::nullopt;
    }
    const FeatureLine *ki = now.feature(now.is2014() ? "ki"_L1 : "monks-focus"_L1);
    const bool byKi = feature.id == "stunning-strike"_L1 || feature.id == "quivering-palm"_L1;
    return byKi && ki != nullptr ? ki->saveDc : std::nullopt;
}

QString borrowedDice(const Situation &now, const FeatureLine &feature)
{
    const FeatureLine *bardic = now.feature("bardic-inspiration"_L1);
    if (bardic != nullptr && feature.spends && feature.spends == bardic->spends && feature.time != ActionTime::None) {
        return bardic->dice;
    }
    if (const FeatureLine *sear = now.feature("sear-undead"_L1); sear != nullptr && feature.id == "turn-undead"_L1) {
        return u"%1d8"_s.arg(sear->amount.value_or(1));
    }
    if (feature.id == "divine-intervention"_L1 && now.is2014() && feature.ownerLevel < maxLevel) {
        return u"1d100<=%1"_s.arg(feature.ownerLevel);
    }
    return feature.id == "foe-slayer"_L1 && now.is2014() ? QString::number(now.modifier(Ability::Wisdom)) : QString();
}

} // namespace

FeatureLine asPlayed(const Situation &now, FeatureLine feature)
{
    // Each takes no action, and spends what the feature beside it does. Some of the names mean another thing in the
    // other edition.
    static const QHash<QString, QLatin1StringView> of2014 = {{u"diamond-soul"_s, "ki"_L1},
                                                             {u"elemental-affinity"_s, "font-of-magic"_L1}};
    static const QHash<QString, QLatin1StringView> of2024 = {{u"disciplined-survivor"_s, "monks-focus"_L1},
                                                             {u"font-of-inspiration"_s, "bardic-inspiration"_L1},
                                                             {u"wild-resurgence"_s, "wild-shape"_L1},
                                                             {u"archdruid"_s, "wild-shape"_L1},
                                                             {u"vex"_s, {}},
                                                             {u"studied-attacks"_s, {}},
                                                             {u"brutal-strike"_s, {}},
                                                             {u"boon-of-combat-prowess"_s, {}},
                                                             {u"boon-of-spell-recall"_s, {}},
                                                             {u"boon-of-the-night-spirit"_s, {}}};
    if (feature.dice.isEmpty()) {
        feature.dice = borrowedDice(now, feature);
    }
    if (!feature.saveDc) {
        feature.saveDc = borrowedDc(now, feature);
    }
    if (const auto &declared = now.is2014() ? of2014 : of2024; declared.contains(feature.id)) {
        feature.time = ActionTime::Free;
        if (const FeatureLine *owner = now.feature(declared.value(feature.id))) {
            feature.spends = owner->spends;
        }
    }
    return feature;
}

FeaturePlanner::FeaturePlanner(const Situation &now, const FeatureLine &feature, const Recent &recent)
    : m_now(now)
    , m_feature(asPlayed(now, feature))
    , m_recent(recent)
    , m_doubled(recent.critical && m_feature.time == ActionTime::OnHit)
    , m_action{
          .id = "feature."_L1 + feature.id, .name = feature.name, .time = m_feature.time, .summary = feature.summary}
{
}

std::optional<PlayAction> FeaturePlanner::action()
{
    const Plan own = plan();
    if (own == nullptr) {
        return std::nullopt;
    }
    m_action.figures = figures();
    try {
        (this->*own)();
    } catch (const Error &error) {
        m_action.obstacle = error.message();
    }
    offerSecondChance();
    keepToOnceATurn();
    return m_action;
}

QString FeaturePlanner::figures() const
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

Played FeaturePlanner::paid() const
{
    return m_feature.spends ? spent(m_now, *m_feature.spends, m_feature.cost) : Played{m_now.state};
}

QList<Deed> FeaturePlanner::payments()
{
    const QString &id = m_feature.id;
    const bool recent = !m_now.is2014();
    QList<Deed> others;
    const auto fromPool = [&](bool applies, QLatin1StringView owner, int count) {
        if (const ResourceKey pool = m_now.poolOf(owner); applies && m_now.left(pool) >= count) {
            others.append(
                {Play::tr("Pay with %1: %2").arg(resourceName(m_now, pool)).arg(count), spent(m_now, pool, count)});
        }
    };
    const auto fromSlots = [&](bool applies, int lowestLevel) {
        for (const auto &payment : applies ? slotDeeds(m_now, lowestLevel) : QList<std::pair<int, Deed>>()) {
            others << payment.second;
        }
    };
    fromPool(recent && id == "intimidating-presence"_L1, "rage"_L1, 1);
    fromPool(recent && id == "dragon-wings"_L1, "font-of-magic"_L1, 3);
    fromPool(id == "innate-sorcery"_L1 && m_now.has("sorcery-incarnate"_L1), "font-of-magic"_L1, 2);
    fromSlots(recent && (id == "holy-nimbus"_L1 || id == "hurl-through-hell"_L1), 5);
    fromSlots(id == "wild-companion"_L1 || id == "primeval-awareness"_L1, 1);
    if (id == "primeval-awareness"_L1 && others.isEmpty()) {
        throw Error(Play::tr("No slot of level %1 or higher is left.").arg(1));
    }
    m_action.asks = !others.isEmpty() && (!m_feature.spends || m_now.left(*m_feature.spends) < m_feature.cost);
    if (!m_action.asks) {
        others.prepend({m_feature.name, paid()});
    }
    return others;
}

PlayRoll FeaturePlanner::rollOf(const QString &expression) const
{
    PlayRoll request = m_doubled
                           ? diceRequest(m_now, Play::tr("%1 (critical)").arg(m_feature.name), doubledDice(expression))
                           : diceRequest(m_now, m_feature.name, expression);
    if (m_feature.saveDc) {
        request.reasons = Play::tr("Save DC %1.").arg(*m_feature.saveDc);
    }
    return request;
}

Deed FeaturePlanner::rolled(Deed deed) const
{
    // A bard's die is rolled by the ally who is given it.
    if (m_feature.dice.isEmpty() || m_feature.id == "bardic-inspiration"_L1) {
        if (m_feature.saveDc) {
            deed.played.news.prepend(Play::tr("Save DC %1.").arg(*m_feature.saveDc));
        }
        deed.played.news.prepend(m_feature.summary);
        return deed;
    }
    deed.roll = rollOf(m_feature.dice);
    if (m_feature.diceKind == "temporary"_L1) {
        deed.gain = Gain::Temporary;
    } else if (m_feature.diceKind == "healing"_L1) {
        const bool isOwn = m_feature.id == "second-wind"_L1 || m_feature.id == "wholeness-of-body"_L1;
        deed.gain = isOwn ? Gain::Healing : Gain::HealingToGive;
    }
    return deed;
}

bool FeaturePlanner::offerEnd()
{
    m_action.isOn = std::ranges::count(m_now.influences, m_feature.id, &Influence::id) > 0;
    if (m_action.isOn) {
        m_action.figures =
            altersSpells(m_feature.id) ? Play::tr("Ready: now cast a spell") : Play::tr("On: click to end");
        m_action.deeds.append({Play::tr("End"), switched(m_now, m_feature.id, false)});
    }
    return m_action.isOn;
}

void FeaturePlanner::offerSecondChance()
{
    if (!m_recent.roll) {
        return;
    }
    if (mayBeRefunded(m_now, m_feature, *m_recent.roll) && m_feature.spends) {
        m_action.obstacle.clear();
        m_action.figures = Play::tr("Still failed? Take it back");
        m_action.deeds = {{m_action.figures, spent(m_now, *m_feature.spends, -m_feature.cost)}};
        return;
    }
    const auto pay = [this](const Situation &before) {
        return m_feature.spends ? spent(before, *m_feature.spends, m_feature.cost) : Played{before.state};
    };
    if (const auto deed =
            m_action.obstacle.isEmpty() ? secondChance(m_now, m_feature, *m_recent.roll, pay) : std::nullopt) {
        m_action.deeds.first().label = Play::tr("For a roll of your own dice");
        m_action.deeds.prepend(*deed);
        m_action.needsNoAction = m_feature.time == ActionTime::Free;
        m_action.isAltered = true;
    }
}

void FeaturePlanner::keepToOnceATurn()
{
    const QString id = m_feature.id == "cunning-strike"_L1 ? u"sneak-attack"_s : m_feature.id;
    // One that is readied is used by its roll.
    if (id != "brutal-strike"_L1) {
        for (Deed &deed : m_action.deeds) {
            markUsed(m_now, deed.played.state, id);
        }
    }
    if (m_now.state.usedThisTurn.contains(id) && !m_action.isOn) {
        m_action.figures = Play::tr("Used this turn");
        m_action.obstacle = Play::tr("Once a turn: “Next turn” gives it back.");
        if (m_action.deeds.size() == 1) {
            m_action.deeds.first().label = Play::tr("On another creature’s turn");
        }
    }
}

void FeaturePlanner::usual()
{
    if (isRecovery(m_feature)) {
        planRecovery(m_now, m_feature, m_action);
        return;
    }
    const bool isSwitch = influenceKind(m_feature.id) == InfluenceKind::Feature;
    if (isSwitch && offerEnd()) {
        return;
    }
    if (altersSpells(m_feature.id)) {
        m_action.deeds = waysToReady(m_now, m_feature);
        m_action.asks = m_action.deeds.size() > 1;
        return;
    }
    const auto switchOn = [this](const Situation &next) { return switched(next, m_feature.id, true); };
    for (const Deed &payment : payments()) {
        m_action.deeds.append(isSwitch ? Deed{payment.label, followed(m_now, payment.played, switchOn)}
                                       : rolled(payment));
    }
}

std::optional<PlayAction> featureAction(const Situation &now, const FeatureLine &feature, const Recent &recent)
{
    return FeaturePlanner(now, feature, recent).action();
}

} // namespace gamenight::character
