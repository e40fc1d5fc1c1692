#pragma once

#include <QString>

#include <array>
#include <optional>

namespace gamenight::character {

/// SRD 5.1 and SRD 5.2.
enum class Edition { Srd2014, Srd2024 };

inline constexpr std::array allEditions{Edition::Srd2014, Edition::Srd2024};
inline constexpr Edition defaultEdition = Edition::Srd2024;
inline constexpr int maxLevel = 20;
inline constexpr int maxHitDie = 20;

/// "2014" or "2024".
[[nodiscard]] QString editionId(Edition edition);
[[nodiscard]] std::optional<Edition> editionFromId(QStringView id);

} // namespace gamenight::character
