#include "bowling/model/league/league_change.h"
#include "bowling/model/league/sample_league.h"
#include "bowling/model/league/schedule.h"
#include "support/test_support.h"

namespace gamenight::bowling {

/// The rules of one night. Every expected figure is worked out from the rules, in the comment beside it.
class RuleBookTest : public QObject
{
    Q_OBJECT

    /// Won, lost, unearned, scratch pins and pins with handicap.
    static QList<double> figures(const League &league, int team)
    {
        const QList<TeamStanding> all = Season(league).teams();
        const TeamStanding found = *std::ranges::find(all, team, &TeamStanding::team);
        return {found.points, found.pointsLost, found.pointsUnearned, 1.0 * found.scratchPins,
                1.0 * found.handicapPins};
    }

    static BowlerStanding record(const League &league, const QString &name)
    {
        const QList<BowlerStanding> all = Season(league).bowlers();
        return *std::ranges::find(all, name, &BowlerStanding::name);
    }

    void leave(SeatId at)
    {
        for (; at.game < 3; ++at.game) {
            NightEditor(m_league).clear(at);
            m_league.seat(at).absent = true;
        }
    }

    League m_league;

private slots:
    void init()
    {
        m_league = samplePlan().create();
        bowlSampleNight(m_league);
    }

    void aHandicapFollowsItsRules_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("average");
        QTest::addColumn<int>("expected");
        QTest::newRow("under the cap") << "handicap_base=210 handicap_max=80" << 122 << 79;
        QTest::newRow("capped from 99") << "handicap_base=210 handicap_max=80" << 100 << 80;
        QTest::newRow("two thirds of 60") << "handicap_percent=2/3 handicap_base=200" << 140 << 40;
        QTest::newRow("two thirds of 61") << "handicap_percent=2/3 handicap_base=200" << 139 << 40;
        QTest::newRow("two thirds, at most 50") << "handicap_percent=2/3 handicap_base=200 handicap_max=50" << 90 << 50;
        QTest::newRow("negative") << "handicap_percent=100 negative_handicaps=yes" << 228 << -8;
    }

    void aHandicapFollowsItsRules()
    {
        QFETCH(const QString, words);
        QFETCH(const int, average);
        LeagueRules rules;
        for (const QString &word : words.split(' ')) {
            QVERIFY(findRule(word.section('=', 0, 0))->setWord(rules, word.section('=', 1)));
        }
        QTEST(rules.handicapFor(average), "expected");
    }

    void aCapChangesWhoWins()
    {
        // Owls have 60 + 36 and Foxes 18 + 60: 426 436 426 = 1288 against 408 427 438 = 1273.
        m_league.rules.handicapMax = 60;
        QCOMPARE(figures(m_league, 0), (QList<double>{3, 1, 0, 1000, 1288}));
    }

    void aHandicapTypedByHandHoldsForThatNightAlone()
    {
        NightEditor(m_league).enterHandicap({1, 0, 0, 2}, "90");
        QCOMPARE(figures(m_league, 0), (QList<double>{4, 0, 0, 1000, 1000 + 3 * (90 + 36)}));
        QCOMPARE(record(m_league, "Ann").handicap, 63);
        NightEditor(m_league).enterHandicap({1, 0, 0}, {});
        QCOMPARE(figures(m_league, 0).last(), 1297.0);
        QVERIFY_THROWS_EXCEPTION(Error, NightEditor(m_league).enterHandicap({}, "x"));
    }

    void theAverageInForceHasAFloor()
    {
        bowlSeries(m_league, {1, 0, 0}, {100, 100, 100});
        m_league.rules.averageDropMax = 10;
        const BowlerStanding ann = record(m_league, "Ann");
        QCOMPARE(ann.average, 100);
        QCOMPARE(ann.handicapAverage, 140);
        QCOMPARE(ann.handicap, 72);
    }

    void aHandicapByTheDifferenceGoesToTheWeakerTeam()
    {
        // 330 against 340: Owls get 9 a game, for 339 349 339 = 1027 against 330 349 360 = 1039.
        m_league.rules.handicapByDifference = true;
        QCOMPARE(figures(m_league, 0), (QList<double>{1.5, 2.5, 0, 1000, 1027}));
        QCOMPARE(figures(m_league, 1).last(), 1039.0);
    }

