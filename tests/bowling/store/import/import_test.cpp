#include "bowling/club_support.h"
#include "bowling/store/backups.h"
#include "bowling/store/import/game_export.h"
#include "bowling/store/table/delimited_text.h"

namespace gamenight::bowling {

class ImportTest : public QObject
{
    Q_OBJECT

    const QByteArray m_header = "Name,Date,Score\n";
    const QByteArray m_weekOne = m_header + "Ann,2026-03-03,150\nAnn,2026-03-03,150\nBob,2026-03-03,120\n";

    /// Without what only one club knows of a game.
    static std::vector<GameRecord> portable(const TestClub &club)
    {
        std::vector<GameRecord> games = club.open().games();
        for (GameRecord &game : games) {
            game.id = 0;
        }
        return games;
    }

private slots:
    void twoEqualGamesOnOneNightBothCount()
    {
        const TestClub club;
        QCOMPARE(club.import(m_weekOne).imported, 3);
        const ImportOutcome third = club.import(m_weekOne + "Ann,2026-03-03,150\n");
        QCOMPARE(third.imported, 1);
        QCOMPARE(third.duplicates, 3);
    }

    void anImportThatChangesTheClubCanBeTakenBack()
    {
        const TestClub club;
        club.add("Cyd", 99);
        backUpAutomatically(club.dataDir, QDate::currentDate(), BackupMoment::StartOfDay);
        club.add("Dee", 98);
        const AppContext context{.dataDir = club.dataDir};
        const ScoreFile file = ScoreFile::fromBytes(m_weekOne, "scores.csv");
        QCOMPARE(importIntoClub(context, file, {}).imported, 3);
        QCOMPARE(importIntoClub(context, file, {}).imported, 0);
        const std::vector<BackupFile> backups = listBackups(club.dataDir);
        QCOMPARE(backups.size(), 2U);
        QCOMPARE(backups.front().moment, BackupMoment::BeforeImport);
        restoreBackup(club.dataDir, backups.front().path, {});
        QCOMPARE(club.names(), (QStringList{"Cyd", "Dee"}));
    }

    void aLeagueSaysThatItLeavesTheFilesHandicaps()
    {
        const QByteArray text = "Week,Date,Team,Opponent,Bowler,Hdcp,Game 1\n"
                                "1,2026-03-03,Owls,Foxes,Ann,20,150\n1,2026-03-03,Foxes,Owls,Bob,30,120\n";
        QCOMPARE(TestClub().import(text).cautions(), QStringList());
        QVERIFY(TestClub().import(text, {.league = "Tuesday"}).describe().contains("handicaps are not kept"));
    }

    void aBadAverageSpoilsTheLeagueAndNotTheScores()
    {
        const QByteArray text =
            "Week,Team,Opponent,Bowler,Book avg,G1\n1,Owls,Foxes,Ann,new,150\n1,Foxes,Owls,Bob,130,120\n";
        QCOMPARE(TestClub().import(text).imported, 2);
        const TestClub club;
        QCOMPARE(club.import(text, {.league = "Tuesday"}).obstacle, ImportOutcome::Obstacle::League);
        QCOMPARE(club.import(text, {.league = "Tuesday", .leagueIsOffered = true}).leagueProblems,
                 QStringList("League “Tuesday”: Line 2: “new” is not an average."));
        QCOMPARE(club.open().games({.kind = GameFilter::Kind::Practice}).size(), 2U);
    }

    void aRowWithSeveralProblemsIsOneBadRow()
    {
        const ImportOutcome outcome = TestClub().import("Name;01-oct;08-oct;15-oct\nAnn;150;160;170\n");
        QCOMPARE(outcome.problems.size(), 3U);
        QCOMPARE(outcome.badRows(), 1);
    }

    void aGrowingReSortedFileBringsOnlyItsNewGames()
    {
        const TestClub club;
        Random random(7);
        QByteArrayList rows;
        for (int week = 1; week <= 6; ++week) {
            for (int game = 0; game < 12; ++game) {
                const QString date = game < 2 ? QString() : QDate(2026, 1, week).toString(Qt::ISODate);
                rows.append(QString("B%1,%2,%3").arg(game % 3).arg(date).arg(random.between(100, 102)).toUtf8());
            }
            random.shuffle(rows);
            const ImportOutcome outcome = club.import(m_header + rows.join('\n'), {}, QString("week%1.csv").arg(week));
            QCOMPARE(outcome.imported, 12);
            QCOMPARE(outcome.duplicates, 12 * (week - 1));
            QCOMPARE(club.games().size(), rows.size());
        }
    }

    void aChangedScoreIsOfferedAsACorrection_data()
    {
        QTest::addColumn<int>("choice");
        QTest::addColumn<QStringList>("bobsGames");
        QTest::newRow("correct") << 0 << QStringList{"Bob 2026-03-03 121"};
        QTest::newRow("keep") << 1 << QStringList{"Bob 2026-03-03 120"};
        QTest::newRow("add") << 2 << QStringList{"Bob 2026-03-03 120", "Bob 2026-03-03 121"};
    }

