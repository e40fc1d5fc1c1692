#include "common/model/files.h"
#include "slalom/model/autopilot.h"
#include "slalom/store/replay_file.h"
#include "slalom/store/score_store.h"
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
    return {{course, {{5, Steer::Left}}, player}, {gates, ticks, Outcome::Finished}, {2027, 1, 2}};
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
        for (const QString &name : test::awkwardNames()) {
            replay.player = name;
            writeReplay(folder.filePath("run.json"), replay);
            QCOMPARE(readReplay(folder.filePath("run.json")), replay);
            QVERIFY(QFileInfo(folder.filePath("run.json")).size() < 1200);
        }
    }

    void filesOfVersion1StayReadableAndPlayAlike()
    {
        const Replay replay = readReplay(test::fixturePath("slalom/replay-v1.json"));
        QCOMPARE(replay.course, (CourseId{Level::Red, 7, Mode::Classic, 1}));
        QCOMPARE(replay.play().score, 10);

        const ScoreStore store(test::fixturePath("slalom"));
        for (const Mode mode : {Mode::Classic, Mode::Endless}) {
            const std::vector<HighScore> table = store.table({Level::Blue, 0, mode});
            QVERIFY(!table.empty());
            for (const HighScore &score : table) {
                QCOMPARE(score.replay.play(), score.result);
            }
        }
    }

    void aDamagedReplayIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("other kind") << "slalom-replay"_ba << "character"_ba << "another kind of file";
        QTest::newRow("newer file") << R"("version":1)"_ba << R"("version":2)"_ba << "newer Game Night";
        QTest::newRow("newer rules") << R"("rules":1)"_ba << R"("rules":9)"_ba << "version 9";
        QTest::newRow("level") << R"("red")"_ba << R"("pink")"_ba << "green, blue, red, black";
        QTest::newRow("seed") << R"("seed":7)"_ba << R"("seed":-7)"_ba << "seed";
        QTest::newRow("half a seed") << R"("seed":7)"_ba << R"("seed":7.5)"_ba << "seed";
        QTest::newRow("no keys") << R"("keys")"_ba << R"("kyes")"_ba << "must be a list";
        QTest::newRow("key") << R"("none")"_ba << R"("jump")"_ba << "Entry 2";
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
        test::fuzz({slalomFixture("replay-v1.json")}, 1500, [](const QByteArray &bytes) {
            QVERIFY(replayFromJson(parseJsonObject(bytes, "run.json")).play().score <= 10);
        });
        const QTemporaryDir folder;
        test::fuzz({slalomFixture("scores-blue.json")}, 300, [&folder](const QByteArray &bytes) {
            QFile file(folder.filePath("scores-blue.json"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
            (void)ScoreStore(folder.path()).table({Level::Blue});
        });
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
        QVERIFY(store.table({Level::Green}).empty());
    }

    void aZeroAndTheAutopilotsRunAreNotFiled()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        const Replay replay = solve({});
        QVERIFY(!store.file(scoreOf("Ann", 0, 100)));
        QVERIFY(!store.file({replay, replay.play(), {}}));
        QVERIFY(store.table({}).empty());
    }

    void aDamagedScoreFileIsLeftAloneAndCostsNoOther()
    {
        const QTemporaryDir folder;
        const ScoreStore store(folder.path());
        const QByteArray damaged = slalomFixture("scores-blue.json").left(200);
        writeFile(folder.filePath("scores-blue.json"), damaged);
        QVERIFY_THROWS_EXCEPTION(Error, (void)store.file(scoreOf("Ann", 3, 100, {Level::Blue})));
        QCOMPARE(readFile(folder.filePath("scores-blue.json"), 1000), damaged);
        QVERIFY(store.file(scoreOf("Ann", 3, 100, {Level::Red})));

        QCOMPARE(readFile(store.setAside({Level::Blue}), 1000), damaged);
        QVERIFY(store.file(scoreOf("Ann", 3, 100, {Level::Blue})));
    }

    void aLockLeftByAKilledProgramCostsNoScore()
    {
        const QTemporaryDir folder;
        QFile lock(folder.filePath("scores-green.json.lock"));
        QVERIFY(lock.open(QIODevice::WriteOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-2), QFile::FileModificationTime));
        lock.close();
        QCOMPARE(ScoreStore(folder.path()).file(scoreOf("Ann", 3, 100)), 0);
    }

    void aDamagedGhostIsNotWrittenOver()
    {
        const QTemporaryDir folder;
        const Replay replay = solve({});
        const QString path = folder.filePath("ghosts/" + replay.course.code() + ".json");
        writeFile(path, "{");
        QVERIFY_THROWS_EXCEPTION(Error, ScoreStore(folder.path()).keepBest(replay));
        QCOMPARE(readFile(path, 10), "{");
    }
};

GAMENIGHT_TEST(SlalomStoreTest)

} // namespace gamenight::slalom

#include "slalom_store_test.moc"
