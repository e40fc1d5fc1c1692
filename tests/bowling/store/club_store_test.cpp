#include "bowling/club_support.h"
#include "bowling/store/game_edits.h"
#include "bowling/store/history.h"
#include "bowling/store/read_statistics.h"
#include "bowling/store/sheet_records.h"

#include <thread>

namespace gamenight::bowling {

class ClubStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void aGameComesBackAsItWasStored()
    {
        const TestClub club;
        GameRecord game{
            .bowler = "Zoé", .date = {2026, 3, 17}, .number = 2, .rules = Rules::NoTap, .balls = "X 8[7-10]"};
        game.id = club.open().saveGame(game);
        QCOMPARE(club.open().game(game.id), game);
    }

    void aSheetReopensWithItsLinesInOrder()
    {
        const TestClub club;
        ClubStore store = club.open();
        SheetRecord sheet = blankSheetOf({"Ann", "", "Bob"});
        store.saveSheet(sheet);
        std::swap(sheet.games[0], sheet.games[2]);
        sheet.games[1].balls = "7";
        store.saveSheet(sheet);

        // The first connection is still open, as after a kill: nothing waits for it to close.
        ClubStore other = club.open();
        QCOMPARE(other.sheet(other.currentSheet()), sheet);
    }

    void aRemovedLineIsDeletedAndUndoBringsItBack()
    {
        const TestClub club;
        ClubStore store = club.open();
        SheetRecord both = blankSheetOf({"Ann", "Bob"});
        both.games[1].score = 150;
        SheetRecord one = both;
        one.games.pop_back();
        store.saveSheet(both);
        store.saveSheet(one);
        QCOMPARE(club.games(), QStringList());
        store.saveSheet(both);
        QCOMPARE(store.sheet(both.id), both);
    }

    void onlyASheetWithoutBallsIsDiscarded()
    {
        const TestClub club;
        ClubStore store = club.open();
        const SheetRecord blank = blankSheetOf({"Ann"});
        SheetRecord begun = blankSheetOf({"Bob"});
        begun.games[0].balls = "-";
        for (const SheetRecord &sheet : {blank, begun}) {
            store.saveSheet(sheet);
            store.discardSheetIfEmpty(sheet.id);
        }
        QVERIFY(!store.sheet(blank.id));
        QCOMPARE(store.sheet(begun.id), begun);
    }

    void twoWindowsOnDifferentLinesKeepBoth()
    {
        const TestClub club;
        ClubStore first = club.open();
        ClubStore second = club.open();
        SheetRecord ours = blankSheetOf({"Ann", "Bob"});
        first.saveSheet(ours);
        SheetRecord theirs = second.sheet(ours.id).value_or(SheetRecord());
        theirs.games.at(1).score = 120;
        second.saveSheet(theirs);
        ours.games[0].score = 150;
        first.saveSheet(ours);
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-17 150", "Bob 2026-03-17 120"}));
    }

    void twoWindowsOnOneLineKeepBothVersions()
    {
        const TestClub club;
        ClubStore first = club.open();
        ClubStore second = club.open();
        SheetRecord ours = blankSheetOf({"Ann"});
        first.saveSheet(ours);
        SheetRecord theirs = second.sheet(ours.id).value_or(SheetRecord());
        theirs.games.at(0).score = 120;
        second.saveSheet(theirs);
        ours.games[0].score = 150;
        first.saveSheet(ours);
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-17 120", "Ann 2026-03-17 150"}));
    }

    void writersAtTheSameTimeLoseNothing()
    {
        const TestClub club;
        std::vector<std::thread> writers(4);
        int count = 0;
        for (std::thread &each : writers) {
            each = std::thread([&club, writer = count++] {
                failureOf([&] {
                    ClubStore store = club.open();
                    for (int game = 0; game < 10; ++game) {
                        store.saveGame({.bowler = "Ann", .score = writer * 10 + game});
                    }
                });
            });
        }
        std::ranges::for_each(writers, &std::thread::join);
        QCOMPARE(club.games().size(), 40);
        QCOMPARE(club.names(), QStringList("Ann"));
    }

    void aFailedTransactionChangesNothing()
    {
        const TestClub club;
        ClubStore store = club.open();
        const auto work = [&] {
            store.saveGame({.bowler = "Ann", .score = 100});
            throw Error("stop");
        };
        QCOMPARE(failureOf([&] { store.db().transaction(work); }), "stop");
        QCOMPARE(club.games(), QStringList());
    }

    void namesMatchWhateverTheirCaseSpacingOrComposition()
    {
        const TestClub club;
        for (const QString &name : {u"Zoé Roy"_s, u"  ZOÉ   roy. "_s, u"Zoe\u0301\u00A0Roy"_s}) {
            club.add(name, 100);
        }
        QCOMPARE(club.names(), QStringList("Zoé Roy"));
    }

