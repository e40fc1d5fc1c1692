#include "dice/model/notation/troll_functions.h"

#include "dice/model/dice_error.h"

#include <algorithm>

namespace gamenight::dice {

Node TrollFunctions::call(const QString &name, int position, std::vector<Node> arguments)
{
    m_uses.push_back({indexOf(name), arguments.size(), position});
    Node node = makeNode(Op::Call, position);
    node.name = name;
    node.number = static_cast<qint64>(m_uses.back().index);
    node.operands = std::move(arguments);
    node.update();
    return node;
}

void TrollFunctions::declare(Function function, int position)
{
    const std::size_t index = indexOf(function.name);
    if (!m_functions[index].parameters.isEmpty()) {
        throw DiceError(position, tr("There is already a function called “%1”.").arg(function.name));
    }
    m_functions[index] = std::move(function);
}

std::vector<Function> TrollFunctions::take()
{
    for (const Use &use : m_uses) {
        const Function &function = m_functions[use.index];
        if (function.parameters.isEmpty()) {
            throw DiceError(
                use.position,
                tr("There is no function called “%1”. Declare it, as in “function %1(x) = x + 1”.").arg(function.name));
        }
        if (const auto needed = static_cast<std::size_t>(function.parameters.size()); needed != use.arguments) {
            throw DiceError(use.position,
                            tr("“%1” takes %n value(s).", nullptr, static_cast<int>(needed)).arg(function.name));
        }
    }
    return std::move(m_functions);
}

std::size_t TrollFunctions::indexOf(const QString &name)
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(m_functions, name, &Function::name) - m_functions.begin());
    if (index == m_functions.size()) {
        m_functions.emplace_back().name = name;
    }
    return index;
}

} // namespace gamenight::dice
