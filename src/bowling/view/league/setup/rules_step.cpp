#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_rules_form.h"
#include "bowling/view/league/setup/setup_step.h"
#include "common/view/card.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace gamenight::bowling {

namespace {

class RulesStep : public SetupStep
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RulesStep)

public:
    RulesStep()
    {
        auto *card = new Card(tr("Money"));
        m_money = addForm(*card->body());
        card->body()->addStretch();
        m_fee->setSpecialValueText(tr("None"));
        m_shares->setPlaceholderText(tr("Even steps, or such as 50, 30, 20"));
        addField(*m_money, tr("Fee for each bowler, each week:"), m_fee);
        addField(*m_money, tr("Of which, for the lanes:"), m_lanes);
        addField(*m_money, tr("From the fund, for awards:"), m_awards);
        addField(*m_money, tr("From the fund, for the champion:"), m_champion);
        addField(*m_money, tr("Percentage of the rest by points won:"), m_byPoints);
        addField(*m_money, tr("Shares by place:"), m_shares);
        m_rules->addCard(card);
        auto *page = new QVBoxLayout(this);
        page->addWidget(scrolling(m_rules));
        setFocusProxy(m_rules->findChild<QSpinBox *>());
        connect(m_fee, &QDoubleSpinBox::valueChanged, this, [this] { showMoney(); });
    }

    void load(const LeaguePlan &plan) override
    {
        m_rules->setRules(plan.rules);
        setCents(*m_fee, plan.money.fee);
        setCents(*m_lanes, plan.money.lanes);
        setCents(*m_awards, plan.money.awards);
        setCents(*m_champion, plan.money.champion);
        m_byPoints->setValue(plan.money.pointsPercent);
        m_shares->setText(numbersText(plan.money.placeShares));
        showMoney();
    }

    void store(LeaguePlan &plan) override
    {
        plan.rules = m_rules->rules();
        plan.money = {centsIn(*m_fee),      centsIn(*m_lanes),   centsIn(*m_awards),
                      centsIn(*m_champion), m_byPoints->value(), typedNumbers(m_shares->text(), wholePercent)};
        plan.checkSeason();
    }

private:
    void showMoney()
    {
        for (int row = 1; row < m_money->rowCount(); ++row) {
            m_money->setRowVisible(row, m_fee->value() > 0);
        }
    }

    LeagueRulesForm *m_rules = named("rulesForm", new LeagueRulesForm);
    QFormLayout *m_money = nullptr;
    QDoubleSpinBox *m_fee = moneyBox("fee");
    QDoubleSpinBox *m_lanes = moneyBox("laneFee");
    QDoubleSpinBox *m_awards = moneyBox("awardMoney");
    QDoubleSpinBox *m_champion = moneyBox("championMoney");
    QSpinBox *m_byPoints = numberBox("byPoints", 0, wholePercent);
    QLineEdit *m_shares = named("placeShares", new QLineEdit);
};

} // namespace

SetupStep *makeRulesStep()
{
    return new RulesStep;
}

} // namespace gamenight::bowling
