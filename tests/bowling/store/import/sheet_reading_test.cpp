#include "bowling/club_support.h"
#include "bowling/store/import/league_delivery.h"
#include "bowling/store/table/table_reader.h"

#include <QStringEncoder>

namespace gamenight::bowling {

class SheetReadingTest : public QObject
{
    Q_OBJECT

    struct Read : GamesRead
    {
        FileReading file;
        std::optional<DateDoubt> dateDoubt;
    };

    static Read read(const QByteArray &text, std::optional<DateOrder> order = {})
    {
        Read result;
        result.file = readScoreFile(ScoreFile::fromBytes(text, "scores.csv"), {.dateOrder = order}, {}, result);
        result.dateDoubt = result.file.dateDoubt;
        return result;
    }

    /// Games and problems alike, so that a failure shows what was read instead.
    static QString summary(const Read &result)
    {
        QStringList parts;
        if (!result.file.tables) {
            return "encoding?";
        }
        if (result.file.layout(0).isSummary) {
            return "summary";
        }
        for (const int column : result.file.layout(0).findAll(Basis::Doubt)) {
            parts.append(QString("column %1?").arg(column + 1));
        }
        for (const ImportedGame &entry : result.games) {
            if (entry.game.score) {
                parts.append(inBrief(entry.game));
            }
        }
        for (const ImportProblem &problem : result.problems) {
            parts.append(QString("line %1: %2").arg(problem.line).arg(problem.message));
        }
        return parts.join("; ");
    }

    static QByteArray numbered(const QString &pattern, int count)
    {
        QStringList names;
        for (int number = 1; number <= count; ++number) {
            names.append(pattern.arg(number));
        }
        return names.join(',').toUtf8();
    }

