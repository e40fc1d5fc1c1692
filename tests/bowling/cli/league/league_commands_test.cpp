#include "bowling/cli/commands.h"
#include "bowling/model/league/sample_league.h"
#include "bowling/store/league/league_store.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// A club of its own, driven through the commands.
class LeagueDesk
{
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }

    test::CommandResult run(const QStringList &arguments) const
    {
        return test::runCommand(commands(), QStringList{"bowling"} + arguments + QStringList{"--data-dir", path()});
    }

    test::CommandResult import(const QByteArray &csv, const QStringList &options = {}) const
    {
        writeFile(path("season.csv"), csv);
        return run(QStringList{"import", path("season.csv"), "--league", "Tuesday", "--json"} + options);
    }

    [[nodiscard]] QJsonObject standings() const { return run({"standings", "tuesday", "--json"}).json(); }

    [[nodiscard]] League league() const
    {
        ClubStore club(path());
        LeagueStore store(club);
        return store.load(store.find("Tuesday"));
    }

    /// The same teams and bowlers in the same order, with every figure that the file gives.
    void expectStandings(const QString &expectedFile) const
    {
        const QJsonObject expected = parseJsonObject(readSample(expectedFile), expectedFile);
        const QJsonObject actual = standings();
        for (const char *list : {"teams", "bowlers"}) {
            const QJsonArray rows = expected[list].toArray();
            QCOMPARE(actual[list].toArray().size(), rows.size());
            for (qsizetype row = 0; row < rows.size(); ++row) {
                for (const QString &key : rows[row].toObject().keys()) {
                    QCOMPARE(actual[list][row][key], rows[row][key]);
                }
            }
        }
    }

    static QByteArray readSample(const QString &file) { return readFile(file, 1'000'000); }

private:
    QTemporaryDir m_folder;
};

} // namespace

/// The fixture has a bye each week, a vacancy, substitutes and absences. Its standings were computed from the written
/// rules by a separate script.
class LeagueCommandsTest : public QObject
{
    Q_OBJECT

