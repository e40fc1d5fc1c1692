#include "dice/model/odds/layout.h"

#include "dice/model/odds/collector.h"
#include "dice/model/odds/sums.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

/// The odds of these faces, given that one of them came up.
std::shared_ptr<const NumberOdds> givenOneOf(const NumberOdds &faces, Budget &budget)
{
    budget.spendOnTable(static_cast<double>(faces.entries.size()), wordsOf(faces.denominator));
    return std::make_shared<const NumberOdds>(NumberOdds{faces.entries, faces.explored()});
}

LikeDice allKept(std::shared_ptr<const NumberOdds> faces, qint64 count)
{
    return {std::move(faces), count, {0, count}};
}

void addLayout(Layouts &layouts, Layout layout, const BigInt &ways, const BigInt &times, Budget &budget)
{
    constexpr double layoutWords = 12;
    budget.spendOnTable(1, layoutWords + wordsOf(ways) + wordsOf(times));
    budget.spendOnProducts(2, wordsOf(ways), wordsOf(times));
    if (ways != 0 && times != 0) {
        layouts.entries.push_back({std::move(layout), ways * times});
    }
}

Layout narrowedLayout(Layout layout, const Node &selection, qint64 amount)
{
    qint64 size = 0;
    for (const LikeDice &dice : layout) {
        size += dice.kept.count();
    }
    Ranks wanted = keptRanks(selection, size, amount);
    for (LikeDice &dice : layout) {
        const qint64 here = dice.kept.count();
        dice.kept = {dice.kept.first + std::clamp<qint64>(wanted.first, 0, here),
                     dice.kept.first + std::clamp<qint64>(wanted.last, 0, here)};
        wanted = {wanted.first - here, wanted.last - here};
    }
    return layout;
}

template <typename Function>
auto joinedGroups(const Layouts &layouts, Budget &budget, Function oddsOfGroup)
{
    return mixed(layouts, budget, [&](const Layout &layout) {
        auto odds = oddsOfGroup(layout.front());
        for (const LikeDice &dice : std::span(layout).subspan(1)) {
            odds = joined(odds, oddsOfGroup(dice), budget);
        }
        return odds;
    });
}

} // namespace

Layouts layoutsOfDice(const NumberOdds &faces, const BigInt &absentWays, qint64 count, Budget &budget)
{
    const auto shown = givenOneOf(faces, budget);
    Layouts layouts;
    layouts.denominator = raised(faces.denominator, count, budget);
    for (qint64 present = absentWays == 0 ? count : 0; present <= count; ++present) {
        addLayout(layouts, {allKept(shown, present)},
                  binomial(count, present, budget) * raised(shown->denominator, present, budget),
                  raised(absentWays, count - present, budget), budget);
    }
    return layouts;
}

bool explodesAtOneEnd(const Chain<qint64> &chain)
{
    const auto &last = chain.last.entries;
    const auto &more = chain.more.entries;
    return !last.empty() && !more.empty() &&
           (more.front().value >= last.back().value || more.back().value <= last.front().value);
}

Layouts layoutsOfChains(const Chain<qint64> &chain, qint64 count, double precision, Budget &budget)
{
    const auto last = givenOneOf(chain.last, budget);
    const auto more = givenOneOf(chain.more, budget);
    const BigInt &perRound = chain.last.denominator;
    const qint64 most = extraRoundsToExplore(chain, count, precision, budget);

    Layouts layouts;
    layouts.denominator = raised(perRound, count + most, budget);
    BigInt ways = raised(last->denominator, count, budget);
    for (qint64 extra = 0; extra <= most; ++extra) {
        Layout layout = {allKept(last, count), allKept(more, extra)};
        if (more->entries.front().value < last->entries.back().value) {
            std::ranges::reverse(layout);
        }
        addLayout(layouts, std::move(layout), ways, raised(perRound, most - extra, budget), budget);
        ways *= more->denominator;
        scaleExactly(ways, count + extra, extra + 1);
    }
    return layouts;
}

Layouts mixedLayouts(const NumberOdds &counts, Budget &budget, const std::function<Layouts(qint64)> &layoutsGiven)
{
    std::vector<Layouts> parts;
    BigInt common = 1;
    for (const auto &entry : counts.entries) {
        constexpr double productsPerLcm = 12;
        const BigInt &denominator = parts.emplace_back(layoutsGiven(entry.value)).denominator;
        budget.spendOnProducts(productsPerLcm, wordsOf(common), wordsOf(denominator));
        common = lcm(common, denominator);
    }
    Layouts all;
    all.denominator = counts.denominator * common;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const BigInt share = counts.entries[index].ways * (common / parts[index].denominator);
        for (auto &[layout, ways] : parts[index].entries) {
            addLayout(all, std::move(layout), ways, share, budget);
        }
    }
    return all;
}

Layouts narrowed(const Layouts &layouts, const Node &selection, const NumberOdds &amounts, Budget &budget)
{
    Layouts left;
    left.denominator = layouts.denominator * amounts.denominator;
    for (const auto &[layout, ways] : layouts.entries) {
        for (const auto &amount : amounts.entries) {
            addLayout(left, narrowedLayout(layout, selection, amount.value), ways, amount.ways, budget);
        }
    }
    return left;
}

NumberOdds totalOfLayouts(const Layouts &layouts, const Score &score, Budget &budget)
{
    return joinedGroups(layouts, budget, [&](const LikeDice &dice) { return keptTotal(dice, score, budget); });
}

PoolOdds poolsOfLayouts(const Layouts &layouts, Budget &budget)
{
    return joinedGroups(layouts, budget, [&](const LikeDice &dice) { return keptPools(dice, budget); });
}

bool arePlainThrows(const Layouts &layouts)
{
    return std::ranges::all_of(layouts.entries, [](const Layouts::Entry &entry) {
        return entry.value.size() == 1 && entry.value.front().kept.count() == entry.value.front().count;
    });
}

} // namespace gamenight::dice
