#include "bowling/club_support.h"
#include "bowling/store/backups.h"
#include "bowling/store/migrations.h"

#include <future>

namespace gamenight::bowling {

class ClubMigrationTest : public QObject
{
    Q_OBJECT

    static void copyFixture(const QString &to, int version = 1)
    {
        writeFile(to, readFile(test::fixturePath(QString("bowling/club-v%1.sqlite").arg(version)), 1 << 20));
    }

    static QStringList fixtureGames()
    {
        return {"- 2026-12-25 -",        "Ann 2026-01-06 140",    "Ann 2026-01-06 160",
                "Benoît 2026-01-06 120", "Benoît 2026-01-06 130", "Cyd 2026-02-03 180"};
    }

    static int versionOf(const QString &path)
    {
        return Database(path, Database::Access::Read).value("PRAGMA user_version").toInt();
    }

    static QString tablesOf(ClubStore store)
    {
        return store.db()
            .value("SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_master ORDER BY name)")
            .toString();
    }

    /// The files as a kill would leave them now.
    static void copyOpenClub(const TestClub &from, const TestClub &to, const QStringList &endings)
    {
        for (const QString &ending : endings) {
            writeFile(to.file + ending, readFile(from.file + ending, 1 << 24));
        }
    }

private slots:
    void aVersionOneClubIsBackedUpThenUpgradedWhole()
    {
        const TestClub club;
        copyFixture(club.file);
        ClubStore store = club.open();
        QCOMPARE(versionOf(club.file), 2);
        QCOMPARE(store.db().value("PRAGMA journal_mode").toString(), "delete");
        QCOMPARE(club.games(), fixtureGames());
        QCOMPARE(club.names(), QStringList({"Ann", "Benoît", "Cyd"}));
        QCOMPARE(store.games({.kind = GameFilter::Kind::League}).size(), 4U);
        QCOMPARE(store.sheet(store.currentSheet()).value_or(SheetRecord()).games.at(0).balls, "X 7/ 9");
        QCOMPARE(tablesOf(club.open()), tablesOf(TestClub().open()));

        const std::vector<BackupFile> backups = listBackups(club.dataDir);
        QCOMPARE(backups.size(), 1U);
        QCOMPARE(backups.front().moment, BackupMoment::BeforeUpgrade);
        QCOMPARE(versionOf(backups.front().path), 1);
        QCOMPARE(gamesInBackup(backups.front().path), 5);
    }

    void namesLoseTheLettersThatTurnTextRound()
    {
        const TestClub club;
        copyFixture(club.file);
        Database(club.file, Database::Access::Write)
            .run("UPDATE bowlers SET name = char(0x202e) || 'Ann', key = char(0x202e) || 'ann' WHERE name = 'Cyd'");
        QCOMPARE(club.names(), QStringList({"Ann", "Ann (2)", "Benoît"}));
        QCOMPARE(club.open().findBowler("ann (2)"), 3);
    }

    void aVersionTwoClubOpensAsItIs()
    {
        const TestClub club;
        copyFixture(club.file, 2);
        QCOMPARE(tablesOf(club.open()), tablesOf(TestClub().open()));
        QCOMPARE(club.games(), fixtureGames() << "Dee 2026-03-17 201");
        const std::vector<GameRecord> withBall = club.open().games({.ball = "Zen"});
        QVERIFY(withBall.at(0).details == (GameDetails{"Zen", "Elm Lanes", "House", "New shoes"}));
        QVERIFY(listBackups(club.dataDir).empty());
    }

    void readingUpgradesNothing()
    {
        const TestClub club;
        copyFixture(club.file);
        const QByteArray before = club.bytes();
        QCOMPARE(club.games(), fixtureGames());
        QCOMPARE(club.bytes(), before);
        QVERIFY(listBackups(club.dataDir).empty());
    }

    void withoutABackupNothingIsUpgraded()
    {
        const TestClub club;
        copyFixture(club.file);
        writeFile(backupFolder(club.dataDir), "a file in the folder's place");
        QVERIFY(failureOf([&] { club.add("Bob", 1); }).contains("backups"));
        QCOMPARE(versionOf(club.file), 1);
        QCOMPARE(club.games(), fixtureGames());
    }

    void aClubThatAnOlderProgramHasOpenWaits()
    {
        const TestClub club;
        copyFixture(club.file);
        {
            Database oldProgram(club.file, Database::Access::Write);
            oldProgram.run("UPDATE bowlers SET retired = 1");
            QVERIFY(failureOf([&] { club.add("Bob", 1); }).contains("still using"));
            QCOMPARE(versionOf(club.file), 1);
        }
        QVERIFY(club.open().bowlers().at(0).retired);
    }

