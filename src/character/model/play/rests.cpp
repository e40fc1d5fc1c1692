#include "character/model/play/rests.h"

#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/turns.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "dice/model/notation/parser.h"
#include "dice/model/roller.h"

#include <algorithm>

namespace gamenight::character {
namespace {

class Resting
{
public:
    Resting(const Situation &now, Rest rest)
        : m_now(now)
        , m_played{now.state}
    {
        if (const QString obstacle = restObstacle(now, rest); !obstacle.isEmpty()) {
            throw Error(obstacle);
        }
        state().relentlessSaves = 0;
        state().concentrationSaves.clear();
        state().usedThisTurn.clear();
        state().ward = 0;
        state().bardicDie = 0;
    }

    PlayState &state() { return m_played.state; }
    Played &played() { return m_played; }

    void note(const QString &name, int count)
    {
        if (count > 0) {
            //: What a rest gave back, and how much: "Rage +2".
            m_back << Play::tr("%1 +%2").arg(name, QString::number(count));
        }
    }

    /// Returns how many came back.
    int restore(const Resource &resource, int most)
    {
        const int count = std::clamp(most, 0, std::max(0, resource.maximum - m_now.left(resource.key)));
        if (count > 0) {
            // More may be spent than a maximum that has since shrunk.
            state().spent.remove(resource.key.spelling());
            regain(state(), resource.key, m_now.left(resource.key) + count - resource.maximum);
            note(resourceName(m_now, resource.key), count);
        }
        return count;
    }

    void easeExhaustion()
    {
        if (state().exhaustion > 0) {
            const Played eased = exhausted(m_now, state().exhaustion - 1);
            state().exhaustion = eased.state.exhaustion;
            state().damage = eased.state.damage;
            m_played.news << eased.news;
        }
    }

    /// Ends what runs out meanwhile, and every feature that is switched on.
    void passTime(int turns)
    {
        passTurns(m_now, m_played, turns);
        for (const QString &id : QStringList(state().influences)) {
            if (influenceKind(id) == InfluenceKind::Feature || (id == influenceId::prone && m_now.isUp())) {
                switchOff(m_now, m_played, id);
            }
        }
    }

    [[nodiscard]] Played finish(const QString &heading)
    {
        m_played.news.prepend(m_back.isEmpty() ? Play::tr("Nothing came back.")
                                               : Play::tr("Back: %1.").arg(m_back.join(", "_L1)));
        m_played.news.prepend(heading);
        return m_played;
    }

private:
    const Situation &m_now;
    Played m_played;
    QStringList m_back;
};

int rechargeOf(const Resource &resource, Random &random)
{
    if (resource.rechargeDice.isEmpty()) {
        return resource.maximum;
    }
    const qint64 rolled = dice::rollDice(dice::parseTable(resource.rechargeDice), random).total.front();
    return static_cast<int>(std::min<qint64>(rolled, resource.maximum));
}

} // namespace

Played spent(const Situation &now, const ResourceKey &key, int count)
{
    const QString name = resourceName(now, key);
    const int left = now.left(key);
    if (left < count) {
        throw Error(left == 0 ? Play::tr("%1: none left.").arg(name)
                              : Play::tr("%1: only %n left.", nullptr, left).arg(name));
    }
    Played played{now.state, {Play::tr("%1: %n left.", nullptr, left - count).arg(name)}};
    const Resource *resource = now.sheet.resource(key);
    played.state.spent.remove(key.spelling());
    regain(played.state, key, left - count - (resource != nullptr ? resource->maximum : 0));
    return played;
}

void regain(PlayState &state, const ResourceKey &key, int count)
{
    state.spent[key.spelling()] -= count;
    if (state.spent.value(key.spelling()) == 0) {
        state.spent.remove(key.spelling());
    }
}

QString resourceName(const Situation &now, const ResourceKey &key)
{
    switch (key.kind()) {
    case ResourceKey::Kind::SpellSlot:
        return Play::tr("Level %1 slots").arg(key.number());
    case ResourceKey::Kind::PactSlot:
        return now.sheet.pactSlots ? Play::tr("Pact slots (level %1)").arg(now.sheet.pactSlots->level)
                                   : Play::tr("Pact slots");
    case ResourceKey::Kind::HitDie:
        return Play::tr("Hit dice (d%1)").arg(key.number());
    default:
        const Resource *resource = now.sheet.resource(key);
        return resource != nullptr ? resource->name : key.spelling();
    }
}

int hitDieBonus(const Situation &now)
{
    return now.sheet.abilities[Ability::Constitution].modifier.value;
}

Played hitDieSpent(const Situation &now, int sides, int face)
{
    if (const QString obstacle = restObstacle(now, Rest::Short); !obstacle.isEmpty()) {
        throw Error(obstacle);
    }
    const Played paid = spent(now, ResourceKey::hitDie(sides));
    if (face < 1 || face > sides) {
        throw Error(Play::tr("A d%1 has no face %2.").arg(sides).arg(face));
    }
    const int times = now.uses("periapt-of-wound-closure"_L1) ? 2 : 1;
    Played played = healed(now, times * std::max(now.is2014() ? 0 : 1, face + hitDieBonus(now)));
    played.state.spent = paid.state.spent;
    return played;
}

QString restObstacle(const Situation &now, Rest rest)
{
    if (now.isUp() || (now.state.vitality == Vitality::Stable && rest == Rest::Short && now.is2014())) {
        return {};
    }
    return now.state.vitality == Vitality::Dead ? Play::tr("This character is dead.")
                                                : Play::tr("It takes at least 1 hit point to rest.");
}

Played shortRested(const Situation &now)
{
    Resting rest(now, Rest::Short);
    for (const Resource &resource : now.sheet.resources) {
        rest.restore(resource, resource.shortRestGives);
    }
    rest.passTime(turnsPerHour);
    if (!now.is2014() && now.feature("tireless"_L1) != nullptr) {
        rest.easeExhaustion();
    }
    return rest.finish(Play::tr("Short rest."));
}

Played longRested(const Situation &now, Random &random)
{
    Resting rest(now, Rest::Long);
    PlayState &state = rest.state();
    // Sleep ends concentration, and no other spell that is switched on outlasts a night.
    endConcentration(now, rest.played());
    rest.passTime(turnsPerDay);
    state.usedToday.clear();
    rest.easeExhaustion();
    constexpr int halvingExhaustion = 4;
    const bool halved = now.is2014() && state.exhaustion >= halvingExhaustion;
    rest.note(Play::tr("Hit points"), (halved ? now.sheet.hitPoints.value : now.fullHitPoints) - now.hitPoints());
    state.damage = 0;
    state.temporary = 0;

    // The largest hit dice are listed first, and so come back first.
    int hitDice = now.is2014() ? std::max(1, now.sheet.level / 2) : now.sheet.level;
    for (const Resource &resource : now.sheet.resources) {
        if (resource.key.kind() == ResourceKey::Kind::HitDie) {
            hitDice -= rest.restore(resource, hitDice);
        } else if (resource.rest != Rest::Never && now.left(resource.key) < resource.maximum) {
            rest.restore(resource, rechargeOf(resource, random));
        }
    }
    state.spent.removeIf([](QMap<QString, int>::iterator entry) { return entry.value() < 0; });
    collapse(now, rest.played());
    if (now.feature("resourceful"_L1) != nullptr && !std::exchange(state.inspiration, true)) {
        rest.note(Play::tr("Inspiration"), 1);
    }
    return rest.finish(Play::tr("Long rest."));
}

} // namespace gamenight::character
