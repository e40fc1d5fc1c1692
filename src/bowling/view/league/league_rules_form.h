#pragma once

#include "bowling/model/league/league_rules.h"

#include <QWidget>

#include <memory>

class QCheckBox;
class QSpinBox;

namespace gamenight::bowling {

namespace Ui {
class LeagueRulesForm;
}

/// Every rule of a league, as a setting.
class LeagueRulesForm : public QWidget
{
    Q_OBJECT

public:
    explicit LeagueRulesForm(QWidget *parent = nullptr);
    ~LeagueRulesForm() override;

    [[nodiscard]] LeagueRules rules() const;
    void setRules(const LeagueRules &rules);

private:
    [[nodiscard]] Stakes stakes() const;
    void setStakes(const Stakes &stakes);
    void nameSystem();

    std::unique_ptr<Ui::LeagueRulesForm> m_ui;
    QList<std::pair<QSpinBox *, int LeagueRules::*>> m_numbers;
    QList<std::pair<QCheckBox *, bool LeagueRules::*>> m_flags;
};

} // namespace gamenight::bowling
