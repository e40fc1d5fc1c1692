#include "bowling/model/league/sample_league.h"
#include "bowling/model/league/schedule.h"
#include "bowling/model/league/season.h"
#include "support/test_support.h"

namespace gamenight::bowling {

/// Every expected figure is worked out from the rules, in the comment beside it.
class SeasonTest : public QObject
{
    Q_OBJECT

    /// Points, scratch pins and pins with handicap.
    static QList<double> figures(const League &league, int team)
    {
        for (const TeamStanding &standing : Season(league).teams()) {
            if (standing.team == team) {
                return {standing.points, 1.0 * standing.scratchPins, 1.0 * standing.handicapPins};
            }
        }
        return {};
    }

    static QList<double> points(const League &league) { return {figures(league, 0)[0], figures(league, 1)[0]}; }

    static BowlerStanding record(const League &league, const QString &name)
    {
        const QList<BowlerStanding> all = Season(league).bowlers();
        return *std::ranges::find(all, name, &BowlerStanding::name);
    }

    static int handicap(const League &league, const SeatId &at)
    {
        const Season season(league, at.week);
        const QList<SideResult> sides = season.results(at.week)[league.night(at.week).matchOf(at.team)].sides;
        return std::ranges::find(sides, at.team, &SideResult::team)->seats[at.position][at.game].pins.handicap;
    }

    League m_league;

private slots:
    void init()
    {
        m_league = samplePlan().create();
        bowlSampleNight(m_league);
    }

    void handicapDropsItsFractionAndIsNeverNegative()
    {
        LeagueRules rules{.handicapBase = 230};
        const QList<std::pair<int, int>> cases{{133, 87}, {159, 63}, {145, 76}, {153, 69}, {194, 32}, {245, 0}};
        for (const auto &[average, expected] : cases) {
            QCOMPARE(rules.handicapFor(average), expected);
        }
        rules.negativeHandicaps = true;
        QCOMPARE(rules.handicapFor(245), -13);
        // 0.7 * 90 is 62.99... in floating point.
        QCOMPARE((LeagueRules{.handicapPercent = 70}.handicapFor(130)), 63);
    }

    void onePointAGameAndOneForTheTotalAndATieSplitsIt()
    {
        // Owls win game 1 and tie game 2; Foxes win game 3 and the total.
        QCOMPARE(figures(m_league, 0), (QList<double>{1.5, 1000, 1297}));
        QCOMPARE(figures(m_league, 1), (QList<double>{2.5, 1039, 1309}));
        m_league.rules.tieSplitsPoints = false;
        QCOMPARE(points(m_league), (QList<double>{1, 2}));
    }

    void twoTwoTwoOne()
    {
        m_league.rules.stakes = Stakes::twoTwoTwoOne();
        QCOMPARE(points(m_league), (QList<double>{2 + 1, 1 + 2 + 1}));
    }

    void individualMatchPoints()
    {
        // Ann 223 203 213 = 639 loses all four to Cy's 228 208 218 = 654.
        // Bob 206 236 216 = 658 takes two games and the series from Di's 192 231 232 = 655.
        m_league.rules.stakes = Stakes::individual();
        QCOMPARE(points(m_league), (QList<double>{1.5 + 0 + 3, 2.5 + 4 + 1}));
        QCOMPARE(record(m_league, "Bob").points, 3.0);
        QCOMPARE(record(m_league, "Di").points, 1.0);
    }

    void scratchPoints()
    {
        // 330 each in game 1; Foxes lead in the rest.
        m_league.rules.pointsWithHandicap = false;
        QCOMPARE(points(m_league), (QList<double>{0.5, 3.5}));
    }

    void anAbsenteeScoresAverageLessTenForTheTeamAlone()
    {
        bowlerLeaves({1, 0, 1});
        NightEditor(m_league).toggleAbsent({1, 0, 1});
        // Bob counts 170: 330 310 320, and with 99, 429 409 419. Only game 1 is won.
        QCOMPARE(figures(m_league, 0), (QList<double>{1, 960, 1257}));
        QCOMPARE(record(m_league, "Bob").games, 0);
        m_league.rules.absenteeKeepsHandicap = false;
        m_league.rules.absencePenalty = 20;
        QCOMPARE(figures(m_league, 0), (QList<double>{0, 450 + 3 * 160, 930 + 3 * 63}));
    }

