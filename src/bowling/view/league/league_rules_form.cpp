#include "bowling/view/league/league_rules_form.h"

#include "ui_league_rules_form.h"

#include <QEvent>

#include <algorithm>
#include <array>

namespace gamenight::bowling {

namespace {

/// As the form lists them. "Other" comes after.
constexpr std::array pointsSystems{Stakes::onePointEach(), Stakes::twoTwoTwoOne(), Stakes::individual()};

} // namespace

LeagueRulesForm::LeagueRulesForm(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LeagueRulesForm>())
{
    m_ui->setupUi(this);
    m_numbers = {
        {m_ui->handicapPercent, &LeagueRules::handicapPercent}, {m_ui->handicapBase, &LeagueRules::handicapBase},
        {m_ui->gamesForAverage, &LeagueRules::gamesForAverage}, {m_ui->absencePenalty, &LeagueRules::absencePenalty},
        {m_ui->vacancyScore, &LeagueRules::vacancyScore},       {m_ui->earningMargin, &LeagueRules::earningMargin}};
    m_flags = {{m_ui->handicapFixedForNight, &LeagueRules::handicapFixedForNight},
               {m_ui->nightsOwnAverage, &LeagueRules::nightsOwnAverage},
               {m_ui->negativeHandicaps, &LeagueRules::negativeHandicaps},
               {m_ui->pointsWithHandicap, &LeagueRules::pointsWithHandicap},
               {m_ui->tieSplitsPoints, &LeagueRules::tieSplitsPoints},
               {m_ui->rankByHandicapPins, &LeagueRules::rankByHandicapPins},
               {m_ui->absenteeKeepsHandicap, &LeagueRules::absenteeKeepsHandicap},
               {m_ui->vacancyHasHandicap, &LeagueRules::vacancyHasHandicap}};

    connect(m_ui->pointsSystem, &QComboBox::activated, this, [this](int system) {
        if (system < std::ssize(pointsSystems)) {
            setStakes(pointsSystems.at(static_cast<size_t>(system)));
        }
    });
    for (const QSpinBox *points :
         {m_ui->gamePoints, m_ui->totalPoints, m_ui->bowlerGamePoints, m_ui->bowlerSeriesPoints}) {
        connect(points, &QSpinBox::valueChanged, this, &LeagueRulesForm::nameSystem);
    }
}

LeagueRulesForm::~LeagueRulesForm() = default;

Stakes LeagueRulesForm::stakes() const
{
    return {m_ui->gamePoints->value(), m_ui->totalPoints->value(), m_ui->bowlerGamePoints->value(),
            m_ui->bowlerSeriesPoints->value()};
}

void LeagueRulesForm::setStakes(const Stakes &stakes)
{
    m_ui->gamePoints->setValue(stakes.game);
    m_ui->totalPoints->setValue(stakes.total);
    m_ui->bowlerGamePoints->setValue(stakes.bowlerGame);
    m_ui->bowlerSeriesPoints->setValue(stakes.bowlerSeries);
    nameSystem();
}

void LeagueRulesForm::nameSystem()
{
    m_ui->pointsSystem->setCurrentIndex(
        static_cast<int>(std::ranges::find(pointsSystems, stakes()) - pointsSystems.begin()));
}

LeagueRules LeagueRulesForm::rules() const
{
    LeagueRules rules;
    for (const auto &[field, rule] : m_numbers) {
        rules.*rule = field->value();
    }
    for (const auto &[field, rule] : m_flags) {
        rules.*rule = field->isChecked();
    }
    rules.stakes = stakes();
    rules.onBye = static_cast<Unopposed>(m_ui->onBye->currentIndex());
    rules.onForfeit = static_cast<Unopposed>(m_ui->onForfeit->currentIndex());
    return rules;
}

void LeagueRulesForm::setRules(const LeagueRules &rules)
{
    for (const auto &[field, rule] : std::as_const(m_numbers)) {
        field->setValue(rules.*rule);
    }
    for (const auto &[field, rule] : std::as_const(m_flags)) {
        field->setChecked(rules.*rule);
    }
    setStakes(rules.stakes);
    m_ui->onBye->setCurrentIndex(static_cast<int>(rules.onBye));
    m_ui->onForfeit->setCurrentIndex(static_cast<int>(rules.onForfeit));
}

} // namespace gamenight::bowling
