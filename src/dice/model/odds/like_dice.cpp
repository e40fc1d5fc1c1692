#include "dice/model/odds/like_dice.h"

#include "dice/model/odds/collector.h"
#include "dice/model/odds/sums.h"

#include <algorithm>

// All here rests on one idea. Line the dice up, best first, and ask which face the last kept die shows and how many
// dice beat it. The dice behind it no longer matter, and those ahead are a smaller throw of the better faces.
namespace gamenight::dice {
namespace {

using Face = NumberOdds::Entry;

/// Of `count` dice lined up in the order of `faces`, the first `skipped` are dropped and the next `kept` are kept.
/// Odds of a line-up are plain numbers of ways: their denominator is one.
struct LineUp
{
    std::vector<Face> faces;
    qint64 count = 0;
    qint64 skipped = 0;
    qint64 kept = 0;
};

BigInt waysOfFaces(const std::vector<Face> &faces)
{
    BigInt sum;
    for (const Face &face : faces) {
        sum += face.ways;
    }
    return sum;
}

/// Starts from whichever end skips fewer dice. Neighbours that score the same become one face.
LineUp lineUpOf(const LikeDice &dice, const Score &score, Budget &budget)
{
    budget.spendOnTable(static_cast<double>(dice.faces->entries.size()), wordsOf(dice.faces->denominator));
    const qint64 above = dice.count - dice.kept.last;
    LineUp line{{}, dice.count, std::min(above, dice.kept.first), dice.kept.count()};
    for (const auto &[value, ways] : dice.faces->entries) {
        const qint64 points = score(value);
        if (line.faces.empty() || line.faces.back().value != points) {
            line.faces.push_back({points, 0});
        }
        line.faces.back().ways += ways;
    }
    if (above <= dice.kept.first) {
        std::ranges::reverse(line.faces);
    }
    return line;
}

/// For each number of dice ahead, below `place`: the ways to choose those dice, and for the others to put at that
/// place a face that comes up in `ways` ways, when worse faces come up in `worseWays`.
std::vector<BigInt> waysToHoldPlace(qint64 count, qint64 place, const BigInt &ways, const BigInt &worseWays,
                                    Budget &budget)
{
    const qint64 behind = count - place;
    const BigInt noBetter = ways + worseWays;
    const double words = wordsOfPower(noBetter, count);
    budget.spendOnTable(static_cast<double>(place), words);
    budget.spendOnProducts(static_cast<double>(place), words, wordsOfPower(2, count) + 4 * wordsOf(noBetter));

    // `fitting` counts the throws of the others in which at most `behind` are worse. One more die multiplies it, less
    // those throws in which that die is one too many.
    BigInt fitting = raised(noBetter, behind, budget);
    BigInt oneTooMany = raised(worseWays, behind + 1, budget);
    BigInt choices = binomial(count, place - 1, budget);
    std::vector<BigInt> result(static_cast<std::size_t>(place));
    for (qint64 ahead = place - 1; ahead >= 0; --ahead) {
        const qint64 others = count - ahead;
        fitting *= noBetter;
        fitting -= oneTooMany;
        result[static_cast<std::size_t>(ahead)] = fitting * choices;
        oneTooMany *= ways;
        scaleExactly(oneTooMany, others, others - behind);
        scaleExactly(choices, ahead, others + 1);
    }
    return result;
}

/// Calls `visit(index, betterWays, waysByDiceAhead)` for each face that the last kept die can show.
template <typename Visit>
void forEachLastFace(const LineUp &line, Budget &budget, Visit visit)
{
    BigInt better;
    BigInt worse = waysOfFaces(line.faces);
    for (std::size_t index = 0; index < line.faces.size(); ++index) {
        const BigInt &ways = line.faces[index].ways;
        worse -= ways;
        visit(index, better, waysToHoldPlace(line.count, line.skipped + line.kept, ways, worse, budget));
        better += ways;
    }
}

/// The ways in which every die ahead is skipped, so that all those kept show the same face.
BigInt waysAllAlike(const LineUp &line, const BigInt &betterWays, const std::vector<BigInt> &byAhead, Budget &budget)
{
    budget.spendOnProducts(static_cast<double>(line.skipped), wordsOfPower(betterWays, line.count),
                           wordsOf(betterWays));
    BigInt sum;
    for (qint64 ahead = line.skipped; ahead >= 0; --ahead) {
        sum *= betterWays;
        sum += byAhead[static_cast<std::size_t>(ahead)];
    }
    return sum;
}

/// The dice ahead of the face at `index`, lined up from the other end so that none is skipped.
LineUp diceAhead(const LineUp &line, std::size_t index, qint64 ahead, Budget &budget)
{
    budget.spendOnTable(static_cast<double>(index), wordsOf(line.faces[index].ways));
    return {
        {line.faces.rend() - static_cast<std::ptrdiff_t>(index), line.faces.rend()}, ahead, 0, ahead - line.skipped};
}

NumberOdds oddsOfFaces(std::span<const Face> faces, Budget &budget)
{
    Collector<qint64> collector(budget);
    for (const Face &face : faces) {
        collector.add(face.value, face.ways);
    }
    return collector.take(1);
}

/// Whether the faces are those of a fair die, in either order.
bool isFair(const std::vector<Face> &faces)
{
    const qint64 step = faces.back().value > faces.front().value ? 1 : -1;
    return std::ranges::all_of(faces, [&](const Face &face) {
        return face.ways == 1 && face.value == faces.front().value + step * (&face - faces.data());
    });
}

/// On a fair die the m better faces are the polynomial x (1 - x^m) / (1 - x). Its powers have few terms above the
/// line, and dividing by 1 - x is a running sum, which Horner's rule shares among all the faces.
NumberOdds fairLeadingTotal(const LineUp &line, Budget &budget)
{
    const qint64 sides = std::ssize(line.faces);
    const qint64 size = line.kept * (sides - 1) + 1;
    const double words = wordsOfPower(toBig(sides), line.count);
    const auto cells = static_cast<double>(size * line.kept);
    budget.spendOnTable(static_cast<double>(size), words);
    budget.spendOnProducts(cells / 2, words, 1 + wordsOfPower(2, line.kept) / 2);

    std::vector<std::vector<BigInt>> byFace;
    forEachLastFace(line, budget, [&](std::size_t, const BigInt &, std::vector<BigInt> byAhead) {
        byFace.push_back(std::move(byAhead));
    });
    // Indexed by how far the total is from the worst.
    std::vector<BigInt> ways(static_cast<std::size_t>(size));
    for (qint64 ahead = line.kept - 1; ahead >= 0; --ahead) {
        budget.checkCancelled();
        BigInt coefficient = 1;
        for (qint64 term = 0; term <= ahead; ++term) {
            for (qint64 better = 0; better < sides; ++better) {
                const qint64 exponent = line.kept * (sides - 1 - better) + ahead + better * term;
                if (exponent < size) {
                    addProduct(ways[static_cast<std::size_t>(exponent)], coefficient,
                               byFace[static_cast<std::size_t>(better)][static_cast<std::size_t>(ahead)]);
                }
            }
            scaleExactly(coefficient, ahead - term, term + 1);
            coefficient = -coefficient;
        }
        for (std::size_t index = 1; ahead > 0 && index < ways.size(); ++index) {
            ways[index] += ways[index - 1];
        }
    }
    const qint64 best = checkedProduct(line.faces.front().value, line.kept);
    const qint64 worst = checkedProduct(line.faces.back().value, line.kept);
    if (best < worst) {
        std::ranges::reverse(ways);
    }
    return fromCoefficients(std::move(ways), std::min(best, worst));
}

/// Horner's rule on the powers of the better faces, when none is skipped and the last die kept shows `last`.
NumberOdds leadingTotalDownTo(qint64 last, const NumberOdds &better, const std::vector<BigInt> &byAhead, Budget &budget)
{
    NumberOdds total;
    for (qint64 alike = 1; alike <= std::ssize(byAhead); ++alike) {
        total = joined(total, better, budget);
        const qint64 value = checkedProduct(last, alike);
        auto place = std::ranges::lower_bound(total.entries, value, {}, &Face::value);
        if (place == total.entries.end() || place->value != value) {
            place = total.entries.insert(place, {value, 0});
        }
        place->ways += *(byAhead.end() - alike);
    }
    return total;
}

NumberOdds totalOfLine(const LineUp &line, Budget &budget)
{
    if (line.kept == line.count) {
        return repeated(oddsOfFaces(line.faces, budget), line.count, budget);
    }
    if (line.skipped == 0 && !line.faces.empty() && isFair(line.faces)) {
        return fairLeadingTotal(line, budget);
    }
    Collector<qint64> total(budget);
    forEachLastFace(line, budget, [&](std::size_t index, const BigInt &betterWays, const std::vector<BigInt> &byAhead) {
        const qint64 last = line.faces[index].value;
        if (line.skipped == 0 && line.kept > 1) {
            const NumberOdds better = oddsOfFaces(std::span(line.faces).first(index), budget);
            total.addCase(leadingTotalDownTo(last, better, byAhead, budget), 1);
            return;
        }
        total.add(checkedProduct(last, line.kept), waysAllAlike(line, betterWays, byAhead, budget));
        for (qint64 ahead = line.skipped + 1; ahead < std::ssize(byAhead); ++ahead) {
            const qint64 rest = checkedProduct(last, std::ssize(byAhead) - ahead);
            for (const auto &[value, ways] : totalOfLine(diceAhead(line, index, ahead, budget), budget).entries) {
                total.add(checkedSum(value, rest), ways, byAhead[static_cast<std::size_t>(ahead)]);
            }
        }
    });
    return total.take(1);
}

/// Lists each multiset of the faces once, with its multinomial number of ways.
class ThrowLister
{
public:
    using Visit = std::function<void(const Pool &, const BigInt &)>;