    void aNameSpelledNearlyAsOneBowlersIsRecognised_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        QTest::newRow("accents") << "helene dupre" << "Hélène Dupré";
        QTest::newRow("order") << "DUPRÉ, Hélène" << "Hélène Dupré";
        QTest::newRow("ligature and hyphen") << "Lecoeur Marie Chloe" << "Marie-Chloé Lecœur";
        QTest::newRow("apostrophe") << "Bob ONeill" << "Bob O’Neill";
        QTest::newRow("a part") << "Hélène" << "Hélène";
        QTest::newRow("one of two") << "rené" << "René";
        QTest::newRow("like two") << "Renè" << "Renè";
        QTest::newRow("another kana") << "ハラ" << "ハラ";
        QTest::newRow("blank") << " " << "";
    }
    void aNameSpelledNearlyAsOneBowlersIsRecognised()
    {
        QFETCH(const QString, typed);
        const TestClub club;
        ClubStore store = club.open();
        for (const char *name : {"Hélène Dupré", "Marie-Chloé Lecœur", "René", "Rene", "Bob O’Neill", "バラ", "-"}) {
            store.addBowler(name);
        }
        QTEST(store.recognise(typed), "meant");
    }

    void awkwardNamesStayText()
    {
        const TestClub club;
        ClubStore store = club.open();
        for (const QString &name : test::awkwardNames()) {
            QCOMPARE(store.game(store.saveGame({.bowler = name, .score = 1})).value_or(GameRecord()).bowler,
                     name.simplified());
        }
    }

    void aMistypedNameLeavesTheListWithItsLastGame()
    {
        const TestClub club;
        ClubStore store = club.open();
        store.addBowler("Cyd");
        SheetRecord sheet = blankSheetOf({"Bbo", "Cyd"});
        store.saveSheet(sheet);
        sheet.games[0].bowler = "Bob";
        sheet.games[1].bowler = "";
        store.saveSheet(sheet);
        QCOMPARE(club.names(), QStringList({"Bob", "Cyd"}));
    }

    void aRenameOutlivesASheetThatStillShowsTheOldName()
    {
        const TestClub club;
        ClubStore store = club.open();
        SheetRecord sheet = blankSheetOf({"Bob"});
        store.saveSheet(sheet);
        store.renameBowler(store.findBowler("Bob"), "Robert");
        sheet.games[0].score = 99;
        store.saveSheet(sheet);
        QCOMPARE(club.games(), QStringList("Robert 2026-03-17 99"));
    }

    void aNameCannotBeBlankOrTaken()
    {
        const TestClub club;
        ClubStore store = club.open();
        store.addBowler("Ann");
        const RecordId bob = store.addBowler("Bob");
        QVERIFY(failureOf([&] { store.addBowler("ann"); }).contains("already has"));
        QVERIFY(failureOf([&] { store.renameBowler(bob, "ANN"); }).contains("merge"));
        QVERIFY(failureOf([&] { store.renameBowler(bob, " "); }).contains("needs a name"));
        QVERIFY(failureOf([&] { store.mergeBowlers(bob, bob); }).contains("two different"));
        store.renameBowler(bob, "BOB");
        QCOMPARE(club.names(), QStringList({"Ann", "BOB"}));
    }

    void addedTotalsAreNumberedAfterThatNightsGames()
    {
        const TestClub club;
        club.add("Ann", 100);
        ClubStore store = club.open();
        addTotals(store, {.bowler = "ann", .date = {2026, 3, 17}}, readScores("120, 130"));
        const std::vector<GameRecord> games = store.games();
        QCOMPARE(games.size(), 3U);
        QCOMPARE(games[1].number, 2);
        QCOMPARE(games[2].number, 3);
    }

    void addedTotalsFollowGamesThatCameOutOfOrder()
    {
        const TestClub club;
        club.import("Name,Date,Game,Score\nAnn,2026-03-17,3,130\nAnn,2026-03-17,1,110\nAnn,2026-03-17,2,120");
        ClubStore store = club.open();
        addTotals(store, {.bowler = "Ann", .date = {2026, 3, 17}}, {140});
        QCOMPARE(store.games().back().number, 4);
    }

    void damagedBallsCostOnlyTheirOwnRatesAndAreNamed()
    {
        const TestClub club;
        club.addDamagedGame();
        ClubStore store = club.open();
        store.saveGame({.bowler = "Ann", .balls = "X X X X X X X X X XX9", .score = 299});
        const BowlerStatistics ann = readStatistics(store, {}).bowlers().at(0);
        QCOMPARE(ann.pins, 599);
        QCOMPARE(ann.balls.strikes, Rate({11, 12}));
        QVERIFY(store.warning().contains("1 game cannot be read, so only the total is used: Ann (17 Mar 2026, 300)."));
        QVERIFY(failureOf([&] { std::ignore = sheetFor(store.games().back()); }).contains("Ann (17 Mar 2026, 300)"));
    }

    void search_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<int>>("scores");
        QTest::newRow("all, newest first") << "" << QList{202, 150, 99};
        QTest::newRow("a name without its accent") << "CHLOE" << QList{202, 99};
        QTest::newRow("a score is not the start of a year") << "202" << QList{202};
        QTest::newRow("a month") << "march" << QList{150, 99};
        QTest::newRow("a day") << "3 march" << QList{99};
        QTest::newRow("an ISO date") << "2026-04" << QList{202};
        QTest::newRow("every word counts") << "chlo 150" << QList<int>{};
        QTest::newRow("no wildcards") << "%" << QList<int>{};
    }

    void search()
    {
        QFETCH(QString, text);
        const TestClub club;
        club.add("Chloé", 202, {2026, 4, 1});
        club.add("Chloé", 99, {2026, 3, 3});
        club.add("", 150, {2026, 3, 13});
        ClubStore store = club.open();
        QList<int> found;
        for (const GameRecord &game : searchGames(store, {.text = text}).games) {
            found.append(game.score.value_or(-1));
        }
        QTEST(found, "scores");
    }
};

GAMENIGHT_TEST(ClubStoreTest)

} // namespace gamenight::bowling

#include "club_store_test.moc"
