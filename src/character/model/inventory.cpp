#include "character/model/inventory.h"

#include <QCoreApplication>

#include <algorithm>

namespace gamenight::character {

namespace {

const char *coinAbbreviation(Coin coin)
{
    static constexpr std::array abbreviations{QT_TRANSLATE_NOOP("Coin", "cp"), QT_TRANSLATE_NOOP("Coin", "sp"),
                                              QT_TRANSLATE_NOOP("Coin", "ep"), QT_TRANSLATE_NOOP("Coin", "gp"),
                                              QT_TRANSLATE_NOOP("Coin", "pp")};
    return abbreviations.at(static_cast<std::size_t>(coin));
}

} // namespace

QString coinId(Coin coin)
{
    return QString::fromLatin1(coinAbbreviation(coin));
}

QString coinShortName(Coin coin)
{
    return QCoreApplication::translate("Coin", coinAbbreviation(coin));
}

void Inventory::addCoins(Coin coin, int count)
{
    setCoins(coin, std::clamp(coins(coin) + count, 0, maxQuantity));
}

int Inventory::count(const QString &id) const
{
    const auto pile = std::ranges::find(items, id, &Possession::id);
    return pile == items.end() ? 0 : pile->quantity;
}

void Inventory::remove(const QString &id, int quantity)
{
    const auto pile = std::ranges::find(items, id, &Possession::id);
    if (pile != items.end() && pile->quantity > quantity) {
        pile->quantity -= quantity;
    } else if (pile != items.end()) {
        items.erase(pile);
    }
}

void Inventory::add(const Possession &possession)
{
    const auto pile = std::ranges::find_if(items, [&possession](const Possession &held) {
        return held.id == possession.id && held.name == possession.name;
    });
    if (pile == items.end()) {
        items.append(possession);
        return;
    }
    pile->quantity = std::min(pile->quantity + possession.quantity, maxQuantity);
    pile->equipped = pile->equipped || possession.equipped;
}

} // namespace gamenight::character
