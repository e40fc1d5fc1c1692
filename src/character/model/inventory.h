#pragma once

#include <QList>
#include <QString>

#include <array>

namespace gamenight::character {

enum class Coin { Copper, Silver, Electrum, Gold, Platinum };

inline constexpr std::array allCoins{Coin::Copper, Coin::Silver, Coin::Electrum, Coin::Gold, Coin::Platinum};

/// "gp", in every language.
[[nodiscard]] QString coinId(Coin coin);
/// "gp", translated.
[[nodiscard]] QString coinShortName(Coin coin);

struct Possession
{
    /// An item of the rules. Empty for something that the player only named.
    QString id = {};
    /// Used when there is no id.
    QString name = {};
    int quantity = 1;
    /// Armour, a shield and an item's bonuses count only while equipped. Any weapon carried gives an attack.
    bool equipped = false;

    bool operator==(const Possession &) const = default;
};

struct Inventory
{
    static constexpr int maxQuantity = 9'999'999;
    static constexpr int maxItems = 1000;

    QList<Possession> items;
    std::array<int, allCoins.size()> purse{};

    [[nodiscard]] int coins(Coin coin) const { return purse.at(static_cast<std::size_t>(coin)); }
    void setCoins(Coin coin, int count) { purse.at(static_cast<std::size_t>(coin)) = count; }
    /// No further than to none, or to the most there can be.
    void addCoins(Coin coin, int count);
    /// Adds to the pile of the same item, if there is one.
    void add(const Possession &possession);
    /// Of an item of the rules.
    [[nodiscard]] int count(const QString &id) const;
    /// As many of these as it holds.
    void remove(const QString &id, int quantity);

    bool operator==(const Inventory &) const = default;
};

} // namespace gamenight::character
