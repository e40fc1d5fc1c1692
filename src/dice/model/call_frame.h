#pragma once

#include "dice/model/expression.h"

#include <algorithm>
#include <span>

namespace gamenight::dice {

/// Gives a function's variables to one call of it, and gives them back to the call before when it ends.
template <typename Value>
class CallFrame
{
    Q_DISABLE_COPY_MOVE(CallFrame)

public:
    CallFrame(std::vector<Value> &variables, const Function &function, std::vector<Value> arguments)
        : m_slots(std::span(variables).subspan(function.firstSlot, function.slotCount))
        , m_others(std::move(arguments))
    {
        m_others.resize(m_slots.size());
        exchange();
    }
    ~CallFrame() { exchange(); }

private:
    void exchange() { std::swap_ranges(m_slots.begin(), m_slots.end(), m_others.begin()); }

    std::span<Value> m_slots;
    std::vector<Value> m_others;
};

} // namespace gamenight::dice
