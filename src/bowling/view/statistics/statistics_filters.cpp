#include "bowling/view/statistics/statistics_filters.h"

#include "bowling/model/date_text.h"
#include "bowling/view/date_field.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QHBoxLayout>

#include <algorithm>

namespace gamenight::bowling {

namespace {

// The list of periods has each RecentPeriod between these two.
constexpr int allTimeItem = 0;
constexpr int chosenDatesItem = 4;
/// One for each GameFilter::Kind. The leagues follow.
constexpr int kindItems = 3;
// In heights of a line of text.
constexpr int narrowestFilterInText = 4;
constexpr int widestFilterInText = 13;

/// Replaces the items after the fixed ones. The one chosen stays, even if no game has it any more.
void offerAfter(QComboBox *box, int fixed, QList<std::pair<QString, QVariant>> items)
{
    const QSignalBlocker blocker(box);
    const int before = box->currentIndex();
    const std::pair current(box->currentText(), box->currentData());
    if (before >= fixed &&
        std::ranges::none_of(items, [&](const auto &item) { return item.second == current.second; })) {
        items.append(current);
    }
    box->model()->removeRows(fixed, box->count() - fixed);
    for (const auto &[text, value] : std::as_const(items)) {
        box->addItem(text, value);
    }
    box->setCurrentIndex(before < fixed ? before : box->findData(current.second));
    box->setHidden(items.isEmpty() && before == 0);
}

} // namespace

StatisticsFilters::StatisticsFilters(QDate today, QWidget *parent)
    : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::small);
    m_period = addBox(
        u"periodBox"_s, tr("Period"),
        {tr("All time"), tr("Last 30 days"), tr("Last 3 months"), tr("Last 12 months"), tr("Between two dates")});
    m_from = addDate(u"fromEdit"_s, tr("From"), today.addYears(-1));
    m_to = addDate(u"toEdit"_s, tr("To"), today);
    m_kind = addBox(u"kindBox"_s, tr("Games to count"),
                    {tr("League and practice"), tr("League games"), tr("Practice games")});
    m_details.insert(GameDetail::Ball, addBox(u"ballFilter"_s, tr("Ball"), {tr("Any ball")}));
    m_details.insert(GameDetail::Centre, addBox(u"centreFilter"_s, tr("Centre"), {tr("Any centre")}));
    m_details.insert(GameDetail::Pattern, addBox(u"patternFilter"_s, tr("Oil pattern"), {tr("Any oil pattern")}));
    QStringList scorings;
    std::ranges::transform(allRules, std::back_inserter(scorings), rulesName);
    m_rules = addBox(u"statisticsRulesBox"_s, tr("Scoring"), scorings);
    row->addStretch();
    setChoices({});
}

QComboBox *StatisticsFilters::addBox(const QString &name, const QString &spoken, const QStringList &items)
{
    auto *box = new QComboBox(this);
    box->setObjectName(name);
    box->setAccessibleName(spoken);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(fontMetrics().height() * narrowestFilterInText);
    box->setMaximumWidth(fontMetrics().height() * widestFilterInText);
    box->addItems(items);
    layout()->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, &StatisticsFilters::changed);
    return box;
}

DateField *StatisticsFilters::addDate(const QString &name, const QString &spoken, QDate date)
{
    auto *field = new DateField(this);
    field->setObjectName(name);
    field->setAccessibleName(spoken);
    field->setDate(date);
    field->hide();
    layout()->addWidget(field);
    connect(field, &DateField::dateEntered, this, &StatisticsFilters::changed);
    connect(m_period, &QComboBox::currentIndexChanged, field,
            [field](int period) { field->setVisible(period == chosenDatesItem); });
    return field;
}

void StatisticsFilters::setChoices(const StatisticsChoices &choices)
{
    QList<std::pair<QString, QVariant>> leagues;
    for (auto league = choices.leagues.cbegin(); league != choices.leagues.cend(); ++league) {
        leagues.prepend({league.value(), league.key()});
    }
    offerAfter(m_kind, kindItems, leagues);
    for (auto box = m_details.cbegin(); box != m_details.cend(); ++box) {
        QList<std::pair<QString, QVariant>> values;
        for (const QString &value : choices.details.value(box.key())) {
            values.append({value, value});
        }
        offerAfter(box.value(), 1, values);
    }
    m_rules->setHidden(!choices.hasOtherScoring && m_rules->currentIndex() == 0);
}

std::optional<QString> StatisticsFilters::chosen(GameDetail detail) const
{
    const QComboBox *box = m_details.value(detail);
    return box->currentIndex() > 0 ? std::optional(box->currentData().toString()) : std::nullopt;
}

GameFilter StatisticsFilters::filter(QDate today) const
{
    const int kind = m_kind->currentIndex();
    GameFilter games{.kind = kind < kindItems ? static_cast<GameFilter::Kind>(kind) : GameFilter::Kind::League,
                     .league = m_kind->currentData().toLongLong(),
                     .rules = allRules.at(static_cast<size_t>(m_rules->currentIndex())),
                     .ball = chosen(GameDetail::Ball),
                     .centre = chosen(GameDetail::Centre),
                     .pattern = chosen(GameDetail::Pattern)};
    if (const int period = m_period->currentIndex(); period == chosenDatesItem) {
        games.from = m_from->date();
        games.to = m_to->date();
    } else if (period != allTimeItem) {
        games.from = firstDayOf(static_cast<RecentPeriod>(period - 1), today);
        games.to = today;
    }
    return games;
}

QString StatisticsFilters::scope(QDate today) const
{
    const GameFilter games = filter(today);
    QStringList parts{games.from.isValid() ? tr("From %1 to %2").arg(dateText(games.from), dateText(games.to))
                                           : m_period->currentText(),
                      m_kind->currentText(),
                      games.ball.value_or(QString()),
                      games.centre.value_or(QString()),
                      games.pattern.value_or(QString()),
                      m_rules->currentText()};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

bool StatisticsFilters::narrows() const
{
    return std::ranges::any_of(findChildren<QComboBox *>(),
                               [](const QComboBox *box) { return box->currentIndex() > 0; });
}

void StatisticsFilters::reset()
{
    for (QComboBox *box : findChildren<QComboBox *>()) {
        box->setCurrentIndex(0);
    }
}

} // namespace gamenight::bowling
