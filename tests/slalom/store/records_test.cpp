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
    return {replay, {replay.play(), MedalTimes{900, 1000}}, {2027, 1, 2}};
}

struct OpenRecords : Records
{
    OpenRecords(const QTemporaryDir &folder, Keep keep)
        : Records(folder.path())
    {
        open(recordedCourse, keep);
    }
};

} // namespace

class SlalomRecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyABetterRunBecomesTheBest()
    {
        const QTemporaryDir folder;
        OpenRecords records(folder, Keep::OnDisk);
        records.offerBest(runThrough(0).replay);
        QVERIFY(!records.best());
        for (const int gates : {3, 8, 5}) {
            records.offerBest(runThrough(gates).replay);
        }
        QCOMPARE(records.best(), runThrough(8).replay);
        QCOMPARE(OpenRecords(folder, Keep::OnDisk).best(), runThrough(8).replay);
        records.open({Level::Red, 8}, Keep::OnDisk);
        QVERIFY(!records.best());
    }

    void aRandomCourseIsRememberedOnlyByItsHighScore()
    {
        const QTemporaryDir folder;
        OpenRecords records(folder, Keep::WhileOpen);
        const HighScore score = runThrough(4);
        records.offerBest(score.replay);
        QVERIFY(!OpenRecords(folder, Keep::OnDisk).best());
        QVERIFY(records.file(score));
        QCOMPARE(records.rowOf(score), 0);
        QCOMPARE(OpenRecords(folder, Keep::OnDisk).best(), score.replay);
    }

    void aNewNameGoesToTheRowAndTheGhost()
    {
        const QTemporaryDir folder;
        OpenRecords records(folder, Keep::OnDisk);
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
        OpenRecords records(folder, Keep::OnDisk);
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
        OpenRecords first(folder, Keep::OnDisk);
        OpenRecords second(folder, Keep::OnDisk);
        first.offerBest(runThrough(10).replay);
        second.offerBest(runThrough(2).replay);
        QCOMPARE(OpenRecords(folder, Keep::OnDisk).best(), runThrough(10).replay);
    }

    void practiceIsNobodysBest()
    {
        const QTemporaryDir folder;
        OpenRecords records(folder, Keep::OnDisk);
        HighScore paused = runThrough(10);
        paused.replay.pauses = 1;
        records.offerBest(paused.replay);
        QVERIFY(!records.best() && !records.file(paused));
    }

    void aTableOfVersion1IsListedAtOnceAndRatedInTheBackground()
    {
        bool told = false;
        Records records(test::fixturePath({}), [&told] { told = true; });
        records.open({Level::Blue, 7}, Keep::WhileOpen);
        QCOMPARE(records.table().at(0).replay.course.rules, 2);
        const Replay leader = records.earlierLeader().value();
        QCOMPARE(leader.player, "Ada");

        records.open(leader.course, Keep::WhileOpen);
        QCOMPARE(records.best(), leader);
        QVERIFY(records.table().size() == 2 && !records.table().at(0).isRated());
        QTRY_VERIFY_WITH_TIMEOUT(told, 120'000);
        QCOMPARE(records.table().at(0).rating.medal(), Medal::Bronze);
    }

    void theWeekAndTheTourShowTheBestMedalOfEachTable()
    {
        const QTemporaryDir folder;
        Records records(folder.path());
        const auto fileOn = [&records](const CourseId &course, int ticks) {
            records.open(course, Keep::WhileOpen);
            QVERIFY(records.file({{course}, {{10, ticks, Outcome::Finished}, MedalTimes{900, 1000}}, {}}));
        };
        // A Sunday, the Monday after it, and that week's Thursday.
        fileOn(CourseId::ofDay({2026, 12, 27}, Level::Red), 900);
        fileOn(CourseId::ofDay({2026, 12, 28}, Level::Red), 1000);
        fileOn(CourseId::ofDay({2026, 12, 31}, Level::Red), 1001);
        QCOMPARE(records.week(), (std::array<Medal, 7>{Medal::Silver, Medal::None, Medal::None, Medal::Bronze}));
        QCOMPARE(std::ssize(records.table()), 1);

        fileOn(CourseId::ofStage(0), 900);
        fileOn(CourseId::ofStage(0), 1200);
        fileOn(CourseId::ofStage(2), 950);
        QCOMPARE(records.tour().stars(), 5);
        QCOMPARE(records.tour().nextStage(), 1);
    }

    void aTableDamagedAfterItWasReadIsReported()
    {
        const QTemporaryDir folder;
        OpenRecords records(folder, Keep::WhileOpen);
        QVERIFY(records.file(runThrough(4)));
        writeFile(folder.filePath("slalom/scores-red-2.json"), "{");
        QVERIFY_THROWS_EXCEPTION(Error, records.file(runThrough(5)));
        QVERIFY(records.table().empty() && records.problem().contains("scores-red-2.json"));
        QVERIFY(records.setTableAside().endsWith(".old1"));
        QVERIFY(records.problem().isEmpty());
    }
};

GAMENIGHT_TEST(SlalomRecordsTest)

} // namespace gamenight::slalom

#include "records_test.moc"
