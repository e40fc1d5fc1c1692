#include "character/model/inventory.h"

#include <QCoreApplication>
#include <QSet>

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

bool Possession::isLike(const Possession &other) const
{
    return id == other.id && name == other.name && base == other.base && bonus == other.bonus;
}

QString Possession::variantId() const
{
    return id + (base.isEmpty() ? QString() : QString(u'.' + base)) +
           (bonus == 0 ? QString() : QString(u'+' + QString::number(bonus)));
}

int Inventory::count(const QString &id) const
{
    const auto pile = std::ranges::find(items, id, &Possession::variantId);
    return pile == items.end() ? 0 : pile->quantity;
}

void Inventory::remove(const QString &id, int quantity)
{
    const auto pile = std::ranges::find(items, id, &Possession::variantId);
    if (pile != items.end() && pile->quantity > quantity) {
        pile->quantity -= quantity;
    } else if (pile != items.end()) {
        items.erase(pile);
    }
}

int Inventory::add(const Possession &possession)
{
    const auto pile =
        std::ranges::find_if(items, [&possession](const Possession &held) { return held.isLike(possession); });
    const auto index = static_cast<int>(pile - items.begin());
    if (pile == items.end()) {
        items.append(possession);
        items.last().serial = ++lastSerial;
    } else {
        pile->quantity = std::min(pile->quantity + possession.quantity, maxQuantity);
        pile->equipped = pile->equipped || possession.equipped;
        pile->attuned = pile->attuned || possession.attuned;
    }
    return index;
}

void Inventory::giveSerials()
{
    for (const Possession &possession : std::as_const(items)) {
        lastSerial = std::max(lastSerial, possession.serial);
    }
    QSet<int> given{0};
    for (Possession &possession : items) {
        if (given.contains(possession.serial)) {
            possession.serial = ++lastSerial;
        }
        given.insert(possession.serial);
    }
}

} // namespace gamenight::character
