#include "bowling/club_support.h"
#include "bowling/store/backups.h"
#include "bowling/store/read_statistics.h"
#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_actions.h"
#include "bowling/view/club/club_banner.h"
#include "bowling/view/club/club_document.h"

#include <QCompleter>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>
#include <QUndoStack>

namespace gamenight::bowling {

class ClubDocumentTest : public QObject
{
    Q_OBJECT

    static SheetRecord begunSheet()
    {
        SheetRecord sheet = blankSheetOf({"Ann"});
        sheet.games[0].balls = "X 7";
        return sheet;
    }

private slots:
    void anUntouchedClubMakesNoFile()
    {
        const TestClub club;
        {
            ClubDocument document({club.dataDir});
            QVERIFY(!document.lastSheet());
            document.refresh();
        }
        QVERIFY(!QFileInfo::exists(club.dataDir));
    }

    void theLastSheetReopensButNotInASecondWindow()
    {
        const TestClub club;
        const SheetRecord sheet = begunSheet();
        {
            ClubDocument first({club.dataDir});
            first.saveSheet(sheet);
            QVERIFY(!ClubDocument({club.dataDir}).lastSheet());
        }
        QCOMPARE(ClubDocument({club.dataDir}).lastSheet(), sheet);
        QCOMPARE(listBackups(club.dataDir).size(), 2U);
    }

    void aSheetThatCannotBeStoredIsKeptUntilItCan()
    {
        const TestClub club;
        const QString obstacle = club.write("data", "a file where the folder should be");
        ClubDocument document({club.dataDir});
        QWidget tab;
        const ClubBanner banner(document, &tab);
        ClubActions actions(document, &tab);
        tab.show();
        QVERIFY(!banner.isVisible());

        const SheetRecord first = begunSheet();
        const SheetRecord second = begunSheet();
        document.saveSheet(second);
        document.saveSheet(first);
        QVERIFY(banner.isVisible());
        QVERIFY(banner.findChild<QLabel *>("clubProblem")->text().contains("cannot be reached"));
        QCOMPARE(document.sheet(second.id), second);
        test::onNextDialog([](QWidget &box) { QTest::keyClick(&box, Qt::Key_Escape); });
        QVERIFY(!actions.canClose());

        QFile::remove(obstacle);
        QTest::mouseClick(banner.findChild<QPushButton *>("retryStore"), Qt::LeftButton);
        QVERIFY(!banner.isVisible());
        QVERIFY(actions.canClose());
        QCOMPARE(club.games().size(), 2);
        QCOMPARE(club.open().currentSheet(), first.id);
    }

    void aFailedBackupIsShownUntilOneIsMade()
    {
        const TestClub club;
        club.add("Bob", 99);
        const QString obstacle = club.write("data/backups", "a file where the folder should be");
        ClubDocument document({club.dataDir});
        const ClubBanner banner(document);
        document.saveSheet(begunSheet());
        QTRY_VERIFY(banner.isVisible());
        QVERIFY(banner.findChild<QLabel *>("clubProblem")->text().contains("backup was not made"));
        document.write([](ClubStore &store) { store.addBowler("Cy"); });
        QVERIFY(banner.isVisible());
        const auto deleteAll = [](ClubStore &store) { store.deleteGames(store.games()); };
        QVERIFY(failureOf([&] { document.writeAfterBackup(deleteAll); }).startsWith("Nothing was changed"));
        QCOMPARE(club.games().size(), 2);

        QFile::remove(obstacle);
        QTest::mouseClick(banner.findChild<QPushButton *>("retryStore"), Qt::LeftButton);
        QVERIFY(!banner.isVisible());
        QCOMPARE(listBackups(club.dataDir).size(), 1U);
    }