    void anAbsenteeScoresByTheRule()
    {
        leave({1, 0, 1});
        m_league.rules.absentee = AbsenteeScore::LessPercent;
        QCOMPARE(figures(m_league, 0)[3], 450.0 + 3 * 162);
        m_league.rules.absentee = AbsenteeScore::Fixed;
        QCOMPARE(figures(m_league, 0).sliced(3), (QList<double>{900, 900 + 3 * 99}));
    }

    void aTeamOfWhichNobodyCameForfeits()
    {
        leave({1, 0, 0});
        leave({1, 0, 1});
        bowlSeries(m_league, {1, 1, 1}, {100, 130, 120});
        QCOMPARE(figures(m_league, 0), (QList<double>{0, 4, 0, 0, 0}));
        // Foxes need 190 + 130 = 320 a game: 310 fails, 320 and 320 reach it, and 950 is short of 960.
        QCOMPARE(figures(m_league, 1), (QList<double>{2, 0, 2, 950, 950 + 270}));
        m_league.rules.onForfeit = Unopposed::WinsAll;
        QCOMPARE(figures(m_league, 1).first(3), (QList<double>{4, 0, 0}));
        giveBye(m_league, 1, 0);
        QCOMPARE(figures(m_league, 0), (QList<double>{0, 4, 0, 0, 0}));
    }

    void aShortLineUpForfeitsThatGameAndKeepsItsOwnScores()
    {
        m_league.rules.minLineUp = 2;
        leave({1, 0, 1, 2});
        // Owls win game 1 and tie game 2. Game 3 is 0; Foxes earn it with 360, and take the total.
        QCOMPARE(figures(m_league, 0), (QList<double>{1.5, 2.5, 0, 670, 868}));
        QCOMPARE(figures(m_league, 1).first(3), (QList<double>{2.5, 1.5, 0}));
        QCOMPARE(record(m_league, "Ann").pins, 450);
    }

    void thosePresentFaceEachOther()
    {
        m_league.rules.stakes = {.game = 0, .total = 0, .bowlerGame = 1};
        m_league.rules.presentFaceEachOther = true;
        leave({1, 0, 0});
        leave({1, 1, 1});
        // Bob's 206 236 216 meet Cy's 228 208 218: one game to two. The absentees' points go with the teams' games:
        // with 203 and 202 for them, 409 439 419 against 430 410 420.
        QCOMPARE(figures(m_league, 0).first(2), (QList<double>{1 + 1, 2 + 2}));
    }

    void adjustmentsNeedAReasonAndCanChangeAGame()
    {
        NightEditor editor(m_league);
        QVERIFY_THROWS_EXCEPTION(Error, editor.adjust(1, 0, {{.points = 1}}));
        // One more pin turns the tie of game 2.
        editor.adjust(1, 0,
                      {{.game = 1, .pins = 1, .reason = "miscount"}, {.pins = 50, .points = -0.5, .reason = "late"}});
        QCOMPARE(figures(m_league, 0), (QList<double>{1.5, 2, 0, 1051, 1348}));
        QCOMPARE(figures(m_league, 1).first(), 2.0);
    }

    void aRuleChangedFromNowOnLeavesTheWeeksBefore()
    {
        bowlSampleNight(m_league, 2);
        const League before = m_league;
        m_league.changeRules({.stakes = Stakes::twoTwoTwoOne()}, 2);
        // Week 1 stays 1½. In week 2 it is 426 436 426 against 414 433 444: two games, now worth 4.
        QCOMPARE(figures(m_league, 0).first(), 1.5 + 4);
        const QList<ChangedResult> changes = changedResults(Season(before), Season(m_league));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first().week, 2);
        QCOMPARE(changes.first().after[changes.first().match.home == 0 ? 0 : 1], 4.0);

