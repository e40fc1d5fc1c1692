#include "common/model/files.h"
#include "slalom/model/autopilot.h"
#include "slalom/store/party_file.h"
#include "slalom/store/score_store.h"
#include "slalom/store/slalom_json.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::slalom {
namespace {

QByteArray slalomFixture(const QString &name)
{
    return readFile(test::fixturePath("slalom/" + name), largestSlalomFile);
}

HighScore scoreOf(const QString &player, int gates, int ticks, const CourseId &course = {})
{
    return {{course, {{5, Steer::Left}}, player},
            {{gates, ticks, Outcome::Finished}, MedalTimes{2000, 2200}},
            {2027, 1, 2}};
}

QStringList namesIn(const std::vector<HighScore> &table)
{
    QStringList names;
    for (const HighScore &score : table) {
        names += score.replay.player;
    }
    return names;
}

} // namespace

class SlalomStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void aReplayIsSmallAndComesBackWhole()
    {
        const QTemporaryDir folder;
        Replay replay = solve({Level::Black, std::numeric_limits<quint64>::max()});
        replay.course.mode = Mode::Race;
        replay.keys.push_back({5000, Steer::TuckLeft});
        replay.throws = {{40, 250, 700}};
        replay.pauses = 2;
        for (const QString &name : test::awkwardNames()) {
            replay.player = playerName(name);
            writeFile(folder.filePath("run.json"), replayBytes(replay));
            QCOMPARE(readReplay(folder.filePath("run.json")), replay);
            QVERIFY(QFileInfo(folder.filePath("run.json")).size() < 1300);
        }
    }

    void filesOfVersion1StayReadableAndPlayAlike()
    {
        const Replay replay = readReplay(test::fixturePath("slalom/replay-v1.json"));
        QCOMPARE(replay.course, (CourseId{Level::Red, 7, Mode::Classic, 1}));
        QCOMPARE(replay.play().score, 10);

        const ScoreStore store(test::fixturePath({}));
        for (const Mode mode : {Mode::Classic, Mode::Endless}) {
            const std::vector<HighScore> table = rated(store.table({Level::Blue, 0, mode, 1}));
            QVERIFY(!table.empty());
            for (const HighScore &score : table) {
                QCOMPARE(score.replay.play(), score.rating.result);
            }
        }
    }

    void aDamagedReplayIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("other kind") << "slalom-replay"_ba << "character"_ba << "another kind of file";
        QTest::newRow("newer file") << R"("version":1)"_ba << R"("version":3)"_ba << "newer Game Night";
        QTest::newRow("newer rules") << R"("rules":1)"_ba << R"("rules":9)"_ba << "version 9";
        QTest::newRow("level") << R"("red")"_ba << R"("pink")"_ba << "green, blue, red, black";
        QTest::newRow("seed") << R"("seed":7)"_ba << R"("seed":-7)"_ba << "seed";
        QTest::newRow("half a seed") << R"("seed":7)"_ba << R"("seed":7.5)"_ba << "seed";
        QTest::newRow("no keys") << R"("keys")"_ba << R"("kyes")"_ba << "list is expected";
        QTest::newRow("key") << R"("none")"_ba << R"("jump")"_ba << "keys[2]";
        QTest::newRow("order") << "[["_ba << R"([[9999,"left"],[)"_ba << "later tick";
        QTest::newRow("syntax") << "]]"_ba << "]"_ba << "line 1";
    }

    void aDamagedReplayIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFile(folder.filePath("run.json"), slalomFixture("replay-v1.json").replace(from, to));
        try {
            (void)readReplay(folder.filePath("run.json"));
            QFAIL("accepted");
        } catch (const Error &error) {
            QVERIFY2(error.message().contains(cause) && error.message().contains("run.json"), error.what());
        }
    }

    void theReadersSurviveFuzzing()
    {
        test::fuzz({slalomFixture("replay-v1.json"), slalomFixture("replay-v2.json")}, 1500,
                   [](const QByteArray &bytes) {
                       QVERIFY(replayFromJson({parseJsonObject(bytes, "run.json"), "run.json"}).play().score <= 10);
                   });
        test::fuzz({slalomFixture("scores-blue.json"), slalomFixture("scores-blue-2.json")}, 600,
                   [](const QByteArray &bytes) { (void)scoresFromJson({parseJsonObject(bytes, "a"), "a"}); });
        test::fuzz({slalomFixture("party.json")}, 600, [](const QByteArray &bytes) {
            QVERIFY(partyFromJson({parseJsonObject(bytes, "a"), "a"}).standings().size() >= 2);
        });
    }

    void filesOfVersion2StayReadableAndPlayAlike()
    {
        QCOMPARE(readReplay(test::fixturePath("slalom/replay-v2.json")).play().score, 10);
        const HighScore score = ScoreStore(test::fixturePath({})).table({Level::Blue}).at(0);
        QCOMPARE(score.replay.play(), score.rating.result);
        const Party::Turn turn = loadParty(test::fixturePath({})).value().turns().at(0);
        QCOMPARE(turn.replay.play(), turn.rating.result);
    }

    void aFileOfVersion1IsCopiedBeforeItIsFirstReplaced()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        const CourseId course = {Level::Blue, 7, Mode::Classic, 1};
        const QString path = folder.filePath("slalom/scores-blue.json");
        writeFile(path, slalomFixture("scores-blue.json"));
        const ScoreRows before = store.table(course);
        QVERIFY(store.file(scoreOf("New rules", 3, 100, {Level::Blue})));
        QCOMPARE(readFile(path, 10000), slalomFixture("scores-blue.json"));

        QCOMPARE(store.file(scoreOf("Bo", 9, 1500, course)), 1);
        QCOMPARE(readFile(folder.filePath("before-upgrade/1/slalom/scores-blue.json"), 10000),
                 slalomFixture("scores-blue.json"));
        const ScoreRows after = store.table(course);
        QCOMPARE(namesIn(after), (QStringList{"Ada", "Bo", "Noé"}));
        QVERIFY(after[0].replay == before[0].replay && after[0].day == before[0].day && after[0].isRated());
        QCOMPARE(after[2].rating.result, before[1].rating.result);

        Replay ghost = readReplay(test::fixturePath("slalom/replay-v1.json"));
        writeFile(folder.filePath("slalom/ghosts/R1-0007K4.json"), slalomFixture("replay-v1.json"));
        QCOMPARE(store.best(ghost.course), ghost);
        ghost.player = "Cy";
        store.keepBest(ghost);
        QCOMPARE(store.best(ghost.course), ghost);
        QCOMPARE(readFile(folder.filePath("before-upgrade/1/slalom/ghosts/R1-0007K4.json"), 10000),
                 slalomFixture("replay-v1.json"));
    }

    void aTableThatCannotBeCopiedIsNotReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("slalom/scores-blue-endless.json");
        writeFile(path, slalomFixture("scores-blue-endless.json"));
        writeFile(folder.filePath("before-upgrade"), "in the way");
        const HighScore score = scoreOf("Bo", 9, 1500, {Level::Blue, 7, Mode::Endless, 1});
        QVERIFY_THROWS_EXCEPTION(Error, (void)ScoreStore(folder.path()).file(score));
        QCOMPARE(readFile(path, 10000), slalomFixture("scores-blue-endless.json"));
    }

    void aTableRanksEachRunAgainstItsOwnCourse()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        HighScore lucky = scoreOf("short course", 10, 1500);
        lucky.rating.times = MedalTimes{1400, 1550};
        QCOMPARE(store.file(lucky), 0);
        QCOMPARE(store.file(scoreOf("good line", 10, 2050)), 0);
    }

    void aPartyIsKeptWhileItIsUnderWay()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("slalom/party.json");
        writeFile(path, "{");
        QVERIFY_THROWS_EXCEPTION(Error, (void)loadParty(folder.path()));
        Party party({{"Ann", Level::Red, 4}, {"Bo"}}, {~0ULL}, true);
        for (const bool last : {false, true}) {
            party.record({{party.course()}, {{3, 400, Outcome::Fell, 90000}}});
            storeParty(folder.path(), party);
            QCOMPARE(loadParty(folder.path()), last ? std::nullopt : std::optional(party));
        }
        QCOMPARE(readFile(path + ".old1", 10), "{");
    }

    void scoresAreKeptByGatesThenTimeTenToATable()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.filePath("new"));
        QCOMPARE(store.file(scoreOf("slow", 10, 2500)), 0);
        QCOMPARE(store.file(scoreOf("nine", 9, 2000)), 1);
        QCOMPARE(store.file(scoreOf("fast", 10, 2400)), 0);
        QCOMPARE(store.file(scoreOf("equal", 10, 2400)), 1);
        QCOMPARE(namesIn(store.table({})), (QStringList{"fast", "equal", "slow", "nine"}));
        for (int row = 4; row < 10; ++row) {
            QCOMPARE(store.file(scoreOf("filler", 5, 2000)), row);
        }
        QVERIFY(!store.file(scoreOf("eleventh", 4, 2000)));
        QCOMPARE(store.file(scoreOf("sixth", 6, 2000)), 4);
        QCOMPARE(std::ssize(store.table({})), 10);
    }

    void eachLevelAndModeHasItsOwnTable()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        QVERIFY(store.file(scoreOf("Ann", 3, 100, {Level::Red})));
        QVERIFY(store.file(scoreOf("Bo", 30, 100, {Level::Red, 0, Mode::Endless})));
        QCOMPARE(namesIn(store.table({Level::Red})), QStringList{"Ann"});
        QCOMPARE(namesIn(store.table({Level::Red, 0, Mode::Endless})), QStringList{"Bo"});
        QVERIFY(store.table({Level::Green}).empty() && store.table({Level::Red, 0, Mode::Race}).empty());
        QVERIFY(store.table({Level::Red, 0, Mode::Classic, 1}).empty());
    }

    void aZeroAndTheAutopilotsRunAreNotFiled()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        const Replay replay = solve({});
        QVERIFY(!store.file(scoreOf("Ann", 0, 100)));
        QVERIFY(!store.file({replay, {replay.play()}, {}}));
        QVERIFY(store.table({}).empty());
    }

    void aDamagedScoreFileIsLeftAloneAndCostsNoOther()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        const QByteArray damaged = slalomFixture("scores-blue.json").left(200);
        writeFile(folder.filePath("slalom/scores-blue-2.json"), damaged);
        QVERIFY_THROWS_EXCEPTION(Error, (void)store.file(scoreOf("Ann", 3, 100, {Level::Blue})));
        QCOMPARE(readFile(folder.filePath("slalom/scores-blue-2.json"), 1000), damaged);
        QVERIFY(store.file(scoreOf("Ann", 3, 100, {Level::Red})));

        QCOMPARE(readFile(store.setAside({Level::Blue}), 1000), damaged);
        QVERIFY(store.file(scoreOf("Ann", 3, 100, {Level::Blue})));
    }

    void aLockLeftByAKilledProgramCostsNoScore()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("slalom"));
        QFile lock(folder.filePath("slalom/scores-green-2.json.lock"));
        QVERIFY(lock.open(QIODevice::WriteOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-2), QFile::FileModificationTime));
        lock.close();
        QCOMPARE(ScoreStore(folder.path()).file(scoreOf("Ann", 3, 100)), 0);
    }

    void aDamagedGhostIsNotWrittenOver()
    {
        const QTemporaryDir folder;
        const Replay replay = solve({});
        const QString path = folder.filePath("slalom/ghosts/" + replay.course.code() + ".json");
        writeFile(path, "{");
        QVERIFY_THROWS_EXCEPTION(Error, ScoreStore(folder.path()).keepBest(replay));
        QCOMPARE(readFile(path, 10), "{");
    }
};

GAMENIGHT_TEST(SlalomStoreTest)

} // namespace gamenight::slalom

#include "slalom_store_test.moc"
