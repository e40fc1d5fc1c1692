#pragma once

#include "character/model/play/play_rolls.h"

namespace gamenight::character {

/// What the total of a roll does to the one who rolled it.
enum class Gain {
    Nothing,
    Healing,
    Temporary,
    /// Healing for whomever the player chooses.
    HealingToGive,
    /// It is taken off the next damage.
    Ward,
};

/// One way to do something, worked out in advance.
struct Deed
{
    /// Among the others: "Level 2 slot".
    QString label;
    /// What it spends and switches on.
    Played played;
    std::optional<PlayRoll> roll = std::nullopt;
    Gain gain = Gain::Nothing;
    /// The id of an item, one of which leaves the inventory.
    QString usesUp = {};
};

struct PlayAction
{
    /// Unique in its list: "attack.greataxe", "spell.shield", "feature.rage", "item.potion-of-healing".
    QString id;
    QString name;
    ActionTime time = ActionTime::None;
    /// "+5 to hit, 1d12+3 slashing".
    QString figures = {};
    QString summary = {};
    /// The usual one first. None if it cannot be done now.
    QList<Deed> deeds = {};
    /// Why it cannot be done in the usual way now. Empty if it can.
    QString obstacle = {};
    /// Of its attack: above 0 with advantage, below with disadvantage.
    int edge = 0;
    /// None of its deeds is the usual one, so the player must choose.
    bool asks = false;
    /// It is switched on, and its deed ends it.
    bool isOn = false;
    /// It is done during a short rest.
    bool needsRest = false;
    /// A readied Metamagic will alter it.
    bool isAltered = false;
    /// One who cannot act may still do it.
    bool needsNoAction = false;
};

/// The roll that was just made, which some features can still change.
struct LastRoll
{
    PlayRoll request;
    dice::Roll roll;
    /// The state before its result decided anything.
    PlayState before;
};

/// What has just happened at the table, and is not stored.
struct Recent
{
    /// The last attack was a critical hit, so what adds to a hit is doubled in dice.
    bool critical = false;
    std::optional<LastRoll> roll = std::nullopt;
};

/// All that the character can do, attacks first.
[[nodiscard]] QList<PlayAction> actionsOf(const Situation &now, const Recent &recent = {});

/// The deed, once its roll has come to this total.
[[nodiscard]] Played deedDone(const Situation &now, const Deed &deed, int total);

// The parts of actionsOf().
[[nodiscard]] std::optional<PlayAction> spellAction(const Situation &now, const SpellLine &line, bool afterCritical);
[[nodiscard]] std::optional<PlayAction> featureAction(const Situation &now, const FeatureLine &feature,
                                                      const Recent &recent);
/// One deed for each kind of slot of at least this level that is left, the lowest first, with the slot's level.
[[nodiscard]] QList<std::pair<int, Deed>> slotDeeds(const Situation &now, int lowestLevel);

} // namespace gamenight::character
