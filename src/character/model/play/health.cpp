#include "character/model/play/health.h"

#include "character/model/play/influences.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

constexpr int easiestSave = 10;

/// The start of any event but keptStanding(): a fall is final from here on.
Played livingEvent(const Situation &now, int amount = 0)
{
    if (now.state.vitality == Vitality::Dead) {
        throw Error(Play::tr("This character is dead."));
    }
    if (amount < 0 || amount > PlayState::maxAmount) {
        throw Error(Play::tr("An amount goes from 0 to %L1.").arg(PlayState::maxAmount));
    }
    Played played{now.state};
    if (std::exchange(played.state.justFell, false)) {
        collapse(now, played);
        played.news.clear();
        if (!played.state.influences.contains(influenceId::prone)) {
            played.state.influences.append(influenceId::prone);
        }
    }
    return played;
}

void setVitality(PlayState &state, Vitality vitality)
{
    state.vitality = vitality;
    state.damage = 0;
    state.deathSuccesses = 0;
    state.deathFailures = 0;
}

void standWith(const Situation &now, PlayState &state, int hitPoints)
{
    setVitality(state, Vitality::Up);
    state.damage = now.fullHitPoints - std::min(hitPoints, now.sheet.hitPoints.value);
}

void perish(const Situation &now, Played &played)
{
    collapse(now, played);
    setVitality(played.state, Vitality::Dead);
    played.news << Play::tr("Dead.");
}

void failDeathSaves(const Situation &now, Played &played, int count)
{
    played.state.vitality = Vitality::Dying;
    played.state.deathFailures += count;
    played.news << Play::tr("%n death save(s) failed.", nullptr, count);
    if (played.state.deathFailures >= PlayState::deathSavesToDecide) {
        perish(now, played);
    }
}

/// Returns what reactions, resistances and immunities leave of it.
int soften(const Situation &now, Played &played, const Blow &blow)
{
    const QString type = now.rules.nameOf(EntryKind::Term, blow.typeId);
    if (now.sheet.immunityIds.contains(blow.typeId)) {
        played.news << Play::tr("This character is immune to that: %1.").arg(type);
        return 0;
    }
    int amount = blow.amount;
    if (const int ward = std::exchange(played.state.ward, 0); ward > 0) {
        played.news << Play::tr("A reaction takes %1 off.").arg(std::min(ward, amount));
        amount = std::max(0, amount - ward);
    }
    bool resisted = blow.resisted || now.sheet.resistanceIds.contains(blow.typeId);
    const int whole = amount;
    for (const Influence &influence : now.influences) {
        const bool dodges = influence.id.endsWith("uncanny-dodge"_L1);
        if (dodges || influence.id == "superior-hunters-defense"_L1) {
            useUp(played.state, influence.id);
            amount /= dodges ? 2 : 1;
            resisted = resisted || !dodges;
        }
    }
    amount /= resisted ? 2 : 1;
    played.news << (amount != whole ? Play::tr("%1 damage, halved to %2.").arg(whole).arg(amount)
                                    : Play::tr("%1 damage.").arg(amount));
    return amount;
}

/// Returns what is left for the character's own hit points.
int absorb(const Situation &now, Played &played, int amount)
{
    if (const int absorbed = std::min(amount, played.state.temporary); absorbed > 0) {
        played.state.temporary -= absorbed;
        amount -= absorbed;
        played.news << Play::tr("Temporary hit points take %1.").arg(absorbed);
    }
    const std::optional<int> ofForm = now.formHitPoints();
    if (!ofForm) {
        return amount;
    }
    if (amount < *ofForm) {
        played.state.formDamage += amount;
        return 0;
    }
    played.state.form.clear();
    played.state.formDamage = 0;
    played.news << Play::tr("You are back in your own shape.");
    return amount - *ofForm;
}

void askConcentration(const Situation &now, Played &played, int amount)
{
    constexpr int hardestSave = 30;
    constexpr int mostDue = 20;
    const bool isSure = played.state.concentration == "hunters-mark"_L1 && now.has("relentless-hunter"_L1);
    if (!played.state.concentration.isEmpty() && !isSure && played.state.concentrationSaves.size() < mostDue) {
        const int dc = std::clamp(amount / 2, easiestSave, now.is2014() ? PlayState::maxAmount : hardestSave);
        played.state.concentrationSaves.append(dc);
        if (played.state.vitality == Vitality::Up) {
            played.news << Play::tr("Save against DC %1 to keep %2.").arg(QString::number(dc), now.concentration());
        }
    }
}

void requireDying(const Situation &now)
{
    if (now.state.vitality != Vitality::Dying) {
        throw Error(Play::tr("This character is not dying."));
    }
}

} // namespace

QString damageTypeNamed(const Rules &rules, const QString &words)
{
    constexpr int fewestLetters = 3;
    QStringList found;
    QStringList names;
    const QStringList typed = words.split(u' ', Qt::SkipEmptyParts);
    for (const Entry *type : rules.inGroup(EntryKind::Term, u"damage"_s)) {
        names << type->name.toLower();
        if (std::ranges::any_of(typed, [type](const QString &word) {
                return word.size() >= fewestLetters && (type->name.startsWith(word, Qt::CaseInsensitive) ||
                                                        word.startsWith(type->name, Qt::CaseInsensitive) ||
                                                        type->id.startsWith(word, Qt::CaseInsensitive));
            })) {
            found << type->id;
        }
    }
    if (found.size() != 1) {
        throw Error(Play::tr("“%1” must name one type of damage: %2.").arg(words, names.join(", "_L1)));
    }
    return found.first();
}

