#pragma once

#include "bowling/model/league/league_plan.h"

#include <QDialog>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class LeagueSetupDialog;
}

class LeagueDocument;
class RosterModel;

/// The four steps of a league's set-up. Accepting it stores the league.
class LeagueSetupDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Purpose { NewLeague, NewSeason, Change };

    /// The last two purposes start from the document's league.
    LeagueSetupDialog(LeagueDocument &document, Purpose purpose, QWidget *parent);
    ~LeagueSetupDialog() override;

    void accept() override;
    /// Asks first if typed names would be lost.
    void reject() override;

private:
    enum Step { SeasonStep, RosterStep, RulesStep, ScheduleStep };

    void setUpSeason(const LeaguePlan &plan);
    void setUpRoster(const LeaguePlan &plan);
    void describeSeason();
    void showStep(int step);
    /// Goes to the first step before this one that has a problem. False if there is one.
    bool checkStepsBefore(int step);
    [[nodiscard]] LeaguePlan plan() const;

    std::unique_ptr<Ui::LeagueSetupDialog> m_ui;
    LeagueDocument &m_document;
    Purpose m_purpose;
    /// The league being changed; else an empty one.
    League m_league;
    LeaguePlan m_start;
    RosterModel *m_roster = nullptr;
    bool m_rosterTyped = false;
    bool m_weeksFollowTeams = false;
};

} // namespace gamenight::bowling
