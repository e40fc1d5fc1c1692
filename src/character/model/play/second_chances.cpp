#include "character/model/play/second_chances.h"

#include "character/model/play/influences.h"
#include "character/model/play/outcomes.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

enum class Amendment { None, Add, RollAgain, RollAgainWithAdvantage, Twenty, Hit, LowDiceAgain };

Amendment amendmentBy(const Situation &now, const QString &id, RollKind kind)
{
    const bool isCheck = kind == RollKind::Check || kind == RollKind::Initiative;
    const bool isAttack = kind == RollKind::Attack || kind == RollKind::SpellAttack;
    const bool isSave = kind >= RollKind::Save;
    const bool isD20 = kind >= RollKind::Check;
    const bool old = now.is2014();
    const auto when = [](bool fits, Amendment amendment) { return fits ? amendment : Amendment::None; };
    const QHash<QString, Amendment> amendments = {
        {u"indomitable"_s, when(isSave, Amendment::RollAgain)},
        {u"diamond-soul"_s, when(isSave, Amendment::RollAgain)},
        {u"disciplined-survivor"_s, when(isSave, Amendment::RollAgain)},
        {u"seeking-spell"_s, when(kind == RollKind::SpellAttack, Amendment::RollAgain)},
        {u"countercharm"_s, when(kind == RollKind::Save && !old, Amendment::RollAgainWithAdvantage)},
        {u"stroke-of-luck"_s, old && isAttack ? Amendment::Hit : when(old ? isCheck : isD20, Amendment::Twenty)},
        {u"boon-of-combat-prowess"_s, when(isAttack, Amendment::Hit)},
        {u"dark-ones-own-luck"_s, when(isCheck || isSave, Amendment::Add)},
        {u"tactical-mind"_s, when(isCheck, Amendment::Add)},
        {u"peerless-skill"_s, when(isCheck || (isAttack && !old), Amendment::Add)},
        {u"foe-slayer"_s, when(isAttack && old, Amendment::Add)},
        {u"boon-of-fate"_s, when(isD20, Amendment::Add)},
        {u"bardic-die"_s, when(isD20, Amendment::Add)},
        {u"empowered-spell"_s, when(kind == RollKind::SpellDamage, Amendment::LowDiceAgain)},
        {u"inspiration"_s,
         isD20 ? Amendment::RollAgain : when(kind == RollKind::SpellDamage, Amendment::LowDiceAgain)}};
    return amendments.value(id, Amendment::None);
}

/// Of two d20, only the lower is rolled again, and the other still counts.
QString d20Again(const LastRoll &last)
{
    QList<qint64> values;
    for (const dice::RolledDie &die : last.roll.dice) {
        if (die.sides == dice::edgeSides && die.fate != dice::RolledDie::Fate::Rerolled) {
            values << die.value;
        }
    }
    qint64 least = last.request.d20AtLeast;
    QString limit;
    if (values.size() == 2) {
        const qint64 higher = std::ranges::max(values);
        if (last.roll.natural() == higher && !last.request.roll.text.contains("kl"_L1)) {
            least = higher;
        } else {
            limit = u"max%1"_s.arg(higher);
        }
    }
    return "1d20"_L1 + (least > 1 ? u"min%1"_s.arg(least) : QString()) + limit;
}

/// What stands of the roll, and new dice for at most so many that are below their average. Empty if none is.
QString lowDiceAgain(const dice::Roll &roll, int most)
{
    std::vector<dice::RolledDie> low = roll.dice;
    const auto shortfall = [](const dice::RolledDie &die) { return die.sides + 1 - 2 * die.value; };
    std::erase_if(low, [&](const dice::RolledDie &die) {
        return die.fate != dice::RolledDie::Fate::Kept || shortfall(die) <= 0;
    });
    std::ranges::sort(low, std::greater(), shortfall);
    low.resize(std::min(low.size(), static_cast<std::size_t>(most)));
    qint64 standing = totalOf(roll);
    QMap<qint64, int> counts;
    for (const dice::RolledDie &die : low) {
        standing -= die.value;
        ++counts[die.sides];
    }
    QString text = QString::number(standing);
    for (auto count = counts.begin(); count != counts.end(); ++count) {
        text += u"+%1d%2"_s.arg(count.value()).arg(count.key());
    }
    return low.empty() ? QString() : text;
}

