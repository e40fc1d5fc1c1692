#include "bowling/model/league/presets.h"
#include "bowling/model/league/schedule.h"
#include "bowling/model/names.h"
#include "bowling/view/date_field.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/setup/setup_step.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/chip.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>

namespace gamenight::bowling {

namespace {

class SeasonStep : public SetupStep
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::SeasonStep)

public:
    SeasonStep(const League &league, QDate today, bool offerPresets)
        : m_today(today)
        , m_weeksFollow(offerPresets)
        , m_started(league.isStarted())
    {
        auto *contents = new QWidget;
        auto *column = new QVBoxLayout(contents);
        column->setContentsMargins({});
        column->setSpacing(space::medium);
        if (offerPresets) {
            column->addWidget(presetCard());
        }
        auto *cards = new QHBoxLayout;
        cards->addWidget(leagueCard(), 1);
        cards->addWidget(seasonCard(), 1);
        column->addLayout(cards, 1);
        auto *page = new QVBoxLayout(this);
        page->addWidget(scrolling(contents));
        setFocusProxy(m_name);
        // Without the presets there is room for all.
        m_more->setChecked(!offerPresets);
        if (m_started) {
            m_teams->setMinimum(league.teamCount());
            for (QWidget *fixed : {m_size, m_games, m_rounds}) {
                fixed->setEnabled(false);
            }
        }
        for (const QSpinBox *box : {m_teams, m_rounds, m_parts}) {
            connect(box, &QSpinBox::valueChanged, this, [this, box] { follow(box == m_parts); });
        }
        connect(m_positions, &QCheckBox::toggled, this, [this] { follow(true); });
        connect(m_weeks, &QSpinBox::valueChanged, this, [this] {
            m_weeksFollow = m_weeksFollow && m_loading;
            follow(false);
        });
        connect(m_playOff, &QComboBox::currentIndexChanged, this, [this] { describe(); });
        connect(m_more, &Chip::toggled, this, [this] { describe(); });
    }

    void load(const LeaguePlan &plan) override
    {
        m_plan = plan;
        m_loading = true;
        m_name->setText(plan.name);
        m_teams->setValue(plan.teamCount());
        m_size->setValue(plan.teamSize);
        m_games->setValue(plan.gamesPerNight);
        m_rounds->setValue(plan.rounds);
        m_weeks->setValue(plan.weekCount);
        m_firstLane->setValue(plan.firstLane);
        m_firstDate->setDate(plan.firstDate.isValid() ? plan.firstDate : m_today);
        m_parts->setValue(static_cast<int>(plan.partLengths.size()));
        m_positions->setChecked(!plan.positionRounds.isEmpty());
        m_playOff->setCurrentIndex(static_cast<int>(plan.playOff));
        m_playOffTeams->setValue(plan.playOffTeams);
        m_partLengths->setText(numbersText(plan.partLengths));
        m_positionWeeks->setText(numbersText(plan.positionRounds));
        m_noPoints->setText(numbersText(plan.weeksWithoutPoints));
        m_before->setValue(plan.weeksBefore);
        m_loading = false;
        describe();
    }

    void store(LeaguePlan &plan) override
    {
        m_firstDate->commit();
        plan = m_plan;
        plan.name = tidyName(m_name->text());
        plan.resize(m_teams->value(), m_size->value());
        plan.gamesPerNight = m_games->value();
        plan.rounds = m_rounds->value();
        plan.weekCount = m_weeks->value();
        plan.firstLane = m_firstLane->value();
        // A league imported without dates stays so until it is given one.
        if (plan.firstDate.isValid() || m_firstDate->date() != m_today) {
            plan.firstDate = m_firstDate->date();
        }
        if (plan.firstDate != m_plan.firstDate || plan.firstLane != m_plan.firstLane) {
            plan.grid.clear();
        }
        plan.playOff = static_cast<PlayOff>(m_playOff->currentIndex());
        plan.playOffTeams = m_playOffTeams->value();
        plan.partLengths = typedNumbers(m_partLengths->text(), maxWeeks);
        plan.positionRounds = typedNumbers(m_positionWeeks->text(), maxWeeks);
        plan.weeksWithoutPoints = typedNumbers(m_noPoints->text(), maxWeeks);
        plan.weeksBefore = m_before->value();
    }

private:
    QWidget *presetCard()
    {
        auto *card = new Card(tr("Start from"));
        auto *row = new QHBoxLayout;
        auto *group = new QButtonGroup(this);
        QLabel *summary = plainTextLabel(LeaguePreset::all().first().summary, "muted");
        for (const LeaguePreset &preset : LeaguePreset::all()) {
            auto *chip = named("preset", new Chip(preset.title));
            chip->setCheckable(true);
            chip->setChecked(group->buttons().isEmpty());
            group->addButton(chip);
            row->addWidget(chip);
            connect(chip, &Chip::toggled, this, [this, preset, summary](bool chosen) {
                if (chosen) {
                    summary->setText(preset.summary);
                    choose(preset);
                }
            });
        }
        row->addStretch();
        card->body()->addLayout(row);
        card->body()->addWidget(summary);
        return card;
    }

    void choose(const LeaguePreset &preset)
    {
        LeaguePlan plan = m_plan;
        plan.name = m_name->text();
        plan.firstDate = m_firstDate->date();
        plan.firstLane = m_firstLane->value();
        preset.applyTo(plan);
        load(plan);
        m_weeksFollow = true;
    }

