#pragma once

#include "character/store/roster.h"

#include <compare>

namespace gamenight::character {

/// Levels are only gained, and so is experience where both count it. Equivalent where neither tells.
[[nodiscard]] std::weak_ordering compareVersions(const Character &one, const Character &other);

/// All the characters that the tab holds, and which is on show. It is a cheap value, made to be copied for undo.
struct RosterState
{
    Characters roster;
    /// Those that were deleted or replaced.
    Characters bin;
    /// Empty while the passing roll is on show.
    QString currentId;
    /// Scores that belong to no character of the roster.
    Character passingRoll;

    [[nodiscard]] Character current() const { return roster.value(currentId, passingRoll); }
    /// The id of the character that this is another version of: one with the same id, or else the
    /// same name and player. Empty if there is none, or if the roster holds this very version.
    [[nodiscard]] QString otherVersionOf(const Character &character) const;

    // Each of these shows the character that it puts in the roster.
    /// One that the roster already holds is not added again.
    void add(Character character);
    /// The older goes to the bin. Its notes carry over to a file that came without any.
    void replace(const QString &id, Character newer);
    void restore(const QString &binId);

    void moveToBin(const QString &id);

    bool operator==(const RosterState &) const = default;

private:
    [[nodiscard]] QString idOfEqual(const Character &character) const;
};

} // namespace gamenight::character
