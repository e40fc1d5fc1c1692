#include "bowling/model/evening.h"
#include "bowling/model/moment.h"
#include "bowling/report/sheet_text.h"
#include "bowling/sheet_samples.h"
#include "support/test_support.h"

namespace gamenight::bowling {

class EveningTest : public QObject
{
    Q_OBJECT

private slots:
    void aCasualNightIsItsBowlersGamesOfThatDay()
    {
        const QDate day(2026, 3, 17);
        const Sheet sheet{.id = 50, .date = day, .lines = {{.id = 51, .name = "Ann"}, {.id = 52}}};
        const Evening evening = eveningOf(sheet, {{.id = 1, .bowler = "Ann", .date = day.addDays(-7), .score = 100},
                                                  {.id = 2, .bowler = "Ann", .date = day.addDays(-7), .score = 111},
                                                  {.id = 3, .bowler = "Ann", .date = day, .slot = {4, 1}, .score = 120},
                                                  {.id = 4, .bowler = "Ann", .date = day.addDays(7), .score = 290},
                                                  {.id = 41, .sheet = 40, .bowler = "Ann", .date = day, .score = 150},
                                                  {.id = 42, .sheet = 40, .line = 1, .date = day, .score = 80},
                                                  {.id = 43, .sheet = 40, .line = 2, .date = day, .score = 90},
                                                  {.id = 31, .sheet = 30, .bowler = "Ann", .date = day, .score = 140},
                                                  {.id = 36, .sheet = 35, .bowler = "Bob", .date = day, .score = 200},
                                                  {.id = 61, .sheet = 60, .bowler = "Ann", .date = day, .score = 250}});
        QCOMPARE(evening.lines[51], (LineHistory{{140, 150}, 110, 150}));
        QCOMPARE(evening.lines[52], LineHistory{{80}});
        QCOMPARE(evening.games,
                 (std::vector<EveningGame>{
                     {31, {{"Ann", 140}}}, {42, {{"Ann", 150}, {"Guest 2", 80}}}, {}, {61, {{"Ann", 250}}}}));
    }

    void aLeagueNightGoesByWeekAndNumber()
    {
        const Sheet sheet{
            .id = 5, .lines = {{.id = 6, .name = "Ann", .slot = {4, 2}}}, .match = MatchGame{.leagueId = 4, .game = 1}};
        const Evening evening =
            eveningOf(sheet, {{.id = 7, .bowler = "Ann", .number = 3, .slot = {4, 2}, .score = 130},
                              {.id = 8, .bowler = "Ann", .number = 1, .slot = {4, 2}, .score = 110},
                              {.id = 9, .bowler = "Ann", .number = 1, .slot = {4, 1}, .score = 99}});
        QCOMPARE(evening.lines[6], LineHistory{{110}});
        QCOMPARE(evening.games.size(), 3U);
        QCOMPARE(evening.games[1].gameId, 0);
    }

    void paceIsTheRateOfTheSettledFrames_data()
    {
        QTest::addColumn<QString>("marks");
        QTest::addColumn<int>("pace");
        QTest::newRow("too early") << "X X X" << -1;
        QTest::newRow("four strikes") << "X X X X" << 300;
        QTest::newRow("48 in three") << "X 5/ 9- X" << 160;
        QTest::newRow("never below what is earned") << QString("--").repeated(8) + "X X" << 30;
        QTest::newRow("never above what is possible") << QString(9, 'X') + "-" << 230 + 20 + 20;
        QTest::newRow("over") << QString(12, 'X') << -1;
    }

    void paceIsTheRateOfTheSettledFrames()
    {
        QFETCH(QString, marks);
        QFETCH(int, pace);
        const auto found = paceOf(parseMarks(marks));
        QCOMPARE(found.value_or(-1), pace);
    }

    void aBallGetsItsRarestMoment_data()
    {
        QTest::addColumn<QString>("marks");
        QTest::addColumn<QString>("cheer");
        QTest::newRow("open") << "X 81" << "";
        QTest::newRow("spare") << "8/" << "Spare! Ann";
        QTest::newRow("strike") << "X 9/ X" << "Strike! Ann";
        QTest::newRow("double") << "X X" << "Double! Ann";
        QTest::newRow("turkey") << "9- X X X" << "Turkey! Ann · three strikes in a row";
        QTest::newRow("on into the tenth") << QString("9-").repeated(7) + "X X XX" << "4 in a row! Ann";
        QTest::newRow("a spare ends a run") << QString(8, '?') + "X -/X" << "Strike! Ann";
        QTest::newRow("split") << "8[7-10]/" << "Split picked up! Ann · 7-10";
        QTest::newRow("equals the best") << QString("9-").repeated(9) + "X--" << "";
        QTest::newRow("beats it") << QString("9-").repeated(9) + "X1-" << "Personal best! Ann · 92";
        QTest::newRow("perfect") << QString(12, 'X') << "300! Ann · a perfect game";
    }

    void aBallGetsItsRarestMoment()
    {
        QFETCH(QString, marks);
        const Sheet sheet{.lines = {samples::lineOf("Ann", marks)}};
        const auto moment = momentOf(sheet, {0, *sheet.line(0).game.lastPosition()}, 91);
        const MomentText text = moment ? describeMoment(*moment) : MomentText();
        QTEST(QString(text.cheer + ' ' + text.detail).trimmed(), "cheer");
    }

    void aCorrectionIsNotCheered() { QVERIFY(!momentOf({.lines = {samples::lineOf("Ann", "X 72")}}, {}, {})); }
};

GAMENIGHT_TEST(EveningTest)

} // namespace gamenight::bowling

#include "evening_test.moc"
