#include "bowling/cli/export_command.h"
#include "bowling/cli/import_command.h"
#include "bowling/cli/stats_command.h"
#include "bowling/club_support.h"

#include <QJsonArray>

namespace gamenight::bowling {

namespace {

test::CommandResult runOnClub(const TestClub &club, const QStringList &arguments)
{
    return test::runCommand({importCommand(), exportCommand(), statsCommand()},
                            QStringList{"bowling"} + arguments + QStringList{"--data-dir", club.dataDir});
}

} // namespace

class ClubCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void importCountsNewGamesAndDuplicates()
    {
        const TestClub club;
        const QString file = club.write("a.csv", "Name,G1,G2\nAnn,100,110\n");
        QCOMPARE(
            runOnClub(club, {"import", file}).out,
            "2 games imported. 2 games without a date.\nColumns:\n  Name: Bowler (by its heading)\n"
            "  G1: Game 1 (by its heading)\n  G2: Game 2 (by its heading)\nIn the file:\n  Ann: 2 games, 210 pins\n");
        const QJsonObject again = runOnClub(club, {"import", file, "--json"}).json();
        QCOMPARE(again["imported"], 0);
        QCOMPARE(again["duplicates"], 2);
        QCOMPARE(again["problems"], QJsonArray());
        QCOMPARE(again["columns"][0]["heading"], "Name");
        QCOMPARE(again["columns"][0]["role"], "bowler");
        QCOMPARE(again["columns"][2]["role"], "score");
        QCOMPARE(again["bowlers"][0]["pins"], 210);
    }

    void aDryRunStoresNothing()
    {
        const TestClub club;
        const QStringList arguments{"import", club.write("a.csv", "Name,Score\nAnn,100\n"), "--dry-run", "--json"};
        QCOMPARE(runOnClub(club, arguments).json()["imported"], 1);
        QVERIFY(!QFileInfo::exists(club.dataDir));
        club.add("Bob", 99);
        QCOMPARE(runOnClub(club, arguments).json()["imported"], 1);
        QCOMPARE(club.names(), QStringList("Bob"));
    }

