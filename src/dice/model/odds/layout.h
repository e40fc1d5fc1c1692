#pragma once

#include "dice/model/odds/chain.h"
#include "dice/model/odds/like_dice.h"

namespace gamenight::dice {

/// A pool made of groups of like dice, in which no die of one group is higher than a die of the next.
using Layout = std::vector<LikeDice>;

/// A random pool as a few cases, in no order: one for plain dice, one for each number of explosions or of dice that
/// pass a filter. Keeping and dropping by rank only narrows a layout, so it costs nothing until the end.
using Layouts = Weights<Layout>;

/// `count` dice that each show one of `faces`, or nothing at all in `absentWays` more ways.
[[nodiscard]] Layouts layoutsOfDice(const NumberOdds &faces, const BigInt &absentWays, qint64 count, Budget &budget);

/// Whether the faces that explode are all on one side of those that do not, as layoutsOfChains() needs.
[[nodiscard]] bool explodesAtOneEnd(const Chain<qint64> &chain);
[[nodiscard]] Layouts layoutsOfChains(const Chain<qint64> &chain, qint64 count, double precision, Budget &budget);

/// The cases that follow from each number of dice.
[[nodiscard]] Layouts mixedLayouts(const NumberOdds &counts, Budget &budget,
                                   const std::function<Layouts(qint64)> &layoutsGiven);

/// What is left after a node for which selectsByRank() holds.
[[nodiscard]] Layouts narrowed(const Layouts &layouts, const Node &selection, const NumberOdds &amounts,
                               Budget &budget);

[[nodiscard]] NumberOdds totalOfLayouts(const Layouts &layouts, const Score &score, Budget &budget);
[[nodiscard]] PoolOdds poolsOfLayouts(const Layouts &layouts, Budget &budget);

/// Whether every case is one group of dice that are all kept.
[[nodiscard]] bool arePlainThrows(const Layouts &layouts);

} // namespace gamenight::dice
