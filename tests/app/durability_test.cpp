#include "app/victim.h"
#include "bowling/view/bowling_tab.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/sheet/sheet_document.h"
#include "character/model/play/health.h"
#include "character/view/character_document.h"
#include "character/view/character_tab.h"
#include "character/view/play/play_desk.h"
#include "slalom/model/autopilot.h"
#include "slalom/view/slalom_document.h"
#include "slalom/view/slalom_tab.h"
#include "support/test_support.h"

#include <QSignalSpy>

namespace gamenight::app {
namespace {

/// The last thing of each kind that the tabs took without showing a problem. Zero for none.
struct Confirmed
{
    int balls = 0;
    int note = 0;
    int temporaryHitPoints = 0;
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

/// As a button of the Play page does it.
bool gainTemporaryHitPoint(character::CharacterTab &tab)
{
    character::PlayDesk desk(tab.document(), &tab);
    const bool isPlayed = desk.play("Gain", [](const character::Situation &now) {
        return character::givenTemporary(now, now.state.temporary + 1);
    });
    return isPlayed && tab.document().saveProblem().isEmpty();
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
    const auto report = [](bool stored, const char *kind, int number) {
        Victim::say(stored ? kind : "refused", number);
    };
    Victim::say("ready");
    for (int step = 1; QFileInfo::exists(folder); ++step) {
        report(bowlOnePin(lane), "balls", step);
        report(writeNote(sheet.document(), first + step), "note", first + step);
        const bool isGained = gainTemporaryHitPoint(sheet);
        report(isGained, "play", sheet.document().character().play().temporary);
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

/// The tabs at work, cut short. The rounds follow each other in one folder.
class DurabilityTest : public QObject
{
    Q_OBJECT

    Random m_random{7};
    int m_rounds = killRounds(3);

    /// Kills the other process a random while after it has said so many things.
    Confirmed storeAndKill(const CrampedFolder &place, int round, int lines, std::optional<qint64> largestFile = {})
    {
        Victim victim(*this, {place.filePath("data"), QString::number(1000 * round)}, place, largestFile);
        victim.waitForLines(lines);
        victim.killAfter(m_random.between(0, 30000));
        return {victim.last("balls"), victim.last("note"), victim.last("play"), victim.last("course"),
                victim.count("refused")};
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

        QCOMPARE_GE(roster.characters().values().value(0).play().temporary, confirmed.temporaryHitPoints);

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
        if (const QStringList orders = Victim::orders(); !orders.isEmpty()) {
            keepStoring(orders[0], orders[1].toInt());
            std::_Exit(0);
        }
    }

    void aKillLosesNothingConfirmed()
    {
        const CrampedFolder place;
        const QString folder = place.filePath("data");
        QVERIFY(QDir().mkpath(folder));
        for (int round = 0; round < m_rounds && !QTest::currentTestFailed(); ++round) {
            const int before = ballsStored(folder);
            const Confirmed confirmed = storeAndKill(place, round, m_random.between(2, 16));
            QCOMPARE(confirmed.refusals, 0);
            verifyKept(folder, confirmed, before);
            QCOMPARE_LE(ballsStored(folder), before + confirmed.balls + 1);
        }
        // Had it ever reopened on another sheet, more than one game would be left unfinished.
        bowling::ClubStore club(folder, bowling::ClubStore::Mode::Read);
        QCOMPARE(std::ssize(club.games()), ballsStored(folder) / 20);
        QVERIFY(ballsStored(folder) > 0);
    }

    void aFullDiskLosesNothingConfirmed()
    {
        if (!CrampedFolder::canBeFull()) {
            QSKIP("A limit on the size of files, which stands in for a full disk, is POSIX's");
        }
        const CrampedFolder place;
        const QString folder = place.filePath("data");
        QVERIFY(QDir().mkpath(folder));
        verifyKept(folder, storeAndKill(place, 0, 5), 0);
        int refusals = 0;
        for (int round = 1; round <= m_rounds && !QTest::currentTestFailed(); ++round) {
            const int before = ballsStored(folder);
            const auto limit = place.fill(m_random, 17);
            const Confirmed confirmed = storeAndKill(place, round, m_random.between(8, 24), limit);
            place.makeRoom();
            verifyKept(folder, confirmed, before);
            refusals += confirmed.refusals;
        }
        QVERIFY(refusals > 0);
        qInfo() << refusals << "writes were refused, and" << ballsStored(folder) << "balls stored";
    }
};

GAMENIGHT_TEST(DurabilityTest)

} // namespace gamenight::app

#include "durability_test.moc"