    ThrowLister(std::span<const Face> faces, qint64 count, Visit visit, Budget &budget)
        : m_faces(faces)
        , m_count(count)
        , m_visit(std::move(visit))
        , m_budget(budget)
    {
    }

    /// Completes the pool with faces from `firstFace` on.
    void extend(std::size_t firstFace, const BigInt &ways)
    {
        const qint64 left = m_count - std::ssize(m_pool);
        if (left == 0) {
            m_visit(m_pool, ways);
            return;
        }
        for (std::size_t index = firstFace; index < m_faces.size(); ++index) {
            BigInt waysSoFar = ways;
            for (qint64 copies = 1; copies <= left; ++copies) {
                m_budget.spendOnProducts(4, wordsOf(waysSoFar), wordsOf(m_faces[index].ways));
                waysSoFar *= m_faces[index].ways;
                scaleExactly(waysSoFar, left - copies + 1, copies);
                m_pool.push_back(m_faces[index].value);
                extend(index + 1, waysSoFar);
            }
            m_pool.resize(static_cast<std::size_t>(m_count - left));
        }
    }

private:
    std::span<const Face> m_faces;
    qint64 m_count;
    Visit m_visit;
    Budget &m_budget;
    Pool m_pool;
};

/// Visits the kept dice of a line-up, in no order; the same dice may come more than once.
void visitKept(const LineUp &line, Budget &budget, const ThrowLister::Visit &visit)
{
    if (line.kept == line.count) {
        ThrowLister(line.faces, line.count, visit, budget).extend(0, 1);
        return;
    }
    forEachLastFace(line, budget, [&](std::size_t index, const BigInt &betterWays, const std::vector<BigInt> &byAhead) {
        const auto size = static_cast<std::size_t>(line.kept);
        const qint64 last = line.faces[index].value;
        visit(Pool(size, last), waysAllAlike(line, betterWays, byAhead, budget));
        for (qint64 ahead = line.skipped + 1; ahead < std::ssize(byAhead); ++ahead) {
            const BigInt &share = byAhead[static_cast<std::size_t>(ahead)];
            visitKept(diceAhead(line, index, ahead, budget), budget, [&](Pool pool, const BigInt &ways) {
                budget.spendOnProducts(2, wordsOf(ways) + wordsOf(pool), wordsOf(share));
                pool.resize(size, last);
                visit(pool, ways * share);
            });
        }
    });
}

/// Refuses at once if the kept dice can fall in too many ways.
void payForMultisets(const LineUp &line, Budget &budget)
{
    double multisets = 1;
    for (qint64 dice = 1; dice <= line.kept; ++dice) {
        multisets *= static_cast<double>(std::ssize(line.faces) - 1 + dice) / static_cast<double>(dice);
        Budget::checkOutcomes(multisets);
    }
    budget.spendOnTable(multisets, static_cast<double>(line.kept));
}

} // namespace

NumberOdds keptTotal(const LikeDice &dice, const Score &score, Budget &budget)
{
    if (dice.kept.count() == 0) {
        return NumberOdds::certain(0);
    }
    NumberOdds total = totalOfLine(lineUpOf(dice, score, budget), budget);
    total.denominator = raised(dice.faces->denominator, dice.count, budget);
    return total;
}

PoolOdds keptPools(const LikeDice &dice, Budget &budget)
{
    if (dice.kept.count() == 0) {
        return PoolOdds::certain({});
    }
    const LineUp line = lineUpOf(dice, std::identity(), budget);
    payForMultisets(line, budget);
    Collector<Pool> pools(budget);
    visitKept(line, budget, [&](Pool pool, const BigInt &ways) {
        budget.spend(4 * wordsOf(pool));
        std::ranges::sort(pool);
        pools.add(std::move(pool), ways);
    });
    return pools.take(raised(dice.faces->denominator, dice.count, budget));
}

} // namespace gamenight::dice
