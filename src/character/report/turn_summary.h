#pragma once

#include "character/report/wording.h"

namespace gamenight::character {

/// What a character can do with one part of a turn, each thing with its numbers.
struct TurnSummary
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::TurnSummary)

public:
    QString title;
    QList<Fact> things;

    /// Actions first. A part with nothing to do is left out.
    [[nodiscard]] static QList<TurnSummary> of(const Sheet &sheet);

private:
    void addBasics(const Sheet &sheet, ActionTime time);
    void addFeature(const FeatureLine &feature, const Sheet &sheet);
    void addSpells(const Sheet &sheet, ActionTime time);
};

} // namespace gamenight::character