    // X 7/ 9- X -8 8/ -6 X X X81 runs 20 39 48 66 74 84 90 120 148 167.
    const QByteArray m_frames = "X,7/,9-,X,-8,8/,-6,X,X,X81";
    const QByteArray m_rolls = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";
    const QByteArray m_boxes = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
    const QByteArray m_zeroFilled = "10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1";

private slots:
    void layouts_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        const auto row = [](const char *name, const QByteArray &text, const char *games = "Ann - 167") {
            QTest::newRow(name) << text << games;
        };
        row("f1_t1", "bowler," + numbered("f%1_t1,f%1_t2", 10) + ",f10_t3\nAnn," + m_boxes);
        row("Frame1Ball1, zero after a strike",
            "Name," + numbered("Frame%1Ball1,Frame%1Ball2", 10) + ",Frame10Ball3\nAnn," + m_zeroFilled);
        row("marks in boxes",
            "Joueur," + numbered("%1a,%1b", 10) + ",10c\nAnn,X,,7,/,9,-,,X,F,8,S8,/,G,6,x,-,X,,X,(8),1");
        row("Frame 1", "Player," + numbered("Frame %1", 10) + ",Total\nAnn," + m_frames + ",167");
        row("Carreau 1", "Nom," + numbered("Carreau %1", 10) + "\nAnn," + m_frames);
        row("frames by number", "Name," + numbered("%1", 10) + "\nAnn," + m_frames);
        row("frames as counts", "Name," + numbered("F%1", 10) + "\nAnn,X,7 3,9 0,X,0 8,8 2,0 6,X,X,10 8 1");
        row("a frame that lost its zero", "Name,Total," + numbered("%1", 10) + "\nAnn,167,X,7/,90,X,8,8/,6,X,X,X81");
        row("a lost zero that changes nothing", "Name," + numbered("%1", 10) + "\nAnn,X,7/,90,X,8,8/,-6,X,X,X81");
        row("running totals", "Name," + numbered("Frame %1", 10) + "\nAnn,20,39,48,66,74,84,90,120,148,167");
        row("running totals that could be marks", "Name," + numbered("%1", 10) + "\nAnn,7,15,23,31,40,44,52,60,62,70",
            "Ann - 70");
        row("Roll 1", "Name," + numbered("Roll %1", 21) + "\nAnn," + m_rolls);
        row("rolls two to a frame", "Name," + numbered("%1", 21) + "\nAnn," + m_zeroFilled);
        row("one cell", "Player,Frames\nAnn,\"" + m_frames + '"');
        row("one cell, unquoted", "Player,Frames\nAnn," + m_frames);
        row("one cell, commas among semicolons", "Player;Frames\nAnn;" + m_frames);
        row("one cell of counts", "Player,Rolls\nAnn,\"[" + m_rolls + "]\"");
        row("marks under Game", "Player,Game\nAnn,X|7/|9-|X|-8|8/|-6|X|X|X81");
        row("a count of frames is no game", "Player,Frames,Score\nAnn,10,167");
        row("no header, rolls", "Ann," + m_rolls);
        row("no header, rolls and total", "Ann,2026-03-17," + m_rolls + ",167", "Ann 2026-03-17 167");
        row("no header, balls that count to ten",
            "Ann,9,0,9,1,8,2,10,8,1,8,1,6,2,7,3,6,4,9,1,7\nBob,5,4,3,3,2,2,1,1,7,1,6,1,8,1,9,0,10,1,1",
            "Ann - 144; Bob - 68");
        row("no header, frames", "Ann," + m_frames + ",167");
        row("no header, one cell", "Ann,X 7/ 9- X -8 8/ -6 X X X81");
        row("no header, series and total", "Ann;100;110;210", "Ann - 100; Ann - 110");
        row("no header, a bowler named Player", "Player,150\nAnn,167", "Player - 150; Ann - 167");
        row("German", "Spieler;Ergebnis\nAnn;167");
        row("Spanish", "Nombre,Apellido,Juego 1,Juego 2\nAnn,Roy,100,110", "Ann Roy - 100; Ann Roy - 110");
        row("Italian", "Giocatore;Data;1a partita\nAnn;17 marzo 2026;167", "Ann 2026-03-17 167");
        row("Dutch", "Speler;Datum;Spel 1;Totaal\nAnn;di 17 mrt 2026;167;167", "Ann 2026-03-17 167");
        row("not Unicode", "Name,Score\n\xA3ukasz,167", "encoding?");
        row("G1", "G2,Bowler,G1\n110,Ann,100", "Ann - 100; Ann - 110");
        row("1re partie", "Prénom;Nom;1re partie;2e partie\nAnn;Roy;100;NA", "Ann Roy - 100");
        row("a total with handicap", "Name,G1,G2,Hdcp,Total\nAnn,100,110,20,250", "Ann - 100; Ann - 110");
        row("Score before Total", "Name,Total,Score\nAnn,190,167");
        row("year, month and day", "Name,Month,Day,Year,Score\nAnn,3,4,2026,167\nBob,,,,99\nTotal,3,4,,266",
            "Ann 2026-03-04 167; Bob - 99");
        row("année, mois et jour", "Nom;Jour;Mois;Année;Score\nAnn;17;févr.;26;167", "Ann 2026-02-17 167");
        row("a date beside its parts", "Name,Year,Month,Day,Date,Score\nAnn,2025,1,2,2026-03-17,167",
            "Ann 2026-03-17 167");
        row("a day without its year", "Name,Month,Day,Score\nAnn,3,4,167",
            "line 2: Year “”, month “3” and day “4” are not a date.");
        row("weeks and their sum", "Name,Week 1,Week 2,Total\nAnn,100,110,210", "Ann - 100; Ann - 110");
        row("games in an unknown word", "Name;Gra 2;Gra 1\nAnn;110;100", "Ann - 100; Ann - 110");
        row("numbered figures that are no games", "Name,Lane 1,Lane 2,Score\nAnn,11,12,167");
        // Every strike is 30 and every spare 10 plus its first ball: 30 17 9 30 8 18 6 30 30 30.
        row("rules in French", "Nom;Règles;Carreaux\nAnn;Comptage par carreau;X 7/ 9- X -8 8/ -6 X X X", "Ann - 208");
        row("scratch scoring", "Name,Scoring,Score\nAnn,Scratch,167");
        row("mistyped rules", "Name,Rules,Score\nAnn,no-tab,167",
            "line 2: “no-tab” is not a way of scoring. Write one of: standard, current-frame, no-tap.");
        row("a guest", "bowler,score\n,167", "- - 167");
        row("an absence", "Name,G1,G2\nAnn,abs,167");
    }

