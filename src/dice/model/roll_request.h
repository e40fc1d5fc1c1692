#pragma once

#include "dice/model/named_roll.h"
#include "dice/model/roller.h"

namespace gamenight::dice {

/// What a hit offers to roll next.
struct FollowUp
{
    QString name;
    QString text;
    /// In its place after a critical hit. Empty if it is the same.
    QString criticalText = {};
    /// What the sheet knows it by.
    QString id = {};
};

enum class Natural { Ordinary, One, Twenty, Miss, CriticalHit };

/// A roll, and what the sheet that asks for it knows of it.
struct RollRequest
{
    NamedRoll roll;
    /// The character. Empty for the player's own dice.
    QString who = {};
    /// Why it is rolled this way: "Advantage: Rage."
    QString reasons = {};
    /// Of an attack, the lowest face that is a critical hit. Otherwise 0.
    int criticalFrom = 0;
    /// It has both advantage and disadvantage, so that one more of either changes nothing.
    bool edgesCancel = false;
    /// A lower total counts as this. 0 for none.
    int totalAtLeast = 0;
    std::vector<FollowUp> followUps = {};
    /// Called once with the result, before the tray shows it. What it returns is shown too.
    std::function<QString(const Roll &)> then = {};
    /// The same, for each follow-up that is rolled.
    std::function<QString(const FollowUp &, const Roll &)> thenFollowed = {};

    [[nodiscard]] Natural naturalOf(const Roll &result) const;
};

} // namespace gamenight::dice
