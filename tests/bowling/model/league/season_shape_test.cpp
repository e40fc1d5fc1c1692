#include "bowling/model/league/awards.h"
#include "bowling/model/league/money.h"
#include "bowling/model/league/pairing.h"
#include "bowling/model/league/pasted_plan.h"
#include "bowling/model/league/presets.h"
#include "bowling/model/league/sample_league.h"
#include "bowling/model/league/schedule.h"
#include "support/test_support.h"

namespace gamenight::bowling {

/// Parts, position rounds, play-offs, awards and money. In these singles the higher score wins the one point.
class SeasonShapeTest : public QObject
{
    Q_OBJECT

    /// A score for each team that has a match, as the window would enter them.
    static void bowl(League &league, int week, const QList<int> &scores)
    {
        for (int team = 0; team < scores.size(); ++team) {
            if (league.night(week).matchOf(team) >= 0) {
                NightEditor(league).setScore({week, team}, scores[team]);
            }
        }
        keepBegunPairings(league);
        pairByStandings(league);
    }

    /// "AB CD", lane by lane.
    static QString pairs(const League &league, int week)
    {
        QStringList found;
        for (const Match &match : league.night(week).matches) {
            found << league.teamName(match.home) + (match.isBye() ? "-" : league.teamName(match.away));
        }
        return found.join(' ');
    }

    static QString order(const League &league, const QList<TeamStanding> &table)
    {
        QString names;
        for (const TeamStanding &team : table) {
            names += league.teamName(team.team);
        }
        return names;
    }

    static TextRows rowsOf(const QString &text)
    {
        TextRows rows;
        for (const QString &line : text.split('\n')) {
            rows << line.split('|');
        }
        return rows;
    }

    static QDate isoDate(const QString &cell) { return QDate::fromString(cell, Qt::ISODate); }

private slots:
    void twoHalvesWithPositionRoundsEndOnARollOff()
    {
        LeaguePlan plan = singlesPlan(4, 8);
        plan.divide(2, true);
        plan.playOff = PlayOff::PartWinners;
        League league = plan.create();
        QCOMPARE(league.positionRounds, (QList{4, 8}));
        QCOMPARE(league.weekCount(), 9);
        QVERIFY(awaitsPairing(league, 4));
        for (int week = 1; week <= 3; ++week) {
            bowl(league, week, {110, 130, 100, 120});
        }
        // B has won 3, D 2, A 1.
        QCOMPARE(pairs(league, 4), "BD AC");
        bowl(league, 4, {110, 130, 100, 120});
        // A correction now moves nobody.
        bowl(league, 1, {300, 130, 100, 120});
        QCOMPARE(pairs(league, 4), "BD AC");
        bowl(league, 1, {110, 130, 100, 120});
        for (int week = 5; week <= 7; ++week) {
            bowl(league, week, {120, 100, 130, 110});
        }
        // Points start again.
        QCOMPARE(pairs(league, 8), "CA DB");
        bowl(league, 8, {120, 100, 130, 110});
        const Season regular(league);
        QCOMPARE(order(league, regular.teams(league.parts()[0])), "BDAC");
        QCOMPARE(order(league, regular.teams(league.parts()[1])), "CADB");
        QCOMPARE(pairs(league, 9), "BC");
        QCOMPARE(champions(regular), QList<int>());

        bowl(league, 9, {0, 150, 250, 0});
        const Season over(league);
        QCOMPARE(champions(over), QList{2});
        // It counts for the averages, and for no point, pin or high.
        QCOMPARE(over.bowlers()[2].pins, 4 * 100 + 4 * 130 + 250);
        QCOMPARE(over.bowlers()[2].highs.game, 130);
        QCOMPARE(over.teams().first().scratchPins, 920);
    }

    void theWinnerOfEveryPartNeedsNoRollOff()
    {
        LeaguePlan plan = singlesPlan(2, 2);
        plan.divide(2, false);
        plan.playOff = PlayOff::PartWinners;
        League league = plan.create();
        bowl(league, 1, {100, 200});
        bowl(league, 2, {100, 200});
        QCOMPARE(pairs(league, 3), "");
        QCOMPARE(champions(Season(league)), QList{1});
    }

