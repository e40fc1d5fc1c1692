#include "dice/model/odds/collector.h"
#include "dice/model/odds/counter.h"

namespace gamenight::dice {

PoolOdds Counter::poolsOfCall(const Node &node, std::vector<Pool> &arguments)
{
    if (arguments.size() == node.operands.size()) {
        return poolsOfBody(static_cast<std::size_t>(node.number), arguments);
    }
    return mixed(pools(node.operand(arguments.size())), m_budget, [&](const Pool &value) {
        arguments.push_back(value);
        PoolOdds odds = poolsOfCall(node, arguments);
        arguments.pop_back();
        return odds;
    });
}

PoolOdds Counter::poolsOfBody(std::size_t index, const std::vector<Pool> &arguments)
{
    if (m_callsLeft == 0) {
        m_ranOutOfCalls = true;
        return {};
    }
    const Function &function = m_functions[index];
    constexpr double stepsPerLookUp = 600;
    constexpr double stepsPerWord = 40;
    for (const Pool &argument : arguments) {
        m_budget.spend(stepsPerLookUp + stepsPerWord * wordsOf(argument));
    }
    auto known = m_calls.find({index, m_callsLeft, arguments});
    if (known == m_calls.end()) {
        m_budget.spend(stepsPerWord * static_cast<double>(function.slotCount));
        const CallFrame frame(m_variables, function, arguments);
        --m_callsLeft;
        PoolOdds odds = pools(function.body);
        ++m_callsLeft;
        known = m_calls.emplace(std::tuple(index, m_callsLeft, arguments), std::move(odds)).first;
    }
    for (const auto &[value, ways] : known->second.entries) {
        m_budget.spendOnTable(1, wordsOf(value) + wordsOf(ways));
    }
    return known->second;
}

PoolOdds Counter::poolsOfFold(const Node &node)
{
    return mixed(pools(node.operand(0)), m_budget, [&](const Pool &pool) {
        PoolOdds folded = pools(node.operand(1));
        for (std::size_t left = pool.size(); left > 0; --left) {
            folded = mixed(folded, m_budget, [&](const Pool &rest) {
                bind(node, {pool[left - 1]});
                m_variables[static_cast<std::size_t>(node.number) + 1] = rest;
                return pools(node.operand(2));
            });
        }
        return folded;
    });
}

} // namespace gamenight::dice
