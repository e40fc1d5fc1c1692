#include "bowling/model/league/pairing.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/charts/bar_chart.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_table_view.h"
#include "bowling/view/league/race_lanes.h"
#include "bowling/view/league/season_views.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/plain_text.h"
#include "common/view/spare_room.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QComboBox>

#include <cmath>

namespace gamenight::bowling {

namespace {

class TableCard : public Card
{
public:
    TableCard(const char *name, LeagueTableView::Order order)
        : m_table(named(name, new LeagueTableView(order)))
    {
        m_table->setFrameShape(NoFrame);
        body()->addWidget(m_table, 1);
        setFocusProxy(m_table);
    }

    void showTable(const League &league, const LeagueTable &table, const QMap<std::pair<int, int>, Tone> &tones = {})
    {
        setTitle(table.title);
        m_table->markTeamsOf(league);
        m_table->showTable(table, tones);
    }

    /// In lines of text, with its title, its headings and every row.
    [[nodiscard]] qreal linesNeeded() const { return 7 + 1.75 * m_table->model()->rowCount(); }
    [[nodiscard]] bool isEmpty() const { return m_table->model()->rowCount() == 0; }

    void enlarge(qreal scale)
    {
        m_table->setFont(scaledFont(font(), scale));
        m_table->setIconSize(QSize(1, 1) * m_table->fontMetrics().lineSpacing());
    }

private:
    LeagueTableView *m_table;
};

/// The part under way, beside the race for the whole season; below them, the last results and the next lanes.
class StandingsView : public SeasonView
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::StandingsView)

public:
    StandingsView()
    {
        m_part->setAccessibleName(tr("Part of the season"));
        m_part->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        addControl(m_part);
        m_champion->setProminent(true);
        m_left->addWidget(m_standings);
        m_left->addWidget(m_results);
        auto *right = new QVBoxLayout;
        right->addWidget(m_champion);
        right->addWidget(m_raceCard, 3);
        right->addWidget(m_next, 2);
        m_race->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        m_raceCard->body()->addWidget(m_race, 1);
        auto *columns = new QHBoxLayout(this);
        columns->setContentsMargins({});
        columns->setSpacing(space::medium);
        columns->addLayout(m_left, 7);
        columns->addLayout(right, 3);
        setFocusProxy(m_standings);
        connect(m_part, &QComboBox::activated, this, [this] { showTables(); });
    }

    void showSeason(const Season &season) override
    {
        const League &league = season.league();
        const bool same = league.id == m_season.league().id && season.weeksCounted() == m_season.weeksCounted() &&
                          league.parts() == m_season.league().parts();
        m_season = season;
        if (!same) {
            m_part->clear();
            for (int part = 0; part < league.parts().size() && league.parts().size() > 1; ++part) {
                m_part->addItem(LeagueText::partTitle(league, part), part);
            }
            m_part->addItem(tr("Whole season"));
            m_part->setCurrentIndex(league.partOf(season.weeksCounted()));
        }
        m_part->setVisible(m_part->count() > 1);
        showTables();
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        SeasonView::resizeEvent(event);
        shareRoom();
    }

private:
    /// The standings come first where the room is short. Where there is plenty, the tables grow to be read from afar.
    void shareRoom()
    {
        constexpr qreal fewestLinesOfResults = 11;
        constexpr qreal linesAcross = 88;
        const qreal line = fontMetrics().height();
        const qreal lines = height() / line;
        const qreal standings = std::max(m_standings->linesNeeded(), lines / 2);
        m_results->setHidden(m_results->isEmpty() || lines - standings < fewestLinesOfResults);
        m_next->setHidden(m_next->isEmpty());
        m_left->setStretchFactor(m_standings, qRound(standings * line));
        m_left->setStretchFactor(m_results, std::max(1, qRound((lines - standings) * line)));
        const qreal plenty =
            std::min(lines / (m_standings->linesNeeded() + m_results->linesNeeded()), width() / line / linesAcross);
        for (TableCard *card : {m_standings, m_results, m_next}) {
            card->enlarge(std::clamp(std::floor(plenty * 10) / 10, 1.0, 1.5));
        }
    }

