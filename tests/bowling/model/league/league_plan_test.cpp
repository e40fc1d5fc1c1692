#include "bowling/model/league/league_change.h"
#include "bowling/model/league/sample_league.h"
#include "bowling/model/league/schedule.h"
#include "bowling/model/league/season.h"
#include "support/test_support.h"

#include <QSet>

namespace gamenight::bowling {

class LeaguePlanTest : public QObject
{
    Q_OBJECT

    static League singles(int bowlers, int weeks)
    {
        LeaguePlan plan = samplePlan();
        plan.teams.clear();
        plan.teamSize = 1;
        for (int number = 1; number <= bowlers; ++number) {
            addTeam(plan, {}, {QString("Bowler %1").arg(number)});
        }
        plan.weekCount = weeks;
        plan.firstLane = 5;
        return plan.create();
    }

    /// Each team bowls once, and no two matches share a lane.
    static bool isSound(const League &league, const Week &week)
    {
        QList<int> teams;
        QSet<int> lanes;
        for (const Match &match : week.matches) {
            teams += match.teams();
            lanes << match.lane << match.lane + 1;
        }
        return teams.size() == league.teamCount() && QSet(teams.begin(), teams.end()).size() == teams.size() &&
               lanes.size() == 2 * week.matches.size();
    }

    /// The first team's, in the first game.
    static QStringList order(const League &league, int week)
    {
        return {nameAt(league, {week, 0, 0}), nameAt(league, {week, 0, 1})};
    }

private slots:
    void everyTeamMeetsEveryOtherOnceARound()
    {
        for (int teams = 2; teams <= 17; ++teams) {
            const int round = teams - 1 + teams % 2;
            const League league = singles(teams, 2 * round);
            QMap<std::pair<int, int>, int> meetings;
            QList<QSet<int>> lanesSeen(teams);
            for (int week = 0; week < league.weekCount(); ++week) {
                QVERIFY(isSound(league, league.weeks[week]));
                QCOMPARE(league.weeks[week].date, QDate(2027, 1, 5).addDays(qint64{7} * week));
                for (const Match &match : league.weeks[week].matches) {
                    const std::pair meeting(qMin(match.home, match.away), qMax(match.home, match.away));
                    QCOMPARE(meetings[meeting]++, week / round);
                    QVERIFY(match.lane >= 5 && match.lane < 5 + teams);
                    for (const int team : match.teams()) {
                        lanesSeen[team] << match.lane;
                    }
                }
            }
            // With an odd number, each team also meets the bye.
            QCOMPARE(meetings.size(), teams * (teams - 1) / 2 + (teams % 2) * teams);
            for (const QSet<int> &seen : lanesSeen) {
                QVERIFY(seen.size() >= (teams + 1) / 2 - 1 - teams / 12);
            }
        }
    }

    void addedWeeksCompleteARoundThatWasDrawnElsewhere()
    {
        League league = singles(5, 4);
        for (int week = 0; week < 4; ++week) {
            pairTeams(league, week + 1, (week + 1) % 5, (week + 4) % 5);
            pairTeams(league, week + 1, (week + 2) % 5, (week + 3) % 5);
        }
        LeaguePlan plan = LeaguePlan::of(league);
        plan.weekCount = 5;
        plan.applyTo(league);
        const Week &added = league.weeks[4];
        QCOMPARE(added.matches[added.matchOf(0)].opponentOf(0), 3);
        QCOMPARE(added.matches[added.matchOf(1)].opponentOf(1), 2);
        QVERIFY(isSound(league, added));
    }

    void changingOpponentsAndLanesKeepsTheWeekSound()
    {
        Random random(3);
        for (const int teams : {6, 7}) {
            League league = singles(teams, 1);
            const Week &week = league.weeks[0];
            for (int step = 0; step < 200; ++step) {
                const int team = random.between(0, teams - 1);
                const int opponent = random.between(teams % 2 == 1 ? noTeam : 0, teams - 1);
                if (team != opponent) {
                    pairTeams(league, 1, team, opponent);
                    moveToLane(league, 1, week.matchOf(team), random.between(1, 14));
                    QCOMPARE(week.matches[week.matchOf(team)].opponentOf(team), opponent);
                    QCOMPARE(week.matches.size(), (teams + 1) / 2);
                    QVERIFY(isSound(league, week));
                }
            }
        }
    }

