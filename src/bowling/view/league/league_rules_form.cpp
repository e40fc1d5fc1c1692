#include "bowling/view/league/league_rules_form.h"

#include "bowling/view/league/form_parts.h"
#include "common/view/card.h"
#include "common/view/chip.h"
#include "common/view/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include <algorithm>
#include <array>

namespace gamenight::bowling {

namespace {

/// As the form lists them. "Other" comes after.
constexpr std::array pointsSystems{Stakes::onePointEach(), Stakes::twoTwoTwoOne(), Stakes::individual()};
/// A box shows its lowest value in words, so "no limit" is shown as this one.
constexpr int shownAsNoLimit = -1;

bool isLimit(const RuleField &field)
{
    return field.kind == RuleField::Kind::Number && field.get({}) == LeagueRules::noLimit;
}

bool withHandicap(const LeagueRules &rules)
{
    return rules.hasHandicap();
}

bool withOwnHandicaps(const LeagueRules &rules)
{
    return rules.hasHandicap() && !rules.handicapByDifference;
}

template <AbsenteeScore Kind>
bool absenteeScores(const LeagueRules &rules)
{
    return rules.absentee == Kind;
}

} // namespace

LeagueRulesForm::LeagueRulesForm(QWidget *parent)
    : QWidget(parent)
    , m_lastColumn(new QVBoxLayout)
    , m_all(named("allRules", new Chip(tr("Show every rule"))))
{
    auto *left = new QVBoxLayout;
    auto *columns = new QHBoxLayout;
    columns->setSpacing(space::medium);
    columns->addLayout(left, 1);
    columns->addLayout(m_lastColumn, 1);
    auto *page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(m_all, 0, Qt::AlignRight);
    page->addLayout(columns, 1);
    addHandicaps(*left);
    addAbsences(*left);
    addPoints(*m_lastColumn);
    addAwards(*left);
    m_all->setCheckable(true);
    connect(m_all, &Chip::toggled, this, &LeagueRulesForm::showSettings);
    setRules({});
}

void LeagueRulesForm::addCard(QWidget *card)
{
    m_lastColumn->addWidget(card);
}

void LeagueRulesForm::addHandicaps(QVBoxLayout &column)
{
    beginCard(column, tr("Handicap"));
    add("handicap_percent", Use::Common, tr("Percentage (0 for scratch):"), nullptr, {tr("Two thirds")});
    add("handicap_base", Use::Common, tr("Of this base less the average:"), withOwnHandicaps);
    add("handicap_max", Use::Common, tr("At most:"), withHandicap, {tr("No limit")});
    add("games_for_average", Use::Common, tr("Games that replace the entering average:"));
    add("average_drop_max", Use::Rare, tr("An average falls below the entering one by at most:"), nullptr,
        {tr("No limit")});
    add("handicap_by_difference", Use::Rare, tr("It goes by the difference between the teams"), withHandicap);
    add("handicap_fixed_for_night", Use::Rare, tr("The handicap is fixed for the night"), withHandicap);
    add("nights_own_average", Use::Rare, tr("A bowler with no average gets the night’s own"));
    add("negative_handicaps", Use::Rare, tr("A handicap can be negative"), withOwnHandicaps);
}

void LeagueRulesForm::addPoints(QVBoxLayout &column)
{
    beginCard(column, tr("Points"));
    m_system = choiceBox("pointsSystem", {tr("1 a game, 1 for the total"), tr("2 a game, 1 for the total"),
                                          tr("Individual match points"), tr("Other")});
    addField(*m_form, tr("System:"), m_system);
    connect(m_system, &QComboBox::activated, this, [this](int system) {
        if (system < std::ssize(pointsSystems)) {
            LeagueRules wanted = m_rules;
            wanted.stakes = pointsSystems.at(static_cast<size_t>(system));
            setRules(wanted);
        }
    });
    add("game_points", Use::Common, tr("For each game:"));
    add("total_points", Use::Common, tr("For the total:"));
    add("bowler_game_points", Use::Rare, tr("To each bowler, for a game:"));
    add("bowler_series_points", Use::Rare, tr("To each bowler, for the series:"));
    add("present_face_each_other", Use::Rare, tr("Those present face each other"),
        [](const LeagueRules &rules) { return rules.stakes.areIndividual(); });
    add("points_with_handicap", Use::Rare, tr("Points are decided with handicap"), withHandicap);
    add("tie_splits_points", Use::Rare, tr("A tie splits the points"));
    add("rank_by_share", Use::Rare, tr("Teams rank by their share of the points"));
    add("rank_by_handicap_pins", Use::Rare, tr("Teams level on points rank by pins with handicap"), withHandicap);
}

void LeagueRulesForm::addAbsences(QVBoxLayout &column)
{
    beginCard(column, tr("Absences, byes and forfeits"));
    add("absentee", Use::Common, tr("An absent bowler scores:"), nullptr,
        {tr("Their average, less pins"), tr("Their average, less a percentage"), tr("A fixed score")});
    add("absence_penalty", Use::Common, tr("Pins less:"), absenteeScores<AbsenteeScore::LessPins>);
    add("absence_percent", Use::Common, tr("Percentage less:"), absenteeScores<AbsenteeScore::LessPercent>);
    add("absence_score", Use::Common, tr("That score:"), absenteeScores<AbsenteeScore::Fixed>);
    add("min_lineup", Use::Common, tr("Bowlers needed not to forfeit:"));
    add("absentee_keeps_handicap", Use::Rare, tr("An absent bowler keeps their handicap"), withOwnHandicaps);
    add("vacancy_score", Use::Rare, tr("A vacancy scores:"));
    add("vacancy_has_handicap", Use::Rare, tr("A vacancy gets the handicap of its score"), withOwnHandicaps);
    const QStringList unopposed{tr("Must earn its points"), tr("Wins every point"), tr("Wins no point")};
    add("on_bye", Use::Rare, tr("A team with a bye:"), nullptr, unopposed);
    add("on_forfeit", Use::Rare, tr("A team whose opponent forfeits:"), nullptr, unopposed);
    add("earning_margin", Use::Rare, tr("To earn them, each bowler’s average less:"));
}

void LeagueRulesForm::addAwards(QVBoxLayout &column)
{
    beginCard(column, tr("Awards"));
    add("award_percent", Use::Common, tr("Percentage of the games needed:"), nullptr, {tr("Two thirds")});
    add("advance_sets_highs", Use::Rare, tr("Games bowled in advance can be highs"));
}

void LeagueRulesForm::beginCard(QVBoxLayout &column, const QString &title)
{
    auto *card = new Card(title);
    m_form = addForm(*card->body());
    card->body()->addStretch();
    column.addWidget(card);
}

QWidget *LeagueRulesForm::makeEditor(const char *key, const QString &label, const QStringList &choices)
{
    const RuleField *field = findRule(QLatin1StringView(key));
    const auto take = [this, field](int value) {
        field->set(m_rules, isLimit(*field) && value == shownAsNoLimit ? LeagueRules::noLimit : value);
        showSettings();
    };
    if (field->kind == RuleField::Kind::Flag) {
        auto *box = named(key, new QCheckBox(label));
        connect(box, &QCheckBox::toggled, this, [take](bool on) { take(on ? 1 : 0); });
        return box;
    }
    if (field->kind == RuleField::Kind::Choice) {
        QComboBox *box = choiceBox(key, choices);
        connect(box, &QComboBox::currentIndexChanged, this, take);
        return box;
    }
    QSpinBox *box = numberBox(key, isLimit(*field) ? shownAsNoLimit : field->lowest, field->highest);
    box->setSpecialValueText(choices.value(0));
    // Or the 0 on the way to 90 would hide the settings around it.
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, take);
    return box;
}

