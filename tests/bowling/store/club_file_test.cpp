#include "bowling/club_support.h"
#include "bowling/store/backups.h"
#include "bowling/store/import/game_export.h"
#include "bowling/store/read_statistics.h"
#include "bowling/store/sheet_records.h"
#include "support/fuzz_in_place.h"

#include <QScopeGuard>

namespace gamenight::bowling {

class ClubFileTest : public QObject
{
    Q_OBJECT

    static void backUpTo(const TestClub &club, const QString &path)
    {
        backUp(club.dataDir, OutputFile(club.dataDir, path, OutputFile::Replacing::AnyFile));
    }

private slots:
    void readingMakesNoFile()
    {
        const TestClub club;
        QCOMPARE(club.games(), QStringList());
        QVERIFY(!QFileInfo::exists(club.dataDir));
    }

    void aBadFileIsRefusedAndLeftAsItIs_data()
    {
        const TestClub club;
        club.add("Ann", 150);
        const QByteArray sound = club.bytes();
        const auto changedBy = [&](const QString &sql) {
            writeFile(club.file, sound);
            club.open().db().run(sql);
            return club.bytes();
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("text") << QByteArray("bowler,score\n").repeated(40) << "damaged";
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("one byte") << QByteArray("x") << "damaged";
        QTest::newRow("cut short") << sound.left(sound.size() / 2) << "damaged";
        QTest::newRow("a page overwritten")
            << QByteArray(sound).replace(8192, 4096, QByteArray(4096, 'x')) << "damaged";
        QTest::newRow("another program's") << changedBy("PRAGMA application_id = 7") << "not a club's";
        QTest::newRow("newer") << changedBy("PRAGMA user_version = 99") << "newer Game Night";
    }

    void aBadFileIsRefusedAndLeftAsItIs()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const TestClub club;
        writeFile(club.file, bytes);
        QVERIFY(failureOf([&] { club.add("Bob", 1); }).contains(cause));
        QVERIFY(failureOf([&] { std::ignore = club.games(); }).contains(cause));
        QVERIFY(failureOf([&] { backUpTo(club, club.folder.filePath("copy")); }).contains(cause));
        QCOMPARE(club.bytes(), bytes);
    }