    void aHolidayMovesTheWeeksAfterIt()
    {
        League league = samplePlan().create();
        moveWeek(league, 2, QDate(2027, 1, 19));
        QCOMPARE(league.weeks[0].date, QDate(2027, 1, 5));
        QCOMPARE(league.weeks[2].date, QDate(2027, 1, 26));
    }

    void aChangeOfDateKeepsTheWeeksInOrderAndTheBowledOnesInPlace()
    {
        League league = samplePlan().create();
        NightEditor editor(league);
        QVERIFY_THROWS_EXCEPTION(Error, editor.changeDate(2, {2026, 1, 12}));
        bowlSampleNight(league, 1);
        bowlSampleNight(league, 2);
        QVERIFY_THROWS_EXCEPTION(Error, editor.changeDate(1, {2027, 1, 13}));
        editor.changeDate(1, {2027, 1, 4});
        QCOMPARE(league.weeks[0].date, QDate(2027, 1, 4));
        QCOMPARE(league.weeks[1].date, QDate(2027, 1, 12));
        editor.changeDate(2, {2027, 1, 13});
        QCOMPARE(league.weeks[2].date, QDate(2027, 1, 20));
    }

    void fewerTeamsDropTheEmptyOneFirstAndLoseNone()
    {
        LeaguePlan plan = samplePlan();
        addTeam(plan, "Gone", {"", ""});
        addTeam(plan, "Bears", {"Gus", ""});
        plan.resize(3, 2);
        QCOMPARE(plan.teams.last().name, "Bears");
        const QList<Team> three = plan.teams;
        plan.resize(2, 2);
        plan.resize(3, 2);
        QCOMPARE(plan.teams, three);
    }

    void aTeamThatJoinsSitsOutOnlyAWeekBowledInAdvance()
    {
        LeaguePlan plan = samplePlan();
        plan.weekCount = 4;
        League league = plan.create();
        bowlSampleNight(league);
        league.place({3, 0, 0}).advanceDate = QDate(2027, 1, 6);
        bowlSeries(league, {3, 0, 0}, {100});
        const QList<Match> arranged = league.weeks[2].matches;
        const LeaguePlan start = LeaguePlan::of(league);
        plan = start;
        addTeam(plan, "Bears", {"Eve", ""});
        plan.dropStrayEntries(start);
        plan.applyTo(league);
        QCOMPARE(namesOf(league, league.substitutes), QStringList());
        QCOMPARE(league.weeks[2].matches, arranged);
        QVERIFY(league.weeks[1].matchOf(2) >= 0 && league.weeks[3].matchOf(2) >= 0);
    }

    void aTeamThatStaysAwaySetsNoRecord()
    {
        League league = samplePlan().create();
        NightEditor(league).toggleAbsent({1, 0, 0});
        NightEditor(league).toggleAbsent({1, 0, 1});
        bowlSeries(league, {1, 1, 0}, {210, 190, 200});
        bowlSeries(league, {1, 1, 1}, {120, 159, 160});
        const TeamStanding owls = Season(league).teams().last();
        QCOMPARE(owls.scratchPins, 0);
        QCOMPARE(owls.highs.game + owls.highs.series, 0);
    }