    void aKnockOutSeedsTheBestAgainstTheWorst()
    {
        LeaguePlan plan = singlesPlan(6, 5);
        plan.playOff = PlayOff::TopTeams;
        plan.playOffTeams = 5;
        League league = plan.create();
        for (int week = 1; week <= 5; ++week) {
            bowl(league, week, {160, 150, 140, 130, 120, 110});
        }
        QCOMPARE(pairs(league, 6), "DE");
        bowl(league, 6, {0, 0, 0, 100, 101});
        QCOMPARE(pairs(league, 7), "AE BC");
        // A dead heat goes to the team that finished higher.
        bowl(league, 7, {100, 120, 120, 0, 101});
        QCOMPARE(pairs(league, 8), "BE");
        bowl(league, 8, {0, 100, 0, 0, 101});
        QCOMPARE(champions(Season(league)), QList{4});
    }

    void divisionsRankAndPairByThemselves()
    {
        LeaguePlan plan = singlesPlan(6, 6);
        plan.positionRounds = {6};
        for (int team = 0; team < 6; ++team) {
            plan.teams[team].division = team % 2 == 0 ? "North" : "South";
        }
        League league = plan.create();
        for (int week = 1; week <= 5; ++week) {
            bowl(league, week, {110, 120, 130, 140, 150, 160});
        }
        QCOMPARE(order(league, Season(league).teams({1, 6}, "North")), "ECA");
        QCOMPARE(pairs(league, 6), "EC FD AB");
    }

    void rankingByShareAndMovement()
    {
        LeaguePlan plan = singlesPlan(2, 3);
        plan.weeksWithoutPoints = {3};
        League league = plan.create();
        bowl(league, 1, {100, 110});
        bowl(league, 2, {200, 110});
        QCOMPARE(Season(league).teams().first().previousRank, 2);
        bowl(league, 3, {0, 300});
        QCOMPARE(order(league, Season(league).teams()), "AB");

        plan.weeksBefore = 1;
        plan.teams[0].before = {.points = 6, .pointsLost = 6};
        plan.teams[1].before = {.points = 5, .pointsLost = 1};
        QCOMPARE(order(league, Season(plan.create()).teams()), "AB");
        plan.rules.rankByShare = true;
        QCOMPARE(order(league, Season(plan.create()).teams()), "BA");
    }

    void tiesShareAPlaceAndAwardsNeedTwoThirdsOfTheGames()
    {
        LeaguePlan plan = singlesPlan(6, 3);
        plan.members[plan.findBowler("D")].category = "Juniors";
        League league = plan.create();
        bowl(league, 1, {245, 230, 220, 220, 210, 300});
        for (int week = 2; week <= 3; ++week) {
            bowl(league, week, {100, 100, 100, 100, 100});
            NightEditor(league).toggleAbsent({week, 5});
        }
        const Awards awards{Season(league)};
        QCOMPARE(awards.gamesNeeded(), 2);
        QCOMPARE(awards.list(Award::HighGame).placings,
                 (QList<Placing>{{1, "A", 245}, {2, "B", 230}, {3, "C", 220}, {3, "D", 220}}));
        QCOMPARE(awards.list(Award::HighGame, "Juniors").placings, (QList<Placing>{{1, "D", 220}}));
        QCOMPARE(awards.list(Award::HighAverage).placings.first(), (Placing{1, "A", 148.333}));
        QCOMPARE(awards.ofWeek(1).first().placings.first(), (Placing{1, "F", 300}));
        QCOMPARE(awards.ofWeek(2).first().placings.size(), 5);
    }

