#include "bowling/model/date_text.h"
#include "bowling/report/coaching_text.h"
#include "bowling/report/statistics_text.h"
#include "bowling/view/charts/bar_chart.h"
#include "bowling/view/charts/time_chart.h"
#include "bowling/view/statistics/bowler_section.h"
#include "common/model/strings.h"
#include "common/view/card.h"

#include <QBoxLayout>
#include <QLabel>

namespace gamenight::bowling {

namespace {

constexpr int mostGamesOfNight = 4;

class TrendsSection : public BowlerSection
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::TrendsSection)

public:
    TrendsSection()
    {
        cards()->setDirection(QBoxLayout::TopToBottom);
        m_marks->setObjectName(u"marksChart"_s);
        m_marks->setAccessibleName(tr("Marks over time"));
        m_marksCard = addCard(tr("Marks over time"), 1);
        m_marksCard->body()->addWidget(m_marks, 1);

        auto *row = new QHBoxLayout;
        cards()->addLayout(row, 1);
        Card *spread = addCard(tr("Spread of scores"), 3, row);
        m_spreadText = addSentence(spread, u"spreadSentence"_s, "muted");
        m_spread = addBars(spread, u"spreadChart"_s);
        Card *night = addCard(tr("Through the night"), 2, row);
        m_nightText = addSentence(night, u"nightSentence"_s, "muted");
        m_night = addBars(night, u"nightChart"_s);
        m_night->setPlaceholder(tr("No night has more than one game."));
    }

    void showBowler(const BowlerStatistics &bowler, const CountedClub &) override
    {
        showMarks(bowler);
        showSpread(bowler);
        showNight(bowler);
    }

private:
    static BarChart *addBars(Card *card, const QString &name)
    {
        auto *chart = new BarChart(card);
        chart->setObjectName(name);
        chart->setAccessibleName(card->accessibleName());
        card->body()->addWidget(chart, 1);
        return chart;
    }

    void showMarks(const BowlerStatistics &bowler)
    {
        // Games known only by their totals would thin out the last twelve.
        BowlerStatistics withBalls{bowler.name};
        std::ranges::copy_if(bowler.results, std::back_inserter(withBalls.results),
                             [](const GameResult &result) { return result.marks.strikes.chances > 0; });
        std::vector<TimeChart::Point> plotted;
        for (const FormPoint &point : formOverTime(withBalls)) {
            const MarkRates &marks = point.form.marks;
            const QString text =
                tr("%n game(s) up to %1: strikes %2, spares %3, open frames %4", nullptr, point.form.games)
                    .arg(dateText(point.date), rateText(marks.strikes), rateText(marks.spares), rateText(marks.opens));
            plotted.push_back({point.date,
                               {marks.strikes.percent(), marks.spares.percent(), marks.opens.percent()},
                               std::nullopt,
                               point.startsSpell,
                               text});
        }
        m_marksCard->setHidden(plotted.empty());
        m_marks->setPoints(std::move(plotted));
    }

    void showSpread(const BowlerStatistics &bowler)
    {
        const ScoreSpread spread = scoreSpread(bowler);
        std::vector<BarChart::Bar> bars;
        int low = spread.lowest;
        for (const int games : spread.games) {
            const int high = std::min(perfectScore, low + spread.width - 1);
            bars.push_back({.label = u"%1–%2"_s.arg(low).arg(high),
                            .value = games,
                            .standsOut = high >= spread.usualLow && low <= spread.usualHigh,
                            .shortLabel = QString::number(low)});
            low += spread.width;
        }
        m_spreadText->setText(describeSpread(spread, bowler.games()));
        m_spread->setBars(std::move(bars));
    }

    void showNight(const BowlerStatistics &bowler)
    {
        const QMap<int, GameTally> games = byGameOfNight(bowler);
        std::vector<BarChart::Bar> bars;
        for (auto game = games.cbegin(); game != games.cend() && std::ssize(bars) < mostGamesOfNight; ++game) {
            bars.push_back(
                {tr("Game %1").arg(game.key()), game->average(), false, tr("%Ln game(s)", nullptr, game->games)});
        }
        if (!bars.empty()) {
            std::ranges::max_element(bars, {}, &BarChart::Bar::value)->standsOut = true;
        }
        m_nightText->setText(describeGamesOfNight(games));
        m_night->setBars(std::move(bars));
    }

    TimeChart *m_marks =
        new TimeChart(TimeChart::Unit::Percent, {tr("Strikes"), tr("Spares"), tr("Open frames")}, {}, this);
    Card *m_marksCard = nullptr;
    QLabel *m_spreadText = nullptr;
    BarChart *m_spread = nullptr;
    QLabel *m_nightText = nullptr;
    BarChart *m_night = nullptr;
};

} // namespace

BowlerSection *newTrendsSection()
{
    return new TrendsSection;
}

} // namespace gamenight::bowling
