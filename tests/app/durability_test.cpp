#include "bowling/view/bowling_tab.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/sheet/sheet_document.h"
#include "character/view/character_document.h"
#include "character/view/character_tab.h"
#include "common/model/files.h"
#include "slalom/model/autopilot.h"
#include "slalom/view/slalom_document.h"
#include "slalom/view/slalom_tab.h"
#include "support/test_support.h"

#include <QProcess>
#include <QSignalSpy>
#include <QStorageInfo>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#include <sys/resource.h>

namespace gamenight::app {
namespace {

/// The last thing of each kind that the tabs took without showing a problem. Zero for none.
struct Confirmed
{
    int balls = 0;
    int note = 0;
    int course = 0;
    int refusals = 0;
};

slalom::CourseId numberedCourse(int number)
{
    return {.level = slalom::Level::Black, .seed = static_cast<quint64>(number)};
}

bool bowlOnePin(bowling::BowlingTab &tab)
{
    if (tab.sheetDocument().sheet().isComplete()) {
        tab.sheetDocument().nextGame();
    }
    tab.sheetDocument().enterMark(u'1');
    return tab.club().problem().isEmpty();
}

bool writeNote(character::CharacterDocument &document, int number)
{
    if (!document.roster().isEmpty()) {
        document.select(document.roster().firstKey());
    }
    document.edit("Note", [number](character::Character &hero) {
        hero.details().name = "Hero";
        hero.details().notes = QString::number(number) + QString(number % 50 * 200, u' ');
    });
    return document.saveProblem().isEmpty();
}

bool skiCourse(slalom::SlalomDocument &document, int number)
{
    const QSignalSpy failures(&document, &slalom::SlalomDocument::failed);
    document.chooseCourse(numberedCourse(number));
    document.go();
    while (document.run().needsTime()) {
        document.advance(slalom::Run::longestFrame, slalom::autopilot);
    }
    return failures.isEmpty();
}

/// The other process: it works in all three tabs, and says what each has confirmed.
void keepStoring(const QString &folder, int first)
{
    const AppContext context{folder, 1};
    bowling::BowlingTab lane(context);
    character::CharacterTab sheet(context);
    slalom::SlalomTab slope(context);
    QTextStream out(stdout);
    const auto report = [&out](bool stored, const char *kind, int number) {
        out << (stored ? kind : "refused") << ' ' << number << Qt::endl;
    };
    out << "ready 0" << Qt::endl;
    for (int step = 1; QFileInfo::exists(folder); ++step) {
        report(bowlOnePin(lane), "balls", step);
        report(writeNote(sheet.document(), first + step), "note", first + step);
        if (step % 3 == 1) {
            report(skiCourse(slope.document(), first + step), "course", first + step);
        }
        QCoreApplication::processEvents();
    }
}

int ballsStored(const QString &folder)
{
    bowling::ClubStore club(folder, bowling::ClubStore::Mode::Read);
    qsizetype balls = 0;
    for (const bowling::GameRecord &game : club.games({.progress = bowling::GameFilter::Progress::Started})) {
        balls += game.balls.count(u'1');
    }
    return static_cast<int>(balls);
}

} // namespace

/// GAMENIGHT_KILLS=N sets the number of rounds. A limit on the size of files stands in for a full disk, unless
/// GAMENIGHT_SMALL_DISK names a folder on a file system of a few megabytes, which is then really filled.
class DurabilityTest : public QObject
{
    Q_OBJECT

    Random m_random{7};
    int m_rounds = std::max(3, qEnvironmentVariableIntValue("GAMENIGHT_KILLS"));

