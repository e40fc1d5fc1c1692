#include "dice/view/typed_roll.h"

#include "dice/model/notation/parser.h"

namespace gamenight::dice {

bool TypedRoll::read(const QString &text, Notation notation)
{
    if (text == m_text && notation == m_notation) {
        return false;
    }
    m_text = text;
    m_notation = notation;
    m_job.abandon();
    m_outcome = {};
    m_expression.reset();
    m_inOtherNotation = false;
    try {
        if (!text.trimmed().isEmpty()) {
            count(m_expression.emplace(parse(text, notation)));
        }
    } catch (const DiceError &error) {
        m_outcome.error = error;
        m_inOtherNotation = belongsToOtherNotation(text, notation);
    }
    return true;
}

void TypedRoll::count(const Expression &expression)
{
    m_job.start(
        [expression](const JobControl &control) {
            Outcome outcome;
            try {
                const Budget budget(limits::work, [&control] { return control.isCancelled(); });
                outcome.chances = std::make_shared<const Chances>(chancesOf(expression, budget));
            } catch (const DiceError &error) {
                outcome.error = error;
            }
            return outcome;
        },
        [this](const JobResult<Outcome> &result) {
            m_outcome = result.value.value_or(Outcome{nullptr, DiceError(DiceError::nowhere, result.error)});
            emit counted();
        });
}

} // namespace gamenight::dice
