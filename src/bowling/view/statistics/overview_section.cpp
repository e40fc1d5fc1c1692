#include "bowling/model/date_text.h"
#include "bowling/model/trends.h"
#include "bowling/report/coaching_text.h"
#include "bowling/report/statistics_text.h"
#include "bowling/view/charts/time_chart.h"
#include "bowling/view/statistics/bowler_section.h"
#include "bowling/view/statistics/leave_board.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace gamenight::bowling {

namespace {

class OverviewSection : public BowlerSection
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::OverviewSection)

public:
    OverviewSection()
    {
        m_average->setProminent(true);
        m_practice->setFocusPolicy(Qt::TabFocus);
        m_advice = addSentence(m_practice, u"adviceHeadline"_s, "title");
        m_advice->setForegroundRole(QPalette::Link);
        m_reason = addSentence(m_practice, u"adviceReason"_s, "muted");
        m_practice->body()->addWidget(m_leaves, 1);
        m_kinds = addSentence(m_practice, u"spareKinds"_s, "caption");

        m_chart->setObjectName(u"formChart"_s);
        m_chart->setAccessibleName(tr("Form"));
        m_chart->setPlaceholder(tr("None of these games has a date."));
        addCard(tr("Form"), 5)->body()->addWidget(m_chart, 1);
    }

    void showBowler(const BowlerStatistics &bowler, const CountedClub &) override
    {
        const BallStatistics &balls = bowler.balls;
        const std::vector<FormPoint> points = formOverTime(bowler);
        m_average->setFigure(countText(bowler.average()), tr("%Ln game(s)", nullptr, bowler.games()));
        if (points.empty()) {
            m_form->setFigure(countText(std::nullopt));
        } else {
            m_form->setFigure(countText(points.back().form.average()),
                              tr("last %n game(s)", nullptr, points.back().form.games));
        }
        showRate(m_strikes, balls.strikes);
        showRate(m_spares, balls.spares);
        showRate(m_opens, balls.opens);
        m_firstBall->setFigure(meanText(balls.firstBallAverage()), tr("pins on average"));

        const Advice advice = adviceFor(balls);
        m_advice->setText(advice.headline);
        m_reason->setText(advice.reason);
        m_leaves->setLeaves(balls);
        showKinds(balls);
        showTotals(bowler);
        showForm(points);
        describePractice();
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        // With large text on a small screen, the advice gives up its size to the leaves.
        const bool isShort = window()->height() < 44 * fontMetrics().height();
        m_advice->setFont(typeFont(isShort ? Type::Strong : Type::Title));
        m_reason->setFont(typeFont(isShort ? Type::Caption : Type::Body));
        BowlerSection::resizeEvent(event);
    }

private:
    void describePractice()
    {
        QStringList said{m_advice->text(), m_reason->text()};
        for (int index = 0; index < m_leaves->partCount(); ++index) {
            said << m_leaves->part(index).name;
        }
        m_practice->setAccessibleDescription(said.join(u'\n') + u'\n' + m_kinds->text());
    }

    /// Totals alone tell nothing of marks: what they do tell takes those tiles' place.
    void showTotals(const BowlerStatistics &bowler)
    {
        const bool hasBalls = bowler.balls.games > 0;
        const ScoreSpread spread = scoreSpread(bowler);
        m_highGame->setFigure(countText(bowler.highGame));
        m_highSeries->setFigure(countText(bowler.highSeries()));
        m_usual->setFigure(u"%1–%2"_s.arg(spread.usualLow).arg(spread.usualHigh), tr("half of the games"));
        for (FigureTile *tile : {m_strikes, m_spares, m_opens, m_firstBall}) {
            tile->setVisible(hasBalls);
        }
        for (FigureTile *tile : {m_highGame, m_highSeries, m_usual}) {
            tile->setHidden(hasBalls);
        }
    }

    void showKinds(const BallStatistics &balls)
    {
        QStringList lines;
        const auto add = [&](const QString &sentence, const SpareRecord &kind) {
            const bool told = balls.games >= fewestGamesToCoach;
            if (kind.converted.chances > 0) {
                lines << sentence.arg(madeText(kind.converted)) +
                             (told ? QString(u" · "_s + costText(balls.costOfKind(kind))) : QString());
            }
        };
        add(tr("Single pins: %1"), balls.atSinglePins);
        add(tr("Several pins: %1"), balls.atSeveralPins);
        add(tr("Splits: %1"), balls.atSplits);
        m_kinds->setText(lines.join(u'\n'));
        m_kinds->setHidden(lines.isEmpty());
    }

    void showForm(const std::vector<FormPoint> &points)
    {
        std::vector<TimeChart::Point> plotted;
        plotted.reserve(points.size());
        for (const FormPoint &point : points) {
            const QString text =
                tr("%1: %2 over %n game(s); form %3", nullptr, point.night.games)
                    .arg(dateText(point.date), countText(point.night.average()), countText(point.form.average()));
            plotted.push_back({point.date, {point.form.mean()}, point.night.mean(), point.startsSpell, text});
        }
        m_chart->setPoints(std::move(plotted));
    }

    FigureTile *m_average = addTile(u"averageTile"_s, tr("Average"));
    FigureTile *m_form = addTile(u"formTile"_s, tr("Form"));
    FigureTile *m_strikes = addTile(u"strikesTile"_s, tr("Strikes"));
    FigureTile *m_spares = addTile(u"sparesTile"_s, tr("Spares"));
    FigureTile *m_opens = addTile(u"opensTile"_s, tr("Open frames"));
    FigureTile *m_firstBall = addTile(u"firstBallTile"_s, tr("First ball"));
    FigureTile *m_highGame = addTile(u"bestGameTile"_s, tr("High game"));
    FigureTile *m_highSeries = addTile(u"bestSeriesTile"_s, tr("High series"));
    FigureTile *m_usual = addTile(u"usualTile"_s, tr("Usual score"));
    Card *m_practice = addCard(tr("What to practise"), 6);
    QLabel *m_advice = nullptr;
    QLabel *m_reason = nullptr;
    QLabel *m_kinds = nullptr;
    LeaveBoard *m_leaves = new LeaveBoard(this);
    TimeChart *m_chart =
        new TimeChart(TimeChart::Unit::Pins, {tr("Last %n game(s)", nullptr, gamesInForm)}, tr("Each night"), this);
};

} // namespace

BowlerSection *newOverviewSection()
{
    return new OverviewSection;
}

} // namespace gamenight::bowling