    QWidget *leagueCard()
    {
        auto *card = new Card(tr("The league"));
        m_leagueForm = addForm(*card->body());
        m_size->setSpecialValueText(tr("Singles"));
        addField(*m_leagueForm, tr("&Name:"), m_name);
        addField(*m_leagueForm, tr("&Teams:"), m_teams);
        addField(*m_leagueForm, tr("Bow&lers in a line-up:"), m_size);
        addField(*m_leagueForm, tr("&Games a night:"), m_games);
        addField(*m_leagueForm, tr("&Opponents a night:"), m_rounds);
        addField(*m_leagueForm, tr("&First night:"), m_firstDate);
        addField(*m_leagueForm, tr("First l&ane:"), m_firstLane);
        card->body()->addStretch();
        card->body()->addWidget(m_note);
        return card;
    }

    QWidget *seasonCard()
    {
        auto *card = new Card(tr("The season"));
        m_seasonForm = addForm(*card->body());
        m_before->setSpecialValueText(tr("None"));
        addField(*m_seasonForm, tr("&Weeks:"), m_weeks);
        addField(*m_seasonForm, tr("&Parts, such as two halves:"), m_parts);
        addFlag(*m_seasonForm, m_positions);
        addField(*m_seasonForm, tr("The title goes to:"), m_playOff);
        addField(*m_seasonForm, tr("Teams in the knock-out:"), m_playOffTeams);
        addField(*m_seasonForm, tr("Weeks in each part:"), m_partLengths);
        addField(*m_seasonForm, tr("Position rounds in weeks:"), m_positionWeeks);
        addField(*m_seasonForm, tr("No points in weeks:"), m_noPoints);
        addField(*m_seasonForm, tr("Weeks already bowled:"), m_before);
        m_more->setCheckable(true);
        addOrnament(*card->body(), u":/art/bowling/trophy.svg"_s, 11);
        card->body()->addWidget(m_more, 0, Qt::AlignLeft);
        return card;
    }

    /// The weeks follow the teams until they are set by hand; the parts follow the weeks until games are bowled.
    void follow(bool partsChanged)
    {
        if (std::exchange(m_loading, true)) {
            return;
        }
        if (m_weeksFollow) {
            m_weeks->setValue(
                suggestedWeeks(m_teams->value(), m_rounds->value(), m_parts->value(), m_positions->isChecked()));
        }
        if (partsChanged || !m_started) {
            LeaguePlan divided;
            divided.weekCount = m_weeks->value();
            divided.divide(m_parts->value(), m_positions->isChecked());
            m_partLengths->setText(numbersText(divided.partLengths));
            m_positionWeeks->setText(numbersText(divided.positionRounds));
        }
        m_loading = false;
        describe();
    }

    void describe()
    {
        const bool more = m_more->isChecked();
        m_leagueForm->setRowVisible(m_rounds, more || m_rounds->value() > 1);
        m_seasonForm->setRowVisible(m_playOffTeams, m_playOff->currentIndex() == static_cast<int>(PlayOff::TopTeams));
        m_seasonForm->setRowVisible(m_partLengths, more);
        m_seasonForm->setRowVisible(m_positionWeeks, more);
        m_seasonForm->setRowVisible(m_noPoints, more || !m_noPoints->text().isEmpty());
        m_seasonForm->setRowVisible(m_before, more || m_before->value() > 0);
        const int weeks = (weeksInRound(m_teams->value()) + m_rounds->value() - 1) / m_rounds->value();
        QStringList notes{tr("Everyone meets everyone in %n week(s).", nullptr, weeks)};
        if (m_teams->value() % 2 == 1) {
            notes << tr("With an odd number, there is a bye each week.");
        }
        if (m_started) {
            notes << tr("Weeks can still be added, and a team can join: the weeks to come are then drawn again.");
        }
        m_note->setText(notes.join(u' '));
    }

    static constexpr int mostParts = 6;

    QDate m_today;
    bool m_weeksFollow;
    bool m_started;
    bool m_loading = false;
    LeaguePlan m_plan;
    QFormLayout *m_leagueForm = nullptr;
    QFormLayout *m_seasonForm = nullptr;
    QLineEdit *m_name = named("leagueName", new QLineEdit);
    QSpinBox *m_teams = numberBox("teamCount", minTeams, maxTeams);
    QSpinBox *m_size = numberBox("teamSize", 1, maxTeamSize);
    QSpinBox *m_games = numberBox("gamesPerNight", 1, maxGamesPerNight);
    QSpinBox *m_rounds = numberBox("rounds", 1, maxGamesPerNight);
    DateField *m_firstDate = named("firstDate", new DateField);
    QSpinBox *m_firstLane = numberBox("firstLane", 1, maxFirstLane);
    QLabel *m_note = plainTextLabel({}, "muted");
    QSpinBox *m_weeks = numberBox("weekCount", 1, maxWeeks);
    QSpinBox *m_parts = numberBox("parts", 1, mostParts);
    QCheckBox *m_positions = named("positionRounds", new QCheckBox(tr("Each ends on a position &round")));
    QComboBox *m_playOff = choiceBox("playOff", {tr("The top of the standings"), tr("A roll-off of the parts’ winners"),
                                                 tr("A knock-out of the best")});
    QSpinBox *m_playOffTeams = numberBox("playOffTeams", minTeams, maxPlayOffTeams);
    QLineEdit *m_partLengths = named("partLengths", new QLineEdit);
    QLineEdit *m_positionWeeks = named("positionWeeks", new QLineEdit);
    QLineEdit *m_noPoints = named("noPoints", new QLineEdit);
    QSpinBox *m_before = numberBox("weeksBefore", 0, maxWeeks);
    Chip *m_more = named("moreSeason", new Chip(tr("More: mid-season start, special weeks")));
};

} // namespace

SetupStep *makeSeasonStep(const League &league, QDate today, bool offerPresets)
{
    return new SeasonStep(league, today, offerPresets);
}

} // namespace gamenight::bowling
