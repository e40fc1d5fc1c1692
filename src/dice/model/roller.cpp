#include "dice/model/roller.h"

#include "common/model/random.h"
#include "dice/model/call_frame.h"
#include "dice/model/functions.h"

#include <algorithm>

namespace gamenight::dice {
namespace {

/// A number in play, and the entry of Roller::m_origins that says which dice made it.
struct Item
{
    qint64 value = 0;
    std::size_t origin = 0;
};

/// In ascending order of value.
using Items = std::vector<Item>;

Pool valuesOf(const Items &items)
{
    Pool values(items.size());
    std::ranges::transform(items, values.begin(), &Item::value);
    return values;
}

Items inOrder(Items items)
{
    std::ranges::sort(items, {}, [](const Item &item) { return std::pair(item.value, item.origin); });
    return items;
}

void appendItems(Items &all, const Items &more, const Node &node)
{
    all.insert(all.end(), more.begin(), more.end());
    if (std::ssize(all) > limits::dice) {
        throw DiceError::tooManyDice(node.position);
    }
}

class Roller
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::Roller)

public:
    Roller(const Expression &expression, const Draw &draw, Budget &budget)
        : m_expression(expression)
        , m_draw(draw)
        , m_budget(budget)
        , m_variables(expression.slotCount)
        , m_callsLeft(expression.callDepth())
    {
    }

    Roll run()
    {
        const Items result = roll(m_expression.root);
        for (const Item &item : result) {
            m_origins[item.origin].used = true;
        }
        markDice();
        return {valuesOf(result), std::move(m_dice), m_compared};
    }

private:
    /// A die, or a number worked out from earlier origins. The first origin stands for all that no die made.
    struct Origin
    {
        std::optional<std::size_t> die;
        std::vector<std::size_t> parts;
        bool discarded = false;
        bool used = false;
        bool success = false;
    };

    Items roll(const Node &node)
    {
        constexpr double stepsPerNode = 150;
        constexpr double stepsPerItem = 50;
        Items items = isFunction(node.op) ? apply(node) : perform(node);
        m_budget.spend(stepsPerNode + stepsPerItem * static_cast<double>(items.size()));
        return items;
    }

    qint64 rollNumber(const Node &node) { return asNumber(valuesOf(roll(node)), node); }
    Items &variable(const Node &node) { return m_variables[static_cast<std::size_t>(node.number)]; }

    Items perform(const Node &node)
    {
        switch (node.op) {
        case Op::Die:
            throwDie(node.number, sidesBetween(node.number, rollNumber(node.operand(0)), node.position), node);
            return {lastDie()};
        case Op::TableDie:
            return rollTableDie(node);
        case Op::RerollLowest:
            return rollLowestAgain(node);
        case Op::Chance:
            return below(node.outOf) < node.number ? Items{{1, 0}} : Items{};
        case Op::Choose:
        case Op::Pick:
            return pick(node);
        case Op::Variable:
            return variable(node);
        case Op::Times:
            return rollTimes(node);
        case Op::Let:
            variable(node) = roll(node.operand(0));
            return roll(node.operand(1));
        case Op::If:
            return roll(node.operand(roll(node.operand(0)).empty() ? 2 : 1));
        case Op::And:
            return roll(node.operand(0)).empty() ? Items{} : roll(node.operand(1));
        case Op::Foreach:
            return rollForEach(node);
        case Op::Fold:
            return rollFold(node);
        case Op::Call:
            return rollCall(node);
        default:
            return rollLoop(node);
        }
    }

    Items apply(const Node &node)
    {
        Items inputs;
        std::vector<Pool> values;
        std::vector<const Pool *> operands;
        values.reserve(node.operands.size());
        for (const Node &operand : node.operands) {
            const Items items = roll(operand);
            inputs.insert(inputs.end(), items.begin(), items.end());
            operands.push_back(&values.emplace_back(valuesOf(items)));
        }
        const Pool result = applyFunction(node, operands);
        if (node.op == Op::Compare && &node == &m_expression.root) {
            m_compared = values.front().front();
        }
        if (node.op == Op::Union || node.op == Op::NotPair) {
            return inOrder(std::move(inputs));
        }
        if (leavesPart(node.op)) {
            inputs.resize(values.front().size());
            return tracePart(node, inputs, result);
        }
        const std::size_t origin = originOf(inputs);
        Items items;
        for (const qint64 value : result) {
            items.push_back({value, origin});
        }
        return items;
    }

