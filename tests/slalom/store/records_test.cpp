#include "common/model/files.h"
#include "slalom/model/autopilot.h"
#include "slalom/store/records.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::slalom {
namespace {

constexpr CourseId recordedCourse = {Level::Red, 7};

/// Follows the safe line through so many gates, then hugs the side.
HighScore runThrough(int gates, const QString &player = {})
{
    Replay replay = ski(recordedCourse, [gates](const SlalomGame &game) {
        return game.gatesBehind() < gates ? autopilot(game) : Steer::Left;
    });
    replay.player = player;
    return {replay, replay.play(), {2027, 1, 2}};
}

Records openRecords(const QTemporaryDir &folder, Keep keep)
{
    Records records(folder.path(), recordedCourse);
    records.open(recordedCourse, keep);
    return records;
}

} // namespace

class SlalomRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyABetterRunBecomesTheBest()
    {
        const QTemporaryDir folder;
        Records records = openRecords(folder, Keep::OnDisk);
        records.offerBest(runThrough(0).replay);
        QVERIFY(!records.best());
        for (const int gates : {3, 8, 5}) {
            records.offerBest(runThrough(gates).replay);
        }
        QCOMPARE(records.best(), runThrough(8).replay);
        QCOMPARE(openRecords(folder, Keep::OnDisk).best(), runThrough(8).replay);
        records.open({Level::Red, 8}, Keep::OnDisk);
        QVERIFY(!records.best());
    }

    void aRandomCourseIsRememberedOnlyByItsHighScore()
    {
        const QTemporaryDir folder;
        Records records = openRecords(folder, Keep::WhileOpen);
        const HighScore score = runThrough(4);
        records.offerBest(score.replay);
        QVERIFY(!openRecords(folder, Keep::OnDisk).best());
        QVERIFY(records.file(score));
        QCOMPARE(records.rowOf(score), 0);
        QCOMPARE(openRecords(folder, Keep::OnDisk).best(), score.replay);
    }

    void aNewNameGoesToTheRowAndTheGhost()
    {
        const QTemporaryDir folder;
        Records records = openRecords(folder, Keep::OnDisk);
        const HighScore score = runThrough(4, "Ann");
        records.offerBest(score.replay);
        QVERIFY(records.file(score));
        records.rename(score, "Bo");
        QCOMPARE(records.table().at(0).replay.player, "Bo");
        QCOMPARE(records.best(), runThrough(4, "Bo").replay);
        QCOMPARE(ScoreStore(folder.path()).best(recordedCourse), runThrough(4, "Bo").replay);
    }

    void theSameRunAgainLeavesTheFirstItsRowAndItsGhost()
    {
        const QTemporaryDir folder;
        Records records = openRecords(folder, Keep::OnDisk);
        const HighScore score = runThrough(4, "Ann");
        for (const int row : {0, 1}) {
            records.offerBest(score.replay);
            QVERIFY(records.file(score));
            QCOMPARE(records.rowOf(score), row);
        }
        records.rename(score, "Bo");
        QCOMPARE(records.table().at(0).replay.player, "Ann");
        QCOMPARE(records.table().at(1).replay.player, "Bo");
        QCOMPARE(records.best(), score.replay);
    }

    void aSecondWindowDoesNotReplaceABetterGhost()
    {
        const QTemporaryDir folder;
        Records first = openRecords(folder, Keep::OnDisk);
        Records second = openRecords(folder, Keep::OnDisk);
        first.offerBest(runThrough(10).replay);
        second.offerBest(runThrough(2).replay);
        QCOMPARE(openRecords(folder, Keep::OnDisk).best(), runThrough(10).replay);
    }

    void aTableDamagedAfterItWasReadIsReported()
    {
        const QTemporaryDir folder;
        Records records = openRecords(folder, Keep::WhileOpen);
        QVERIFY(records.file(runThrough(4)));
        writeFile(folder.filePath("scores-red.json"), "{");
        QVERIFY_THROWS_EXCEPTION(Error, records.file(runThrough(5)));
        QVERIFY(records.table().empty() && records.problem().contains("scores-red.json"));
        QVERIFY(records.setTableAside().endsWith(".old1"));
        QVERIFY(records.problem().isEmpty());
    }
};

GAMENIGHT_TEST(SlalomRecordsTest)

} // namespace gamenight::slalom

#include "records_test.moc"