    void aChangedScoreIsOfferedAsACorrection()
    {
        QFETCH(int, choice);
        const TestClub club;
        club.import(m_weekOne);
        const QByteArray changed = QByteArray(m_weekOne).replace("120", "121") + "Cyd,2026-03-10,90";
        const ImportOutcome asked = club.import(changed, {}, "renamed.csv");
        QCOMPARE(asked.obstacle, ImportOutcome::Obstacle::Changes);
        QCOMPARE(asked.changes.size(), 1U);
        QCOMPARE(asked.changes[0].place.line, 4);
        QCOMPARE(club.games().size(), 3);

        club.import(changed, {.onChange = static_cast<OnChange>(choice)}, "renamed.csv");
        QTEST(club.games().filter("Bob"), "bobsGames");
        QCOMPARE(club.games().filter("Cyd").size(), 1);
    }

    void aFileThatGrowsByColumnsBringsOnlyItsNewGames()
    {
        const TestClub club;
        club.import("Name,2026-03-03\nAnn,150\nBob,120");
        const ImportOutcome outcome =
            club.import("Name,2026-03-03,2026-03-10\nBob,121,130\nAnn,150", {.onChange = OnChange::Correct});
        QCOMPARE(outcome.duplicates, 1);
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-03 150", "Bob 2026-03-03 121", "Bob 2026-03-10 130"}));
    }

    void aScoreThatBecameAnAbsenceIsACorrection()
    {
        const TestClub club;
        club.import("Name,Date,G1,G2\nAnn,2026-03-03,150,160");
        const QByteArray absent = "Name,Date,G1,G2,G3\nAnn,2026-03-03,150,absent,absent";
        QCOMPARE(club.import(absent).changes.size(), 1U);
        QCOMPARE(club.import(absent, {.onChange = OnChange::Add}).imported, 0);
        club.import(absent, {.onChange = OnChange::Correct});
        QCOMPARE(club.games(), QStringList("Ann 2026-03-03 150"));
    }

    void aLeaguesMergedCellsCountForTheRowsBelow()
    {
        const TestClub club;
        club.import("Week,Date,Team,Opponent,Bowler,G1\n"
                    "1,2026-01-06,Owls,Cats,Ann,140\n,,,,Bob,141\n,,Cats,Owls,Cyd,142\n,,,,Dan,143\n",
                    {.league = "Tuesday"});
        ClubStore store = club.open();
        const QByteArray text = exportCsv(store, QLocale::c()).bytes;
        QVERIFY(text.contains("Bob,2026-01-06,1,141,,standard,Tuesday,1,Owls,Cats,"));
        QVERIFY(text.contains("Dan,2026-01-06,1,143,,standard,Tuesday,1,Cats,Owls,"));
    }

    void anotherGameOfThatNightIsNoCorrection()
    {
        const TestClub club;
        club.add("Cyd", 100, {2026, 3, 3});
        QCOMPARE(club.import(m_weekOne + "Cyd,2026-03-03,110").imported, 4);
        const ImportOutcome evening = club.import(m_header + "Bob,2026-03-03,130", {}, "evening.csv");
        QCOMPARE(evening.imported, 1);
        QVERIFY(evening.changes.empty());
    }

    void aGameBowledOnTheSheetIsKnownByItsTotalOrItsMarks()
    {
        const TestClub club;
        club.open().saveGame(
            {.bowler = "Ann", .date = {2026, 3, 3}, .balls = "8[7-10]- X X X X X X X X XXX", .score = 278});
        QCOMPARE(club.import(m_header + "ann,2026-03-03,278").duplicates, 1);
        QCOMPARE(club.import("Name,Date,Frames\nAnn,2026-03-03,8-XXXXXXXXXXX").duplicates, 1);
        QCOMPARE(club.games().size(), 1);
    }

    void damagedBallsAreMendedByTheFileThatGaveThem()
    {
        const TestClub club;
        const QByteArray text = "Name,Date,Frames\nAnn,2026-03-03,XXXXXXXXXXXX";
        club.import(text);
        club.open().db().run("UPDATE games SET balls = 'X X !'");
        QCOMPARE(club.import(text, {.onChange = OnChange::Correct}).corrected, 1);
        QCOMPARE(club.open().games().at(0).balls, "X X X X X X X X X XXX");
    }

    void aMergedOrRenamedBowlerIsKnownByTheOldSpelling()
    {
        const TestClub club;
        club.import(m_weekOne);
        ClubStore store = club.open();
        store.mergeBowlers(store.findBowler("Ann"), store.addBowler("Anne"));
        store.renameBowler(store.findBowler("Bob"), "Robert");
        QCOMPARE(club.import(m_weekOne + "Bob,2026-03-10,99").imported, 1);
        QCOMPARE(club.names(), QStringList({"Anne", "Robert"}));
    }