/// Leaves the text empty if there is nothing to change.
PlayRoll amended(const Situation &now, const FeatureLine &feature, const LastRoll &last, Amendment amendment)
{
    PlayRoll request = last.request;
    QString &text = request.roll.text;
    const QString total = QString::number(totalOf(last.roll));
    const std::optional<int> face = request.face ? request.face : last.roll.natural();
    request.face.reset();
    switch (amendment) {
    case Amendment::Add:
        request.added += u'+' + feature.dice;
        request.face = face;
        // Nothing that is added makes a natural 1 hit.
        text = face == 1 && request.criticalFrom > 0 ? QString() : QString(total + u'+' + feature.dice);
        break;
    case Amendment::RollAgain:
        request.added += feature.id == "indomitable"_L1 && !now.is2014() ? signedText(feature.ownerLevel) : QString();
        text = d20Again(last) + request.added;
        break;
    case Amendment::RollAgainWithAdvantage:
        text = "2d20kh1"_L1 + request.added;
        break;
    case Amendment::Twenty:
        text = "1d20min20"_L1 + request.added;
        break;
    case Amendment::Hit:
        text = total;
        break;
    default:
        text =
            lowDiceAgain(last.roll, feature.id == "inspiration"_L1 ? 1 : std::max(1, now.modifier(Ability::Charisma)));
        request.followUps.clear();
    }
    request.reasons =
        (amendment == Amendment::Hit ? Play::tr("%1: the %2 hits.") : Play::tr("%1, after a total of %2."))
            .arg(feature.name, total);
    request.usesUp.clear();
    request.amendedBy << feature.id;
    return request;
}

PlayAction heldAction(const Situation &now, const FeatureLine &held, const Recent &recent, const PlayEvent &pay)
{
    PlayAction action{.id = "held."_L1 + held.id,
                      .name = held.name,
                      .time = ActionTime::Free,
                      .figures = held.dice,
                      .summary = held.summary,
                      .needsNoAction = true};
    if (const auto deed = recent.roll ? secondChance(now, held, *recent.roll, pay) : std::nullopt) {
        action.deeds << *deed;
    }
    action.deeds.append({Play::tr("For a roll of your own dice"), pay(now)});
    if (!held.dice.isEmpty()) {
        action.deeds.last().roll = diceRequest(now, held.name, held.dice);
    }
    return action;
}

} // namespace

std::optional<Deed> secondChance(const Situation &now, const FeatureLine &feature, const LastRoll &last,
                                 const PlayEvent &pay)
{
    const Amendment amendment = amendmentBy(now, feature.id, last.request.kind);
    if (amendment == Amendment::None || last.request.amendedBy.contains(feature.id)) {
        return std::nullopt;
    }
    PlayRoll request = amended(now, feature, last, amendment);
    if (request.roll.text.isEmpty()) {
        return std::nullopt;
    }
    const QString label = Play::tr("For the last roll: %1").arg(request.roll.name);
    return Deed{label, pay(now.with(last.before)), std::move(request)};
}

bool mayBeRefunded(const Situation &now, const FeatureLine &feature, const LastRoll &last)
{
    return last.request.amendedBy.contains(feature.id) &&
           (feature.id == "tactical-mind"_L1 || (feature.id == "peerless-skill"_L1 && !now.is2014()));
}

QList<PlayAction> inspirationActions(const Situation &now, const Recent &recent)
{
    QList<PlayAction> actions;
    FeatureLine held;
    if (now.state.inspiration) {
        held.id = u"inspiration"_s;
        held.name = Play::tr("Inspiration");
        held.summary = now.is2014() ? Play::tr("Advantage on the next d20") : Play::tr("Roll the last die again");
        actions << heldAction(now, held, now.is2014() ? Recent() : recent, [](const Situation &before) {
            Played played = before.is2014() ? switched(before, u"inspiration"_s, true)
                                            : Played{before.state, {Play::tr("Inspiration is spent.")}};
            played.state.inspiration = false;
            return played;
        });
    }
    if (now.state.bardicDie > 0) {
        held.id = u"bardic-die"_s;
        held.name = Play::tr("A bard’s die");
        held.summary = Play::tr("Add it to the last d20");
        held.dice = u"1d%1"_s.arg(now.state.bardicDie);
        actions << heldAction(now, held, recent, [](const Situation &before) {
            Played played{before.state};
            played.state.bardicDie = 0;
            return played;
        });
    }
    return actions;
}

} // namespace gamenight::character
