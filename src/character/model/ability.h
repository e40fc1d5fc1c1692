#pragma once

#include <QString>

#include <array>
#include <optional>

namespace gamenight::character {

enum class Ability { Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma };

inline constexpr std::array allAbilities{Ability::Strength,     Ability::Dexterity, Ability::Constitution,
                                         Ability::Intelligence, Ability::Wisdom,    Ability::Charisma};

/// One value for each ability.
template <typename Value>
struct PerAbility
{
    std::array<Value, allAbilities.size()> values{};

    Value &operator[](Ability ability) { return values.at(static_cast<std::size_t>(ability)); }
    const Value &operator[](Ability ability) const { return values.at(static_cast<std::size_t>(ability)); }
    bool operator==(const PerAbility &) const = default;
};

/// "strength", in every language.
[[nodiscard]] QString abilityId(Ability ability);
[[nodiscard]] std::optional<Ability> abilityFromId(QStringView id);
[[nodiscard]] QString abilityName(Ability ability);
/// "Str", translated.
[[nodiscard]] QString abilityShortName(Ability ability);

/// (score - 10) / 2, rounded down.
[[nodiscard]] int abilityModifier(int score);
/// "+2", "+0" or "-1".
[[nodiscard]] QString signedText(int value);

struct Skill
{
    /// "sleight-of-hand".
    QString id;
    Ability ability;
    const char *englishName;

    [[nodiscard]] QString name() const;
};

inline constexpr std::size_t skillCount = 18;
[[nodiscard]] const std::array<Skill, skillCount> &allSkills();
/// Null if there is none.
[[nodiscard]] const Skill *findSkill(QStringView id);

} // namespace gamenight::character