    void programsThatStartTogetherTakeTurns_data()
    {
        QTest::addColumn<bool>("old");
        QTest::newRow("to make the club") << false;
        QTest::newRow("to upgrade it") << true;
    }

    void programsThatStartTogetherTakeTurns()
    {
        QFETCH(bool, old);
        const TestClub club;
        if (old) {
            copyFixture(club.file);
        }
        std::vector<std::future<QString>> programs;
        for (const int score : {1, 2, 3, 4}) {
            programs.push_back(
                std::async(std::launch::async, [&club, score] { return failureOf([&] { club.add("Zed", score); }); }));
        }
        for (std::future<QString> &program : programs) {
            QCOMPARE(program.get(), QString());
        }
        QCOMPARE(club.games().size(), old ? 6 + 4 : 4);
        QCOMPARE(listBackups(club.dataDir).size(), old ? 1U : 0U);
    }

    void gamesThatWereOnlyInTheLogSurvive()
    {
        const TestClub running;
        const TestClub killed;
        copyFixture(running.file);
        Database oldProgram(running.file, Database::Access::Write);
        oldProgram.run("INSERT INTO games(bowler_id, score) VALUES(3, 299)");
        copyOpenClub(running, killed, {"", "-wal"});
        const QStringList all = fixtureGames().mid(0, 5) + QStringList{"Cyd - 299", "Cyd 2026-02-03 180"};
        QCOMPARE(killed.games(), all);
        QCOMPARE(killed.names().size(), 3);
        QCOMPARE(QDir(killed.dataDir).entryList(QDir::Files), QStringList("club.sqlite"));
        QCOMPARE(killed.games(), all);
        QCOMPARE(gamesInBackup(listBackups(killed.dataDir).at(0).path), 6);
    }

    void halfOfAYoungClubIsDamaged_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("without its log") << "";
        QTest::newRow("only its log") << "-wal";
    }

    void halfOfAYoungClubIsDamaged()
    {
        QFETCH(QString, ending);
        const TestClub young;
        const TestClub copy;
        QVERIFY(QDir().mkpath(young.dataDir));
        Database oldProgram(young.file, Database::Access::Write);
        oldProgram.run("PRAGMA journal_mode = WAL");
        migrate(oldProgram, 0, 1);
        copyOpenClub(young, copy, {ending});
        QVERIFY(failureOf([&] { std::ignore = copy.games(); }).contains("damaged"));
        QVERIFY(failureOf([&] { copy.add("Bob", 1); }).contains("damaged"));
        startNewClub(copy.dataDir, QDateTime({2026, 3, 17}, {20, 0}));
        copy.add("Bob", 1);
        QCOMPARE(copy.games(), QStringList("Bob 2026-03-17 1"));
    }

    void anUpgradeThatWasKilledIsDoneAgain()
    {
        const TestClub running;
        const TestClub killed;
        copyFixture(running.file);
        const QByteArray before = running.bytes();
        Database db(running.file, Database::Access::Write);
        db.runScript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1");
        db.transaction([&] {
            migrate(db, 1);
            // Enough to push the new tables out to the file before the commit.
            db.runScript("UPDATE games SET score = 0; INSERT INTO state VALUES('ballast', zeroblob(400000))");
            copyOpenClub(running, killed, {"", "-journal"});
        });
        QVERIFY(killed.bytes().size() > before.size());
        QCOMPARE(killed.games(), fixtureGames());
        QCOMPARE(versionOf(killed.file), 1);
        QCOMPARE(killed.names().size(), 3);
        QCOMPARE(versionOf(killed.file), 2);
        QCOMPARE(killed.games(), fixtureGames());
    }

    void aVersionOneBackupCanBeRestored()
    {
        const TestClub club;
        club.add("Zoe", 99);
        copyFixture(club.folder.filePath("old.sqlite"));
        restoreBackup(club.dataDir, club.folder.filePath("old.sqlite"), QDateTime({2026, 3, 17}, {20, 0}));
        QCOMPARE(club.games(), fixtureGames());
        QCOMPARE(versionOf(club.file), 2);
        QCOMPARE(versionOf(club.folder.filePath("old.sqlite")), 1);
    }
};

GAMENIGHT_TEST(ClubMigrationTest)

} // namespace gamenight::bowling

#include "club_migration_test.moc"