    void aPlanThatCannotBeBowledIsRefused()
    {
        const QList<std::function<void(LeaguePlan &)>> mistakes{
            [](LeaguePlan &plan) { plan.name = " "; },
            [](LeaguePlan &plan) { plan.teams.removeLast(); },
            [](LeaguePlan &plan) { plan.teams[1].name = "OWLS"; },
            [](LeaguePlan &plan) { plan.substitutes << plan.enrol("ann"); },
            [](LeaguePlan &plan) { plan.substitutes << plan.enrol("Ann."); },
            [](LeaguePlan &plan) { plan.resize(3, 2); },
            [](LeaguePlan &plan) { plan.weekCount = maxWeeks + 1; }};
        for (const auto &mistake : mistakes) {
            LeaguePlan plan = samplePlan();
            mistake(plan);
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = plan.create());
        }
    }

    void changingThePlanKeepsWhatWasBowled()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        const Week bowled = league.weeks[0];
        LeaguePlan plan = LeaguePlan::of(league);
        plan.teams[0].lineUp[1] = plan.enrol("Flo");
        addTeam(plan, "Bears", {"Gus", "Hal"});
        plan.weekCount = 4;
        plan.applyTo(league);
        QCOMPARE(league.weeks[0].matches, bowled.matches);
        QCOMPARE(league.weeks[0].sides.first(2), bowled.sides);
        QCOMPARE(nameAt(league, {2, 0, 1}), "Flo");
        QCOMPARE(league.weeks[3].date, QDate(2027, 1, 26));
        QVERIFY(isSound(league, league.weeks[1]));