    void aVacancyScores120WithItsHandicap()
    {
        bowlerLeaves({1, 0, 1});
        NightEditor(m_league).substitute({1, 0, 1}, {});
        // 280 260 270, and with 63 + 90, 433 413 423.
        QCOMPARE(figures(m_league, 0), (QList<double>{1, 810, 1269}));
        m_league.rules.vacancyHasHandicap = false;
        m_league.rules.vacancyScore = 130;
        QCOMPARE(figures(m_league, 0), (QList<double>{0, 840, 840 + 3 * 63}));
    }

    void anAbsenteeWithNoAverageScoresLikeAVacancy()
    {
        m_league.setEnteringAverage(m_league.findBowler("Bob"), {});
        bowlerLeaves({1, 0, 1});
        NightEditor(m_league).toggleAbsent({1, 0, 1});
        QCOMPARE(figures(m_league, 0), (QList<double>{1, 810, 1269}));
    }

    void vacanciesScoreNothingBeforeTheirNight()
    {
        LeaguePlan plan = samplePlan();
        plan.rules.stakes = Stakes::individual();
        plan.teams[0].lineUp[1] = BowlerId::None;
        plan.teams[1].lineUp[1] = BowlerId::None;
        for (const TeamStanding &team : Season(plan.create(), 3).teams()) {
            QCOMPARE(team.points + team.pointsLost + team.handicapPins, 0.0);
        }
    }

    void aSubstituteBringsTheirOwnHandicapAndKeepsTheirOwnGames()
    {
        NightEditor(m_league).substitute({1, 0, 1, 1}, m_league.enrol("Eve"));
        // From game 2 the handicap is 63 + 108: 429 511 501.
        QCOMPARE(figures(m_league, 0), (QList<double>{4, 1000, 1441}));
        QCOMPARE(record(m_league, "Eve").pins, 380);
        QCOMPARE(record(m_league, "Eve").team, noTeam);
        QCOMPARE(record(m_league, "Bob").pins, 170);
        QCOMPARE(record(m_league, "Bob").highs.series, 0);
        QCOMPARE(nameAt(m_league, {2, 0, 1}), "Bob");
    }

    void onAByeATeamMustReachItsAveragesLessTen()
    {
        giveBye(m_league, 1, 0);
        bowlSeries(m_league, {1, 0, 1}, {150, 169, 150});
        // 140 + 170 = 310 a game. 310 reaches it, 309 and 300 do not, nor does 919 reach 930.
        QCOMPARE(figures(m_league, 0), (QList<double>{1, 919, 919 + 297}));
        // Ann reaches 140 in each game, and 420 in all; Bob never reaches 170.
        m_league.rules.stakes = Stakes::individual();
        QCOMPARE(points(m_league)[0], 1.0 + 4);
        m_league.rules.stakes = Stakes::twoTwoTwoOne();
        m_league.rules.earningMargin = 11;
        // Now 308 a game and 924 in all.
        QCOMPARE(points(m_league)[0], 4.0);
        m_league.rules.onBye = Unopposed::WinsAll;
        QCOMPARE(points(m_league)[0], 7.0);
        m_league.rules.onBye = Unopposed::WinsNothing;
        QCOMPARE(points(m_league)[0], 0.0);
    }

    void aForfeitGivesTheOpponentEveryPoint()
    {
        m_league.rules.onForfeit = Unopposed::WinsAll;
        m_league.weeks[0].sides[1].forfeits = true;
        bowlSeries(m_league, {1, 0, 1}, {150, 169, 150});
        QCOMPARE(figures(m_league, 0), (QList<double>{4, 919, 1216}));
        QCOMPARE(figures(m_league, 1), (QList<double>{0, 0, 0}));
        // As on the bye above.
        m_league.rules.onForfeit = Unopposed::Earns;
        QCOMPARE(points(m_league), (QList<double>{1, 0}));
        m_league.weeks[0].sides[0].forfeits = true;
        QCOMPARE(points(m_league), (QList<double>{0, 0}));
    }

    void aForfeitCountsWithoutAnyScore()
    {
        m_league.rules.onForfeit = Unopposed::WinsAll;
        m_league.weeks[1].sides[1].forfeits = true;
        QCOMPARE(points(m_league), (QList<double>{1.5 + 4, 2.5}));
    }

    void theAverageIsThatOfEarlierWeeksElseEnteringElseTheNights()
    {
        // Di enters at 140; her 439 pins then make 146, and 90% of 74 is 66.
        QCOMPARE(handicap(m_league, {1, 1, 1}), 72);
        QCOMPARE(handicap(m_league, {2, 1, 1}), 66);
        m_league.rules.gamesForAverage = 4;
        QCOMPARE(handicap(m_league, {2, 1, 1}), 72);
        m_league.setEnteringAverage(m_league.findBowler("Di"), {});
        QCOMPARE(handicap(m_league, {1, 1, 1}), 66);
        m_league.rules.nightsOwnAverage = false;
        QCOMPARE(handicap(m_league, {1, 1, 1}), 90);
    }

