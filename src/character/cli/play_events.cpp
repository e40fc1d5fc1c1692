#include "character/cli/play_events.h"

#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/play_json.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonArray>

#include <algorithm>

namespace gamenight::character {
namespace {

/// An event, and what follows its equals sign.
struct EventCall
{
    const Situation &now;
    QString value;
    Random &random;

    [[nodiscard]] int number(qsizetype part = 0) const
    {
        bool isNumber = false;
        const int found = value.split(u':').value(part).toInt(&isNumber);
        if (!isNumber) {
            throw Error(Play::tr("A whole number is expected."));
        }
        return found;
    }
};

struct EventKind
{
    /// As it is written, with a word for each value.
    QLatin1StringView form;
    Played (*play)(const EventCall &);
};

Played spendSlot(const EventCall &call)
{
    if (call.number() < 1 || call.number() > Spell::maxLevel) {
        throw Error(Play::tr("A slot has a level from 1 to 9."));
    }
    return spent(call.now, ResourceKey::spellSlot(call.number()));
}

Played spendUse(const EventCall &call)
{
    QList<Resource> named = call.now.sheet.resources;
    named.removeIf([&](const Resource &resource) { return resource.id.isEmpty() || resource.id != call.value; });
    if (named.isEmpty()) {
        throw Error(Play::tr("This character has no uses of “%1”.").arg(call.value));
    }
    // Two classes may each have a pool of that name.
    const auto withSome = std::ranges::find_if(named, [&](const Resource &one) { return call.now.left(one.key) > 0; });
    return spent(call.now, (withSome != named.end() ? *withSome : named.first()).key);
}

Played saveFromDeath(const EventCall &call)
{
    constexpr int sides = 20;
    const int face = call.number();
    return deathSaved(call.now, face, std::clamp(face, 0, sides) + call.now.sheet.deathSave.value);
}

constexpr auto eventKinds = std::to_array<EventKind>({
    {"damage=N"_L1, [](const EventCall &call) { return damaged(call.now, {call.number()}); }},
    {"resisted=N"_L1, [](const EventCall &call) { return damaged(call.now, {call.number(), true}); }},
    {"critical=N"_L1, [](const EventCall &call) { return damaged(call.now, {call.number(), false, true}); }},
    {"heal=N"_L1, [](const EventCall &call) { return healed(call.now, call.number()); }},
    {"temp=N"_L1, [](const EventCall &call) { return givenTemporary(call.now, call.number()); }},
    {"death-save=FACE"_L1, saveFromDeath},
    {"stable"_L1, [](const EventCall &call) { return stabilised(call.now); }},
    {"revive"_L1, [](const EventCall &call) { return revived(call.now); }},
    {"slot=LEVEL"_L1, spendSlot},
    {"pact"_L1, [](const EventCall &call) { return spent(call.now, ResourceKey::pactSlot()); }},
    {"use=ID"_L1, spendUse},
    {"hit-die=SIDES:FACE"_L1,
     [](const EventCall &call) { return hitDieSpent(call.now, call.number(), call.number(1)); }},
    {"on=ID"_L1, [](const EventCall &call) { return switched(call.now, call.value, true); }},
    {"off=ID"_L1, [](const EventCall &call) { return switched(call.now, call.value, false); }},
    {"exhaustion=LEVEL"_L1, [](const EventCall &call) { return exhausted(call.now, call.number()); }},
    {"next-turn"_L1, [](const EventCall &call) { return nextTurn(call.now); }},
    {"short-rest"_L1, [](const EventCall &call) { return shortRested(call.now); }},
    {"long-rest"_L1, [](const EventCall &call) { return longRested(call.now, call.random); }},
});

Played playedKind(const EventKind &kind, const QString &event, const EventCall &call)
{
    const QString form = kind.form;
    if (form.count(u'=') != event.count(u'=') || form.count(u':') != event.count(u':')) {
        throw Error(Play::tr("It is written %1.").arg(form));
    }
    const bool spends = kind.play == spendSlot || kind.play == spendUse || form == "pact"_L1;
    if (spends && !call.now.isUp()) {
        throw Error(Play::tr("%1: no actions.").arg(call.now.cannotAct));
    }
    return kind.play(call);
}

} // namespace

Played playedEvent(const Situation &now, const QString &event, Random &random)
{
    QStringList forms;
    for (const EventKind &kind : eventKinds) {
        forms << kind.form;
        if (forms.last().section(u'=', 0, 0) != event.section(u'=', 0, 0)) {
            continue;
        }
        try {
            return playedKind(kind, event, {now, event.section(u'=', 1), random});
        } catch (const Error &error) {
            throw Error(Play::tr("“%1” is refused, and nothing was changed. %2").arg(event, error.message()));
        }
    }
    throw Error(Play::tr("There is no event “%1”. The events are: %2.").arg(event, forms.join(", "_L1)));
}

QJsonObject situationToJson(const Situation &now)
{
    QJsonArray slotsLeft;
    for (int level = 1; level <= Spell::maxLevel; ++level) {
        slotsLeft << now.left(ResourceKey::spellSlot(level));
    }
    QJsonObject hitDice;
    QJsonObject uses;
    for (const Resource &resource : now.sheet.resources) {
        if (resource.key.kind() == ResourceKey::Kind::HitDie) {
            hitDice.insert(QString::number(resource.key.number()), now.left(resource.key));
        } else if (!resource.id.isEmpty()) {
            uses.insert(resource.id, uses.value(resource.id).toInt() + now.left(resource.key));
        }
    }
    QJsonArray on;
    for (const Influence &influence : now.influences) {
        on << influence.id;
    }
    const PlayState &state = now.state;
    return {
        {u"hit_points"_s, now.hitPoints()},
        {u"temporary_hit_points"_s, state.temporary},
        {u"state"_s, vitalityId(state.vitality)},
        {u"death_saves"_s, QJsonObject{{u"successes"_s, state.deathSuccesses}, {u"failures"_s, state.deathFailures}}},
        {u"slots_left"_s, slotsLeft},
        {u"pact_slots_left"_s, now.left(ResourceKey::pactSlot())},
        {u"hit_dice_left"_s, hitDice},
        {u"uses_left"_s, uses},
        {u"on"_s, on},
        {u"exhaustion"_s, state.exhaustion},
        {u"concentration"_s, now.concentration().isEmpty() ? QJsonValue() : QJsonValue(state.concentration)},
        {u"inspiration"_s, state.inspiration},
        {u"experience"_s, state.experience}};
}

QString situationText(const Situation &now)
{
    if (now.state == PlayState()) {
        return {};
    }
    QStringList lines = {Play::tr("Now: %1 of %2 hit points.").arg(now.hitPoints()).arg(now.sheet.hitPoints.value)};
    if (now.state.temporary > 0) {
        lines << Play::tr("%n temporary hit point(s).", nullptr, now.state.temporary);
    }
    // In the order of Vitality.
    lines << QStringList{{},
                         Play::tr("Down and dying."),
                         Play::tr("Stable: 1 hit point comes back after 1d4 hours."),
                         Play::tr("Dead.")}
                 .at(static_cast<int>(now.state.vitality));
    for (const Resource &resource : now.sheet.resources) {
        if (const int left = now.left(resource.key); left != resource.maximum) {
            lines << Play::tr("%1: %n left.", nullptr, left).arg(resourceName(now, resource.key));
        }
    }
    for (const Influence &influence : now.influences) {
        lines << Play::tr("%1: %2.").arg(influence.name, influence.summary);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace gamenight::character
