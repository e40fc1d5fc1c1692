#include "bowling/model/lead.h"
#include "bowling/model/sheet_cursor.h"
#include "bowling/model/sheet_dating.h"
#include "bowling/sheet_samples.h"
#include "bowling/store/sheet_records.h"
#include "support/test_support.h"

namespace gamenight::bowling {

using samples::lineOf;

namespace {

/// Frames of 9 and a miss: 9 pins each, and no bonus.
QString nines(int frames)
{
    return QString("9- ").repeated(frames);
}

Sheet teamSheet()
{
    return {.date = QDate(2026, 3, 3),
            .title = "Week 1",
            .teams = {"Owls", "Foxes"},
            .lines = {lineOf("Ann", "X", 0, 10),
                      lineOf("Bob", "", 0, 20),
                      lineOf("Cy", "34 5", 1, 30),
                      {.name = "Vacancy", .total = 120, .team = 1, .handicap = 90, .standIn = true}},
            .match = MatchGame{4, 1, 0, 2}};
}

} // namespace

class SheetTest : public QObject
{
    Q_OBJECT

private slots:
    void theTurnGoesRoundFrameByFrame()
    {
        Sheet sheet{.lines = {lineOf("A", "X"), {.total = 150}, lineOf("C", "7")}};
        QCOMPARE(sheet.turn(), (SheetPosition{2, {0, 1}}));
        QCOMPARE(sheet.nextTurn(1), sheet.turn());
        sheet.line(2).game.roll(2);
        QCOMPARE(sheet.turn(), (SheetPosition{0, {1, 0}}));
    }

    void eachTeamHasItsOwnTurnAndTotals()
    {
        const Sheet sheet = teamSheet();
        QCOMPARE(sheet.turn(0), (SheetPosition{1, {0, 0}}));
        QCOMPARE(sheet.turn(1), (SheetPosition{2, {1, 1}}));
        QCOMPARE(sheet.teamScore(0).total(), 10 + 10 + 20);
        QCOMPARE(sheet.teamScore(1).scratch, 12 + 120);
        QCOMPARE(sheet.teamScore(1).handicap, 30 + 90);
    }

    void aCasualLineUpHoldsOneToTwelveBowlersInAnyOrder()
    {
        Sheet sheet{.lines = {lineOf("Ann", "X")}};
        sheet.removeLine(0);
        for (int line = 0; line < 20; ++line) {
            sheet.addLine();
        }
        QCOMPARE(sheet.lineCount(), 12);
        sheet.moveLine(0, -1);
        sheet.moveLine(0, 1);
        QCOMPARE(sheet.line(1).name, "Ann");
        QVERIFY(!sheet.canMoveLine(11, 1));
    }

    void aMatchKeepsItsLineUpAndItsStandIns()
    {
        Sheet sheet = teamSheet();
        sheet.addLine();
        sheet.moveLine(0, 1);
        sheet.removeLine(0);
        sheet.setTotal(3, 200);
        QCOMPARE(sheet, teamSheet());
    }

    void aTotalOfUpTo300ReplacesTheBalls()
    {
        Sheet sheet{.lines = {lineOf("Ann", "X")}};
        QVERIFY_THROWS_EXCEPTION(BowlingError, sheet.setTotal(0, 301));
        QVERIFY_THROWS_EXCEPTION(BowlingError, sheet.setTotal(0, -1));
        sheet.setTotal(0, std::nullopt);
        QCOMPARE(toMarks(sheet.line(0).game), "X");
        sheet.setTotal(0, 300);
        QCOMPARE(sheet.line(0).score(), 300);
        QVERIFY(sheet.line(0).game.isEmpty());
    }

    void rescoringTellsWhetherItClearedBalls()
    {
        Sheet sheet{.lines = {lineOf("Ann", "9/"), lineOf("Bob", "8/")}};
        QVERIFY(sheet.setRules(Rules::CurrentFrame));
        QVERIFY(!sheet.setRules(Rules::NoTap));
    }

    void aBlankSheetTakesTheDayOfItsFirstBall()
    {
        const QDate monday(2026, 3, 2);
        Sheet sheet{.id = 1, .date = monday};
        SheetDating dating;
        dating.noteBlank(sheet, monday);
        dating.dateIfFirstScore(sheet, monday.addDays(3));
        dating.dateIfFirstScore(sheet, monday.addDays(4));
        QCOMPARE(sheet.date, monday.addDays(3));
        QCOMPARE(dating.dateOfGameAfter(sheet, monday.addDays(4)), monday.addDays(4));
    }

    void aChosenDateStaysForTheGamesThatFollow()
    {
        const QDate today(2026, 3, 2);
        const QDate onPaper(2025, 11, 4);
        Sheet sheet{.id = 1, .date = today};
        SheetDating dating;
        dating.noteBlank(sheet, today);
        sheet.setDate(onPaper);
        dating.noteChoice(onPaper);
        dating.dateIfFirstScore(sheet, today);
        Sheet next{.id = 2, .date = dating.dateOfGameAfter(sheet, today)};
        dating.noteBlank(next, today);
        dating.dateIfFirstScore(next, today);
        QCOMPARE((QList{sheet.date, next.date}), (QList{onPaper, onPaper}));
    }

    void aGapIsAskedForBeforeTheTurnMovesOn()
    {
        const Sheet sheet{.lines = {lineOf("A", "X X"), lineOf("B", "X 8? 7/")}};
        QCOMPARE(afterEntry(sheet, {1, {2, 1}}, EntryOrder::ByTurn), (SheetPosition{1, {1, 1}}));
    }

