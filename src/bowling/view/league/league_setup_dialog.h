#pragma once

#include "bowling/model/league/league_plan.h"

#include <QDialog>

class QPushButton;
class QTabWidget;

namespace gamenight {
class MessageLabel;
}

namespace gamenight::bowling {

class LeagueDocument;
class SetupStep;

/// The four steps of a league's set-up. Accepting it stores the league.
class LeagueSetupDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Purpose { NewLeague, NewSeason, Change };

    /// The last two purposes start from the document's league.
    LeagueSetupDialog(LeagueDocument &document, Purpose purpose, QWidget *parent);

    void accept() override;
    /// Asks first if typed names would be lost.
    void reject() override;

private:
    enum Step { OfSeason, OfRoster, OfRules, OfSchedule };

    [[nodiscard]] SetupStep *step(int index) const;
    [[nodiscard]] QString rosterNote() const;
    void turnTo(int index);
    void showStep(int index);
    /// Takes what the step shown holds, then checks those before this one. If there is a problem it shows it, with its
    /// step, and returns false.
    bool takeAndCheck(int before);
    /// False if the question about the rules was cancelled.
    bool saveChanges();

    LeagueDocument &m_document;
    Purpose m_purpose;
    /// The league being changed; else an empty one.
    League m_league;
    LeaguePlan m_start;
    LeaguePlan m_plan;
    QTabWidget *m_steps;
    MessageLabel *m_problem;
    QPushButton *m_back;
    QPushButton *m_next;
    QPushButton *m_finish;
    int m_shown = OfSeason;
    bool m_typed = false;
};

} // namespace gamenight::bowling
