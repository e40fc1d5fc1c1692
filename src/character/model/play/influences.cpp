#include "character/model/play/influences.h"

#include "character/model/play/influence_table.h"
#include "character/model/rolls.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QCollator>

#include <algorithm>

namespace gamenight::character {
namespace {

const InfluenceRule *influenceRule(const QString &id)
{
    const auto rules = influenceRules();
    const auto found =
        std::ranges::find_if(rules, [&id](const InfluenceRule &rule) { return id == QLatin1StringView(rule.id); });
    return found == rules.end() ? nullptr : &*found;
}

/// Nothing for a feature that the character has not, or a spell that its rules have not.
std::optional<Influence> influenceOf(const InfluenceRule &rule, const Situation &now)
{
    const QLatin1StringView id(rule.id);
    QString summary = Play::tr(rule.summary);
    if (rule.kind == InfluenceKind::Condition) {
        return Influence{id, Play::tr(rule.name), summary, id != "invisible"_L1};
    }
    if (rule.kind != InfluenceKind::Feature) {
        return now.rules.findSpell(id) != nullptr ? std::optional(Influence{id, now.spellName(id), summary})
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

QString applyOldExhaustion(Shaper &by, int level)
{
    Sheet &sheet = by.now.sheet;
    QStringList effects = {Play::tr("disadvantage on checks")};
    by.checks(by.disadvantage());
    if (level >= 2) {
        const bool halted = level >= 5;
        by.set(sheet.speed, halted ? 0 : sheet.speed.value / 2);
        effects << (halted ? Play::tr("speed 0") : Play::tr("half speed"));
    }
    if (level >= 3) {
        by.attacks(by.disadvantage());
        by.saves(by.disadvantage());
        effects << Play::tr("disadvantage on attacks and saves");
    }
    if (level >= 4) {
        by.set(sheet.hitPoints, std::max(1, sheet.hitPoints.value / 2));
        effects << Play::tr("half your hit point maximum");
    }
    return effects.join(", "_L1);
}

void applyExhaustion(Situation &now)
{
    const int level = now.state.exhaustion;
    if (level == 0) {
        return;
    }
    Shaper by(now, Play::tr("Exhaustion %1").arg(level));
    if (now.is2014()) {
        now.influences.append({influenceId::exhaustion, by.name, applyOldExhaustion(by, level), true});
        return;
    }
    constexpr int feetPerLevel = 5;
    const int penalty = -2 * level;
    by.checks(by.plus(penalty));
    by.saves(by.plus(penalty));
    by.attacks(by.plus(penalty));
    by.set(now.sheet.speed, std::max(0, now.sheet.speed.value - feetPerLevel * level));
    now.influences.append(
        {influenceId::exhaustion, by.name, Play::tr("%1 to checks, attacks and saves, and slower").arg(penalty), true});
}

bool isInForce(const InfluenceRule &rule, const Situation &now)
{
    const QLatin1StringView id(rule.id);
    if (!now.isUp() && (id == influenceId::unconscious || rule.kind == InfluenceKind::Feature)) {
        return id == influenceId::unconscious && now.state.vitality != Vitality::Dead;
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
        return perception != nullptr ? edgeOf(perception->bonus) : 0;
    };
    const int usualEdge = perceptionEdge();
    applyForm(now);
    for (const InfluenceRule &rule : influenceRules()) {
        if (const auto influence = isInForce(rule, now) ? influenceOf(rule, now) : std::nullopt) {
            const FeatureLine *feature = now.feature(QLatin1StringView(rule.id));
            Shaper by(now, influence->name, feature != nullptr ? feature->amount.value_or(0) : 0);
            rule.apply(by);
            now.influences.append(*influence);
        }
    }
    applyExhaustion(now);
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
        played.state.influences.removeAll(id);
        played.news << Play::tr("Over: %1.").arg(influence->name);
    }
    return played;
}

Played exhausted(const Situation &now, int level)
{
    if (level < 0 || level > PlayState::deadlyExhaustion) {
        throw Error(Play::tr("Exhaustion goes from 0 to %1.").arg(PlayState::deadlyExhaustion));
    }
    Played played{now.state, {level == 0 ? Play::tr("No longer exhausted.") : Play::tr("Exhaustion %1.").arg(level)}};
    played.state.exhaustion = level;
    // Hit points that a halved maximum cut off do not come back with it.
    played.state.damage = now.isUp() ? now.fullHitPoints - now.hitPoints() : 0;
    if (level == PlayState::deadlyExhaustion) {
        collapse(now, played);
        played.state.vitality = Vitality::Dead;
        played.news << Play::tr("Dead.");
    }
    return played;
}

Played inspired(const Situation &now, bool held)
{
    Played played{now.state};
    played.state.inspiration = held;
    return played;
}

void endConcentration(const Situation &now, Played &played)
{
    const QString spell = std::exchange(played.state.concentration, {});
    played.state.concentrationSaves.clear();
    if (!spell.isEmpty()) {
        played.state.influences.removeAll(spell);
        played.news << Play::tr("Over: %1.").arg(now.spellName(spell));
    }
}

void collapse(const Situation &now, Played &played)
{
    endConcentration(now, played);
    leaveForm(now, played);
    played.state.influences.removeIf([](const QString &id) { return influenceKind(id) == InfluenceKind::Feature; });
}

} // namespace gamenight::character