    void aWholeLineCanBeEnteredAtATime()
    {
        const Sheet sheet{.lines = {lineOf("A", "X"), lineOf("B", "")}};
        QCOMPARE(afterEntry(sheet, {0, {}}, EntryOrder::ByTurn), (SheetPosition{1, {0, 0}}));
        QCOMPARE(afterEntry(sheet, {0, {}}, EntryOrder::ByLine), (SheetPosition{0, {1, 0}}));
    }

    void aFrameNotYetReachedCannotBeChosen()
    {
        const Sheet sheet{.lines = {lineOf("A", "X 7")}};
        QCOMPARE(nearestBox(sheet, {0, {6, 0}}), (SheetPosition{0, {1, 1}}));
        QCOMPARE(nearestBox(sheet, {0, {0, 1}}), (SheetPosition{0, {0, 0}}));
        QVERIFY(!nearestBox(teamSheet(), {3, {}}));
    }

    void erasingGoesBackThroughTheTurns()
    {
        const Sheet sheet{.lines = {lineOf("A", "X 72"), lineOf("B", "81")}};
        QCOMPARE(ballToErase(sheet, sheet.turn(), EntryOrder::ByTurn), (SheetPosition{0, {1, 1}}));
        QCOMPARE(ballToErase(sheet, sheet.turn(), EntryOrder::ByLine), (SheetPosition{1, {0, 1}}));
    }

    void saysWhatIsNeededToLead_data()
    {
        QTest::addColumn<QString>("own");
        QTest::addColumn<int>("rival");
        QTest::addColumn<QString>("text");
        const QString needs = "Bob finished on %1. Ann needs %2 more to take the lead.";
        const QString tenth = needs + " A tenth of “%3” would do it.";
        QTest::newRow("too early") << nines(6) << 100 << "";
        QTest::newRow("eighth") << nines(7) << 100 << needs.arg("100", "38");
        QTest::newRow("level") << nines(9) << 81 << tenth.arg("81", "1", "1 -");
        QTest::newRow("a spare") << nines(9) << 97 << tenth.arg("97", "17", "9 / 7");
        QTest::newRow("a double") << nines(9) << 104 << tenth.arg("104", "24", "X X 4");
        QTest::newRow("bonus counts") << QString(nines(8) + "X") << 99 << tenth.arg("99", "18", "9 -");
        QTest::newRow("tie at best") << nines(9) << 111 << "Bob finished on 111. Ann needs every pin to match that.";
        QTest::newRow("too far") << nines(9) << 112 << "Ann can no longer catch Bob.";
        QTest::newRow("safe") << nines(9) << 80 << "Ann can no longer be caught.";
    }

    void saysWhatIsNeededToLead()
    {
        QFETCH(QString, own);
        QFETCH(int, rival);
        const auto standing = chase({.lines = {lineOf("Ann", own), {.name = "Bob", .total = rival}}}, 0);
        QTEST(standing ? describe(*standing, QLocale()).replace(QChar::Nbsp, ' ') : QString(), "text");
    }

    void promisesNothingAgainstALeaderWithBallsLeft()
    {
        // Bob's two strikes are worth 20 and 10 so far.
        const Sheet sheet{.lines = {lineOf("Ann", nines(9)), lineOf("Bob", nines(7) + "X X")}};
        QCOMPARE(describe(*chase(sheet, 0), QLocale()), "Bob has 93 so far. Ann needs 13 more to take the lead.");
    }

    void teamsChaseAndWinWithHandicap()
    {
        Sheet sheet{.teams = {"Owls", "Foxes"},
                    .lines = {lineOf("Ann", nines(9), 0, 15), lineOf("Bob", nines(9), 1, 10)}};
        QCOMPARE(describe(*chase(sheet, 0), QLocale()), "Owls leads Foxes by 5 pins.");
        sheet.line(0).game = parseMarks(nines(10));
        sheet.line(1).game = parseMarks(QString(nines(9) + "9/4"));
        QCOMPARE(describeResult(sheet, QLocale()), "A tie at 105 between Owls and Foxes.");
        sheet.line(1).handicap = 11;
        QCOMPARE(describeResult(sheet, QLocale()), "Foxes wins with 106.");
    }

    void readsASetUpOfVersion1()
    {
        const SheetRecord record{9,
                                 R"({"lines":[{"game":"7","handicap":12,"team":0},
            {"handicap":90,"name":"Vacancy","team":1,"total":120}],"match":{"game":2,"league":4,"match":3,"week":1},
            "teams":["Owls","Foxes"],"title":"Week 2","version":1})",
                                 {{.id = 7, .bowler = "Ann", .balls = "X 8[7-10]"}}};
        const Sheet sheet = toSheet(record);
        QCOMPARE(sheet.match, (MatchGame{4, 2, 3, 2}));
        QCOMPARE(sheet.teamScore(0).total(), 18 + 8 + 12);
        QCOMPARE(sheet.teamScore(1).total(), 120 + 90);
        QVERIFY(sheet.line(1).standIn);
    }

    void aSheetSurvivesItsRecord()
    {
        Sheet sheet = teamSheet();
        sheet.line(0).slot = {4, 1, 2, 0};
        sheet.line(0).number = 2;
        sheet.line(1).ownDate = QDate(2026, 2, 24);
        sheet.line(1).total = 0;
        assignIds(sheet);
        SheetRecord record = toRecord(sheet);
        QCOMPARE(record.games.size(), 3U);
        QCOMPARE(toSheet(record), sheet);

        record.games.erase(record.games.begin() + 1);
        sheet.lines.erase(sheet.lines.begin() + 1);
        QCOMPARE(toSheet(record), sheet);
        record.setup = R"({"version": 3})";
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = toSheet(record));
    }
};

GAMENIGHT_TEST(SheetTest)

} // namespace gamenight::bowling

#include "sheet_test.moc"
