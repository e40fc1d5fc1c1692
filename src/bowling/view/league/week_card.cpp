#include "bowling/view/league/week_card.h"

#include "bowling/report/league/league_text.h"
#include "bowling/view/league/form_parts.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/icons.h"
#include "common/view/rows_model.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QToolButton>

namespace gamenight::bowling {

WeekCard::WeekCard(QWidget *parent)
    : Card({}, parent)
    , m_previous(named("previousWeek", new QToolButton))
    , m_weeks(named("weekChoice", new QComboBox))
    , m_next(named("nextWeek", new QToolButton))
    , m_kind(named("weekKind", new WrappedLabel))
    , m_matches(named("matchList", new DataTable))
    , m_matchRows(new RowsModel(this))
    , m_note(named("weekNote", plainTextLabel({}, "muted")))
{
    constexpr int lettersWide = 40;
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    setMaximumWidth(lettersWide * fontMetrics().averageCharWidth());
    m_previous->setIcon(icon("left"));
    m_previous->setAccessibleName(tr("Previous week"));
    m_next->setIcon(icon("right"));
    m_next->setAccessibleName(tr("Next week"));
    m_weeks->setAccessibleName(tr("Week"));
    m_weeks->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // Picking a week with the mouse leaves the keys with its scores.
    m_weeks->setFocusPolicy(Qt::TabFocus);
    setRole(m_kind, "strong");
    m_kind->setForegroundRole(QPalette::Link);
    m_matches->setAccessibleName(tr("Matches"));
    m_matches->setModel(m_matchRows);
    m_matches->setFrameShape(NoFrame);
    m_matches->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matches->horizontalHeader()->hide();
    m_matches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *row = new QHBoxLayout;
    row->setSpacing(space::tiny);
    row->addWidget(m_previous);
    row->addWidget(m_weeks, 1);
    row->addWidget(m_next);
    body()->addLayout(row);
    body()->addWidget(m_kind);
    body()->addWidget(m_matches);
    body()->addWidget(m_note);
    addOrnament(*body(), u":/art/bowling/ball-and-pins.svg"_s, 8);

    for (const auto &[button, step] : {std::pair(m_previous, -1), std::pair(m_next, 1)}) {
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this,
                [this, by = step] { emit weekChosen(m_weeks->currentIndex() + 1 + by); });
    }
    connect(m_weeks, &QComboBox::activated, this, [this](int index) { emit weekChosen(index + 1); });
    connect(m_matches->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) { emit matchChosen(current.row()); });
    connect(m_matches, &DataTable::clicked, this, &WeekCard::matchPicked);
    connect(m_matches, &DataTable::activated, this, &WeekCard::matchPicked);
}

void WeekCard::showWeek(const Season &season, int match)
{
    const League &league = season.league();
    const int week = season.weeksCounted();
    listWeeks(league);
    m_weeks->setCurrentIndex(week - 1);
    m_previous->setEnabled(week > 1);
    m_next->setEnabled(week < league.weekCount());
    m_kind->setText(LeagueText::kindOfWeek(league, week));
    m_kind->setVisible(!m_kind->text().isEmpty());
    listMatches(season, match);

    const int bowled = league.weeksBowled();
    constexpr qsizetype mostNotes = 3;
    QStringList notes = LeagueText::outstanding(season, qMin(week - 1, bowled)).mid(0, mostNotes);
    if (week > bowled && league.night(week).isStarted()) {
        notes << tr("Games bowled in advance count when their week comes.");
    }
    if (week <= league.weeksBefore) {
        notes << tr("This week is in the totals that the league started from. Scores typed here would count twice.");
    }
    m_note->setText(notes.join(u'\n'));
    m_note->setVisible(!notes.isEmpty());
}

void WeekCard::listWeeks(const League &league)
{
    QList<QDate> dates;
    for (const Week &week : league.weeks) {
        dates << week.date;
    }
    if (std::exchange(m_dates, dates) == dates) {
        return;
    }
    m_weeks->clear();
    for (int week = 1; week <= league.weekCount(); ++week) {
        m_weeks->addItem(LeagueText::weekTitle(league, week));
    }
}

void WeekCard::listMatches(const Season &season, int chosen)
{
    const League &league = season.league();
    const Week &week = league.night(season.weeksCounted());
    const qsizetype count = chosen < 0 ? 0 : week.matches.size();
    QList<RowsModel::Row> rows;
    for (int index = 0; index < count; ++index) {
        const Match &match = week.matches[index];
        const MatchResult &result = season.results(season.weeksCounted())[index];
        QString title = LeagueText::matchTitle(league, match);
        if (league.rounds > 1) {
            //: The number of a night's round, then its match.
            title = tr("%1. %2").arg(QString::number(match.round + 1), title);
        }
        const QString state = LeagueText::matchState(week, match, result);
        rows.append({{{.text = title,
                       .strong = true,
                       .toolTip = title + u'\n' + state,
                       .detail = state,
                       .icon = icon(result.complete ? "check" : "pin")}},
                     index});
    }
    const QSignalBlocker blocker(this);
    m_matchRows->setRows({tr("Matches")}, rows);
    m_matches->selectId(chosen);
}

} // namespace gamenight::bowling