    /// Kills the other process a random while after it has said so many things.
    Confirmed storeAndKill(const QString &folder, int round, int lines, rlim_t largestFile = RLIM_INFINITY)
    {
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() +
                              QStringList{"GAMENIGHT_VICTIM=" + folder, "GAMENIGHT_ROUND=" + QString::number(round)});
        victim.setChildProcessModifier([largestFile] {
            const rlimit limit{largestFile, largestFile};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
        victim.start(QCoreApplication::applicationFilePath(), {"DurabilityTest"});
        QByteArray said;
        while (said.mid(said.lastIndexOf("ready 0")).count('\n') < lines || !said.contains("ready 0")) {
            if (!victim.waitForReadyRead(-1)) {
                QTest::qFail((said + victim.readAllStandardError()).constData(), __FILE__, __LINE__);
                return {};
            }
            said += victim.readAllStandardOutput();
        }
        QThread::usleep(m_random.below(30000));
        victim.kill();
        victim.waitForFinished(-1);
        said += victim.readAllStandardOutput();

        QHash<QByteArray, int> last;
        for (const QByteArray &line : said.split('\n')) {
            last[line.split(' ').first()] = line.split(' ').last().toInt();
        }
        return {last["balls"], last["note"], last["course"], static_cast<int>(said.count("refused"))};
    }

    static void verifyKept(const QString &folder, const Confirmed &confirmed, int ballsBefore)
    {
        QCOMPARE_GE(ballsStored(folder), ballsBefore + confirmed.balls);

        const character::Roster roster(folder);
        QCOMPARE(roster.problems(), QStringList());
        if (confirmed.note > 0) {
            QCOMPARE(roster.characters().size(), 1);
            QCOMPARE_GE(roster.characters().first().details().notes.trimmed().toInt(), confirmed.note);
        }

        const slalom::ScoreStore scores(folder);
        const auto table = scores.table(numberedCourse(0));
        if (confirmed.course > 0) {
            const auto best = scores.best(numberedCourse(confirmed.course));
            QVERIFY(best);
            const auto isThatRun = [&](const slalom::HighScore &score) { return score.replay.course == best->course; };
            const bool outranked =
                std::ssize(table) == slalom::ScoreStore::tableLength &&
                !slalom::Rating{best->play(), slalom::findPar(best->course).value().times}.beats(table.back().rating);
            QVERIFY(outranked || std::ranges::any_of(table, isThatRun));
        }
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("GAMENIGHT_VICTIM")) {
            keepStoring(qEnvironmentVariable("GAMENIGHT_VICTIM"),
                        1000 * qEnvironmentVariableIntValue("GAMENIGHT_ROUND"));
            std::_Exit(0);
        }
    }

    void aKillLosesNothingConfirmed()
    {
        const QTemporaryDir folder;
        for (int round = 0; round < m_rounds && !QTest::currentTestFailed(); ++round) {
            const int before = ballsStored(folder.path());
            const Confirmed confirmed = storeAndKill(folder.path(), round, m_random.between(1, 12));
            QCOMPARE(confirmed.refusals, 0);
            verifyKept(folder.path(), confirmed, before);
            QCOMPARE_LE(ballsStored(folder.path()), before + confirmed.balls + 1);
        }
        // Had it ever reopened on another sheet, more than one game would be left unfinished.
        bowling::ClubStore club(folder.path(), bowling::ClubStore::Mode::Read);
        QCOMPARE(std::ssize(club.games()), ballsStored(folder.path()) / 20);
        QVERIFY(ballsStored(folder.path()) > 0);
    }

    void aFullDiskLosesNothingConfirmed()
    {
        const QString smallDisk = qEnvironmentVariable("GAMENIGHT_SMALL_DISK");
        const QTemporaryDir folder((smallDisk.isEmpty() ? QDir::tempPath() : smallDisk) + "/club");
        const QString ballast = folder.filePath("ballast");
        verifyKept(folder.path(), storeAndKill(folder.path(), 0, 4), 0);
        int refusals = 0;
        for (int round = 1; round <= m_rounds && !QTest::currentTestFailed(); ++round) {
            const int before = ballsStored(folder.path());
            const qint64 room = m_random.between(0, 1 << m_random.between(10, 17));
            if (!smallDisk.isEmpty()) {
                const qint64 free = QStorageInfo(smallDisk).bytesAvailable();
                QVERIFY2(free < 64 << 20, "That disk is not small");
                writeFile(ballast, QByteArray(std::max<qint64>(0, free - room), 'x'));
            }
            const rlim_t largestFile = smallDisk.isEmpty() ? static_cast<rlim_t>(room) : RLIM_INFINITY;
            const Confirmed confirmed = storeAndKill(folder.path(), round, m_random.between(6, 20), largestFile);
            QFile::remove(ballast);
            verifyKept(folder.path(), confirmed, before);
            refusals += confirmed.refusals;
        }
        QVERIFY(refusals > 0);
        qInfo() << refusals << "writes were refused, and" << ballsStored(folder.path()) << "balls stored";
    }
};

GAMENIGHT_TEST(DurabilityTest)

} // namespace gamenight::app

#include "durability_test.moc"
