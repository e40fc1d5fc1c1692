#include "character/model/engine/figure_sources.h"

#include <algorithm>

namespace gamenight::character {

FigureSources::FigureSources(const Build &build, const Gained &feature)
    : m_sources{{&feature.entry->mechanics->figures, &feature}}
{
    for (const auto &[change, owner] : build.figureChanges) {
        if (change->feature == feature.entry->id) {
            m_sources.append({&change->figures, &build.gained[owner], change->adds});
        }
    }
    // What adds comes last, or a replacement would wipe it out.
    if (m_sources.size() > 2) {
        std::ranges::stable_sort(m_sources, {}, &Source::adds);
    }
}

Parts FigureSources::parts(Formula Figures::*figure, const Calculator &calculator) const
{
    Parts result;
    for (const auto &[figures, owner, adds] : m_sources) {
        const Formula &formula = figures->*figure;
        if (formula.isZero()) {
            continue;
        }
        const Parts own = calculator.partsOf(formula, *owner, owner->entry->name);
        // A table that starts at a later level changes nothing yet.
        if (sumOf(own) != 0) {
            result = adds ? result + own : own;
        }
    }
    return result;
}

QString FigureSources::text(LevelText Figures::*figure) const
{
    QString result;
    for (const auto &[figures, owner, adds] : m_sources) {
        if (const QString own = (figures->*figure).at(owner->level); !own.isEmpty()) {
            result = adds && figure == &Figures::dice && !result.isEmpty() ? QString(result + u'+' + own) : own;
        }
    }
    return result;
}

QString FigureSources::diceKind() const
{
    QString result;
    for (const Source &source : m_sources) {
        result = source.figures->diceKind.isEmpty() ? result : source.figures->diceKind;
    }
    return result;
}

ActionTime FigureSources::time() const
{
    ActionTime result = ActionTime::None;
    for (const Source &source : m_sources) {
        result = source.figures->time == ActionTime::None ? result : source.figures->time;
    }
    return result;
}

} // namespace gamenight::character