Played damaged(const Situation &now, const Blow &blow)
{
    Played played = livingEvent(now, blow.amount);
    const int amount = soften(now, played, blow);
    if (amount == 0) {
        return now.isUp() ? played : Played{now.state, played.news};
    }
    const int beyond = absorb(now, played, amount) - now.hitPoints();
    if (beyond >= now.sheet.hitPoints.value) {
        perish(now, played);
    } else if (!now.isUp()) {
        failDeathSaves(now, played, blow.critical && !now.uses("adamantine-armor"_L1) ? 2 : 1);
    } else if (beyond >= 0) {
        setVitality(played.state, Vitality::Dying);
        played.state.justFell = true;
        played.news << Play::tr("Down and dying.");
        askConcentration(now, played, amount);
    } else {
        standWith(now, played.state, -beyond);
        askConcentration(now, played, amount);
    }
    return played;
}

Played healed(const Situation &now, int amount)
{
    Played played = livingEvent(now, amount);
    int gained = 0;
    if (now.formHitPoints()) {
        gained = std::min(amount, now.state.formDamage);
        played.state.formDamage -= gained;
    } else if (amount > 0) {
        gained = std::min(amount, now.sheet.hitPoints.value - now.hitPoints());
        standWith(now, played.state, now.hitPoints() + gained);
    }
    played.news << Play::tr("%n hit point(s) regained.", nullptr, gained);
    return played;
}

Played givenTemporary(const Situation &now, int amount)
{
    Played played = livingEvent(now, amount);
    if (amount > 0 && amount < now.state.temporary) {
        played.news << Play::tr("Temporary hit points do not add up: you keep your %1.").arg(now.state.temporary);
    } else {
        played.state.temporary = amount;
        played.news << Play::tr("%n temporary hit point(s).", nullptr, amount);
    }
    return played;
}

Played deathSaved(const Situation &now, int face, int total)
{
    requireDying(now);
    constexpr int sides = 20;
    constexpr int survivorsBest = 18;
    if (face < 1 || face > sides) {
        throw Error(Play::tr("A d%1 has no face %2.").arg(sides).arg(face));
    }
    Played played = livingEvent(now);
    const bool defiesDeath = !now.is2014() && now.feature(QLatin1StringView("survivor")) != nullptr;
    const bool cannotFail = !now.is2014() && now.uses("periapt-of-wound-closure"_L1);
    if (face >= (defiesDeath ? survivorsBest : sides)) {
        standWith(now, played.state, 1);
        played.news << Play::tr("Awake, with 1 hit point.");
    } else if ((face == 1 || total < easiestSave) && !cannotFail) {
        failDeathSaves(now, played, face == 1 ? 2 : 1);
    } else if (++played.state.deathSuccesses >= PlayState::deathSavesToDecide) {
        return stabilised(now);
    } else {
        played.news << Play::tr("Death save made.");
    }
    return played;
}

Played deathSavesMarked(const Situation &now, bool success, int count)
{
    Played corrected{now.state};
    if (std::exchange(success ? corrected.state.deathSuccesses : corrected.state.deathFailures, count) > count) {
        return corrected;
    }
    if (success) {
        return deathSaved(now, easiestSave, easiestSave);
    }
    requireDying(now);
    Played played = livingEvent(now);
    failDeathSaves(now, played, 1);
    return played;
}

Played stabilised(const Situation &now)
{
    requireDying(now);
    Played played = livingEvent(now);
    setVitality(played.state, Vitality::Stable);
    played.news << Play::tr("Stable: 1 hit point comes back after 1d4 hours.");
    return played;
}

Played revived(const Situation &now)
{
    if (now.state.vitality != Vitality::Dead) {
        throw Error(Play::tr("This character is not dead."));
    }
    Played played{now.state, {Play::tr("Awake, with 1 hit point.")}};
    standWith(now, played.state, 1);
    played.state.exhaustion = std::max(0, now.state.exhaustion - 1);
    return played;
}

Played keptStanding(const Situation &now, int hitPoints)
{
    if (!now.state.justFell) {
        throw Error(Play::tr("Only as you drop to 0 hit points."));
    }
    Played played{now.state, {Play::tr("Still standing, with %n hit point(s).", nullptr, hitPoints)}};
    played.state.justFell = false;
    standWith(now, played.state, hitPoints);
    return played;
}

Played concentrationSaved(const Situation &now, bool held)
{
    if (now.state.concentrationSaves.isEmpty()) {
        throw Error(Play::tr("No concentration save is due."));
    }
    Played played{now.state};
    if (held) {
        played.state.concentrationSaves.removeFirst();
        played.news << Play::tr("Concentration holds: %1.").arg(now.concentration());
    } else {
        played.news << Play::tr("Concentration is lost.");
        endConcentration(now, played);
    }
    return played;
}

} // namespace gamenight::character