    void aDamagedClubIsRestoredFromTheBannerWithTheGameOnScreen()
    {
        const TestClub club;
        club.add("Bob", 99);
        backUpAutomatically(club.dataDir, {2026, 3, 17}, BackupMoment::EndOfDay);
        writeFile(club.file, "not a database at all");
        ClubDocument document({club.dataDir});
        ClubBanner banner(document);
        QVERIFY(!document.lastSheet());
        document.saveSheet(begunSheet());
        QVERIFY(document.problem().contains("damaged"));
        QCOMPARE(club.bytes(), "not a database at all");

        test::onNextDialog([](QWidget &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QTest::mouseClick(banner.findChild<QPushButton *>("restoreFromBanner"), Qt::LeftButton);
        QCOMPARE(document.problem(), QString());
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-17 -", "Bob 2026-03-17 99"}));
    }

    void anEmptiedFileShowsTheBannerAndSparesTheBackups()
    {
        const TestClub club;
        const AppContext context{.dataDir = club.dataDir, .clock = [] { return QDateTime({2026, 3, 17}, {20, 0}); }};
        ClubDocument(context).write([](ClubStore &store) { store.saveGame({.bowler = "Bob", .score = 99}); });
        const QString backup = backupFolder(club.dataDir) + "/club-2026-03-17-end.sqlite";
        writeFile(club.file, "");
        {
            ClubDocument document(context);
            const ClubBanner banner(document);
            QVERIFY(!document.lastSheet());
            document.saveSheet(begunSheet());
            QVERIFY(banner.isVisible());
            QCOMPARE(club.bytes(), "");
            test::onNextDialog([](QWidget &box) {
                for (QPushButton *button : box.findChildren<QPushButton *>()) {
                    if (button->text() == "Start a new club") {
                        button->click();
                    }
                }
            });
            QTest::mouseClick(banner.findChild<QPushButton *>("startNewClub"), Qt::LeftButton);
            QVERIFY(!banner.isVisible());
        }
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 -"));
        QCOMPARE(gamesInBackup(backup), 1);
    }

    void aMissingFileIsNoticedIfItHasBackups()
    {
        const TestClub club;
        club.add("Bob", 99);
        backUpAutomatically(club.dataDir, {2026, 3, 17}, BackupMoment::EndOfDay);
        QVERIFY(QFile::remove(club.file));
        ClubDocument document({club.dataDir});
        const ClubBanner banner(document);
        QVERIFY(!document.lastSheet());
        document.saveSheet(begunSheet());
        QVERIFY(banner.findChild<QPushButton *>("restoreFromBanner")->isVisible());
        QTest::mouseClick(banner.findChild<QPushButton *>("startNewClub"), Qt::LeftButton);
        QVERIFY(!banner.isVisible());
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 -"));
    }

    void aBallThatALongReadHeldUpIsStoredAfterIt()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        document.store().db().run("PRAGMA busy_timeout = 0");
        ClubStore reader(club.dataDir, ClubStore::Mode::Read);
        reader.db().snapshot([&] {
            QVERIFY(reader.games().empty());
            document.saveSheet(begunSheet());
        });
        QVERIFY(document.hasUnsavedSheets());
        QTRY_COMPARE(club.games(), QStringList("Ann 2026-03-17 -"));
        QCOMPARE(document.problem(), QString());
    }

    void anUndoThatLaterWorkPreventsSaysSoAndLeavesTheStack()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        const QSignalSpy failures(&document, &ClubDocument::undoFailed);
        document.edit("Add", [](ClubStore &store) { store.addBowler("Ann"); });
        club.add("Ann", 150);
        document.undoStack()->undo();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(document.undoStack()->count(), 0);
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 150"));
    }

    void aGameThatAReadPassedOverIsNamedUntilTheClubChanges()
    {
        const TestClub club;
        const RecordId damaged = club.addDamagedGame();
        ClubDocument document({club.dataDir});
        const ClubBanner banner(document);
        int pins = 0;
        document.read(
            this, [](ClubStore &store) { return readStatistics(store, {}).bowlers().at(0).pins; },
            [&pins](int result) { pins = result; });
        QTRY_COMPARE(pins, 300);
        QVERIFY(banner.isVisible());
        QVERIFY(banner.findChild<QLabel *>("clubProblem")->text().contains("Ann (17 Mar 2026, 300)"));
        document.write([&](ClubStore &store) { store.deleteGame(damaged); });
        QVERIFY(!banner.isVisible());
    }

    void anotherProgramsWriteIsNoticedOnce()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        document.saveSheet(begunSheet());
        const QSignalSpy changes(&document, &ClubDocument::changed);
        document.refresh();
        QCOMPARE(changes.size(), 0);
        club.add("Bob", 99);
        document.refresh();
        document.refresh();
        QCOMPARE(changes.size(), 1);
    }

    void onlyTheLatestReadIsDeliveredAndItRunsOffThisThread()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        QList<int> delivered;
        for (const int number : {1, 2}) {
            document.read(
                this, [number, home = thread()](ClubStore &) { return QThread::currentThread() == home ? 0 : number; },
                [&delivered](int result) { delivered.append(result); });
        }
        QTRY_COMPARE(delivered, QList{2});
    }

    void namesCompleteWithoutTheRetired()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        QCompleter *completer = nameCompleter(document, &document);
        document.write([](ClubStore &store) { store.setRetired(store.addBowler("Annabel"), true); });
        document.saveSheet(begunSheet());
        completer->setCompletionPrefix("an");
        QTRY_COMPARE(completer->currentCompletion(), "Ann");
        QCOMPARE(completer->completionCount(), 1);
    }
};

GAMENIGHT_TEST(ClubDocumentTest)

} // namespace gamenight::bowling

#include "club_document_test.moc"
