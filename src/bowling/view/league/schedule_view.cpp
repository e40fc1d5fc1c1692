#include "bowling/report/league/league_text.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/night_dialogs.h"
#include "bowling/view/league/race_lanes.h"
#include "bowling/view/league/schedule_table.h"
#include "bowling/view/league/season_views.h"
#include "common/view/card.h"
#include "common/view/spare_room.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gamenight::bowling {

namespace {

class ScheduleView : public SeasonView
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ScheduleView)

public:
    explicit ScheduleView(LeagueDocument &document)
        : m_document(document)
    {
        makePrimary(m_change);
        m_lanesCard->body()->addWidget(m_lanes, 1);
        auto *row = new QHBoxLayout;
        row->addWidget(m_change);
        row->addWidget(m_scores);
        row->addWidget(m_date);
        QLabel *note = plainTextLabel(tr("Double-click a match to change its opponent, lanes or day."), "muted");
        note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row->addWidget(note, 1);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_room, 1);
        column->addLayout(row);
        setFocusProxy(m_table);

        connect(m_table, &QTableView::activated, m_change, &QPushButton::click);
        connect(m_change, &QPushButton::clicked, this, [this] {
            if (const std::optional<SeatId> at = m_table->currentMatch()) {
                changeMatch(m_document, *at, this);
            }
        });
        connect(m_scores, &QPushButton::clicked, this,
                [this] { emit matchRequested(m_table->currentMatch().value_or(SeatId{m_table->currentWeek()})); });
        connect(m_date, &QPushButton::clicked, this,
                [this] { changeWeekDate(m_document, {m_table->currentWeek()}, this); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { followCursor(); });
    }

    void showSeason(const Season &season) override
    {
        m_season = season;
        m_table->showLeague(season.league());
        if (std::exchange(m_leagueId, season.league().id) != season.league().id || !m_table->currentIndex().isValid()) {
            showLanes(1);
            m_table->goToWeek(m_document.season().weekDue());
        }
        followCursor();
        m_room->share();
    }

private:
    /// A holiday, or a week that is not paired yet, leaves the last one shown.
    void showLanes(int week)
    {
        if (const QList<LaneRace::Lane> lanes = lanesOfWeek(m_season, week); !lanes.isEmpty()) {
            m_lanesCard->setTitle(tr("On the lanes: %1").arg(LeagueText::weekTitle(m_season.league(), week)));
            m_lanes->setAccessibleName(m_lanesCard->accessibleName());
            m_lanes->setLanes(lanes);
        }
    }

    void followCursor()
    {
        showLanes(m_table->currentWeek());
        m_change->setEnabled(m_table->currentMatch().has_value());
        m_scores->setEnabled(m_table->currentWeek() > 0);
        m_date->setEnabled(m_table->currentWeek() > 0);
    }

    LeagueDocument &m_document;
    ScheduleTable *m_table = named("scheduleGrid", new ScheduleTable);
    LaneRace *m_lanes = named("weekLanes", new LaneRace);
    Card *m_lanesCard = new Card;
    SpareRoom *m_room = new SpareRoom(m_table, m_table, m_lanesCard);
    Season m_season;
    QPushButton *m_change = pushButton("changeMatchButton", tr("Change this match…"));
    QPushButton *m_scores = pushButton("scoresButton", tr("Go to its scores"));
    QPushButton *m_date = pushButton("weekDateButton", tr("Change the date…"), "calendar");
    qint64 m_leagueId = 0;
};

} // namespace

SeasonView *makeScheduleView(LeagueDocument &document)
{
    return new ScheduleView(document);
}

} // namespace gamenight::bowling