    void anImportThatStoresNothingNeitherMakesNorUpgradesAClub_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<int>("status");
        QTest::newRow("a bad row") << QByteArray("Name,Score\nZed,999") << QStringList() << 1;
        QTest::newRow("no such column") << QByteArray("Name,Score\nZed,99") << QStringList{"--column", "x=date"} << 1;
        QTest::newRow("no league") << QByteArray("Week,Team,Opponent,Bowler,Score\n1,A,A,Zed,99")
                                   << QStringList{"--league", "Odd"} << 1;
        QTest::newRow("a dry run") << QByteArray("Name,Score\nZed,99") << QStringList{"--dry-run"} << 0;
    }

    void anImportThatStoresNothingNeitherMakesNorUpgradesAClub()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, flags);
        const TestClub club;
        const QStringList line = QStringList{"import", club.write("a.csv", text)} + flags;
        QTEST(runOnClub(club, line).status, "status");
        QVERIFY(!QFileInfo::exists(club.dataDir));

        const QByteArray old = readFile(test::fixturePath("bowling/club-v1.sqlite"), 1 << 24);
        writeFile(club.file, old);
        QTEST(runOnClub(club, line).status, "status");
        QCOMPARE(club.bytes(), old);
        QVERIFY(!QFileInfo::exists(club.dataDir + "/backups"));
    }

    void undatedRowsTakeTheirWeeksDateAndAreKnownAgain()
    {
        const TestClub club;
        const auto import = [&](const QByteArray &rows, const QStringList &flags) {
            const QString file = club.write("a.csv", "Week,Date,Team,Opponent,Bowler,G1,G2\n" + rows);
            return runOnClub(club, QStringList{"import", file} + flags);
        };
        QByteArray rows = "1,2026-01-06,A,B,Ann,150,151\n1,2026-01-06,B,A,Bob,120,121\n";
        QCOMPARE(import(rows, {"--league", "Spring", "--league-rules", "weeks=3"}).status, 0);
        rows += "2,,A,B,Ann,160,161\n2,,B,A,Bob,130,131\n";
        QVERIFY(import(rows, {"--league", "Spring"}).out.startsWith("4 games imported. 4 games already"));
        QStringList games = club.games();
        QCOMPARE(games.filter("2026-01-13").size(), 4);

        QCOMPARE(import(rows, {"--league", "Spring", "--json"}).json()["duplicates"], 8);
        QCOMPARE(import(rows, {"--json"}).json()["duplicates"], 8);
        rows.replace("161", "166");
        QCOMPARE(import(rows, {"--league", "Spring"}).status, 1);
        QCOMPARE(import(rows, {"--changed", "correct", "--json"}).json()["corrected"], 1);
        QCOMPARE(club.games(), games.replaceInStrings("161", "166"));
    }

    void anOpenQuestionNamesTheFlagThatAnswersIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("answer");
        QTest::addColumn<QString>("game");
        QTest::newRow("date") << QByteArray("Name,Date,Score\nBob,3/4/2026,99") << QStringList{"--dates", "mdy"}
                              << "Bob 2026-03-04 99";
        QTest::newRow("year") << QByteArray("Name,Date,Score\nBob,26-03-17,99") << QStringList{"--dates", "ymd"}
                              << "Bob 2026-03-17 99";
        QTest::newRow("column") << QByteArray("Name,Wynik\nBob,99") << QStringList{"--column", "wynik=score"}
                                << "Bob - 99";
        QTest::newRow("second set") << QByteArray("Name,Score,Extra\nBob,120,99") << QStringList{"--column", "#3=score"}
                                    << "Bob - 99";
        QTest::newRow("names' column") << QByteArray("Kto,Score\nBob,99") << QStringList{"--column", "Kto=bowler"}
                                       << "Bob - 99";
        QTest::newRow("encoding") << QByteArray("Name,Score\n\xA3ukasz,99") << QStringList{"--encoding", "windows-1250"}
                                  << "Łukasz - 99";
        QTest::newRow("name") << QByteArray("Name,Score\nÄnn,99") << QStringList{"--names", "same"} << "Ann - 99";
        QTest::newRow("bad row") << QByteArray("Name,Score\nBob,99\nCyd,999") << QStringList{"--skip-bad"}
                                 << "Bob - 99";
        QTest::newRow("no names") << QByteArray("Score\n99") << QStringList{"--bowler", "Bob"} << "Bob - 99";
        QTest::newRow("a column a bowler")
            << QByteArray("Date,Bob,Cyd\n2026-03-24,99,120") << QStringList{"--bowler-columns"} << "Bob 2026-03-24 99";
        QTest::newRow("change") << QByteArray("Name,Date,Score\nAnn,2026-03-17,151")
                                << QStringList{"--changed", "correct"} << "Ann 2026-03-17 151";
    }

    void anOpenQuestionNamesTheFlagThatAnswersIt()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, answer);
        QFETCH(QString, game);
        const TestClub club;
        club.import("Name,Date,Score\nAnn,2026-03-17,150");
        const QStringList arguments{"import", club.write("scores.csv", text)};
        const test::CommandResult refused = runOnClub(club, arguments);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains(answer.first()), qPrintable(refused.err));
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 150"));
        QCOMPARE(runOnClub(club, arguments + answer).status, 0);
        QVERIFY(club.games().contains(game));
    }

    void anAnswerThatFitsNothingIsRefused()
    {
        const TestClub club;
        const QString file = club.write("a.csv", "Name,Score\nAnn,100\n");
        for (const QStringList &flag : {QStringList{"--column", "Pins=score"},
                                        {"--column", "Score=points"},
                                        {"--sheet", "Week 1"},
                                        {"--encoding", "klingon"}}) {
            const test::CommandResult result = runOnClub(club, QStringList{"import", file} + flag);
            QCOMPARE(result.status, 1);
            QVERIFY2(result.err.contains(flag.last().section('=', 0, 0)), qPrintable(result.err));
        }
        QCOMPARE(club.games(), QStringList());
    }

    void aLeagueThatCannotBeMadeKeepsNoScoreOut()
    {
        const QByteArray rows = "County,1,Owls,Cats,Ann,150\nCounty,1,Owls,Cats,,140\n";
        const TestClub club;
        const QStringList arguments{"import", club.write("a.csv", "League,Week,Team,Opponent,Bowler,Score\n" + rows)};
        QVERIFY(runOnClub(club, arguments + QStringList{"--league", "Mine"}).err.contains("--no-league"));
        QCOMPARE(club.games(), QStringList());
        const test::CommandResult result = runOnClub(club, arguments);
        QCOMPARE(result.status, 0);
        QVERIFY2(result.err.contains("County") && result.err.contains("Line 3"), qPrintable(result.err));
        QCOMPARE(club.games(), QStringList({"- - 140", "Ann - 150"}));
    }

    void aLeagueIsMadeWithItsRulesAndHandedOver()
    {
        const TestClub club;
        club.add("Cyd", 99);
        const QString season =
            club.write("a.csv", "Week,Team,Opponent,Bowler,G1\n1,Owls,Cats,Ann,150\n1,Cats,Owls,Bob,120");
        const QStringList import{"import", season, "--league", "Tuesday", "--league-rules"};
        QCOMPARE(runOnClub(club, import + QStringList{"handicap_mix=80"}).status, 1);
        QCOMPARE(runOnClub(club, import + QStringList{"handicap_max=80"}).status, 0);
        const QString rows = runOnClub(club, {"export", "--league", "tuesday"}).out;
        QVERIFY(rows.contains("handicap_max=80") && !rows.contains("Cyd"));

        const QString file = club.folder.filePath("league.json");
        QCOMPARE(runOnClub(club, {"export", file}).status, 1);
        QCOMPARE(runOnClub(club, {"export", file, "--league", "Tuesday"}).status, 0);
        const TestClub other;
        QCOMPARE(runOnClub(other, {"import", file, "--dry-run", "--json"}).json()["imported"], 2);
        QVERIFY(!QFileInfo::exists(other.dataDir));
        QCOMPARE(runOnClub(other, {"import", file, "--json"}).json()["imported"], 2);
        QCOMPARE(runOnClub(other, {"export"}).out, rows);
    }

    void problemsAreInTheJsonWithTheirLines()
    {
        const TestClub club;
        const QJsonObject json =
            runOnClub(club, {"import", club.write("a.csv", "Name,Score\nBob,99\n\nCyd,999"), "--json"}).json();
        QCOMPARE(json["imported"], 0);
        QCOMPARE(json["problems"][0]["line"], 4);
    }

    void exportWritesToStandardOutputOrToAFileForExcel()
    {
        const TestClub club;
        club.add("Zoé", 150);
        const QString text = runOnClub(club, {"export"}).out;
        QVERIFY(text.startsWith("bowler,date,game,score,frames,"));
        QVERIFY(text.contains("\nZoé,2026-03-17,,150,,"));
        QCOMPARE(runOnClub(club, {"export", club.folder.filePath("out.csv")}).status, 0);
        QCOMPARE(readFile(club.folder.filePath("out.csv"), 1000), "\xEF\xBB\xBF" + text.toUtf8());
        QCOMPARE(runOnClub(club, {"export", club.file}).status, 1);
    }

    void aGameWithDamagedBallsIsExportedAsItsTotalAndNamed()
    {
        const TestClub club;
        club.addDamagedGame();
        const test::CommandResult result = runOnClub(club, {"export"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.endsWith("\nAnn,2026-03-17,,300,,standard,,,,,,,,,,,,\r\n"));
        QVERIFY(result.err.contains("Ann (17 Mar 2026, 300)"));
        QCOMPARE(runOnClub(club, {"export", club.folder.filePath("out.csv")}).err, result.err);
        QCOMPARE(runOnClub(club, {"stats"}).err, result.err);
    }
};