    void layouts()
    {
        QFETCH(QByteArray, text);
        QTEST(summary(read(text)), "games");
    }

    void aColumnForEachDateOrBowler_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        const auto row = [](const char *name, const QByteArray &text, const char *games) {
            QTest::newRow(name) << text << games;
        };
        const char *const byName = "Ann 2026-01-06 150; Ann 2026-01-13 160; Bob 2026-01-13 99";
        row("dates", "Name,06/01/2026,13/01/2026\nAnn,150,160\nBob,abs,99", byName);
        row("dates, an empty corner", ";6 janv. 2026;13 janv. 2026;20 janv. 2026\nAnn;150;160\nBob;;99", byName);
        row("dates, a title and sums",
            "League,Tuesday\nName,Team,46028,46035,Total,Average\nAnn,A,150,160,310,155\nBob,B,,99,99,99\n"
            "Total,,150,259,409",
            byName);
        row("dates, a title with a comma", "League, Tuesday\nName;06/01/2026;13/01/2026\nAnn;150;160\nBob;;99", byName);
        row("the first date", "Name,2026-01-06,Total\nAnn,150,150", "Ann 2026-01-06 150");
        row("one date twice", "Name,2026-01-06,2026-01-06\nAnn,150,150", "Ann 2026-01-06 150; Ann 2026-01-06 150");
        const char *const twoNights = "Ann 2026-01-06 101; Ann 2026-01-06 102; Ann 2026-01-13 103; Ann 2026-01-13 104";
        row("dates over games", ",2026-01-06,,,2026-01-13\nName,G1,G2,Total,G1,G2,Total\nAnn,101,102,203,103,104,207",
            twoNights);
        row("dates over numbers", "Name,2026-01-06,,2026-01-13\n,1,2,1,2\nAnn,101,102,103,104", twoNights);
        row("a title's date", "Printed,2026-04-01\nName,G1,G2\nAnn,101,102", "Ann - 101; Ann - 102");
        row("a title's dates", "Season,2026-01-06,2026-04-01\nName,G1,G2\nAnn,101,102", "Ann - 101; Ann - 102");
        row("a week over games", ",2026-01-06,,Week 2\nName,G1,Total,G1\nAnn,150,150,160",
            "Ann 2026-01-06 150; Ann - 160");
        row("a game again, with handicap", "Name,G1,G1 (hdcp)\nAnn,150,180", "Ann - 150");
        row("a mistyped date", "Name,2026-01-06,2026-31-01\nAnn,150,160",
            "Ann 2026-01-06 150; line 1: “2026-31-01” is not a date. Write it with its year, like 2026-03-17.");
        row("dates without a year", "Name,6/1,13-Jan\nAnn,150,160",
            "line 1: “6/1” is not a date. Write it with its year, like 2026-03-17.; "
            "line 1: “13-Jan” is not a date. Write it with its year, like 2026-03-17.");
        row("a column without its date", "Name,2026-01-06,,2026-01-13\nAnn,150,155,160",
            "Ann 2026-01-06 150; Ann 2026-01-13 160; line 1: Column 3 has no heading. Write the date or the name above "
            "each column of games, and “Total” above a sum.");

