#include "bowling/club_support.h"
#include "bowling/store/league/league_store.h"

namespace gamenight::bowling {

/// No import loses or doubles a game without asking.
class ImportAgainTest : public QObject
{
    Q_OBJECT
    using Obstacle = ImportOutcome::Obstacle;

    const QByteArray m_night = "Name,Date,G1,G2,G3\nAnn,2026-03-03,150,160,170\nBob,2026-03-03,120,130,140\n";
    const QByteArray m_season = "Week,Date,Team,Opponent,Bowler,G1,G2\n1,2026-03-03,Owls,Cats,Ann,150,160\n"
                                "1,2026-03-03,Cats,Owls,Bob,120,130\n";

private slots:
    void anUndatedScoreThatComesUpAgainIsAnotherGame_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("next month's file") << "february.csv";
        QTest::newRow("next year's file") << "january.csv";
    }

    void anUndatedScoreThatComesUpAgainIsAnotherGame()
    {
        QFETCH(QString, name);
        const QByteArray first = "Name,Score\nAnn,150\nAnn,161\nBob,120\nBob,133";
        const QByteArray second = "Name,Score\nAnn,150\nAnn,172\nBob,101\nBob,144";
        const TestClub club;
        club.import(first, {}, "january.csv");
        QCOMPARE(club.import(second, {}, name).imported, 4);
        QCOMPARE(club.import(second, {}, name).duplicates, 4);
        QCOMPARE(club.import(first, {}, "copy.csv").duplicates, 4);
        QCOMPARE(club.games().size(), 8);
    }

    void tooFewUndatedGamesToTellAreAQuestion()
    {
        const TestClub club;
        club.import("Name,Score\nAnn,150", {}, "january.csv");
        QCOMPARE(club.import("Name,Score\nAnn,150", {}, "january.csv").duplicates, 1);
        const QByteArray later = "Name,Score\nAnn,150\nAnn,172";
        QCOMPARE(club.import(later, {}, "january.csv").obstacle, Obstacle::Changes);
        QCOMPARE(club.import("Name,Score\nAnn,150", {}, "february.csv").obstacle, Obstacle::Changes);
        QCOMPARE(club.import(later, {.onChange = OnChange::Add}, "february.csv").imported, 2);
    }

