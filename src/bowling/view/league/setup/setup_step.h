#pragma once

#include "bowling/model/league/league_plan.h"
#include "bowling/model/league/pasted_plan.h"

#include <QWidget>

namespace gamenight::bowling {

class LeagueDocument;

/// One page of the set-up. It shows its part of the plan when it is turned to, and gives it back when it is left.
class SetupStep : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Both may throw Error.
    virtual void load(const LeaguePlan &plan) = 0;
    virtual void store(LeaguePlan &plan) = 0;

signals:
    /// Why an entry was refused; empty if it was taken.
    void judged(const QString &problem);
    /// Enter was pressed on its last entry.
    void finished();

protected:
    /// Buttons that paste cells and open a spreadsheet. What `take` throws goes to judged().
    [[nodiscard]] QList<QWidget *> pasteButtons(const QString &pasteText,
                                                const std::function<void(const TextRows &)> &take);
};

/// The league is the one being changed, or an empty one. Presets are offered for a plan that starts from nothing.
[[nodiscard]] SetupStep *makeSeasonStep(const League &league, QDate today, bool offerPresets);
[[nodiscard]] SetupStep *makeRosterStep(LeagueDocument &document, const QString &note);
[[nodiscard]] SetupStep *makeRulesStep();
[[nodiscard]] SetupStep *makeScheduleStep(const League &league);

/// "14, 28", and the reverse. Throws Error for anything but whole numbers from 1 to `highest`.
[[nodiscard]] QString numbersText(const QList<int> &numbers);
[[nodiscard]] QList<int> typedNumbers(const QString &text, int highest);

} // namespace gamenight::bowling