    void mostImprovedKeepsTheFraction()
    {
        // 15,810 pins in 90 games from 170 beat 17,600 in 105 from 162.
        LeaguePlan plan = singlesPlan(2, 1);
        plan.weeksBefore = 1;
        plan.members[plan.findBowler("A")] = {"A", 162, {}, 105, 17'600};
        plan.members[plan.findBowler("B")] = {"B", 170, {}, 90, 15'810};
        QCOMPARE(Awards(Season(plan.create())).list(Award::MostImproved).placings,
                 (QList<Placing>{{1, "B", 5.666}, {2, "A", 5.619}}));

        // With no entering average, from the first 12 games of a short season: 1500 / 14 is 107.142...
        League league = singlesPlan(2, 14).create();
        for (int week = 1; week <= 14; ++week) {
            bowl(league, week, {week > 12 ? 150 : 100, 100});
        }
        QCOMPARE(Awards(Season(league)).list(Award::MostImproved).placings, (QList<Placing>{{1, "A", 7.142}}));
    }

    void duesFollowTheLineUps()
    {
        LeaguePlan plan = samplePlan();
        plan.money = {.fee = 1300, .lanes = 1100};
        League league = plan.create();
        NightEditor editor(league);
        editor.substitute({2, 0, 1}, league.findBowler("Eve"));
        bowlSampleNight(league);
        bowlSampleNight(league, 2);
        editor.pay(1, league.findBowler("Ann"), 3900);
        editor.pay(2, league.findBowler("Cy"), 1000);
        QList<Cents> owed;
        for (const Account &account : Treasury(Season(league)).accounts()) {
            owed << account.owes();
        }
        QCOMPARE(owed, (QList<Cents>{-1300, 1300, 1600, 2600, 1300}));
        editor.settleDues(2);
        QCOMPARE(league.night(1).payments.values(), (QList<Cents>{3900, 1300, 1300, 1300}));
        QCOMPARE(league.night(2).payments.values(), (QList<Cents>{1300, 1300, 1300}));
        QCOMPARE(readAmount("12,5"), 1250);
        QCOMPARE(readAmount("1.234"), std::nullopt);
    }

    void theFundIsSharedByPlaceAndByPoints()
    {
        // Four bowlers at 2 for 3 weeks make 24. Less 4 for the champion, 10 go by place, 4:3:2:1, and 10 by points,
        // 3:2:1:0.
        LeaguePlan plan = singlesPlan(4, 3);
        plan.money = {.fee = 1300, .lanes = 1100, .champion = 400, .pointsPercent = 50};
        League league = plan.create();
        for (int week = 1; week <= 3; ++week) {
            bowl(league, week, {130, 120, 110, 100});
        }
        QStringList lines;
        for (const Prize &prize : Treasury(Season(league)).prizes()) {
            lines << QString("%1 %2+%3").arg(prize.winner).arg(prize.byPlace).arg(prize.byPoints);
        }
        QCOMPARE(lines, (QStringList{"A 400+500", "B 300+333", "C 200+167", "D 100+0", "A 400+0"}));
    }

    void thePrizeListAddsUpToTheCent()
    {
        Random random(11);
        for (int round = 0; round < 30; ++round) {
            const int teams = random.between(2, 7);
            LeaguePlan plan = singlesPlan(teams, 6);
            plan.divide(random.between(1, 3), true);
            plan.teams[0].division = round % 2 == 0 ? "North" : "";
            const int share = random.between(1, 999);
            plan.money = {share + 7,
                          7,
                          random.between(0, 900),
                          random.between(0, 900),
                          random.between(0, 100),
                          round % 3 == 0 ? QList{50, 30, 20} : QList<int>()};
            League league = plan.create();
            for (int week = 1, last = random.between(0, 6); week <= last; ++week) {
                QList<int> scores;
                for (int team = 0; team < teams; ++team) {
                    scores << random.between(100, 101);
                }
                bowl(league, week, scores);
            }
            Cents total = 0;
            for (const Prize &prize : Treasury(Season(league)).prizes()) {
                total += prize.amount();
            }
            QCOMPARE(total, Cents{share} * teams * 6);
        }
    }

    void holidaysAreSkippedAndCanBeTakenBack()
    {
        LeaguePlan plan = samplePlan();
        plan.holidays = {QDate(2027, 1, 12), QDate(2027, 1, 19)};
        League league = plan.create();
        QCOMPARE(league.night(2).date, QDate(2027, 1, 26));
        plan = LeaguePlan::of(league);
        plan.holidays.removeFirst();
        plan.applyTo(league);
        QCOMPARE(league.night(2).date, QDate(2027, 1, 12));
        QCOMPARE(league.night(3).date, QDate(2027, 1, 26));
    }

    void everyPresetMakesALeague()
    {
        for (const LeaguePreset &preset : LeaguePreset::all()) {
            LeaguePlan plan = samplePlan();
            preset.applyTo(plan);
            for (int team = 2; team < plan.teamCount(); ++team) {
                plan.teams[team].lineUp[0] = plan.enrol(QString::number(team));
            }
            QCOMPARE(plan.create().night(1).matches.size(), preset.teams / 2 * preset.rounds);
        }
    }

    void aRosterIsPasted_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("headed, merged teams")
            << "Tuesday\nNom|Équipe|Moyenne|Tél\nAnn|Owls|150,4|0102\nBob||\nFlo||\nCy|Foxes|200\nDi";
        QTest::newRow("bare") << "Owls|Ann|150\nOwls|Bob\nOwls|Flo\nFoxes|Cy|200\nFoxes|Di";
        QTest::newRow("name first") << "Ann|Owls|150\nBob|Owls\nFlo|Owls\nCy|Foxes|200\nDi|Foxes";
        QTest::newRow("a team a row") << "Owls|Ann|150|Bob||Flo\nFoxes|Cy|200|Di";
    }

    void aRosterIsPasted()
    {
        QFETCH(const QString, text);
        LeaguePlan plan;
        plan.teamSize = 2;
        readRoster(rowsOf(text), plan, [](const QString &name) { return name; });
        QCOMPARE(plan.teamCount(), 2);
        QCOMPARE(plan.teamName(1), "Foxes");
        QCOMPARE(namesOf(plan, plan.teams[0].lineUp + plan.teams[0].reserves + plan.teams[1].lineUp),
                 (QStringList{"Ann", "Bob", "Flo", "Cy", "Di"}));
        QCOMPARE(enteringAverage(plan, "Ann"), 150);
        QCOMPARE(enteringAverage(plan, "Bob"), std::nullopt);
    }

    void aRosterPastedAgainKeepsEachTeamsResults()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        LeaguePlan plan = LeaguePlan::of(league);
        readRoster(rowsOf("Bears|Gus\nBears|Hal\nFoxes|Cy\nFoxes|Di\nOwls|Ann\nOwls|Flo"), plan,
                   [](const QString &name) { return name; });
        plan.applyTo(league);
        QCOMPARE(order(league, Season(league).teams()), "FoxesOwlsBears");
        QCOMPARE(nameAt(league, {2, 0, 1}), "Flo");
        QCOMPARE(enteringAverage(league, "Ann"), 150);
    }