    void theHandicapIsFixedForTheNight()
    {
        QCOMPARE(handicap(m_league, {1, 1, 1, 2}), 72);
        // Otherwise her first game of 120 gives her 90 for the second.
        m_league.rules.handicapFixedForNight = false;
        QCOMPARE(handicap(m_league, {1, 1, 1, 1}), 90);
    }

    void aCorrectionCarriesThroughToLaterWeeks()
    {
        bowlSampleNight(m_league, 2);
        // In week 2, with Bob (183) at 33 and Di (146) at 66, it is 426 436 426 = 1288 against 414 433 444 = 1291.
        QCOMPARE(points(m_league), (QList<double>{1.5 + 2, 2.5 + 2}));
        // Ann's 220 lifts Owls to 489 439 429 = 1357 in week 1, and her average to 170. At 45 instead of 63 they have
        // 408 418 408 in week 2, and win nothing.
        NightEditor(m_league).setScore({}, 220);
        QCOMPARE(points(m_league), (QList<double>{2.5 + 0, 1.5 + 4}));
    }

    void aGameCountsOnlyOnceEveryoneHasFinishedIt()
    {
        NightEditor(m_league).clear({1, 1, 1, 2});
        QCOMPARE(figures(m_league, 0), (QList<double>{1.5, 1000, 1297}));
        QCOMPARE(figures(m_league, 1), (QList<double>{0.5, 679, 859}));
        QCOMPARE(Season(m_league).weekDue(), 1);
        m_league.weeks[0].matches[0].postpone();
        QCOMPARE(Season(m_league).weekDue(), 2);
    }

    void gamesBowledInAdvanceCountWhenTheirWeekComes()
    {
        m_league.weeks[2].matches[0].moveTo(QDate(2027, 1, 7), m_league.weeks[2].date);
        bowlSampleNight(m_league, 3);
        m_league.place({2, 0, 0}).advanceDate = QDate(2027, 1, 8);
        bowlSeries(m_league, {2, 0, 0}, {300, 300, 300});
        QCOMPARE(m_league.weeksBowled(), 1);
        QCOMPARE(record(m_league, "Ann").games, 3);
        // Week 2 comes with Bob's game. Week 3 has nothing left to wait for, and follows.
        bowlSeries(m_league, {2, 0, 1}, {100});
        QCOMPARE(m_league.weeksBowled(), 3);
        QCOMPARE(record(m_league, "Ann").games, 9);
    }

    void teamsLevelOnPointsRankByPinsWithHandicap()
    {
        // Owls 429 440 429 = 1298 win two games; Foxes 420 439 450 = 1309 the third and the total.
        NightEditor(m_league).setScore({1, 0, 0, 1}, 141);
        QCOMPARE(points(m_league), (QList<double>{2, 2}));
        QCOMPARE(Season(m_league).teams().first().team, 1);
        // Owls 450 430 450 = 1330 with 1033 scratch, against 1309 with 1039, and no points are at stake.
        m_league.rules.stakes = {.game = 0, .total = 0};
        bowlSeries(m_league, {}, {181, 131, 171});
        QCOMPARE(Season(m_league).teams().first().team, 0);
        m_league.rules.rankByHandicapPins = false;
        QCOMPARE(Season(m_league).teams().first().team, 1);
    }

    void everyPointAtStakeIsWonBySomeone()
    {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            LeaguePlan plan = samplePlan();
            plan.rules.stakes = {random.between(0, 3), random.between(0, 3), random.between(0, 2),
                                 random.between(0, 2)};
            League league = plan.create();
            for (const SeatId &at : league.allSeats()) {
                NightEditor(league).setScore(at, random.between(148, 152));
            }
            const Stakes &stakes = plan.rules.stakes;
            const int aNight = 3 * stakes.game + stakes.total + 2 * (3 * stakes.bowlerGame + stakes.bowlerSeries);
            const QList<TeamStanding> teams = Season(league).teams();
            QCOMPARE(teams[0].points + teams[1].points, 3.0 * aNight);
            QCOMPARE(teams[0].points, teams[1].pointsLost);
        }
    }

private:
    void bowlerLeaves(SeatId at)
    {
        for (; at.game < m_league.gamesPerNight; ++at.game) {
            NightEditor(m_league).clear(at);
        }
    }
};

GAMENIGHT_TEST(SeasonTest)

} // namespace gamenight::bowling

#include "season_test.moc"