    void aFullDiskIsNamedAndLosesNothing()
    {
        const TestClub club;
        club.add("Ann", 150);
        ClubStore store = club.open();
        store.db().run("PRAGMA max_page_count = 1");
        const GameRecord large{.bowler = QString(20'000, 'b'), .score = 1};
        QVERIFY(failureOf([&] { store.saveGame(large); }).contains("disk is full"));
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 150"));
        store.db().run("PRAGMA max_page_count = 100000");
        store.saveGame(large);
        QCOMPARE(club.games().size(), 2);
    }

    void aReadOnlyFolderIsNamedAndCanStillBeRead()
    {
        SKIP_UNLESS_POSIX("a folder's permissions");
        const TestClub club;
        club.add("Ann", 150);
        const auto before = QFile::permissions(club.dataDir);
        QFile::setPermissions(club.dataDir, QFile::ReadOwner | QFile::ExeOwner);
        const auto undo = qScopeGuard([&] { QFile::setPermissions(club.dataDir, before); });
        if (QFileInfo(club.dataDir).isWritable()) {
            QSKIP("This user can write to any folder.");
        }
        QVERIFY(failureOf([&] { club.add("Bob", 1); }).contains("read-only"));
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 150"));
    }

    void aFolderThatCannotBeReadIsNotAnEmptyClub()
    {
        const TestClub club;
        writeFile(club.dataDir, "a file in the folder's place");
        QVERIFY(failureOf([&] { std::ignore = club.games(); }).contains("cannot be read"));
        QVERIFY(QFile::remove(club.dataDir));
        SKIP_UNLESS_POSIX("symbolic links and a folder's permissions");
        QVERIFY(QFile::link(club.folder.filePath("unplugged"), club.dataDir));
        QVERIFY(failureOf([&] { std::ignore = club.games(); }).contains("cannot be read"));
        QVERIFY(QFile::remove(club.dataDir));

        club.add("Ann", 150);
        const auto before = QFile::permissions(club.dataDir);
        QFile::setPermissions(club.dataDir, {});
        const auto undo = qScopeGuard([&] { QFile::setPermissions(club.dataDir, before); });
        if (QFileInfo(club.dataDir).isReadable()) {
            QSKIP("This user can read any folder.");
        }
        QVERIFY(failureOf([&] { std::ignore = club.games(); }).contains("cannot be read"));
        QVERIFY(failureOf([&] { club.add("Bob", 1); }).contains("cannot be read"));
    }

    void theOneFileIsTheWholeClubEvenWhileItIsOpen()
    {
        const TestClub club;
        ClubStore store = club.open();
        store.saveGame({.bowler = "Ann", .score = 150});
        QCOMPARE(store.db().value("PRAGMA journal_mode").toString(), "delete");
        QCOMPARE(QDir(club.dataDir).entryList(QDir::Files), QStringList("club.sqlite"));
        const TestClub elsewhere;
        writeFile(elsewhere.file, club.bytes());
        QCOMPARE(elsewhere.games(), QStringList("Ann - 150"));
    }

    void aBackupIsNeverReplacedByOneThatLacksItsGames()
    {
        const TestClub club;
        const QDate today(2026, 3, 17);
        const QString ownCopy = club.folder.filePath("copy");
        club.add("Ann", 150);
        backUpAutomatically(club.dataDir, today, BackupMoment::EndOfDay);
        club.add("Bob", 99);
        backUpAutomatically(club.dataDir, today, BackupMoment::EndOfDay);
        backUpTo(club, ownCopy);
        QCOMPARE(listBackups(club.dataDir).size(), 1U);

        // More games than before, but not the same ones.
        QVERIFY(QFile::remove(club.file));
        for (const int score : {101, 102, 103}) {
            club.add("Cyd", score);
            backUpAutomatically(club.dataDir, today, BackupMoment::EndOfDay);
        }
        const std::vector<BackupFile> backups = listBackups(club.dataDir);
        QCOMPARE(backups.size(), 2U);
        QCOMPARE(gamesInBackup(backups.at(0).path), 3);
        QCOMPARE(gamesInBackup(backups.at(1).path), 2);
        QVERIFY(failureOf([&] { backUpTo(club, ownCopy); }).contains("holds games"));
        QCOMPARE(gamesInBackup(ownCopy), 2);
    }

    void backupsFromTheFuturePushOutNoNewOne()
    {
        const TestClub club;
        club.add("Ann", 150);
        const QDir folder(backupFolder(club.dataDir));
        for (int day = 0; day < 60; ++day) {
            const QString stem = folder.filePath("club-" + QDate(2099, 1, 1).addDays(day).toString(Qt::ISODate));
            writeFile(stem + "-end.sqlite", "future");
            writeFile(stem + "-120000-before-import.sqlite", "future");
        }
        for (const int day : {16, 17}) {
            backUpAutomatically(club.dataDir, {2026, 3, day}, BackupMoment::EndOfDay);
            backUpBefore(club.dataDir, QDateTime({2026, 3, day}, {20, 0}), BackupMoment::BeforeImport);
        }
        QCOMPARE(folder.entryList({"club-2026-*"}).size(), 4);
        QCOMPARE(folder.entryList({"club-2099-*"}).size(), 120);
    }

    void theFullestBackupOutlivesItsTurn()
    {
        const TestClub club;
        club.add("Ann", 150);
        club.add("Bob", 99);
        backUpBefore(club.dataDir, QDateTime({2026, 3, 1}, {20, 0}), BackupMoment::BeforeRemoval);
        startNewClub(club.dataDir, QDateTime({2026, 3, 2}, {20, 0}));
        QCOMPARE(club.games(), QStringList());
        for (int minute = 0; minute < 22; ++minute) {
            backUpBefore(club.dataDir, QDateTime({2026, 3, 17}, {20, minute}), BackupMoment::BeforeRemoval);
        }
        QCOMPARE(listBackups(club.dataDir).size(), 20U + 2U);
        QCOMPARE(gamesInBackup(listBackups(club.dataDir).back().path), 2);
    }

    void aRestoreGoesBackAndKeepsWhatItReplaced()
    {
        const TestClub club;
        const QString backup = club.folder.filePath("it's a copy #1%20.sqlite");
        club.add("Ann", 150);
        ClubStore otherWindow = club.open();
        otherWindow.saveGame({.bowler = "Bob", .score = 99});
        backUpTo(club, backup);
        club.add("Cyd", 120);
        QCOMPARE(gamesInBackup(backup), 2);

        restoreBackup(club.dataDir, backup, QDateTime::currentDateTime());
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-17 150", "Bob - 99"}));
        QCOMPARE(otherWindow.games(), club.open().games());
        restoreBackup(club.dataDir, listBackups(club.dataDir).at(0).path, QDateTime::currentDateTime());
        QCOMPARE(club.names(), QStringList({"Ann", "Bob", "Cyd"}));
    }

    void aRestoreSetsADamagedFileAside()
    {
        const TestClub club;
        club.add("Ann", 150);
        backUpTo(club, club.folder.filePath("copy"));
        writeFile(club.file, "what is left of the club");
        restoreBackup(club.dataDir, club.folder.filePath("copy"), QDateTime({2026, 3, 17}, {20, 30}));
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 150"));
        QCOMPARE(readFile(backupFolder(club.dataDir) + "/club-2026-03-17-203000-before-restore.sqlite.unreadable", 100),
                 "what is left of the club");
    }

    /// A backup is read as a club is, and may come from anywhere.
    void aMangledClubIsReadOrRefused()
    {
        for (const char *name : {"bowling/club-v1.sqlite", "bowling/club-v2.sqlite"}) {
            test::fuzzInPlace(readFile(test::fixturePath(name), 1 << 24), 40, [](const QByteArray &bytes) {
                const TestClub club;
                writeFile(club.file, bytes);
                ClubStore store(club.dataDir, ClubStore::Mode::Read);
                const ClubStatistics statistics = readWithSchedules(store, {});
                for (const BowlerStatistics &bowler : statistics.bowlers()) {
                    QVERIFY(statistics.headToHead(bowler).size() < statistics.bowlers().size());
                }
                std::ignore = exportCsv(store, QLocale());
                if (const auto sheet = store.sheet(store.currentSheet())) {
                    QVERIFY(toSheet(*sheet).lineCount() > 0);
                }
            });
        }
    }

    void aBadBackupChangesNothing()
    {
        const TestClub club;
        club.add("Ann", 150);
        for (const QByteArray &bytes : {QByteArray(), QByteArray("not a backup"), club.bytes().left(9000)}) {
            QVERIFY(failureOf([&] { restoreBackup(club.dataDir, club.write("bad", bytes), {}); }).contains("damaged"));
        }
        QVERIFY(failureOf([&] { backUpTo(club, club.file); }).contains("club.sqlite"));
        QCOMPARE(club.games(), QStringList("Ann 2026-03-17 150"));
    }

    void automaticBackupsAreDatedAndTheOldestGo()
    {
        const TestClub club;
        club.add("Ann", 150);
        const QDir folder(backupFolder(club.dataDir));
        const QDate today(2026, 3, 17);
        for (int age = 1; age <= 60; ++age) {
            writeFile(folder.filePath("club-" + today.addDays(-age).toString(Qt::ISODate) + "-end.sqlite"), "old");
        }
        backUpAutomatically(club.dataDir, today, BackupMoment::StartOfDay);
        club.add("Bob", 99);
        backUpAutomatically(club.dataDir, today, BackupMoment::StartOfDay);

        const QStringList kept = folder.entryList(QDir::Files, QDir::Name);
        QCOMPARE(kept.size(), 60);
        QCOMPARE(listBackups(club.dataDir).at(1).day, QDate(2026, 3, 16));
        QCOMPARE(kept.first(), "club-2026-01-17-end.sqlite");
        restoreBackup(club.dataDir, folder.filePath("club-2026-03-17-start.sqlite"), {});
        QCOMPARE(club.names(), QStringList("Ann"));
    }

    void manyRemovalsPushOutNoDailyBackup()
    {
        const TestClub club;
        club.add("Ann", 150);
        backUpAutomatically(club.dataDir, {2026, 3, 16}, BackupMoment::EndOfDay);
        for (int minute = 0; minute <= 20; ++minute) {
            backUpBefore(club.dataDir, QDateTime({2026, 3, 17}, {20, minute}), BackupMoment::BeforeRemoval);
        }
        const std::vector<BackupFile> backups = listBackups(club.dataDir);
        QCOMPARE(backups.size(), 21U);
        QCOMPARE(backups.front().moment, BackupMoment::BeforeRemoval);
        QCOMPARE(backups.front().time, QTime(20, 20));
        QCOMPARE(backups.back().moment, BackupMoment::EndOfDay);
    }
};

GAMENIGHT_TEST(ClubFileTest)

} // namespace gamenight::bowling

#include "club_file_test.moc"
