#include "character/model/play/loot.h"

#include "character/model/items.h"
#include "common/model/error.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {
namespace {

qint64 copperIn(Coin coin)
{
    constexpr std::array worth{1, 10, 50, 100, 1000};
    return worth.at(static_cast<std::size_t>(coin));
}

/// With that coin as far as it goes, then with the others from the smallest up.
void payFromPurse(Inventory &inventory, Coin asked, int count)
{
    qint64 due = count * copperIn(asked);
    const auto hand = [&](Coin coin) {
        const qint64 needed = std::max<qint64>(0, (due + copperIn(coin) - 1) / copperIn(coin));
        const auto given = static_cast<int>(std::min<qint64>(inventory.coins(coin), needed));
        inventory.addCoins(coin, -given);
        due -= given * copperIn(coin);
    };
    hand(asked);
    std::ranges::for_each(allCoins, hand);
    if (due > 0) {
        throw Error(Play::tr("The purse does not hold %1 %2.").arg(QString::number(count), coinShortName(asked)));
    }
    for (const Coin coin : {Coin::Gold, Coin::Silver, Coin::Copper}) {
        inventory.addCoins(coin, static_cast<int>(-due / copperIn(coin)));
        due %= copperIn(coin);
    }
}

std::optional<Coin> coinNamed(const QString &word)
{
    const QStringList names = {Play::tr("copper"), Play::tr("silver"), Play::tr("electrum"), Play::tr("gold"),
                               Play::tr("platinum")};
    for (const Coin coin : allCoins) {
        if (QStringList{coinId(coin), coinShortName(coin), names.at(static_cast<int>(coin))}.contains(
                word, Qt::CaseInsensitive)) {
            return coin;
        }
    }
    return std::nullopt;
}

/// How many, below zero for what is given up, and of what.
std::pair<int, QString> countedLoot(const QString &text, const Rules &rules)
{
    static const QRegularExpression counted(uR"(^(?:\+|([-−]))?\s*(\d{1,3}(?:[, ]\d{3})+|\d+)\s*(.*)$)"_s);
    static const QRegularExpression noDigit(uR"(\D)"_s);
    const QRegularExpressionMatch match = counted.match(text);
    // "+1 longsword" is one sword.
    if (!match.hasMatch() || (text.startsWith(u'+') && findItem(text, rules).value_or(Possession()).bonus > 0)) {
        return {1, text};
    }
    const QString name = match.captured(3);
    const int size = match.captured(2).remove(noDigit).toInt();
    if (name.isEmpty() || !name.front().isLetter() || size < 1 || size > Inventory::maxQuantity) {
        throw Error(Play::tr("“%1” needs a whole number and what it counts, as in “25 gp” or “300 xp”.").arg(text));
    }
    return {match.captured(1).isEmpty() ? size : -size, name};
}

void takeItem(Inventory &inventory, const Rules &rules, const QString &name, int count)
{
    std::optional<Possession> item = findItem(name, rules);
    if (!item && name.endsWith(u's')) {
        item = findItem(name.chopped(1), rules);
    }
    Possession found = item.value_or(Possession{.name = name});
    found.equipped = false;
    found.quantity = count;
    if (count < 0) {
        const auto held =
            std::ranges::find_if(inventory.items, [&](const Possession &one) { return one.isLike(found); });
        if (held == inventory.items.end() || held->quantity < -count) {
            throw Error(Play::tr("You do not carry that many: %1.").arg(name));
        }
        held->quantity += count;
        if (held->quantity == 0) {
            inventory.items.erase(held);
        }
    } else if (inventory.items.size() >= Inventory::maxItems) {
        throw Error(Play::tr("There is no room for more items."));
    } else {
        inventory.add(found);
    }
}

} // namespace

Looted looted(Character character, const Rules &rules, const QString &typed)
{
    // A comma between digits is inside a number.
    static const QRegularExpression separator(uR"(;|(?<!\d),|,(?!\d))"_s);
    const Inventory before = deriveSheet(character, rules).inventory;
    Inventory inventory = before;
    PlayState state = character.play();
    QStringList news;
    for (const QString &part : typed.split(separator)) {
        const QString whole = oneLine(part);
        if (whole.isEmpty()) {
            continue;
        }
        const auto [count, name] = countedLoot(whole, rules);
        if (QStringList{u"xp"_s, Play::tr("XP")}.contains(name, Qt::CaseInsensitive)) {
            state.experience = std::clamp(state.experience + count, 0, PlayState::maxExperience);
        } else if (const auto coin = coinNamed(name); !coin) {
            takeItem(inventory, rules, name, count);
        } else if (count < 0) {
            payFromPurse(inventory, *coin, -count);
        } else {
            inventory.addCoins(*coin, count);
        }
        news << (count < 0 ? Play::tr("Given up: %1.").arg(whole.mid(1).trimmed())
                           : Play::tr("Gained: %1.").arg(whole));
    }
    if (inventory != before) {
        character.setInventory(inventory);
    }
    character.setPlay(state);
    return {character, news};
}

int experienceFor(int level)
{
    constexpr std::array thresholds{0,       300,     900,     2'700,   6'500,   14'000,  23'000,
                                    34'000,  48'000,  64'000,  85'000,  100'000, 120'000, 140'000,
                                    165'000, 195'000, 225'000, 265'000, 305'000, 355'000};
    return thresholds.at(static_cast<std::size_t>(level) - 1);
}

} // namespace gamenight::character