    void oneBadRowStopsAllUnlessItIsSkipped()
    {
        const TestClub club;
        const QByteArray text = m_weekOne + "Cyd,2026-03-03,lots";
        QCOMPARE(club.import(text).obstacle, ImportOutcome::Obstacle::BadRows);
        QCOMPARE(club.names(), QStringList());
        QCOMPARE(club.import(text, {.skipBad = true}).imported, 3);
        QCOMPARE(club.games().size(), 3);
    }

    void cancellingAtTheLastMomentStoresNothing()
    {
        const TestClub club;
        const AppContext context{.dataDir = club.dataDir};
        const ScoreFile file = ScoreFile::fromBytes(m_weekOne, "scores.csv");
        const Progress cancelAtEnd = [](double done) {
            if (done >= 1) {
                throw Error("cancelled");
            }
        };
        QCOMPARE(failureOf([&] { std::ignore = importIntoClub(context, file, {}, cancelAtEnd); }), "cancelled");
        QCOMPARE(club.games(), QStringList());
        QCOMPARE(club.names(), QStringList());
    }

    void anExportImportsBackWithoutLossAndHoldsNoFormula_data()
    {
        QTest::addColumn<QLocale>("locale");
        QTest::addColumn<QChar>("separator");
        QTest::newRow("English") << QLocale(QLocale::English) << QChar(',');
        QTest::newRow("French") << QLocale(QLocale::French) << QChar(';');
    }

    void anExportImportsBackWithoutLossAndHoldsNoFormula()
    {
        QFETCH(QLocale, locale);
        QFETCH(QChar, separator);
        const TestClub club;
        ClubStore store = club.open();
        for (const QString &name :
             test::awkwardNames() + QStringList{"'=x", "'t Hart", "@a;b", "-", "NA", "Total", "bowler", ""}) {
            store.saveGame({.bowler = name, .score = 0});
        }
        store.saveGame({.bowler = "Ann",
                        .date = {2026, 3, 4},
                        .number = 2,
                        .balls = "-/ 8[7-10]- F/ (7)1 X X X X X XXX",
                        .score = 231});
        store.saveGame({.bowler = "Ann", .rules = Rules::NoTap, .balls = "9 X X X X X X X X XX9", .score = 300});
        store.saveGame({.bowler = "Ann", .rules = Rules::CurrentFrame, .balls = "X X X X X X X X X 7/", .score = 287});
        store.saveGame({.bowler = "Vacant", .score = 0});
        store.saveGame({.bowler = "Vacant", .score = 0, .details = {"=Zen", "NA", "Cheetah, 33'", "absent"}});
        store.saveGame({.bowler = "Unfinished", .balls = "X"});

        const QByteArray text = exportCsv(store, locale).bytes;
        const CellTable table = readDelimited(QString::fromUtf8(text), separator);
        QCOMPARE(table.columnCount(), 18);
        for (int row = 0; row < table.rowCount(); ++row) {
            for (int column = 0; column < table.width(row); ++column) {
                QVERIFY(table.cell(row, column).isEmpty() ||
                        !QString("=+-@").contains(table.cell(row, column).front()));
            }
        }
        const TestClub copy;
        QCOMPARE(copy.import(text).problems.size(), 0U);
        QCOMPARE(copy.games(), club.games().filter(QRegularExpression("^(?!Unfinished)")));
        QCOMPARE(portable(copy), portable(club));
        const ImportOutcome again = club.import(text);
        QCOMPARE(again.obstacle, ImportOutcome::Obstacle::None);
        QCOMPARE(again.imported, 0);

        const TestClub fromWorkbook;
        fromWorkbook.import(exportWorkbook(store).bytes);
        QCOMPARE(portable(fromWorkbook), portable(club));
    }

    void aScoreChangedInAnExportIsACorrection()
    {
        const TestClub club;
        club.add("Ann", 150);
        club.add("Bob", 120);
        ClubStore store = club.open();
        QCOMPARE(
            club.import(exportCsv(store, QLocale::c()).bytes.replace("150", "151"), {.onChange = OnChange::Correct})
                .corrected,
            1);
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-17 151", "Bob 2026-03-17 120"}));
    }

    void aLeagueComesBackFromAnExport()
    {
        const TestClub club;
        club.import("Week,Date,Team,Opponent,Bowler,Entering average,G1,G2\n"
                    "1,2026-01-06,Owls,Cats,Ann,150,140,160\n1,2026-01-06,Cats,Owls,Bob,,120,130\n",
                    {.league = "Tuesday"});
        ClubStore store = club.open();
        const QByteArray text = exportCsv(store, QLocale::c()).bytes;
        QVERIFY(text.contains("Ann,2026-01-06,2,160,,standard,Tuesday,1,Owls,Cats,150,"));

        const TestClub copy;
        copy.import(text);
        ClubStore copied = copy.open();
        QCOMPARE(exportCsv(copied, QLocale::c()).bytes, text);
    }
};

GAMENIGHT_TEST(ImportTest)

} // namespace gamenight::bowling

#include "import_test.moc"
