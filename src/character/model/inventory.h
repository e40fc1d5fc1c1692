#pragma once

#include <QList>
#include <QMap>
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
    static constexpr int maxBonus = 3;

    /// An item of the rules. Empty for something that the player only named.
    QString id = {};
    /// Used when there is no id.
    QString name = {};
    int quantity = 1;
    /// Armour, a shield and an item's bonuses count only while equipped. Any weapon carried gives an attack.
    bool equipped = false;
    /// The plain weapon or armour that a magic item is made of: "longsword" for a Flame Tongue. See baseItemsFor().
    QString base = {};
    /// +1 to +3 on a weapon, a suit of armour or a shield.
    int bonus = 0;
    bool attuned = false;
    /// Its identity within the inventory, which gives it out. 0 until then.
    int serial = 0;

    /// Whether the two would lie in one pile.
    [[nodiscard]] bool isLike(const Possession &other) const;
    /// The same for all that are alike, and the id of its attack: "longsword", "longsword+1", "flame-tongue.rapier".
    [[nodiscard]] QString variantId() const;

    bool operator==(const Possession &) const = default;
};

struct Inventory
{
    static constexpr int maxQuantity = 9'999'999;
    static constexpr int maxItems = 1000;

    QList<Possession> items;
    std::array<int, allCoins.size()> purse{};
    /// The last serial given out. None is given twice, so a new wand never inherits the spent charges of a lost one.
    int lastSerial = 0;
    /// Starting gear that was to be handed back but had been spent, by the id of the item or coin. It is taken off
    /// what is given next.
    QMap<QString, int> owed = {};

    [[nodiscard]] int coins(Coin coin) const { return purse.at(static_cast<std::size_t>(coin)); }
    void setCoins(Coin coin, int count) { purse.at(static_cast<std::size_t>(coin)) = count; }
    /// No further than to none, or to the most there can be.
    void addCoins(Coin coin, int count);
    /// Adds to the pile of the same item, if there is one. Returns its index.
    int add(const Possession &possession);
    /// Gives a serial to each item that has none, or that of another.
    void giveSerials();
    /// Of a plain item of the rules.
    [[nodiscard]] int count(const QString &id) const;
    /// As many of these as it holds.
    void remove(const QString &id, int quantity);

    bool operator==(const Inventory &) const = default;
};

} // namespace gamenight::character
