#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace gamenight::bowling {

enum class Rules {
    Standard,
    /// A strike is 30, a spare 10 plus its first ball, and the tenth has no fill balls.
    CurrentFrame,
    /// Nine pins with the first ball of a rack are a strike.
    NoTap,
};

inline constexpr std::array<Rules, 3> allRules{Rules::Standard, Rules::CurrentFrame, Rules::NoTap};

/// For files and commands: "standard", "current-frame" or "no-tap".
[[nodiscard]] QString rulesId(Rules rules);
/// In the order of allRules.
[[nodiscard]] QStringList rulesIds();
[[nodiscard]] std::optional<Rules> rulesFromId(QStringView id);
/// For people, in their language.
[[nodiscard]] QString rulesName(Rules rules);

} // namespace gamenight::bowling