    static QByteArray season() { return LeagueDesk::readSample(test::fixturePath("bowling/five-teams.csv")); }
    static QString expected() { return test::fixturePath("bowling/five-teams-standings.json"); }
    static QByteArray table(const char *rows) { return QByteArray("Week,Team,Opponent,Bowler,Game 1,Game 2\n") + rows; }

private slots:
    void aSeasonImportsInOneStep()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import(season()).err, "");
        desk.expectStandings(expected());
        QVERIFY(desk.run({"standings", "Tuesday"}).out.contains("After week 5 of 5"));
        QCOMPARE(desk.run({"standings", "Tuesday", "--week", "2", "--json"}).json()["week"], 2);
        QCOMPARE(desk.run({"standings", "Tuesday", "--pdf", desk.path("notice.pdf")}).status, 0);
        QVERIFY(LeagueDesk::readSample(desk.path("notice.pdf")).startsWith("%PDF"));
        const QStringList toPage{"standings", "Tuesday", "--html", desk.path("page.html")};
        QCOMPARE(desk.run(toPage).status, 0);
        QVERIFY(LeagueDesk::readSample(desk.path("page.html")).contains("<h1>Tuesday</h1><p>After week 5 of 5"));
        QCOMPARE(desk.run(toPage).status, 1);
    }

    void aGrowingFileExtendsItsLeagueHoweverItIsSorted()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import(season().left(season().indexOf("\n3,"))).status, 0);
        QList<QByteArray> lines = season().trimmed().split('\n');
        std::reverse(lines.begin() + 1, lines.end());
        QCOMPARE(desk.import(lines.join('\n')).err, "");
        desk.expectStandings(expected());
        QCOMPARE(desk.import(season()).json()["imported"], 0);
        desk.expectStandings(expected());
    }

    void anExportGivesTheSameLeagueInAnotherClub()
    {
        const LeagueDesk first;
        const LeagueDesk second;
        first.import(season());
        QCOMPARE(second.import(first.run({"export"}).out.toUtf8()).err, "");
        second.expectStandings(expected());
    }

    void anExportCarriesAllThatDecidesTheStandings()
    {
        const LeagueDesk first;
        LeaguePlan plan = samplePlan();
        plan.weekCount = 5;
        plan.rules = {.handicapPercent = 80, .handicapBase = 200, .stakes = Stakes::individual()};
        plan.rules.tieSplitsPoints = false;
        plan.rules.onBye = Unopposed::WinsAll;
        ClubStore club(first.path());
        LeagueStore store(club);
        const RecordId id = store.add(plan.create());
        store.edit(id, [](League &league) {
            NightEditor editor(league);
            bowlSampleNight(league);
            editor.swapPositions({1, 0, 0}, 1);
            editor.substitute({1, 1, 0, 1}, league.enrol("Eve"));

            league.weeks[1].sides[1].forfeits = true;
            editor.toggleAbsent({2, 0, 0});
            bowlSeries(league, {2, 0, 1}, {101, 102, 103});

            editor.substitute({3, 0, 0}, {});
            bowlSeries(league, {3, 0, 1}, {111, 112, 113});
            bowlSeries(league, {3, 1, 0}, {121, 122, 123});
            bowlSeries(league, {3, 1, 1}, {131});

            league.place({4, 0, 0}).advanceDate = QDate(2027, 1, 20);
            bowlSeries(league, {4, 0, 0}, {141, 142, 143});

            LeaguePlan larger = LeaguePlan::of(league);
            addTeam(larger, "Late", {"", "Flo"});
            larger.applyTo(league);
            league.weeks[4].sides[2].forfeits = true;

            editor.enterHandicap({1, 0, 0}, "5");
            editor.adjust(1, 0, {{.game = 1, .pins = -7, .points = 1.5, .reason = "foul: seen late"}});
            LeagueRules later = league.rules;
            later.handicapMax = 40;
            league.changeRules(later, 2);
        });
        const QJsonObject standings = first.standings();
        QCOMPARE(standings["week"], 3);

        const QByteArray csv = first.run({"export"}).out.toUtf8();
        QVERIFY(csv.contains("team_size=2 games=3 handicap_percent=80 handicap_base=200"));
        const LeagueDesk second;
        for (const LeagueDesk *desk : {&second, &second, &first}) {
            QCOMPARE(desk->import(csv).err, "");
            QCOMPARE(desk->standings(), standings);
        }

        const LeagueDesk third;
        QVERIFY(third.import(QByteArray(csv).replace("base=200", "base=900")).err.contains("handicap_base=900"));
        QCOMPARE(third.import(csv, {"--handicap", "100:210"}).err, "");
        LeagueRules overridden = plan.rules;
        overridden.handicapMax = 40;
        overridden.handicapPercent = 100;
        overridden.handicapBase = 210;
        QCOMPARE(third.league().rules, overridden);
    }

    void anExportCarriesLanesDatesAndTheWeeksToCome()
    {
        LeaguePlan plan = samplePlan();
        addTeam(plan, "Bears", {"Gus", "Hal"});
        addTeam(plan, "Cats", {"Ida", "Jo"});
        addTeam(plan, "Dogs", {"Kit", "Lou"});
        plan.gamesPerNight = 1;
        plan.weekCount = 9;
        plan.firstLane = 7;
        const LeagueDesk first;
        ClubStore club(first.path());
        LeagueStore store(club);
        store.edit(store.add(plan.create()), [](League &league) {
            // Most of week 2 is bowled ahead of its night.
            for (const int match : {0, 1}) {
                league.weeks[1].matches[match].moveTo(QDate(2027, 1, 9), league.weeks[1].date);
            }
            for (const SeatId &at : league.seatsOfWeek(1) + league.seatsOfWeek(2)) {
                NightEditor(league).setScore(at, 100 + at.team);
            }
        });

        const League original = first.league();
        QList<QByteArray> lines = first.run({"export"}).out.toUtf8().trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 20);
        std::reverse(lines.begin() + 1, lines.end());
        const LeagueDesk second;
        QCOMPARE(second.import(lines.join('\n')).err, "");
        const League copy = second.league();
        for (int team = 0; team < plan.teamCount(); ++team) {
            QCOMPARE(copy.teamName(team), plan.teamName(team));
            QCOMPARE(namesOf(copy, copy.teams[team].lineUp), namesOf(plan, plan.teams[team].lineUp));
        }
        QCOMPARE(copy.firstLane, 7);
        QCOMPARE(copy.weekCount(), 9);
        for (int week = 0; week < 9; ++week) {
            QCOMPARE(copy.weeks[week].date, QDate(2027, 1, 5).addDays(qint64{7} * week));
            QCOMPARE(copy.weeks[week].matches, original.weeks[week].matches);
        }
    }

    void anExportCarriesLanesThatWereChanged()
    {
        const LeagueDesk first;
        ClubStore club(first.path());
        LeagueStore store(club);
        store.edit(store.add(samplePlan().create()), [](League &league) {
            league.weeks[0].matches = {{.home = 1, .away = 0, .lane = 15}};
            bowlSampleNight(league);
        });
        const QByteArray csv = first.run({"export"}).out.toUtf8();
        const LeagueDesk second;
        QCOMPARE(second.import(csv).err, "");
        QCOMPARE(second.league().weeks[0].matches, (QList<Match>{{.home = 1, .away = 0, .lane = 15}}));

        const LeagueDesk third;
        QCOMPARE(third.import(QByteArray(csv).replace("lane=15", "lane=2147483647")).err, "");
        QCOMPARE(third.league().weeks[0].matches[0].lane, 1);
    }

    void anOldExportKeepsTheForfeitRuleThatItHad()
    {
        const LeagueDesk first;
        first.import(table("1,A,B,Ann,absent,absent\n1,B,A,Bob,100,200\n"));
        // Bob needs 150 - 10 a game: he earns the second, and the total.
        const QJsonValue earned = first.standings()["teams"][0];
        QCOMPARE((QList{earned["points"], earned["points_lost"], earned["points_unearned"]}),
                 (QList<QJsonValue>{2, 0, 1}));
        QByteArray csv = first.run({"export"}).out.toUtf8();
        QVERIFY(csv.contains(" on_forfeit=earns"));
        const LeagueDesk second;
        QCOMPARE(second.import(csv.replace(" on_forfeit=earns", "")).err, "");
        QCOMPARE(second.standings()["teams"][0]["points"], 3);
    }

    void theRulesWordsShapeTheStandings()
    {
        const LeagueDesk desk;
        const QByteArray csv = table("1,A,B,Ann,100,100\n1,B,A,Bob,200,200\n1,C,D,Cy,220,180\n1,D,C,Di,150,150\n");
        QVERIFY(desk.import(csv, {"--league-rules", "min_lineup=0"}).err.contains("min_lineup=0"));
        QCOMPARE(desk.import(csv, {"--league-rules", "handicap_max=20 segments=2,2 position_rounds=2,4"}).err, "");
        const QJsonObject standings = desk.standings();
        QCOMPARE(standings["segments"][1]["first_week"], 3);
        QCOMPARE(standings["segments"][1]["teams"][0]["points"], 0);
        // B and C won all three points, with 436 pins each; D has 340 and A 240.
        QCOMPARE(standings["teams"][1]["rank"], 1);
        QCOMPARE(standings["next_week"][0]["teams"], (QJsonArray{"B", "C"}));
        QCOMPARE(standings["next_week"][1], (QJsonObject{{"lane", 3}, {"teams", QJsonArray{"D", "A"}}}));
        QCOMPARE(standings["awards"]["high_game"][0], (QJsonObject{{"rank", 1}, {"name", "Cy"}, {"value", 220}}));
        QCOMPARE(standings["awards"]["high_series"][1]["rank"], 1);
        QCOMPARE(standings["awards"]["high_series"][2]["rank"], 3);
    }

    void aFileMayHaveANewOpponentEachGame()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import("Week,Game,Team,Opponent,Bowler,Score\n1,1,A,B,Ann,100\n1,1,B,A,Bob,110\n1,1,C,D,Cy,120\n"
                             "1,1,D,C,Di,130\n1,2,A,C,Ann,200\n1,2,C,A,Cy,120\n1,2,B,D,Bob,110\n1,2,D,B,Di,130\n",
                             {"--handicap", "0:0"})
                     .err,
                 "");
        const QJsonObject standings = desk.standings();
        QStringList ranked;
        for (const QJsonValue team : standings["teams"].toArray()) {
            ranked << team["name"].toString() + QString::number(team["points"].toDouble());
        }
        QCOMPARE(ranked, (QStringList{"D2", "A1", "B1", "C0"}));
        const LeagueDesk other;
        QCOMPARE(other.import(desk.run({"export"}).out.toUtf8()).err, "");
        QCOMPARE(other.standings(), standings);
    }

    void aMendedDateIsReportedAsACorrection()
    {
        const LeagueDesk desk;
        QByteArray csv = "Week,Date,Team,Opponent,Bowler,Game 1\n1,2027-01-05,A,B,Ann,100\n1,2027-01-05,B,A,Bob,150\n";
        QCOMPARE(desk.import(csv).json()["imported"], 2);
        QVERIFY(desk.import(csv.replace("01-05", "01-06")).err.contains("--changed correct"));

        const QJsonObject outcome = desk.import(csv, {"--changed", "correct"}).json();
        QCOMPARE(outcome["imported"], 0);
        QCOMPARE(outcome["corrected"], 2);
        const auto games = ClubStore(desk.path()).games();
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games.front().date, QDate(2027, 1, 6));
    }

    void aBlankBesideTeamMatesScoresIsAnAbsence()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import(season().replace("absent", "")).err, "");
        desk.expectStandings(expected());
    }

    void aScoreThatBecameAnAbsenceIsPointedOut()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import(table("1,A,B,Ann,100,100\n1,B,A,Bob,150,150\n")).status, 0);
        QVERIFY(desk.import(table("1,A,B,Ann,100,absent\n1,B,A,Bob,150,150\n")).err.contains("Line 2"));
    }

    void theHandicapCanBeGiven()
    {
        const LeagueDesk desk;
        const QByteArray csv = table("1,A,B,Ann,100,100\n1,B,A,Bob,150,150\n");
        QCOMPARE(desk.import(csv, {"--handicap", "ninety"}).status, 1);
        QCOMPARE(desk.run({"standings", "Tuesday"}).status, 1);
        QCOMPARE(desk.import(csv, {"--handicap", "80:200"}).status, 0);
        QCOMPARE(desk.standings()["bowlers"][0]["handicap"], 80);
    }

    void aSubstituteMayShareAPositionOrStandBesideTheAbsentee()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import(table("1,A,B,Ann,100,\n1,A,B,Sub,,110\n1,A,B,Al,120,130\n1,B,A,Bob,150,150\n1,B,A,Bo,1,2\n"
                                   "2,A,B,Ann,absent,absent\n2,A,B,Al,10,10\n2,A,B,Sub,20,20\n"
                                   "2,B,A,Bob,150,150\n2,B,A,Bo,1,2\n"),
                             {"--handicap", "0:0"})
                     .err,
                 "");
        QCOMPARE(desk.standings()["teams"][0]["scratch_pins"], 606);
        QCOMPARE(desk.standings()["teams"][1]["scratch_pins"], 460 + 60);
    }

    void aFileOfTotalsLeavesTheBallsEnteredInTheWindow()
    {
        const LeagueDesk desk;
        ClubStore club(desk.path());
        LeagueStore store(club);
        const RecordId id = store.add(samplePlan().create());
        store.edit(id, [](League &league) {
            league.seat({}) = {.bowler = league.findBowler("Ann"), .pins = 300, .balls = "XXXXXXXXXXXX"};
        });
        QCOMPARE(desk.import("Week,Date,Team,Opponent,Bowler,Game 1,Game 2\n1,2027-01-05,Owls,Foxes,Ann,300,120\n").err,
                 "");
        QCOMPARE(store.load(id).seat({}).balls, "XXXXXXXXXXXX");
        QCOMPARE(store.load(id).seat({1, 0, 0, 1}).pins, 120);
        QCOMPARE(club.games().size(), 2U);
    }

    void aFileWithoutOpponentsNeedsTheLeaguesSchedule()
    {
        const LeagueDesk desk;
        const QByteArray csv =
            "Week,Team,Bowler,Game 1\n1,Owls,Ann,100\n1,Owls,Bob,100\n1,Foxes,Cy,200\n1,Foxes,Di,200\n";
        QVERIFY(desk.import(csv).err.contains("who met whom"));
        ClubStore club(desk.path());
        LeagueStore(club).add(samplePlan().create());
        QCOMPARE(desk.import(csv).err, "");
        QCOMPARE(desk.standings()["teams"][0]["name"], "Foxes");
        QCOMPARE(desk.standings()["teams"][1]["points_lost"], 1);
    }

    void whatCannotBeALeagueIsRefusedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("message");
        const QByteArray match = table("1,A,B,Ann,100,100\n1,B,A,Bob,150,150\n");
        QTest::newRow("unknown opponent") << match + "2,A,Z,Ann,1,2\n" << "Line 4: The opponent Z";
        QTest::newRow("two opponents") << match + "1,C,A,Cy,1,2\n" << "Line 4: A already meets B";
        QTest::newRow("late week") << match + "99,A,B,Ann,1,2\n" << "Line 4: A league game needs a week";
        QTest::newRow("misspelt team") << match + "2,Aa,B,Ann,1,2\n" << "Line 4: The team Aa";
        QTest::newRow("listed twice") << match + "1,A,B,Ann,1,2\n" << "Line 4: Ann is listed twice";
    }

    void whatCannotBeALeagueIsRefusedWithItsLine()
    {
        QFETCH(const QByteArray, csv);
        QFETCH(const QString, message);
        const LeagueDesk desk;
        const test::CommandResult result = desk.import(csv);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains(message), qPrintable(result.err));
        QVERIFY(ClubStore(desk.path()).games().empty());
    }

    void aMangledSeasonIsImportedOrRefused()
    {
        test::fuzz({season().left(season().indexOf("\n3,"))}, 12, [](const QByteArray &csv) {
            const LeagueDesk desk;
            if (desk.import(csv, {"--skip-bad"}).status == 0) {
                const QString complaint = desk.run({"standings", "Tuesday"}).err;
                QVERIFY2(complaint.isEmpty() || complaint.contains("no league called"), qPrintable(complaint));
            }
        });
    }
};

class LeagueReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void theReferenceSeasonGivesItsStandings()
    {
        const LeagueDesk desk;
        QCOMPARE(desk.import(LeagueDesk::readSample(test::referencePath("bowling/season.csv"))).status, 0);
        desk.expectStandings(test::referencePath("bowling/season-standings.json"));

        // One regular missed half of this season.
        const LeagueDesk other;
        const QByteArray csv = desk.run({"export"}).out.toUtf8();
        QVERIFY(!csv.contains("absent,"));
        QCOMPARE(other.import(csv).err, "");
        other.expectStandings(test::referencePath("bowling/season-standings.json"));
    }
};

GAMENIGHT_TEST(LeagueCommandsTest)
GAMENIGHT_TEST(LeagueReferenceTest)

} // namespace gamenight::bowling

#include "league_commands_test.moc"