    /// Finds which of the items are the part that was left, and marks them.
    Items tracePart(const Node &node, const Items &whole, const Pool &part)
    {
        Items kept;
        for (const Item &item : whole) {
            const bool stays = kept.size() < part.size() && part[kept.size()] == item.value;
            if (stays) {
                kept.push_back(item);
            }
            Origin &origin = m_origins[item.origin];
            origin.success = origin.success || (stays && node.tally == Tally::Successes);
            origin.discarded = origin.discarded || (!stays && node.tally == Tally::None);
        }
        return kept;
    }

    std::size_t originOf(const Items &inputs)
    {
        Origin origin;
        for (const Item &item : inputs) {
            if (item.origin != 0) {
                origin.parts.push_back(item.origin);
            }
        }
        if (origin.parts.size() <= 1) {
            return origin.parts.empty() ? 0 : origin.parts.front();
        }
        m_origins.push_back(std::move(origin));
        return m_origins.size() - 1;
    }

    /// A die is dropped if it was set aside somewhere and reached the result by no other way.
    void markDice()
    {
        // NOLINTNEXTLINE(modernize-loop-convert): views::reverse does not compile with every supported library.
        for (auto origin = m_origins.rbegin(); origin != m_origins.rend(); ++origin) {
            for (const std::size_t index : origin->parts) {
                Origin &part = m_origins[index];
                part.used = part.used || origin->used;
                part.discarded = part.discarded || origin->discarded;
                part.success = part.success || origin->success;
            }
            if (const auto index = origin->die; index && m_dice[*index].fate == RolledDie::Fate::Kept) {
                m_dice[*index].success = origin->success;
                if (origin->discarded && !origin->used) {
                    m_dice[*index].fate = RolledDie::Fate::Dropped;
                }
            }
        }
    }

    qint64 below(qint64 bound) { return static_cast<qint64>(m_draw(static_cast<quint64>(bound))); }

    qint64 throwDie(qint64 lowestFace, qint64 sides, const Node &node)
    {
        if (std::ssize(m_dice) == limits::dice) {
            throw DiceError::tooManyDice(node.position);
        }
        constexpr double stepsPerDie = 150;
        m_budget.spend(stepsPerDie);
        const qint64 face = lowestFace + below(sides);
        m_dice.push_back({.sides = sides, .value = face, .face = face, .fudge = node.rule && node.rule->fudge});
        return face;
    }

    Item lastDie()
    {
        m_origins.emplace_back().die = m_dice.size() - 1;
        return {m_dice.back().value, m_origins.size() - 1};
    }

    Items rollTableDie(const Node &node)
    {
        const DieRule &rule = *node.rule;
        const auto throwUntilItStands = [&] {
            while (matchesAny(rule.reroll, throwDie(rule.lowestFace(), rule.sides, node))) {
                m_dice.back().fate = RolledDie::Fate::Rerolled;
            }
        };
        Items items;
        do {
            throwUntilItStands();
            if (matchesAny(rule.rerollOnce, m_dice.back().face)) {
                m_dice.back().fate = RolledDie::Fate::Rerolled;
                throwUntilItStands();
            }
            RolledDie &die = m_dice.back();
            die.exploded = matchesAny(rule.explode, die.face);
            die.value = rule.clamped(die.face);
            items.push_back(lastDie());
        } while (m_dice.back().exploded);
        return inOrder(std::move(items));
    }

    Items rollLowestAgain(const Node &node)
    {
        const auto dieOf = [this](const Item &item) -> RolledDie & { return m_dice[*m_origins[item.origin].die]; };
        Items items = roll(node.operand(0));
        if (!items.empty() && node.rule->rerollLowest->matches(items.front().value)) {
            dieOf(items.front()).fate = RolledDie::Fate::Rerolled;
            items.front() = roll(node.operand(1)).front();
        }
        for (Item &item : items) {
            item.value = dieOf(item).value = node.rule->clamped(item.value);
        }
        return inOrder(std::move(items));
    }

