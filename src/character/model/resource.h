#pragma once

#include "character/model/keys.h"

namespace gamenight::character {

enum class Rest {
    /// What is spent is gone for good.
    Never,
    Short,
    /// For an item, dawn.
    Long,
};

/// Something that is spent and regained: slots of one level, hit dice of one size, a feature's uses, an item's charges.
struct Resource
{
    ResourceKey key;
    /// Of its feature, spell or item: "rage". Empty for slots and hit dice.
    QString id = {};
    QString name;
    int maximum = 0;
    /// The shortest rest that restores it whole. The 2014 hit dice are the exception: a long rest gives back half.
    Rest rest = Rest::Long;
    /// How many a short rest gives back: all of them if `rest` is Short, one for the 2024 Rage.
    int shortRestGives = 0;
    /// What a long rest gives back in place of all: "1d6+1". Mostly empty.
    QString rechargeDice = {};
    /// Points, spent in any amount, rather than uses.
    bool isPool = false;
};

/// What using something takes of a turn.
enum class ActionTime {
    /// It is always so, or it takes longer than a turn.
    None,
    Action,
    BonusAction,
    Reaction,
    /// It adds to a hit: Sneak Attack, a 2014 smite.
    OnHit,
    /// It is declared, and takes no action: Action Surge.
    Free,
};

} // namespace gamenight::character