void LeagueRulesForm::add(const char *key, Use use, const QString &label, Applies applies, const QStringList &choices)
{
    QWidget *editor = makeEditor(key, label, choices);
    if (qobject_cast<QCheckBox *>(editor) != nullptr) {
        addFlag(*m_form, editor);
    } else {
        addField(*m_form, label, editor);
    }
    m_settings.append({findRule(QLatin1StringView(key)), m_form, editor, use, applies});
}

LeagueRules LeagueRulesForm::rules()
{
    for (QSpinBox *box : findChildren<QSpinBox *>()) {
        box->interpretText();
    }
    return m_rules;
}

void LeagueRulesForm::setRules(const LeagueRules &wanted)
{
    m_rules = wanted;
    for (const Setting &setting : std::as_const(m_settings)) {
        const QSignalBlocker blocker(setting.editor);
        const int value = setting.field->get(m_rules);
        const bool unlimited = isLimit(*setting.field) && value == LeagueRules::noLimit;
        const RuleField::Kind kind = setting.field->kind;
        setting.editor->setProperty(kind == RuleField::Kind::Flag     ? "checked"
                                    : kind == RuleField::Kind::Choice ? "currentIndex"
                                                                      : "value",
                                    unlimited ? shownAsNoLimit : value);
    }
    showSettings();
}

void LeagueRulesForm::showSettings()
{
    for (const Setting &setting : std::as_const(m_settings)) {
        const bool wanted = setting.use == Use::Common || m_all->isChecked() || setting.editor->hasFocus() ||
                            setting.field->get(m_rules) != setting.field->get({});
        setting.form->setRowVisible(setting.editor, wanted && (setting.applies == nullptr || setting.applies(m_rules)));
    }
    m_system->setCurrentIndex(
        static_cast<int>(std::ranges::find(pointsSystems, m_rules.stakes) - pointsSystems.begin()));
}

} // namespace gamenight::bowling