    Items pick(const Node &node)
    {
        Items pool = roll(node.operand(0));
        if (node.op == Op::Choose && pool.empty()) {
            throw DiceError::emptyPool(node.position);
        }
        const qint64 wanted = node.op == Op::Choose ? 1 : asAmount(rollNumber(node.operand(1)), node.operand(1));
        Items picked;
        while (std::ssize(picked) < wanted && !pool.empty()) {
            std::iter_swap(pool.begin() + below(std::ssize(pool)), pool.end() - 1);
            picked.push_back(pool.back());
            pool.pop_back();
        }
        for (const Item &item : pool) {
            m_origins[item.origin].discarded = true;
        }
        return inOrder(std::move(picked));
    }

    Items rollTimes(const Node &node)
    {
        Items all;
        for (qint64 left = asDiceCount(rollNumber(node.operand(0)), node.operand(0)); left > 0; --left) {
            appendItems(all, roll(node.operand(1)), node);
        }
        return inOrder(std::move(all));
    }

    Items rollForEach(const Node &node)
    {
        Items all;
        for (const Item &item : roll(node.operand(0))) {
            variable(node) = {item};
            appendItems(all, roll(node.operand(1)), node);
        }
        return inOrder(std::move(all));
    }

    Items rollFold(const Node &node)
    {
        const Items pool = roll(node.operand(0));
        Items result = roll(node.operand(1));
        for (std::size_t left = pool.size(); left > 0; --left) {
            variable(node) = {pool[left - 1]};
            m_variables[static_cast<std::size_t>(node.number) + 1] = std::move(result);
            result = roll(node.operand(2));
        }
        return result;
    }

    Items rollCall(const Node &node)
    {
        const Function &function = m_expression.functions[static_cast<std::size_t>(node.number)];
        std::vector<Items> arguments;
        arguments.reserve(node.operands.size());
        for (const Node &operand : node.operands) {
            arguments.push_back(roll(operand));
        }
        if (m_callsLeft == 0) {
            throw DiceError::tooManyCalls(m_expression.callDepth());
        }
        constexpr double stepsPerSlot = 40;
        m_budget.spend(stepsPerSlot * static_cast<double>(function.slotCount));
        const CallFrame frame(m_variables, function, std::move(arguments));
        --m_callsLeft;
        Items result = roll(function.body);
        ++m_callsLeft;
        return result;
    }

    Items rollLoop(const Node &node)
    {
        Items all;
        for (int round = 0; round < limits::rounds; ++round) {
            const std::size_t firstDie = m_dice.size();
            variable(node) = roll(node.operand(0));
            const bool again = roll(node.operand(1)).empty() == node.until;
            if (again && node.op == Op::Repeat) {
                for (RolledDie &die : std::span(m_dice).subspan(firstDie)) {
                    die.fate = RolledDie::Fate::Rerolled;
                }
                continue;
            }
            appendItems(all, variable(node), node);
            if (!again) {
                return inOrder(std::move(all));
            }
        }
        throw DiceError(node.position,
                        tr("This roll may never end: it was still going after %L1 rounds.").arg(limits::rounds));
    }

    const Expression &m_expression;
    const Draw &m_draw;
    Budget &m_budget;
    std::vector<Items> m_variables;
    int m_callsLeft;
    std::optional<qint64> m_compared;
    std::vector<RolledDie> m_dice;
    std::vector<Origin> m_origins = std::vector<Origin>(1);
};

} // namespace

std::optional<int> Roll::natural() const
{
    const auto counts = [](const RolledDie &die) {
        return die.sides == edgeSides && die.fate == RolledDie::Fate::Kept;
    };
    if (std::ranges::count_if(dice, counts) != 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(dice, counts)->value);
}

Roll rollDice(const Expression &expression, const Draw &draw, Budget &budget)
{
    return Roller(expression, draw, budget).run();
}

Roll rollDice(const Expression &expression, Random &random)
{
    Budget budget;
    return rollDice(expression, [&random](quint64 bound) { return random.below(bound); }, budget);
}

} // namespace gamenight::dice
