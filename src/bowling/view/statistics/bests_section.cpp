#include "bowling/model/date_text.h"
#include "bowling/model/trends.h"
#include "bowling/report/statistics_text.h"
#include "bowling/view/statistics/bowler_section.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/data_table.h"
#include "common/view/rows_model.h"

namespace gamenight::bowling {

namespace {

constexpr int bestGamesShown = 25;

class BestsSection : public BowlerSection
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::BestsSection)

public:
    BestsSection()
    {
        m_highGame->setProminent(true);
        findChild<DataTable *>(u"bestGamesTable"_s)->setWideColumn(2);
    }

    void showBowler(const BowlerStatistics &bowler, const CountedClub &club) override
    {
        const BallStatistics &balls = bowler.balls;
        const std::vector<GameResult> best = bestGames(bowler, bestGamesShown);
        const auto series = bowler.bestSeries();
        const auto ofBalls = [&](FigureTile *tile, int count, const QString &note) {
            tile->setFigure(countText(balls.games > 0 ? std::optional(count) : std::nullopt),
                            balls.games > 0 ? note : QString());
        };
        m_highGame->setFigure(countText(bowler.highGame), dateText(best.front().date));
        m_highSeries->setFigure(countText(bowler.highSeries()), series ? dateText(series->date) : QString());
        ofBalls(m_run, balls.longestStrikeRun, tr("strikes in a row"));
        ofBalls(m_mostStrikes, balls.mostStrikes, tr("in one game"));
        ofBalls(m_clean, balls.cleanGames, tr("with no open frame"));
        showRate(m_splits, balls.knownSplits());
        showGames(best, club.choices);
        showRivals(club.statistics.headToHead(bowler));
    }

private:
    void showGames(const std::vector<GameResult> &best, const StatisticsChoices &choices)
    {
        QList<RowsModel::Row> rows;
        for (const GameResult &result : best) {
            const GameDetails &details = result.details;
            QStringList facts{choices.leagues.value(result.slot.league), details.centre, details.pattern, details.ball,
                              details.note.simplified()};
            facts.removeAll(QString());
            const QString about = facts.join(u" · "_s);
            rows.append({{{countText(result.score), result.score, Tone::Plain, true},
                          {dateText(result.date), result.date},
                          {about, {}, Tone::Muted, false, about}}});
        }
        m_games->setRows({tr("Score"), tr("Date"), tr("Details")}, rows);
    }

    void showRivals(const std::vector<HeadToHead> &records)
    {
        QList<RowsModel::Row> rows;
        for (const HeadToHead &record : records) {
            const bool ahead = record.won > record.lost;
            rows.append({{{record.opponent},
                          {countText(record.won), record.won, ahead ? Tone::Good : Tone::Plain, ahead},
                          {countText(record.lost), record.lost},
                          {countText(record.tied), record.tied}},
                         record.opponent});
        }
        m_rivals->setRows({tr("Against"), tr("Won"), tr("Lost"), tr("Tied")}, rows);
    }

    FigureTile *m_highGame = addTile(u"highGameTile"_s, tr("High game"));
    FigureTile *m_highSeries = addTile(u"highSeriesTile"_s, tr("High series"));
    FigureTile *m_run = addTile(u"strikeRunTile"_s, tr("Longest run"));
    FigureTile *m_mostStrikes = addTile(u"mostStrikesTile"_s, tr("Most strikes"));
    FigureTile *m_clean = addTile(u"cleanGamesTile"_s, tr("Clean games"));
    FigureTile *m_splits = addTile(u"splitsTile"_s, tr("Splits left"));
    RowsModel *m_games = addTable(addCard(tr("Best games"), 4), u"bestGamesTable"_s, {});
    RowsModel *m_rivals =
        addTable(addCard(tr("Head to head"), 3), u"rivalTable"_s, tr("Bowl on one sheet with others to see who wins."));
};

} // namespace

BowlerSection *newBestsSection()
{
    return new BestsSection;
}

} // namespace gamenight::bowling
