#include "character/model/play/metamagic.h"

#include "character/model/play/influences.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

constexpr auto overchannelId = "overchannel"_L1;
constexpr auto transmutedId = "transmuted-spell"_L1;
constexpr auto apotheosisId = "arcane-apotheosis"_L1;

const QStringList &transmutableTypes()
{
    static const QStringList ids = u"acid cold fire lightning poison thunder"_s.split(u' ');
    return ids;
}

bool isMetamagic(const QString &id)
{
    return id.endsWith("-spell"_L1) && influenceKind(id) == InfluenceKind::Feature;
}

bool hasFreeMetamagic(const Situation &now)
{
    return now.has(apotheosisId) && now.isOn("innate-sorcery"_L1) && !now.state.usedThisTurn.contains(apotheosisId);
}

/// "touch" becomes "30 feet", and "60 feet" "120 feet". Empty for a range that cannot grow.
QString doubledRange(const QString &range)
{
    const int amount = range.section(u' ', 0, 0).toShort();
    if (amount > 0) {
        return u"%1 %2"_s.arg(2 * amount).arg(range.section(u' ', 1));
    }
    return range == "touch"_L1 ? u"30 feet"_s : QString();
}

} // namespace

bool altersSpells(const QString &featureId)
{
    return isMetamagic(featureId) || featureId == overchannelId;
}

QList<Deed> waysToReady(const Situation &now, const FeatureLine &option)
{
    if (option.spends && !hasFreeMetamagic(now)) {
        static_cast<void>(spent(now, *option.spends, option.cost));
    }
    Played played = switched(now, option.id, true);
    QStringList others = now.state.influences;
    others.removeIf([&option](const QString &id) { return !isMetamagic(id) || !isMetamagic(option.id); });
    // A spell takes one at a time, or two with Sorcery Incarnate.
    const int kept = now.has("sorcery-incarnate"_L1) && now.isOn("innate-sorcery"_L1) ? 1 : 0;
    while (others.size() > kept) {
        switchOff(now, played, others.takeFirst());
    }
    if (option.id != transmutedId) {
        return {{option.name, played}};
    }
    QList<Deed> deeds;
    for (const QString &type : transmutableTypes()) {
        played.state.transmutedTo = type;
        deeds.append({now.rules.nameOf(EntryKind::Term, type), played});
    }
    return deeds;
}

Alteration::Alteration(const Situation &now, const SpellLine &line, int level)
    : m_now(now)
    , m_line(line)
    , m_level(level)
{
    for (const FeatureLine &feature : now.sheet.features) {
        if (now.state.influences.contains(feature.id) && altersSpells(feature.id) && fits(feature.id)) {
            m_options << &feature;
        }
    }
}

SpellLine Alteration::line() const
{
    SpellLine altered = m_line;
    altered.bonus += m_line.firstRayBonus + damageChange();
    altered.maximised = altered.maximised || takes(overchannelId);
    return altered;
}

AttackLine Alteration::of(AttackLine attack) const
{
    if (takes(transmutedId)) {
        attack.damageType = m_now.rules.nameOf(EntryKind::Term, m_now.state.transmutedTo);
        attack.damageBonus.value += damageChange();
    }
    return attack;
}

void Alteration::mark(PlayAction &action) const
{
    action.isAltered = !m_options.isEmpty();
    if (takes("quickened-spell"_L1)) {
        action.time = ActionTime::BonusAction;
    }
    for (const FeatureLine *option : m_options) {
        action.summary += u'\n' + Play::tr("%1: %2.").arg(option->name, effectOf(option->id));
    }
    // Any other price is on the tile of the option.
    if (const int points = price(); m_now.is2014() && takes("twinned-spell"_L1)) {
        action.figures.prepend(Play::tr("%n point(s)", nullptr, points) + ", "_L1);
    }
}

void Alteration::apply(Deed &deed) const
{
    Played &played = deed.played;
    if (const int points = price(); points > 0) {
        played = followed(m_now, played, [points](const Situation &next) {
            return spent(next, next.poolOf("font-of-magic"_L1), points);
        });
    }
    for (const FeatureLine *option : m_options) {
        played.news.prepend(Play::tr("%1: %2.").arg(option->name, effectOf(option->id)));
        useUp(played.state, option->id);
    }
    if (isFirstFree()) {
        markUsed(m_now, played.state, apotheosisId);
    }
    const QString &id = m_line.spell.id;
    if (takes("extended-spell"_L1) && (played.state.concentration == id || played.state.influences.contains(id))) {
        played.state.turnsLeft.insert(id, extendedTurns());
        played.state.extended = played.state.extended || m_line.spell.concentration;
    }
    if (takes(overchannelId)) {
        overchannel(deed);
    }
}

bool Alteration::fits(const QString &optionId) const
{
    constexpr int highestOverchannelled = 5;
    const Spell &spell = m_line.spell;
    const QString &type = m_now.state.transmutedTo;
    const int turns = turnsOfSpell(spell, m_level);
    const QHash<QString, bool> fitting = {
        {u"careful-spell"_s, !spell.save.isEmpty()},
        {u"heightened-spell"_s, !spell.save.isEmpty()},
        {u"distant-spell"_s, !doubledRange(spell.range).isEmpty()},
        {u"extended-spell"_s, turns >= turnsPerMinute && turns < turnsPerDay},
        {u"quickened-spell"_s, spell.time() == ActionTime::Action},
        {u"subtle-spell"_s, true},
        {u"twinned-spell"_s, m_now.is2014() ? hasOneTarget() : spell.upcast == "+1 target"_L1},
        {transmutedId,
         transmutableTypes().contains(spell.damage) && transmutableTypes().contains(type) && spell.damage != type},
        {overchannelId,
         m_level > 0 && m_level <= highestOverchannelled && !spell.dice.isEmpty() &&
             (!spell.otherDamage.isEmpty() || (!spell.damage.isEmpty() && spell.damage != "healing"_L1))}};
    return fitting.value(optionId);
}

