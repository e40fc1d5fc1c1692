#include "character/model/play/actions.h"
#include "character/model/play/influences.h"
#include "character/model/play/metamagic.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {
namespace {

class SpellPlanner
{
public:
    SpellPlanner(const Situation &now, const SpellLine &line, bool afterCritical)
        : m_now(now)
        , m_line(line)
        , m_spell(line.spell)
        , m_casting(now.sheet.castings.value(line.casting))
        , m_doubled(afterCritical && m_spell.id.endsWith("-smite"_L1))
    {
    }

    [[nodiscard]] bool isRitual() const
    {
        // By the 2014 rules only some classes have rituals.
        const auto hasRituals = [](const ClassLine &line) {
            return line.id == "bard"_L1 || line.id == "cleric"_L1 || line.id == "druid"_L1 || line.id == "wizard"_L1;
        };
        return m_spell.ritual && (!m_now.is2014() || std::ranges::any_of(m_now.sheet.classes, hasRituals));
    }

    [[nodiscard]] PlayAction action() const
    {
        const bool onlyInBook = m_line.status == SpellStatus::InBook;
        const QList<std::pair<int, Deed>> payments = onlyInBook ? QList<std::pair<int, Deed>>() : waysToPay();
        const int usualLevel = payments.isEmpty() ? m_spell.level : payments.first().first;
        PlayAction action{.id = "spell."_L1 + m_spell.id,
                          .name = m_spell.nameText(),
                          .time = onlyInBook ? ActionTime::None : m_spell.time(),
                          .figures = figures(usualLevel),
                          .summary =
                              u"%1, %2. %3"_s.arg(m_spell.rangeText(), m_spell.durationText(), m_spell.summaryText())};
        if (!m_now.cannotCast.isEmpty()) {
            action.obstacle = Play::tr("%1: no spells.").arg(m_now.cannotCast);
            return action;
        }
        action.edge = m_spell.attack.isEmpty() ? 0 : edgeOf(m_casting.attackBonus);
        if (!payments.isEmpty()) {
            Alteration(m_now, m_line, usualLevel).mark(action);
            appendCastings(action, payments);
        } else if (!onlyInBook) {
            const FeatureLine *limit = limitingFeature();
            action.obstacle = limit != nullptr && m_now.left(*limit->spends) == 0
                                  ? Play::tr("%1: none left.").arg(limit->name)
                                  : Play::tr("No slot of level %1 or higher is left.").arg(m_spell.level);
        }
        if (isRitual()) {
            action.deeds.append(
                cast({Play::tr("As a ritual: 10 minutes more, and no slot"), {m_now.state}}, m_line, m_spell.level));
        }
        appendRollsAgain(action);
        return action;
    }

private:
    /// An invocation that allows one casting a day, which still takes a slot.
    [[nodiscard]] const FeatureLine *limitingFeature() const
    {
        const auto giver = std::ranges::find(m_now.sheet.features, m_line.source, &FeatureLine::name);
        const bool limits = m_now.is2014() && m_line.status == SpellStatus::Granted && !m_line.freeUse &&
                            !m_line.atWill && m_spell.level > 0 && giver != m_now.sheet.features.end() && giver->spends;
        return limits ? &*giver : nullptr;
    }

    /// By the 2024 rules, one spell of a druid's land a day.
    [[nodiscard]] bool isFreeByNature() const
    {
        return !m_now.is2014() && m_now.has("natural-recovery"_L1) &&
               !m_now.state.usedToday.contains("natural-recovery"_L1) &&
               m_line.source == m_now.rules.nameOf(EntryKind::Option, m_now.picked("-land"_L1) + "-land"_L1);
    }

    [[nodiscard]] QList<std::pair<int, Deed>> waysToPay() const
    {
        const QString noSlot = Play::tr("Without a slot");
        if (m_spell.level == 0) {
            return {{0, {noSlot, {m_now.state}}}};
        }
        QList<std::pair<int, Deed>> payments = slotDeeds(m_now, m_spell.level);
        if (m_line.atWill) {
            payments.prepend({m_spell.level, {noSlot, {m_now.state}}});
        } else if (m_line.freeUse && m_now.left(*m_line.freeUse) > 0) {
            payments.prepend({m_line.levelWithoutSlot(), {noSlot, spent(m_now, *m_line.freeUse)}});
        } else if (isFreeByNature()) {
            payments.append({m_spell.level, {noSlot, {m_now.state}}});
            payments.last().second.played.state.usedToday << u"natural-recovery"_s;
        } else if (const FeatureLine *limit = limitingFeature()) {
            if (m_now.left(*limit->spends) == 0) {
                return {};
            }
            for (std::pair<int, Deed> &payment : payments) {
                regain(payment.second.played.state, *limit->spends, -1);
            }
        }
        return payments;
    }

    void appendCastings(PlayAction &action, QList<std::pair<int, Deed>> payments) const
    {
        // Whom such a spell is for is asked each time, since on the caster it changes the numbers.
        action.asks = influenceKind(m_spell.id) == InfluenceKind::SharedSpell && m_spell.id != "bane"_L1;
        const qsizetype ownCount = action.asks ? payments.size() : 0;
        payments = payments.mid(0, ownCount) + payments;
        QString refusal;
        for (qsizetype index = 0; index < payments.size(); ++index) {
            const auto &[level, payment] = payments.at(index);
            const Alteration alteration(m_now, m_line, level);
            Deed deed = cast(payment, alteration.line(), level, index < ownCount);
            if (action.asks) {
                deed.label =
                    (index < ownCount ? Play::tr("On yourself") : Play::tr("On others only")) + u'\t' + deed.label;
            }
            try {
                alteration.apply(deed);
                action.deeds.append(deed);
            } catch (const Error &error) {
                refusal = error.message();
            }
        }
        action.obstacle = action.deeds.isEmpty() ? refusal : QString();
    }