GAMENIGHT_TEST(ClubCommandsTest)

class ImportReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void eachKindOfSheetIsReadRightlyOrRefused_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        for (const char *kind : {"sheets", "workbooks"}) {
            const QString folder = test::referencePath(QString("bowling/") + kind) + '/';
            const QJsonObject files = parseJsonObject(readFile(folder + "expected.json", 1 << 16), kind);
            for (const QString &name : files.keys()) {
                QTest::newRow(qPrintable(name)) << folder + name << files[name].toObject();
            }
        }
    }

    void eachKindOfSheetIsReadRightlyOrRefused()
    {
        QFETCH(QString, path);
        QFETCH(QJsonObject, expected);
        const TestClub club;
        const test::CommandResult result = runOnClub(club, {"import", path});
        QVERIFY2(result.status == (expected["outcome"] == "refused" ? 1 : 0), qPrintable(result.err));
        QJsonObject bowlers;
        QMap<QString, int> dates;
        for (const GameRecord &game : club.open().games()) {
            const QJsonValue sums = std::as_const(bowlers)[game.bowler];
            bowlers.insert(game.bowler, QJsonArray{sums[0].toInt() + 1, sums[1].toInt() + game.score.value_or(0)});
            ++dates[game.date.toString(Qt::ISODate)];
        }
        QCOMPARE(bowlers, expected["bowlers"].toObject());
        QVERIFY(!expected.contains("dates") || expected["dates"] == QJsonArray::fromStringList(dates.keys()));
    }

    void eachLayoutGivesTheExpectedFigures_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"ball-columns", "frame-columns", "french-series", "game-in-one-cell", "no-header", "totals"}) {
            QTest::newRow(name) << name;
        }
    }

    void eachLayoutGivesTheExpectedFigures()
    {
        QFETCH(QString, name);
        const TestClub club;
        const QString folder = test::referencePath("bowling/imports/");
        QCOMPARE(runOnClub(club, {"import", folder + '/' + name + ".csv", "--json", "--encoding", "windows-1252"})
                     .json()["imported"],
                 12);

        ClubStore store = club.open();
        const QJsonArray bowlers =
            parseJsonObject(readFile(folder + "/expected-stats.json", 1 << 16), name)["bowlers"].toArray();
        QCOMPARE(club.names().size(), bowlers.size());
        for (const auto &bowler : bowlers) {
            const QJsonObject expected = bowler.toObject();
            int pins = 0;
            int high = 0;
            for (const GameRecord &game : store.games({.bowler = store.findBowler(expected["name"].toString())})) {
                pins += game.score.value_or(0);
                high = std::max(high, game.score.value_or(0));
            }
            QCOMPARE(pins, expected["pins"].toInt());
            QCOMPARE(high, expected["high_game"].toInt());
        }
    }
};

GAMENIGHT_TEST(ImportReferenceTest)

} // namespace gamenight::bowling

#include "club_commands_test.moc"