        row("bowlers", "Date,Ann,Bob\n2026-01-06,150\n2026-01-13,160,99", byName);
        row("bowlers, an empty corner", ",Ann,Bob\n2026-01-06,150,-\n2026-01-13,160,99", byName);
        row("bowlers, lanes and sums",
            "Date,Lane,Ann,Bob,Total,Notes\n2026-01-06,12,150,abs,150,cold\n2026-01-13,14,160,99,259\nAverage,,155,99",
            byName);
        row("one bowler's figures", "Date,Score,Strikes,Spares\n2026-01-06,150,33,45", "- 2026-01-06 150");
    }

    void aColumnForEachDateOrBowler()
    {
        QFETCH(QByteArray, text);
        QTEST(summary(read(text)), "games");
    }

    void everyColumnIsAccountedFor_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("games");
        const auto row = [](const char *name, const QByteArray &text, const char *games) {
            QTest::newRow(name) << text << games;
        };
        row("an unknown column is no score", "Name,Height\nAnn,150", "column 2?");
        row("nor are two", "Name,Bonus,Wynik\nAnn,38,150", "column 2?; column 3?");
        row("nor a score, its handicap and their sum", "Name,Aa,Bb,Cc\nAnn,120,90,210",
            "column 2?; column 3?; column 4?");
        row("small figures are passed over", "Name,Bonus,Score\nAnn,38,150", "Ann - 150");
        row("a second set is asked about", "Name,Score,Extra\nAnn,150,140", "column 3?; Ann - 150");
        row("an opponent's too", "Name,Score,Opponent,Opponent score\nAnn,150,Bob,140", "column 4?; Ann - 150");
        row("Game 1 twice", "Name,G1,G2,G1,G2\nAnn,150,160,140,130", "column 4?; column 5?; Ann - 150; Ann - 160");
        row("the first plus handicap", "Name,Hdcp,G1,G1\nAnn,20,150,170", "Ann - 150");
        row("plus a handicap without a known name", "Name,Score,Plus,Razem\nAnn,150,20,170", "Ann - 150");
        row("plus each bowler's own amount", "Name,Score,Razem\nAnn,150,170\nAnn,120,140\nAnn,130,150",
            "Ann - 150; Ann - 120; Ann - 130");
        row("the sum shows which is scratch", "Name,Score,Hdcp,Netto\nAnn,170,20,150", "Ann - 150");
        row("scratch before score", "Name,Score,Scratch\nAnn,200,150", "Ann - 150");
        row("score with handicap", "Name,Score with hdcp,Score\nAnn,200,150", "Ann - 150");
        row("games proved by their sum", "Name,Uno,Due,Tre,Razem\nAnn,150,160,170,480",
            "Ann - 150; Ann - 160; Ann - 170");
        row("a league program's sheet",
            "Name,Avg,HDCP,Pins,Gms,-1-,-2-,Total,HDCP Total\n1 - Larks\nAnn,189,27,2839,15,153,175,328,382",
            "Ann - 153; Ann - 175");
        row("a night in one cell", "Name,Games,Total\nAnn,\"204,156,99\",459", "Ann - 204; Ann - 156; Ann - 99");
        row("weeks and games in one heading", "Name,Wk1 G1,Wk1 G2,Wk1 Total,Wk2 G1\nAnn,101,102,203,103",
            "Ann - 101; Ann - 102; Ann - 103");
        row("side by side", "Date,Name,Score,,Name,Score\n2026-03-17,Ann,150,,Bob,120",
            "Ann 2026-03-17 150; Bob 2026-03-17 120");
        row("numbered sides", "Player 1,Score 1,Player 2,Score 2\nAnn,150,Bob,120", "Ann - 150; Bob - 120");
        row("no header, a handicap", "Ann,38,150", "column 2?; column 3?");
        row("a row a frame", "Name,Frame,Score\nAnn,1,20\nAnn,2,39", "column 3?");
        row("a row of games is no header",
            "Date,Name,Id,Wynik\n2026-03-17,Ann,20260110,150\n2026-03-17,Bob,20260210,132", "column 4?");
        row("headings made of marks", "Name,G1F1,G1F2,G1F3,G1score\nAnn,1,2,3,77", "Ann - 77");
        row("counts are no balls", "Ann,1,1,1,1,1,0,2,2,1,1,1,1,1,0", "");
        row("one game bowled blind",
            "Name,G1,G2,SS,Hdcp,Hdcp total\nAnn,100,110,210,10,230\nBob,115,104,115,20,259\nCy,90,91,181,0,181",
            "Ann - 100; Ann - 110; Bob - 115; Cy - 90; Cy - 91");
        row("ten weeks", "Name," + numbered("%1", 10) + "\nAnn,150,,,,,,,,,160", "Ann - 150; Ann - 160");
        row("a summary", "Name,Games,Pins,High game\nAnn,5,694,171\nBob,1,172,172", "summary");
        row("a summary of averages", "Name,Average,High series\nAnn,150,512", "summary");
        row("series alone", "Name,Date,Series\nAnn,2026-03-17,512", "summary");
        row("a bowler named Max", "Date,Ann,Max\n2026-03-17,150,120", "Ann 2026-03-17 150; Max 2026-03-17 120");
        row("dates as titles", "Name,Score\n2026-03-17\nAnn,150\nWeek 2 - 24 March 2026\nAnn,160",
            "Ann 2026-03-17 150; Ann 2026-03-24 160");
        row("dates that were merged", "Date,Name,Score\n2026-03-17,Ann,1\n,Bob,2\n2026-03-24,Ann,3\n,Bob,4",
            "Ann 2026-03-17 1; Bob 2026-03-17 2; Ann 2026-03-24 3; Bob 2026-03-24 4");
    }

    void everyColumnIsAccountedFor()
    {
        QFETCH(QByteArray, text);
        QTEST(summary(read(text)), "games");
    }

    void whatNobodyBowledIsNoGame_data()
    {
        QTest::addColumn<QByteArray>("row");
        for (const char *row : {"Bob,0,0",
                                "Bob,141,141,0",
                                "Bob,b141,b141",
                                "Bob,141 abs,a141",
                                "Bob,v120,v120",
                                "Bob (blind),141,141",
                                "Bob - absent,141,141",
                                "Vacant 2,120,120",
                                "ABSENTEE,120,120",
                                "Blind,120,120",
                                "Bob,141,141,282,,blind",
                                "Bob,141,141,282,x",
                                "Team Total,250,270",
                                "Larks total,250,270",
                                "Team 1,250,270",
                                "Handicap,80,80",
                                "Moyenne,125,135",
                                "Gesamt,250,270",
                                ",250,270",
                                "Larks,520,480"}) {
            QTest::newRow(row) << QByteArray(row);
        }
    }

    void whatNobodyBowledIsNoGame()
    {
        QFETCH(QByteArray, row);
        QCOMPARE(summary(read("Name,G1,G2,Series,Blind,Kind\nDaley Blind,150,160,310\nSum Li,100,110,210\n" + row)),
                 "Daley Blind - 150; Daley Blind - 160; Sum Li - 100; Sum Li - 110");
    }

    void aTwoDigitYearMayComeFirstOnlyBetweenDashes()
    {
        const QByteArray text = "Name,Date,Score\nAnn,26-03-17,150";
        QCOMPARE(read(text).dateDoubt.value_or(DateDoubt()).orders,
                 (std::vector{DateOrder::DayFirst, DateOrder::YearFirst}));
        QCOMPARE(summary(read(text, DateOrder::YearFirst)), "Ann 2026-03-17 150");
        QVERIFY(read(text + "\nAnn,17/03/2026,150").dateDoubt);
        QVERIFY(!read("Name,Date,Score\nAnn,26.03.17,150\nAnn,26/03/17,150").dateDoubt);
    }

    void everyWayOfSavingReadsAlike_data()
    {
        const QString plain = "Bowler,Date,Score\nZoé,2026-03-17,150\nBob,2026-03-17,99\n";
        const auto with = [&](const char *from, const QString &to) {
            return QString(plain).replace(from, to).toUtf8();
        };
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("semicolons") << with(",", ";");
        QTest::newRow("tabs") << with(",", "\t");
        QTest::newRow("bars") << with(",", " | ");
        QTest::newRow("CR LF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("blank rows") << with("\n", ",,\n,,,\n \n");
        QTest::newRow("quotes and spaces") << with("Bob", " \"Bob\" ");
        QTest::newRow("decomposed accent") << with("é", u"e\u0301"_s);
        QTest::newRow("decimal point") << with("150", "150.0");
        QTest::newRow("decimal comma") << with("150", "\"150,00\"");
        QTest::newRow("exponent") << with("150", "1.5E+02");
        QTest::newRow("a hint in the header") << with("Date", "DATE (yyyy-mm-dd)");
        QTest::newRow("UTF-8 with a mark") << QByteArray("\xEF\xBB\xBF" + plain.toUtf8());
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain));
        QTest::newRow("titles") << QByteArray("Tuesday night, spring\nDate:,2026-04-01\n\n" + with(",", ";"));
        QTest::newRow("sep line") << QByteArray("sep=;\n" + with(",", ";"));
        QTest::newRow("totals and a note") << QByteArray(plain.toUtf8() + "Total,,249\nSee you next week");
        QTest::newRow("the header again") << with("Bob", "Bowler,Date,Score\nBob");
    }

    void everyWayOfSavingReadsAlike()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(summary(read(text)), "Zoé 2026-03-17 150; Bob 2026-03-17 99");
    }

    void dates_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"2026-03-17",
                                 "2026/3/17",
                                 "20260317",
                                 "17/03/2026",
                                 "3-17-2026",
                                 "17.03.26",
                                 "3-17-26",
                                 "17. März 2026",
                                 "17 de marzo de 2026",
                                 "46098",
                                 "46098.8125",
                                 "2026-03-17T20:30:00Z",
                                 "2026-03-17 20:30:00+01:00",
                                 "3/17/2026 8:30 PM",
                                 "17 Mar 2026",
                                 "17-Mar-26",
                                 "Tuesday, March 17th, 2026",
                                 "mardi 17 mars 2026 à 20h30",
                                 "mar. 17/03/2026",
                                 "mar. 17 mars 2026"}) {
            QTest::newRow(text) << text;
        }
    }

    void dates()
    {
        QFETCH(QString, text);
        const Read result = read("Name;Date;Score\nAnn;" + text.toUtf8() + ";150");
        QCOMPARE(summary(result), "Ann 2026-03-17 150");
        QVERIFY(!result.dateDoubt);
    }

    void dayAndMonthAreToldApartFromTheWholeColumn()
    {
        const QByteArray start = "Name,Date,Score\nAnn,3/4/2026,1\nAnn,";
        QCOMPARE(summary(read(start + "3/14/2026,2")), "Ann 2026-03-04 1; Ann 2026-03-14 2");
        QCOMPARE(summary(read(start + "14/3/2026,2")), "Ann 2026-04-03 1; Ann 2026-03-14 2");
        QVERIFY(!read(start + "14/3/2026,2").dateDoubt);
        QCOMPARE(read(start + "5/5/2026,2").dateDoubt.value_or(DateDoubt()).line, 2);
        QVERIFY(read(start + "14/3/2026,2\nAnn,3/14/2026,3").dateDoubt);
        QCOMPARE(read("Name,3/4/2026,3/5/2026\nAnn,150,160").dateDoubt.value_or(DateDoubt()).text, "3/4/2026");
        QCOMPARE(summary(read(start + ",2", DateOrder::MonthFirst)), "Ann 2026-03-04 1; Ann - 2");
    }

    void aBadRowIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("message");
        QTest::newRow("total") << QByteArray("Bob,,168," + m_frames)
                               << "The total is 168, but the balls add up to 167.";
        QTest::newRow("too high") << QByteArray("Bob,,301") << "cannot score 301";
        QTest::newRow("negative") << QByteArray("Bob,,-5") << "cannot score -5";
        QTest::newRow("fraction") << QByteArray("Bob,,150.5") << "“150.5” is not a score";
        QTest::newRow("spreadsheet error") << QByteArray("Bob,,#REF!") << "“#REF!” is not a score";
        QTest::newRow("no such day") << QByteArray("Bob,2026-02-30,150") << "“2026-02-30” is not a date";
        QTest::newRow("no year") << QByteArray("Bob,17-Mar,150") << "with its year";
        QTest::newRow("too many pins") << QByteArray("Bob,,,X,78") << "Frame 2";
        QTest::newRow("two frames in one") << QByteArray("Bob,,,XX") << "a ball too many";
        QTest::newRow("a frame made a date")
            << QByteArray("Bob,,,X,X,X,X,X,X,X,X,X,06-Aug") << "into the date “06-Aug”";
        QTest::newRow("half a frame") << QByteArray("Bob,,,5/,7,X,X,X,X,X,X,X,XXX") << "frame 2 lacks a ball";
    }

    void aBadRowIsNamedWithItsLine()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, message);
        const QString found =
            summary(read("Name,Date,Total," + numbered("%1", 10) + "\r\n\r\n\"Ann\r\nRoy\",,99\r\n" + row));
        QVERIFY2(found.startsWith("Ann Roy - 99; line 5: ") && found.contains(message), qPrintable(found));
    }

    void aStrayQuoteSwallowsNoRow()
    {
        QCOMPARE(summary(read("Name,Score\n\"Ann,1\nBob,2\n\"Roy, \"\"Cyd\"\"\",3")),
                 "\"Ann - 1; Bob - 2; Roy, \"Cyd\" - 3");
    }

    void whatIsNoCsvIsRefusedWithItsCause()
    {
        QVERIFY(failureOf([] { read("PK\x03\x04 and so on"); }).contains("damaged"));
        QVERIFY(failureOf([] { read("\x89PNG\r\n\x1a\n\x01\x02\x03\x04"); }).contains("neither a workbook nor text"));
        QVERIFY(failureOf([] { read(" \n,,\n"); }).contains("is empty"));
        QVERIFY(failureOf([] { read(QByteArray("a,").repeated(501)); }).contains("500 columns"));

        const TestClub club;
        QFile huge(club.write("huge.csv", "Name,Score\n"));
        QVERIFY(huge.resize(maxTableFileBytes + 1));
        QVERIFY(failureOf([&] { std::ignore = loadImportedFile(huge.fileName()); }).contains("100"));
    }

    void fuzzedFilesAreReadOrRefused()
    {
        const QList<QByteArray> samples{
            "Week,Date,Team,Opponent,Bowler,Entering average,G1,G2,Total\n1,3/4/26,A,B,Ann,150.5,100,abs,100\n",
            "Name," + numbered("%1", 10) + "\nAnn," + m_frames,
            "Ann," + m_zeroFilled + "\nBob," + m_rolls,
            ",6/1/26,,13/1/26\nName,G1,G2,G1,G2\nAnn,150,160,abs,99",
            "Rank,Name,Games,Total,,Rank,Name,Games,Total\n1,Ann (abs),\"150,160\",310,,2,Bob,120/130,250\nWeek 2",
            "Name,Wk1 G1,Wk1 G2,Hcp,Aa,Blind\nAnn,150,160,20,170,x\nTotal,150,160",
            "Year,Month,Day,Ann,Bob\n2026,mars,17,150,99",
            "Player;Frames;pin_by_pin;Date\nAnn;" + m_frames + ";X 7[1-2-4]/;17 mars 2026"};
        test::fuzz(samples, 400, [](const QByteArray &text) {
            for (const ImportedGame &entry : read(text).games) {
                QVERIFY(entry.game.score.value_or(0) >= 0 && entry.game.score.value_or(0) <= 300);
            }
        });
    }
};

GAMENIGHT_TEST(SheetReadingTest)

} // namespace gamenight::bowling

#include "sheet_reading_test.moc"