        plan.gamesPerNight = 2;
        QVERIFY_THROWS_EXCEPTION(Error, plan.applyTo(league));
    }

    void aNewSeasonCarriesTheAveragesForward()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        const LeaguePlan next = LeaguePlan::nextSeason(league, QDate(2027, 9, 1));
        for (const auto &[name, average] :
             {std::pair("Ann", 150), {"Bob", 183}, {"Cy", 200}, {"Di", 146}, {"Eve", 100}}) {
            QCOMPARE(enteringAverage(next, name), average);
        }
        QCOMPARE(next.name, "Tuesday 2");
        QCOMPARE(next.firstDate, QDate(2027, 9, 7));
        QVERIFY(!next.create().isStarted());
        league.name = "Hiver 2026-27";
        QCOMPARE(LeaguePlan::nextSeason(league, QDate(2027, 9, 1)).name, "Hiver 2027-28");
    }

    void aChangeOfLineUpHoldsFromItsWeekOn()
    {
        League league = samplePlan().create();
        NightEditor(league).changeLineUp({2, 0, 1}, league.enrol("Eve"));
        QCOMPARE(nameAt(league, {1, 0, 1}), "Bob");
        QCOMPARE(nameAt(league, {3, 0, 1, 2}), "Eve");
        QCOMPARE(league.teamOf(league.findBowler("Eve")), 0);
        QVERIFY(league.substitutes.isEmpty());
    }

    void aChangeOfLineUpReplacesThatBowlerWhateverTheNightsOrder()
    {
        League league = samplePlan().create();
        NightEditor editor(league);
        editor.swapPositions({1, 0, 0}, 1);
        editor.swapPositions({3, 0, 0}, 1);
        // Bob now leads off.
        editor.changeLineUp({1, 0, 0}, league.enrol("Eve"));
        QCOMPARE(namesOf(league, league.teams[0].lineUp), (QStringList{"Ann", "Eve"}));
        QCOMPARE(order(league, 1), (QStringList{"Eve", "Ann"}));
        QCOMPARE(order(league, 2), (QStringList{"Ann", "Eve"}));
        QCOMPARE(order(league, 3), (QStringList{"Eve", "Ann"}));

        // A substitute stands for the regular who is missing.
        editor.substitute({3, 0, 1}, league.enrol("Flo"));
        QCOMPARE(namesOf(league, league.replacementsFor({3, 0, 1})), QStringList{"Ann"});
        editor.changeLineUp({3, 0, 1}, league.enrol("Flo"));
        QCOMPARE(namesOf(league, league.teams[0].lineUp), (QStringList{"Flo", "Eve"}));
    }

    void aNewRosterReplacesThatBowlerWhateverTheNightsOrder()
    {
        League league = samplePlan().create();
        NightEditor(league).swapPositions({2, 0, 0}, 1);
        LeaguePlan plan = LeaguePlan::of(league);
        plan.teams[0].lineUp[0] = plan.enrol("Flo");
        plan.applyTo(league);
        QCOMPARE(order(league, 1), (QStringList{"Flo", "Bob"}));
        QCOMPARE(order(league, 2), (QStringList{"Bob", "Flo"}));
    }

    void aNewOrderDoesNotSeatTwiceWhoeverBowledInAdvance()
    {
        League league = samplePlan().create();
        league.place({2, 0, 0}).advanceDate = QDate(2027, 1, 2);
        bowlSeries(league, {2, 0, 0}, {100, 110, 120});
        LeaguePlan plan = LeaguePlan::of(league);
        plan.teams[0].lineUp.swapItemsAt(0, 1);
        plan.applyTo(league);
        QCOMPARE(order(league, 2), (QStringList{"Ann", "Bob"}));
        QCOMPARE(order(league, 3), (QStringList{"Bob", "Ann"}));
    }

    void impossibleEntriesAreRefused()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        NightEditor editor(league);
        for (const char *entry : {"301", "-1", "1 50", "x", "99999999999"}) {
            QVERIFY_THROWS_EXCEPTION(Error, editor.enter({}, entry));
        }
        QVERIFY_THROWS_EXCEPTION(Error, editor.swapPositions({}, 2));
        QVERIFY_THROWS_EXCEPTION(Error, editor.substitute({}, league.enrol("Cy")));
        QVERIFY_THROWS_EXCEPTION(Error, editor.substitute({}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, editor.changeLineUp({2, 0, 0}, league.enrol("Di")));
    }

    void anEnteringAverageIsAScoreOrNothing()
    {
        LeaguePlan plan = samplePlan();
        for (const char *entry : {"301", "-1", "150.5", "x"}) {
            QVERIFY_THROWS_EXCEPTION(Error, plan.setEnteringAverage(plan.findBowler("Ann"), entry));
        }
        plan.setEnteringAverage(plan.findBowler("Ann"), "300");
        plan.setEnteringAverage(plan.findBowler("Bob"), {});
        QCOMPARE(enteringAverage(plan, "Ann"), 300);
        QCOMPARE(enteringAverage(plan, "Bob"), std::nullopt);
    }

    void aMatchIsRearrangedInOneStep()
    {
        League league = singles(4, 1);
        const Match wanted{.home = 0, .away = 2, .lane = 11, .timing = Match::Timing::Postponed};
        NightEditor(league).rearrange(1, wanted, {{0, true}, {1, false}});
        QCOMPARE(league.weeks[0].matches.last(), wanted);
        QVERIFY(league.weeks[0].sides[0].forfeits);
        QVERIFY(isSound(league, league.weeks[0]));
        QVERIFY_THROWS_EXCEPTION(Error, NightEditor(league).rearrange(1, {.home = 0, .away = 4}, {}));
    }

    void choosingTheNightItselfCancelsBowlingInAdvance()
    {
        League league = samplePlan().create();
        NightEditor(league).bowlInAdvance({2}, QDate(2027, 1, 9));
        QCOMPARE(league.dateOf({2}), QDate(2027, 1, 9));
        NightEditor(league).bowlInAdvance({2}, QDate(2027, 1, 12));
        QCOMPARE(league, samplePlan().create());
    }

    void undoingAnEditLeavesLaterEntriesAlone()
    {
        const League before = samplePlan().create();
        League league = before;
        NightEditor(league).toggleAbsent({});
        const LeagueChange change(before, league);
        NightEditor(league).setScore({1, 0, 0, 2}, 200);
        change.reversed().applyTo(league);
        QVERIFY(!league.seat({1, 0, 0, 0}).absent);
        QCOMPARE(league.seat({1, 0, 0, 2}).pins, 200);
    }
};

GAMENIGHT_TEST(LeaguePlanTest)

} // namespace gamenight::bowling

#include "league_plan_test.moc"