    /// For a second ray, or a later turn of a spell that lasts.
    void appendRollsAgain(PlayAction &action) const
    {
        QStringList offered;
        for (const int level : m_spell.level > 0 ? slotLevelsFor(m_line, m_now.sheet) : QList<int>()) {
            const QString dice = diceOf(m_line, level);
            if (!dice.isEmpty() && !offered.contains(dice) && !influenceKind(m_spell.id)) {
                offered << dice;
                action.deeds.append(
                    rolled({Play::tr("Roll %1 again, spending nothing").arg(dice), {m_now.state}}, m_line, level));
            }
        }
    }

    [[nodiscard]] QString diceOf(SpellLine line, int level) const
    {
        // The 2024 Fiendish Vigor does not roll.
        if (m_spell.id == "false-life"_L1 && line.atWill && level == m_spell.level && !m_now.is2014()) {
            line.maximised = true;
        }
        return spellRoll(line, m_now.sheet, level);
    }

    [[nodiscard]] QString figures(int level) const
    {
        QStringList parts = {m_spell.level == 0 ? m_spell.levelText() : Play::tr("Lvl %1").arg(level)};
        if (const auto save = abilityFromId(m_spell.save); !m_spell.attack.isEmpty()) {
            parts << signedText(m_casting.attackBonus.value);
        } else if (save) {
            parts << Play::tr("%1 DC %2").arg(abilityShortName(*save)).arg(m_casting.saveDc.value);
        }
        if (const QString dice = diceOf(Alteration(m_now, m_line, level).line(), level); !dice.isEmpty()) {
            parts << (m_doubled ? doubledDice(dice) : dice);
        } else if (m_spell.concentration && parts.size() == 1) {
            parts << Play::tr("concentration");
        }
        return parts.join(", "_L1);
    }

    [[nodiscard]] Deed cast(Deed deed, const SpellLine &line, int level, bool onSelf = false) const
    {
        Played &played = deed.played;
        const QString &id = m_spell.id;
        if (m_spell.concentration) {
            endConcentration(m_now, played);
        }
        if (played.state.concentration == "invisibility"_L1 && m_now.isOn("invisibility"_L1)) {
            endConcentration(m_now, played);
        }
        switchOff(m_now, played, u"invisibility"_s);
        if (m_spell.concentration) {
            played.state.concentration = id;
            played.news.prepend(Play::tr("Concentrating on %1.").arg(m_spell.nameText()));
        } else if (!rolled(deed, line, level).roll || influenceKind(id)) {
            played.news.prepend(Play::tr("Cast: %1.").arg(m_spell.nameText()));
        }
        const bool switchesOn = onSelf || influenceKind(id) == InfluenceKind::OwnSpell;
        if (switchesOn && !played.state.influences.contains(id)) {
            played.state.influences.append(id);
        }
        if (const int turns = turnsOfSpell(m_spell, level); turns > 0 && (switchesOn || m_spell.concentration)) {
            played.state.turnsLeft.insert(id, turns);
        }
        // The dice of a spell such as Hex come with each hit.
        return influenceKind(id) ? deed : rolled(deed, line, level);
    }

    [[nodiscard]] Deed rolled(Deed deed, const SpellLine &line, int level) const
    {
        const QString name = m_spell.nameText();
        QString sum = diceOf(line, level);
        if (!m_spell.attack.isEmpty()) {
            deed.roll = d20Request(m_now, name, m_casting.attackBonus);
            if (!sum.isEmpty()) {
                for (const ExtraDamage &extra : m_now.spellHitDamage) {
                    sum += u'+' + extra.dice;
                }
                deed.roll->followUps = {{Play::tr("Damage"), neverNegative(sum), neverNegative(doubledDice(sum))}};
            }
        } else if (!sum.isEmpty()) {
            deed.roll = m_doubled ? diceRequest(m_now, Play::tr("%1 (critical)").arg(name), doubledDice(sum))
                                  : diceRequest(m_now, name, sum);
            if (const auto save = abilityFromId(m_spell.save)) {
                deed.roll->reasons = Play::tr("%1 save, DC %2.").arg(abilityName(*save)).arg(m_casting.saveDc.value);
            }
            if (m_spell.id == "false-life"_L1) {
                deed.gain = Gain::Temporary;
            } else if (m_spell.damage == "healing"_L1) {
                deed.gain = Gain::HealingToGive;
                deed.roll->kind = RollKind::SpellHealing;
                deed.roll->target = level;
            } else if (!m_spell.damage.isEmpty() || !m_spell.otherDamage.isEmpty()) {
                deed.roll->kind = RollKind::SpellDamage;
            }
        }
        return deed;
    }

    const Situation &m_now;
    const SpellLine &m_line;
    const Spell &m_spell;
    Casting m_casting;
    bool m_doubled;
};

} // namespace

std::optional<PlayAction> spellAction(const Situation &now, const SpellLine &line, bool afterCritical)
{
    const SpellPlanner planner(now, line, afterCritical);
    const QString attackId = "spell."_L1 + line.spell.id;
    const bool isAmongAttacks = std::ranges::any_of(
        now.sheet.attacks, [&](const AttackLine &attack) { return attack.id.section(u'.', 0, 1) == attackId; });
    if (isAmongAttacks || (line.status == SpellStatus::InBook && !planner.isRitual())) {
        return std::nullopt;
    }
    return planner.action();
}

} // namespace gamenight::character
