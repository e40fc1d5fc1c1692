#include "character/model/play/actions.h"
#include "character/model/play/influences.h"
#include "character/model/play/play_rolls.h"
#include "character/model/play/rests.h"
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
        PlayAction action{.id = "spell."_L1 + m_spell.id,
                          .name = m_spell.nameText(),
                          .time = onlyInBook ? ActionTime::None : m_spell.time(),
                          .figures = figures(payments.isEmpty() ? m_spell.level : payments.first().first),
                          .summary =
                              u"%1, %2. %3"_s.arg(m_spell.rangeText(), m_spell.durationText(), m_spell.summaryText())};
        if (!m_now.cannotCast.isEmpty()) {
            action.obstacle = Play::tr("%1: no spells.").arg(m_now.cannotCast);
            return action;
        }
        action.edge = m_spell.attack.isEmpty() ? 0 : edgeOf(m_casting.attackBonus);
        for (const auto &[level, payment] : payments) {
            action.deeds.append(cast(payment, level));
        }
        if (payments.isEmpty() && !onlyInBook) {
            action.obstacle = Play::tr("No slot of level %1 or higher is left.").arg(m_spell.level);
        }
        if (isRitual()) {
            action.deeds.append(
                cast({Play::tr("As a ritual: 10 minutes more, and no slot"), {m_now.state}}, m_spell.level));
        }
        appendRollsAgain(action);
        return action;
    }

private:
    [[nodiscard]] QList<std::pair<int, Deed>> waysToPay() const
    {
        QList<std::pair<int, Deed>> payments;
        if (m_spell.level == 0 || m_line.atWill) {
            payments.append({m_spell.level, {Play::tr("Without a slot"), {m_now.state}}});
        } else if (m_line.freeUse && m_now.left(*m_line.freeUse) > 0) {
            payments.append({m_line.levelWithoutSlot(), {Play::tr("Without a slot"), spent(m_now, *m_line.freeUse)}});
        }
        return m_spell.level == 0 ? payments : payments + slotDeeds(m_now, m_spell.level);
    }

    /// For a second ray, or a later turn of a spell that lasts.
    void appendRollsAgain(PlayAction &action) const
    {
        QStringList offered;
        for (const int level : m_spell.level > 0 ? slotLevelsFor(m_line, m_now.sheet) : QList<int>()) {
            const QString dice = diceAt(level);
            if (!dice.isEmpty() && !offered.contains(dice) && !influenceKind(m_spell.id)) {
                offered << dice;
                action.deeds.append(
                    rolled({Play::tr("Roll %1 again, spending nothing").arg(dice), {m_now.state}}, level));
            }
        }
    }

    [[nodiscard]] QString diceAt(int level) const
    {
        // The 2024 Fiendish Vigor does not roll.
        if (m_spell.id == "false-life"_L1 && m_line.atWill && level == m_spell.level && !m_now.is2014()) {
            SpellLine full = m_line;
            full.maximised = true;
            return spellRoll(full, m_now.sheet, level);
        }
        return spellRoll(m_line, m_now.sheet, level);
    }

    [[nodiscard]] QString figures(int level) const
    {
        QStringList parts = {m_spell.level == 0 ? m_spell.levelText() : Play::tr("Lvl %1").arg(level)};
        if (const auto save = abilityFromId(m_spell.save); !m_spell.attack.isEmpty()) {
            parts << signedText(m_casting.attackBonus.value);
        } else if (save) {
            parts << Play::tr("%1 DC %2").arg(abilityShortName(*save)).arg(m_casting.saveDc.value);
        }
        if (const QString dice = diceAt(level); !dice.isEmpty()) {
            parts << (m_doubled ? doubledDice(dice) : dice);
        } else if (m_spell.concentration && parts.size() == 1) {
            parts << Play::tr("concentration");
        }
        return parts.join(", "_L1);
    }

    [[nodiscard]] Deed cast(Deed deed, int level) const
    {
        Played &played = deed.played;
        if (m_spell.concentration) {
            endConcentration(m_now, played);
            played.state.concentration = m_spell.id;
            played.news.prepend(Play::tr("Concentrating on %1.").arg(m_spell.nameText()));
        } else if (!rolled(deed, level).roll || influenceKind(m_spell.id)) {
            played.news.prepend(Play::tr("Cast: %1.").arg(m_spell.nameText()));
        }
        if (influenceKind(m_spell.id) == InfluenceKind::OwnSpell && !played.state.influences.contains(m_spell.id)) {
            played.state.influences.append(m_spell.id);
        }
        // The dice of a spell such as Hex come with each hit.
        return influenceKind(m_spell.id) ? deed : rolled(deed, level);
    }

    [[nodiscard]] Deed rolled(Deed deed, int level) const
    {
        const QString name = m_spell.nameText();
        QString dice = diceAt(level);
        if (!m_spell.attack.isEmpty()) {
            deed.roll = d20Request(m_now, name, m_casting.attackBonus);
            if (!dice.isEmpty()) {
                for (const ExtraDamage &extra : m_now.spellHitDamage) {
                    dice += u'+' + extra.dice;
                }
                deed.roll->followUps = {{Play::tr("Damage"), neverNegative(dice), neverNegative(doubledDice(dice))}};
            }
        } else if (!dice.isEmpty()) {
            deed.roll = m_doubled ? diceRequest(m_now, Play::tr("%1 (critical)").arg(name), doubledDice(dice))
                                  : diceRequest(m_now, name, dice);
            if (const auto save = abilityFromId(m_spell.save)) {
                deed.roll->reasons = Play::tr("%1 save, DC %2.").arg(abilityName(*save)).arg(m_casting.saveDc.value);
            }
            if (m_spell.id == "false-life"_L1) {
                deed.gain = Gain::Temporary;
            } else if (m_spell.damage == "healing"_L1) {
                deed.gain = Gain::HealingToGive;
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