    /// With a column for the places won or lost since the week before.
    void showStandings(std::optional<int> part) const
    {
        const QList<TeamStanding> teams = LeagueTables::ranking(m_season, part);
        LeagueTable table = LeagueTables::standings(m_season, part);
        QMap<std::pair<int, int>, Tone> tones;
        table.columns.append({tr("Move")});
        for (int row = 0; row < teams.size(); ++row) {
            const LeagueTable::Cell move = LeagueTables::moveCell(teams[row]);
            tones.insert({row, static_cast<int>(table.rows[row].size())}, move.value > 0 ? Tone::Good : Tone::Muted);
            tones.insert({row, 1}, teams[row].rank == 1 && teams[row].points > 0 ? Tone::Accent : Tone::Plain);
            table.rows[row].append(move);
        }
        m_standings->showTable(m_season.league(), table, tones);
    }

    void showTables()
    {
        const League &league = m_season.league();
        const QVariant part = m_part->currentData();
        showStandings(part.isValid() ? std::optional(part.toInt()) : std::nullopt);
        m_raceCard->setTitle(part.isValid() || !league.divisions().isEmpty() ? tr("Whole season") : tr("The race"));
        m_race->setAccessibleName(m_raceCard->accessibleName());
        m_race->setLanes(lanesOfSeason(m_season));
        m_results->showTable(league, LeagueTables::results(m_season));
        m_next->showTable(league, LeagueTables::nextLanes(m_season));
        QStringList winners;
        for (const int team : champions(m_season)) {
            winners << shortened(league.teamName(team), 20);
        }
        m_champion->setFigure(winners.mid(0, 2).join(u'\n'), winners.mid(2).join(", "_L1));
        m_champion->setVisible(!winners.isEmpty());
        shareRoom();
    }

    Season m_season;
    QVBoxLayout *m_left = new QVBoxLayout;
    QComboBox *m_part = named("partChoice", new QComboBox);
    TableCard *m_standings = new TableCard("standingsTable", LeagueTableView::Order::Sortable);
    TableCard *m_results = new TableCard("resultsTable", LeagueTableView::Order::Fixed);
    FigureTile *m_champion = named("champion", new FigureTile(tr("Champion")));
    Card *m_raceCard = new Card;
    LaneRace *m_race = named("seasonRace", new LaneRace);
    TableCard *m_next = new TableCard("nextTable", LeagueTableView::Order::Fixed);
};

class AveragesView : public SeasonView
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::AveragesView)

public:
    AveragesView()
    {
        m_chart->setAccessibleName(m_chartCard->accessibleName());
        m_chart->setMinimumHeight(9 * fontMetrics().height());
        m_chartCard->body()->addWidget(m_chart, 1);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_room, 1);
        column->addWidget(m_note);
        setFocusProxy(m_table);
    }

    void showSeason(const Season &season) override
    {
        m_table->markTeamsOf(season.league());
        m_table->showTable(LeagueTables::averages(season));
        showChart(season);
        m_room->share();
        m_note->setText(season.weeksCounted() == season.league().weekCount()
                            ? tr("These are the final averages. A new season starts from them.")
                            : tr("Handicaps are those for the following week. Click a column’s title to sort by it."));
    }

private:
    void showChart(const Season &season)
    {
        std::vector<BarChart::Bar> bars;
        for (const BowlerStanding &bowler : season.bowlers()) {
            if (bowler.average) {
                bars.push_back({.label = bowler.name, .value = *bowler.average});
            }
        }
        std::ranges::stable_sort(bars, std::greater(), &BarChart::Bar::value);
        for (BarChart::Bar &bar : bars) {
            bar.standsOut = bar.value == bars.front().value;
        }
        m_chart->setPlaceholder(tr("Averages come with the first scores."));
        m_chart->setBars(std::move(bars));
    }

    LeagueTableView *m_table = named("averagesTable", new LeagueTableView);
    BarChart *m_chart = new BarChart;
    Card *m_chartCard = new Card(tr("From the highest average"));
    SpareRoom *m_room = new SpareRoom(m_table, m_table, m_chartCard);
    QLabel *m_note = plainTextLabel({}, "muted");
};

} // namespace

void SeasonView::addControl(QWidget *control)
{
    if (m_controls == nullptr) {
        m_controls = new QWidget(this);
        (new QHBoxLayout(m_controls))->setContentsMargins({});
    }
    m_controls->layout()->addWidget(control);
}

SeasonView *makeStandingsView()
{
    return new StandingsView;
}

SeasonView *makeAveragesView()
{
    return new AveragesView;
}

} // namespace gamenight::bowling
