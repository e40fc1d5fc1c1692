#include "bowling/cli/commands.h"
#include "bowling/store/club_store.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gamenight::bowling {

class ScoreAndStatsCommandsTest : public QObject
{
    Q_OBJECT

    static test::CommandResult run(const QStringList &arguments)
    {
        return test::runCommand(commands(), QStringList{"bowling"} + arguments);
    }

private slots:
    void scoresMarksAndRollsAlike()
    {
        const QJsonObject expected = QJsonDocument::fromJson(R"({"complete": false, "score": null, "max_possible": 258,
            "frames": [{"balls": [10], "total": 20}, {"balls": [5, 5], "total": 39}, {"balls": [9, 0], "total": 48}],
            "marks": "X 5/ 9-", "rules": "standard"})")
                                         .object();
        QCOMPARE(run({"score", "X 5/ 90", "--json"}).json(), expected);
        QCOMPARE(run({"score", "--rolls", "10,5,5,9,0", "--json"}).json(), expected);
    }

    void scoresUnderOtherRulesAndForPeople()
    {
        QCOMPARE(run({"score", "999999999999", "--rules=no-tap", "--json"}).json()["score"], 300);
        QCOMPARE(run({"score", "-7 9- X"}).out,
                 "Frame   1   2  3\nBalls  -7  9-  X\nTotal   7  16\nNot finished. Best possible score: 256\n");
    }

    void refusesABallWithItsPlace()
    {
        const auto tooMany = run({"score", "--rolls", "10,5,6"});
        QCOMPARE(tooMany.status, 1);
        QVERIFY(tooMany.err.contains("Ball 3 (frame 2): 6 is more than the 5 pins standing."));
        QVERIFY(run({"score", "--rolls", "10,,6"}).err.contains("Ball 2"));
        QCOMPARE(run({"score", "--rolls", "-1"}).status, 1);
        QCOMPARE(run({"score"}).status, 2);
        QCOMPARE(run({"score", "X", "--rolls", "10"}).status, 2);
    }

    void statsCountFinishedNamedGamesOfOneKindOfScoring()
    {
        const QTemporaryDir folder;
        ClubStore club(folder.path());
        club.saveGame({.bowler = "Zoé", .date = QDate(2026, 3, 3), .score = 101});
        club.saveGame({.bowler = "Ann", .date = QDate(2026, 3, 3), .balls = QString(12, 'X'), .score = 300});
        club.saveGame({.bowler = "Ann", .date = QDate(2026, 3, 10), .score = 151, .details = {.ball = "Zen"}});
        club.saveGame({.bowler = "Ann", .rules = Rules::NoTap, .score = 222});
        club.saveGame({.bowler = "Ann", .balls = "X X"});
        club.saveGame({.score = 99});
        const auto stats = [&](const QStringList &options) {
            QStringList found;
            for (const QJsonValue each : run(QStringList{"stats", "--json", "--data-dir", folder.path()} + options)
                                             .json()
                                             .value("bowlers")
                                             .toArray()) {
                found << each["name"].toString();
                for (const char *key : {"games", "pins", "average", "high_game"}) {
                    found << QString::number(each[key].toInt());
                }
            }
            return found.join(' ');
        };
        QCOMPARE(stats({}), "Ann 2 451 225 300 Zoé 1 101 101 101");
        QCOMPARE(stats({"--rules", "no-tap"}), "Ann 1 222 222 222");
        QCOMPARE(stats({"--from", "2026-03-04"}), "Ann 1 151 151 151");
        QCOMPARE(stats({"--bowler", "ann", "--to", "2026-03-04"}), "Ann 1 300 300 300");
        QCOMPARE(stats({"--ball", "zen"}), "Ann 1 151 151 151");
        QCOMPARE(run({"stats", "--centre", "Nowhere"}).status, 1);
        QCOMPARE(run({"stats", "--league", "None"}).status, 1);
        QCOMPARE(stats({"--games", "league"}), "");
        QCOMPARE(run({"stats", "--from", "March"}).status, 1);
        QCOMPARE(run({"stats", "--bowler", "Nobody"}).status, 1);
    }
};

GAMENIGHT_TEST(ScoreAndStatsCommandsTest)

} // namespace gamenight::bowling

#include "score_and_stats_test.moc"