    void aMendedNameOrDateIsACorrection_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &text, const char *wrong, const char *right) {
            QTest::newRow(name) << QByteArray(text).replace(right, wrong) << text;
        };
        const QByteArray single = "Name,Date,Score\nAnn,2026-03-03,150\nBob,2026-03-03,120\nAnn,2026-03-10,99\n";
        row("a name", m_night, "Anm", "Ann");
        row("one row's date", m_night, "Bob,2026-03-04", "Bob,2026-03-03");
        row("the night's date", m_night, "2025-03-03", "2026-03-03");
        row("a name on one of its rows", single, "Anm,2026-03-10", "Ann,2026-03-10");
        row("a single game's date", single, "2026-03-01", "2026-03-10");
        row("an undated name", "Name,Score\nAnn,150\nBob,120\nBob,130", "Anm", "Ann");
        row("a date that was missing", m_night, "", "2026-03-03");
    }

    void aMendedNameOrDateIsACorrection()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const TestClub club;
        const TestClub right;
        club.import(before);
        right.import(after);
        const QStringList stored = club.games();
        QCOMPARE(club.import(after, {}, "mended.csv").obstacle, Obstacle::Changes);
        QCOMPARE(club.import(after, {.onChange = OnChange::Keep}, "mended.csv").imported, 0);
        QCOMPARE(club.games(), stored);
        club.import(after, {.onChange = OnChange::Correct}, "mended.csv");
        QCOMPARE(club.games(), right.games());
        QCOMPARE(club.names(), right.names());
    }

    void nextWeeksFileWithAnEqualScoreAsksNothing()
    {
        const TestClub club;
        club.import(m_night);
        QCOMPARE(club.import("Name,Date,G1,G2,G3\nAnn,2026-03-10,150,111,112\nBob,2026-03-10,113,130,114\n").imported,
                 6);
    }

    void oneEqualScoreInAnotherFileIsChance()
    {
        const TestClub club;
        club.import("Name,Date,Score\nAnn,2026-03-03,150", {}, "a.csv");
        QCOMPARE(club.import("Name,Date,Score\nAnn,2026-03-10,150\nBob,2026-03-03,150", {}, "b.csv").obstacle,
                 Obstacle::None);
    }

    void aLeaguesMendedRowKeepsItsSeat_data()
    {
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QByteArray>("right");
        QTest::newRow("name") << "Anm,150"_ba << "Ann,150"_ba;
        QTest::newRow("name in one week") << "Anm,101"_ba << "Ann,101"_ba;
        QTest::newRow("date") << "2026-03-11"_ba << "2026-03-10"_ba;
    }

    void aLeaguesMendedRowKeepsItsSeat()
    {
        QFETCH(QByteArray, wrong);
        QFETCH(QByteArray, right);
        const QByteArray text = m_season + "2,2026-03-10,Owls,Cats,Ann,101,102\n2,2026-03-10,Cats,Owls,Bob,103,104\n";
        const TestClub club;
        const TestClub expected;
        club.import(QByteArray(text).replace(right, wrong), {.league = "Tuesday"});
        expected.import(text, {.league = "Tuesday"});
        const ImportOutcome outcome = club.import(text, {.onChange = OnChange::Correct, .league = "Tuesday"});
        QCOMPARE(outcome.leagueProblems, QStringList());
        QCOMPARE(club.games(), expected.games());
        QCOMPARE(club.open().games({.kind = GameFilter::Kind::League}).size(), 8U);
    }

    void aSeasonUnderAnotherLeaguesNameIsAQuestion_data()
    {
        QTest::addColumn<int>("choice");
        QTest::addColumn<QStringList>("leagues");
        QTest::addColumn<int>("games");
        QTest::newRow("correct") << 0 << QStringList{"Tuesdays"} << 4;
        QTest::newRow("keep") << 1 << QStringList{"Tuesday"} << 4;
        QTest::newRow("add") << 2 << QStringList{"Tuesdays", "Tuesday"} << 8;
    }

    void aSeasonUnderAnotherLeaguesNameIsAQuestion()
    {
        QFETCH(int, choice);
        const TestClub club;
        club.import(m_season, {.league = "Tuesday"});
        QCOMPARE(club.import(m_season, {.league = "Tuesdays"}).obstacle, Obstacle::Changes);
        club.import(m_season, {.onChange = static_cast<OnChange>(choice), .league = "Tuesdays"});
        ClubStore store = club.open();
        QStringList names;
        for (const LeagueEntry &league : LeagueStore(store).leagues()) {
            names.append(league.name);
        }
        QTEST(names, "leagues");
        QTEST(static_cast<int>(club.games().size()), "games");
    }

    void aDeletedGameStaysOutUnlessItIsAskedBack()
    {
        const TestClub club;
        club.import(m_night);
        ClubStore store = club.open();
        store.deleteAndRemember({store.games().front()});
        const ImportOutcome outcome = club.import(m_night + "Cyd,2026-03-03,99");
        QCOMPARE(outcome.imported, 1);
        QVERIFY(outcome.describe().contains("1 game left out"));
        QCOMPARE(club.import(m_night, {.restoreDeleted = true}).imported, 1);
        QCOMPARE(club.import(m_night, {.restoreDeleted = true}).imported, 0);
        QCOMPARE(club.games().size(), 7);
    }

    void namesThatNearlyMatchAreAskedAboutOnce()
    {
        const TestClub club;
        club.add("Jean Martin", 99);
        const QByteArray other = "Name,Date,Score\nMartin Jean,2026-03-03,150";
        QCOMPARE(club.import(other).obstacle, Obstacle::Names);
        club.import(other, {.sameNames = false});
        QCOMPARE(club.import(other).duplicates, 1);

        const QByteArray both = "Name,Date,Score\nRené Roy,2026-03-03,155\nROY René,2026-03-10,160";
        QCOMPARE(club.import(both).obstacle, Obstacle::Names);
        club.import(both, {.sameNames = true});
        QCOMPARE(club.import(both + "\nROY René,2026-03-17,170").imported, 1);
        QCOMPARE(club.names(), QStringList({"Jean Martin", "Martin Jean", "René Roy"}));
        QCOMPARE(club.games().filter("René Roy").size(), 3);

        // It is like two of them, so "the same" is no answer.
        QCOMPARE(club.import("Name,Score\nJean-Martin,1", {.sameNames = true}).obstacle, Obstacle::Names);
    }

    void aCurledApostropheIsNoQuestion()
    {
        const TestClub club;
        const QByteArray file = "Name,Date,Score\nAnn O'Neil,2026-03-03,150\nAnn O’Neil,2026-03-10,160";
        QCOMPARE(club.import(file).imported, 2);
        QCOMPARE(club.import("Name,Date,Score\nANN O’NEIL,2026-03-17,170").imported, 1);
        QCOMPARE(club.names(), QStringList("Ann O'Neil"));
    }

    void answersAreKeptForTheirLayout()
    {
        const TestClub club;
        const QByteArray header = "Kto,Kiedy,Wynik,Inne\n";
        club.import(header + "\xA3ucja,3/4/2026,150,140",
                    {.encoding = "windows-1250",
                     .columns = {{"Kto", {Column::Role::Bowler}}, {"Wynik", {Column::Role::Score}}, {"Inne", {}}},
                     .dateOrder = DateOrder::DayFirst});
        QCOMPARE(club.import(header + "\xA3ucja,10/4/2026,160,130", {}, "next.csv").obstacle, Obstacle::None);
        QCOMPARE(club.games(), QStringList({"Łucja 2026-04-03 150", "Łucja 2026-04-10 160"}));
        // A name that is new could be garbled unseen, and another layout has its own answers.
        QCOMPARE(club.import(header + "Zo\xE9,17/4/2026,160,130").obstacle, Obstacle::Encoding);
        QCOMPARE(club.import("Name,Wynik\nAnn,150").obstacle, Obstacle::Columns);
    }

    void theLastImportIsTakenBackAndLaterWorkStays()
    {
        const TestClub club;
        club.import(m_night);
        const QStringList before = club.games();
        ClubChange change;
        const QByteArray text = QByteArray(m_night).replace("120", "121") + "Cyd,2026-03-03,99";
        QCOMPARE(importIntoClub({.dataDir = club.dataDir}, ScoreFile::fromBytes(text, "scores.csv"),
                                {.onChange = OnChange::Correct}, {}, &change)
                     .corrected,
                 1);
        club.add("Dee", 100);
        ClubStore store = club.open();
        revertChange(store.db(), change);
        QCOMPARE(club.games(), before + QStringList{"Dee 2026-03-17 100"});
        QCOMPARE(club.names(), QStringList({"Ann", "Bob", "Dee"}));
    }
};

GAMENIGHT_TEST(ImportAgainTest)

} // namespace gamenight::bowling

#include "import_again_test.moc"