bool Alteration::takes(QLatin1StringView optionId) const
{
    return std::ranges::any_of(m_options, [optionId](const FeatureLine *option) { return option->id == optionId; });
}

bool Alteration::hasOneTarget() const
{
    static const QStringList ids =
        u"chill-touch eldritch-blast fire-bolt guidance message poison-spray ray-of-frost resistance sacred-flame "
        "shocking-grasp spare-the-dying vicious-mockery animal-friendship charm-person command cure-wounds "
        "guiding-bolt healing-word hellish-rebuke heroism hideous-laughter hunters-mark inflict-wounds jump "
        "longstrider mage-armor protection-from-evil-and-good sanctuary shield-of-faith acid-arrow barkskin "
        "blindness-deafness darkvision enhance-ability enlarge-reduce hold-person invisibility lesser-restoration "
        "levitate protection-from-poison ray-of-enfeeblement spider-climb suggestion warding-bond bestow-curse "
        "counterspell dispel-magic fly gaseous-form haste protection-from-energy remove-curse revivify sending "
        "tongues banishment blight death-ward dominate-beast freedom-of-movement greater-invisibility "
        "phantasmal-killer polymorph resilient-sphere stoneskin contagion dominate-person geas greater-restoration "
        "hold-monster modify-memory raise-dead reincarnate disintegrate flesh-to-stone harm heal irresistible-dance "
        "true-seeing finger-of-death regenerate resurrection dominate-monster feeblemind maze mind-blank "
        "power-word-stun foresight imprisonment power-word-kill true-polymorph true-resurrection"_s.split(u' ');
    const Spell &spell = m_line.spell;
    // Of a player's own spell we know only the range.
    const bool isListed = spell.edition == 0 ? spell.range != "self"_L1 : ids.contains(spell.id);
    return isListed && spell.attacksAt(m_now.sheet.level) == 1 &&
           (m_level == spell.level || spell.upcast != "+1 target"_L1);
}

bool Alteration::isFirstFree() const
{
    return hasFreeMetamagic(m_now) && std::ranges::any_of(m_options, isMetamagic, &FeatureLine::id);
}

int Alteration::price() const
{
    int all = 0;
    int dearest = 0;
    for (const FeatureLine *option : m_options) {
        const bool byLevel = m_now.is2014() && option->id == "twinned-spell"_L1;
        const int points = !option->spends ? 0 : byLevel ? std::max(1, m_level) : option->cost;
        all += points;
        dearest = std::max(dearest, points);
    }
    return all - (isFirstFree() ? dearest : 0);
}

int Alteration::damageChange() const
{
    if (!takes(transmutedId)) {
        return 0;
    }
    const QString affinity = m_now.picked("-affinity"_L1);
    const int bonus = m_now.modifier(Ability::Charisma);
    return (affinity == m_now.state.transmutedTo ? bonus : 0) - (affinity == m_line.spell.damage ? bonus : 0);
}

QString Alteration::effectOf(const QString &optionId) const
{
    Spell altered = m_line.spell;
    altered.range = doubledRange(altered.range);
    altered.damage = m_now.state.transmutedTo;
    altered.concentration = false;
    const int minutes = extendedTurns() / turnsPerMinute;
    altered.duration = minutes % 60 == 0 ? u"%1 hours"_s.arg(minutes / 60) : u"%1 minutes"_s.arg(minutes);
    const int spared = std::max(1, m_now.modifier(Ability::Charisma));
    const QHash<QString, QString> effects = {
        {u"careful-spell"_s,
         m_now.is2014() ? Play::tr("up to %n creature(s) of your choice (passes|pass) the save", nullptr, spared)
                        : Play::tr("up to %n creature(s) of your choice (is|are) spared", nullptr, spared)},
        {u"heightened-spell"_s, m_now.is2014() ? Play::tr("one target has disadvantage on its first save")
                                               : Play::tr("one target has disadvantage on its saves")},
        {u"distant-spell"_s, Play::tr("it reaches %1").arg(altered.rangeText())},
        {u"extended-spell"_s, Play::tr("it lasts %1").arg(altered.durationText())},
        {u"quickened-spell"_s, Play::tr("it takes a bonus action")},
        {u"subtle-spell"_s, Play::tr("no words or gestures")},
        {u"twinned-spell"_s, Play::tr("one more target")},
        {transmutedId, Play::tr("its damage type is %1").arg(altered.damageText())},
        {overchannelId, Play::tr("its highest damage")}};
    return effects.value(optionId);
}

int Alteration::extendedTurns() const
{
    return std::min(2 * turnsOfSpell(m_line.spell, m_level), turnsPerDay);
}

void Alteration::overchannel(Deed &deed) const
{
    const auto before = m_now.state.usedToday.count(overchannelId);
    deed.played.state.usedToday << overchannelId;
    if (before > 0 && deed.roll) {
        deed.roll->followUps.push_back(
            {Play::tr("Take the necrotic damage"), u"%1d12"_s.arg((before + 1) * m_level), {}, overchannelId});
    }
}

} // namespace gamenight::character