        // A later change for the whole season reaches week 1, and leaves its points as they were.
        m_league.changeRules({.handicapMax = 60, .stakes = Stakes::twoTwoTwoOne()}, 1);
        QCOMPARE(m_league.rulesIn(1), LeagueRules{.handicapMax = 60});
        m_league.changeRules({.handicapMax = 60}, 1);
        QVERIFY(m_league.earlierRules.isEmpty());
    }

    void aChangeIsUndoneEvenAfterARename()
    {
        const League before = m_league;
        m_league.changeRules({.handicapMax = 60}, 2);
        const LeagueChange change(before, m_league);
        m_league.members[m_league.findBowler("Ann")].name = "Anne";
        change.reversed().applyTo(m_league);
        QCOMPARE(m_league.rules, LeagueRules());
        QCOMPARE(nameAt(m_league, {}), "Anne");
        m_league.firstLane = 9;
        QVERIFY_THROWS_EXCEPTION(Error, change.applyTo(m_league));
    }

    void aSeasonReusedIsTheSeasonWorkedOutAnew()
    {
        Random random(5);
        Season season(m_league, 3);
        for (int step = 0; step < 60; ++step) {
            const SeatId at{random.between(1, 3), random.between(0, 1), random.between(0, 1), random.between(0, 2)};
            NightEditor(m_league).enter(at, step % 7 == 0 ? "a" : QString::number(random.between(90, 250)));
            season = Season(m_league, 3, season);
            const Season fresh(m_league, 3);
            QCOMPARE(season.teams().first().handicapPins, fresh.teams().first().handicapPins);
            QCOMPARE(season.teams().first().points, fresh.teams().first().points);
        }
    }

    void aLeagueStartsFromItsCurrentTotals()
    {
        LeaguePlan plan = samplePlan();
        plan.weeksBefore = 2;
        plan.teams[0].before = {6, 2, 2000, 2600};
        plan.teams[1].before = {2, 6, 1900, 2400};
        plan.members[plan.findBowler("Ann")].gamesBefore = 6;
        plan.members[plan.findBowler("Ann")].pinsBefore = 1020;
        League league = plan.create();
        QCOMPARE(Season(league).weekDue(), 3);
        bowlSampleNight(league, 3);
        // Ann's 170 gives her 45, so Owls have 411 421 411 against 420 439 450.
        QCOMPARE(figures(league, 0), (QList<double>{6, 6, 0, 3000, 2600 + 1243}));
        QCOMPARE(record(league, "Ann").average, 1470 / 9);
    }

    void aTeamMeetsSeveralOpponentsInANight()
    {
        LeaguePlan plan = singlesPlan(4, 1);
        plan.gamesPerNight = plan.rounds = 3;
        League league = plan.create();
        for (int team = 0; team < 4; ++team) {
            bowlSeries(league, {1, team}, QList<int>(3, 100 + team));
        }
        // Each meets each once, and beats those who score less.
        for (int team = 0; team < 4; ++team) {
            QCOMPARE(figures(league, team).first(2), (QList<double>{1.0 * team, 3.0 - team}));
        }
        QCOMPARE(record(league, "D").highs.series, 309);
        plan.rounds = 2;
        QVERIFY_THROWS_EXCEPTION(Error, plan.checkSeason());
    }

    void aReserveChangesRolesWithARegular()
    {
        LeaguePlan plan = samplePlan();
        plan.teams[0].reserves = {plan.enrol("Flo")};
        League league = plan.create();
        QCOMPARE(namesOf(league, league.replacementsFor({})), (QStringList{"Flo", "Eve"}));
        QCOMPARE(record(league, "Flo").team, 0);
        NightEditor(league).changeLineUp({2, 0, 0}, league.findBowler("Flo"));
        QCOMPARE(namesOf(league, league.teams[0].lineUp + league.teams[0].reserves),
                 (QStringList{"Flo", "Bob", "Ann"}));
    }

    void aLaneThatBeginsNoPairIsRefused()
    {
        League league = singlesPlan(4, 1).create();
        Match wanted = league.night(1).matches.first();
        wanted.lane = 12;
        QVERIFY_THROWS_EXCEPTION(Error, NightEditor(league).rearrange(1, wanted, {}));
        wanted.lane = 3;
        NightEditor(league).rearrange(1, wanted, {});
        QCOMPARE(league.night(1).matches.last(), wanted);
        QCOMPARE(league.night(1).matches.first().lane, 1);
    }
};

GAMENIGHT_TEST(RuleBookTest)

} // namespace gamenight::bowling

#include "rule_book_test.moc"
