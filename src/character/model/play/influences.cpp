#include "character/model/play/influences.h"

#include "character/model/play/influence_table.h"
#include "character/model/rolls.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QCollator>

#include <algorithm>

namespace gamenight::character {
namespace {

/// Nothing for a feature that the character has not, or a spell that its rules have not.
std::optional<Influence> influenceOf(const InfluenceRule &rule, const Situation &now)
{
    const QLatin1StringView id(rule.id);
    QString summary = Play::tr(rule.summary);
    if (rule.name != nullptr) {
        return Influence{id, Play::tr(rule.name), summary,
                         rule.kind == InfluenceKind::Condition && id != "invisible"_L1};
    }
    if (rule.kind != InfluenceKind::Feature) {
        return now.rules.findSpell(id) != nullptr
                   ? std::optional(Influence{id, now.spellName(id), summary, id == "bane"_L1})
                   : std::nullopt;
    }
    const FeatureLine *feature = now.feature(id);
    if (feature == nullptr) {
        return std::nullopt;
    }
    return Influence{id, feature->name, summary.replace("%1"_L1, QString::number(feature->amount.value_or(0)))};
}

void applyForm(Situation &now)
{
    const FeatureLine *feature = now.feature(influenceId::wildShape);
    if (now.state.form.isEmpty() || feature == nullptr || !now.isUp()) {
        return;
    }
    const QList<Beast> &beasts = openBeasts(now.rules.edition(), now.rules.locale());
    const auto beast = std::ranges::find(beasts, now.state.form, &Beast::id);
    if (beast == beasts.end()) {
        return;
    }
    if (now.feature("beast-spells"_L1) == nullptr) {
        now.cannotCast = feature->name;
    }
    now.influences.append({influenceId::wildShape, beast->name, beast->lines(now.rules.locale()).join(u'\n')});
    Shaper(now, beast->name).becomeBeast(*beast);
}

bool isInForce(const InfluenceRule &rule, const Situation &now)
{
    const QLatin1StringView id(rule.id);
    if (!now.isUp() && (id == influenceId::unconscious || rule.kind == InfluenceKind::Feature)) {
        return (id == influenceId::unconscious && now.state.vitality != Vitality::Dead) ||
               (id == "inspiration"_L1 && now.state.influences.contains(id));
    }
    const bool suspended = (id == "charmed"_L1 || id == "frightened"_L1) && now.isOn(influenceId::rage) &&
                           now.feature("mindless-rage"_L1) != nullptr;
    return now.state.influences.contains(id) && !suspended;
}

void leaveForm(const Situation &now, Played &played)
{
    if (!std::exchange(played.state.form, {}).isEmpty() && now.form) {
        played.news << Play::tr("You are back in your own shape.");
    }
    played.state.formDamage = 0;
}

void switchOn(const Situation &now, const InfluenceRule &rule, const Influence &influence, Played &played)
{
    if (now.sheet.immunityIds.contains(influence.id)) {
        throw Error(Play::tr("This character is immune to that: %1.").arg(influence.name));
    }
    if (influence.id == influenceId::rage) {
        if (now.wearsHeavyArmor) {
            throw Error(Play::tr("Not in heavy armour."));
        }
        endConcentration(now, played);
    }
    if (influence.id == "brutal-strike"_L1 && !now.isOn("reckless-attack"_L1)) {
        throw Error(Play::tr("Only with a reckless attack."));
    }
    if (influence.id == "frenzy"_L1 && !now.isOn(influenceId::rage)) {
        throw Error(Play::tr("Only in a rage."));
    }
    played.state.influences.append(influence.id);
    if (influence.id == influenceId::unconscious && !played.state.influences.contains(influenceId::prone)) {
        played.state.influences.append(influenceId::prone);
    }
    //: A condition or a feature, and what it does: "Poisoned: disadvantage on checks and attacks."
    played.news.prepend(Play::tr("%1: %2.").arg(influence.name, influence.summary));
    if (rule.kind != InfluenceKind::Condition) {
        return;
    }
    Situation trial = now;
    trial.cannotAct.clear();
    Shaper by(trial, influence.name);
    rule.apply(by);
    if (influence.id == influenceId::unconscious || (!trial.cannotAct.isEmpty() && !now.is2014())) {
        collapse(now, played);
    } else if (!trial.cannotAct.isEmpty()) {
        endConcentration(now, played);
    }
}

} // namespace

std::optional<InfluenceKind> influenceKind(const QString &id)
{
    const InfluenceRule *rule = influenceRule(id);
    return rule != nullptr ? std::optional(rule->kind) : std::nullopt;
}

QList<Influence> influencesOfKind(InfluenceKind kind, const Situation &now)
{
    QList<Influence> found;
    for (const InfluenceRule &rule : influenceRules()) {
        if (const auto influence = rule.kind == kind ? influenceOf(rule, now) : std::nullopt) {
            found.append(*influence);
        }
    }
    std::ranges::sort(found, QCollator(now.rules.locale()), &Influence::name);
    return found;
}

void applyInfluences(Situation &now)
{
    const auto perceptionEdge = [&now] {
        const SkillLine *perception = now.sheet.skill(u"perception"_s);
        Number bonus = perception != nullptr ? perception->bonus : Number();
        // Primal Knowledge helps only a check that is made.
        if (const FeatureLine *rage = now.feature(influenceId::rage)) {
            bonus.advantages.removeAll(rage->name);
        }
        return edgeOf(bonus);
    };
    const int usualEdge = perceptionEdge();
    applyForm(now);
    for (const InfluenceRule &rule : influenceRules()) {
        if (const auto influence = isInForce(rule, now) ? influenceOf(rule, now) : std::nullopt) {
            const FeatureLine *feature = now.feature(QLatin1StringView(rule.id));
            Shaper by(now, influence->name, feature != nullptr ? feature->amount.value_or(0) : 0, influence->id);
            rule.apply(by);
            now.influences.append(*influence);
        }
    }
    applyExhaustion(now);
    if (now.state.extended && !now.is2014()) {
        now.sheet.concentrationSave.advantages << now.rules.nameOf(EntryKind::Option, u"extended-spell"_s);
    }
    if (const int ward = now.state.ward; ward > 0) {
        now.influences.append(
            {influenceId::ward, Play::tr("Blow softened"), Play::tr("%1 off the next damage").arg(ward)});
    }
    if (now.state.vitality == Vitality::Dead) {
        now.cannotAct = Play::tr("Dead");
    }
    constexpr int passiveEdge = 5;
    Shaper(now, Play::tr("Disadvantage"))
        .plus(passiveEdge * (perceptionEdge() - usualEdge))(now.sheet.passivePerception);
}

Played switched(const Situation &now, const QString &id, bool on)
{
    Played played{now.state};
    if (id == influenceId::wildShape && !on) {
        leaveForm(now, played);
        return played;
    }
    if (id == influenceId::ward && !on) {
        played.state.ward = 0;
        return played;
    }
    const InfluenceRule *rule = influenceRule(id);
    const auto influence = rule != nullptr ? influenceOf(*rule, now) : std::nullopt;
    if (!influence) {
        throw Error(Play::tr("This character has no condition or switch called “%1”.").arg(id));
    }
    if (on == now.state.influences.contains(id)) {
        return played;
    }
    if (on) {
        switchOn(now, *rule, *influence, played);
    } else if (id == now.state.concentration && rule->kind == InfluenceKind::OwnSpell) {
        endConcentration(now, played);
    } else {
        switchOff(now, played, id);
    }
    return played;
}

Played inspired(const Situation &now, bool held)
{
    Played played{now.state};
    played.state.inspiration = held;
    return played;
}

Played givenBardicDie(const Situation &now, int sides)
{
    Played played{now.state, {Play::tr("You hold a d%1. After a d20 is rolled, its tile adds it.").arg(sides)}};
    played.state.bardicDie = sides;
    return played;
}

void useUp(PlayState &state, const QString &id)
{
    state.influences.removeAll(id);
    if (id != state.concentration) {
        state.turnsLeft.remove(id);
    }
    if (id == "transmuted-spell"_L1) {
        state.transmutedTo.clear();
    }
}

void switchOff(const Situation &now, Played &played, const QString &id)
{
    if (!played.state.influences.contains(id)) {
        return;
    }
    useUp(played.state, id);
    const InfluenceRule *rule = influenceRule(id);
    if (const auto influence = rule != nullptr ? influenceOf(*rule, now) : std::nullopt) {
        played.news << Play::tr("Over: %1.").arg(influence->name);
    }
    if (id == influenceId::rage && played.state.influences.removeAll("frenzy"_L1) > 0) {
        const Played worse =
            exhausted(now.with(played.state), std::min(played.state.exhaustion + 1, PlayState::deadlyExhaustion));
        played = {worse.state, played.news + worse.news};
    }
}

void endConcentration(const Situation &now, Played &played)
{
    const QString spell = std::exchange(played.state.concentration, {});
    played.state.concentrationSaves.clear();
    played.state.extended = false;
    if (!spell.isEmpty()) {
        useUp(played.state, spell);
        played.news << Play::tr("Over: %1.").arg(now.spellName(spell));
    }
}

void collapse(const Situation &now, Played &played)
{
    endConcentration(now, played);
    leaveForm(now, played);
    // The rage first, since it takes its frenzy with it.
    switchOff(now, played, influenceId::rage);
    for (const QString &id : QStringList(played.state.influences)) {
        if (influenceKind(id) == InfluenceKind::Feature) {
            useUp(played.state, id);
        }
    }
    played.state.ward = 0;
}

} // namespace gamenight::character