    void aScheduleGridIsPasted()
    {
        LeaguePlan plan = singlesPlan(4, 12);
        const QString grid =
            "Week|Date|11-12|13-14\n1|2027-02-02|1 - 2|3 - 4\n|2027-02-09|Holiday\n2|2027-02-16|4|2|1|3\n"
            "3|2027-02-23|Position round";
        readScheduleGrid(rowsOf(grid), plan, isoDate);
        const League league = plan.create();
        QCOMPARE(league.weekCount(), 3);
        QCOMPARE(pairs(league, 2), "DB AC");
        QCOMPARE(league.night(2).matches.last().lane, 13);
        QCOMPARE(league.night(2).date, QDate(2027, 2, 16));
        QCOMPARE(league.night(3).date, QDate(2027, 2, 23));
        QCOMPARE(league.holidays, QList{QDate(2027, 2, 9)});
        QCOMPARE(league.kindOf(3), WeekKind::Position);
        for (const char *mistake : {"2027-02-02|1-2|3-5", "2027-02-02|1-2|2-3", "2027-02-02|1-2", "nothing"}) {
            QVERIFY_THROWS_EXCEPTION(Error, readScheduleGrid(rowsOf(mistake), plan, isoDate));
        }
        test::fuzz({grid.toUtf8(), "Team|Name|Avg\nOwls|Ann|150\nFoxes|Cy|200"}, 400, [](const QByteArray &bytes) {
            LeaguePlan fuzzed = singlesPlan(4, 12);
            if (bytes.contains("Avg")) {
                readRoster(rowsOf(bytes), fuzzed, [](const QString &name) { return name; });
            } else {
                readScheduleGrid(rowsOf(bytes), fuzzed, isoDate);
            }
            std::ignore = fuzzed.create();
        });
    }
};

GAMENIGHT_TEST(SeasonShapeTest)

} // namespace gamenight::bowling

#include "season_shape_test.moc"
