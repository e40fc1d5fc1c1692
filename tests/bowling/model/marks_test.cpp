#include "bowling/model/marks.h"
#include "support/test_support.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace gamenight::bowling {

class MarksTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEverySpelling_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("marks");
        QTest::newRow("either case") << "x f9 g/ s81" << "X F9 -/ (8)1";
        QTest::newRow("no separators") << "X5/90" << "X 5/ 9-";
        QTest::newRow("any separators") << " |X,|5 /\t9,0| " << "X 5/ 9-";
        QTest::newRow("a spare in digits") << "55" << "5/";
        QTest::newRow("typeset") << "× 9–" << "X 9-";
        QTest::newRow("nothing") << "" << "";
    }

    void readsEverySpelling()
    {
        QFETCH(QString, text);
        QTEST(toMarks(parseMarks(text)), "marks");
    }

    void namesThePlaceAndTheReason_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("too many") << "X 56" << "Ball 3 (frame 2): 6 is more than the 5 pins standing.";
        QTest::newRow("spare first") << "X /" << "Ball 2 (frame 2): A spare needs";
        QTest::newRow("strike second") << "-X" << "Ball 2 (frame 1): A strike needs";
        QTest::newRow("unknown") << "7q" << "Ball 2 (frame 1): “q” is not a mark";
        QTest::newRow("after the end") << QString(13, 'X') << "Ball 13: The game is over";
        QTest::newRow("open bracket") << "(8" << "Ball 1 (frame 1): A split is written";
        QTest::newRow("one pin is no split") << "S9" << "Ball 1 (frame 1): Only a first ball";
        QTest::newRow("leave of another count") << "8[7]" << "Ball 1 (frame 1): A count of 8";
        QTest::newRow("pin already down") << "8[7-10]1[5]" << "Ball 2 (frame 1): A count of 1";
        QTest::newRow("no such pin") << "9[11]" << "Ball 1 (frame 1): The pins left";
        QTest::newRow("too long") << QString(maxMarksLength + 1, ' ') << "These marks are longer";
    }

    void namesThePlaceAndTheReason()
    {
        QFETCH(QString, text);
        QFETCH(QString, start);
        try {
            std::ignore = parseMarks(text);
            QFAIL("accepted");
        } catch (const BowlingError &error) {
            QCOMPARE(error.message().left(start.size()), start);
        }
    }

    void whateverIsAcceptedIsWrittenBackWithoutLoss()
    {
        int changed = 0;
        test::fuzz({"X X X 72 (8)/ F9 X 7/ 9- XX8", "8[7-10]1[7] ? 9? S7/ x,g-|"}, 3000, [&](const QByteArray &bytes) {
            const BowlingGame game = parseMarks(QString::fromUtf8(bytes));
            changed += parseMarks(toLosslessMarks(game)) == game ? 0 : 1;
        });
        QCOMPARE(changed, 0);
    }
};

GAMENIGHT_TEST(MarksTest)

class BowlingReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void exercismCases()
    {
        QFile file(test::referencePath("exercism/bowling.canonical-data.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonArray cases = QJsonDocument::fromJson(file.readAll())["cases"].toArray();
        QCOMPARE(cases.size(), 31);
        for (const QJsonValue each : cases) {
            BowlingGame game;
            for (const QJsonValue pins : each["input"]["previousRolls"].toArray()) {
                game.roll(pins.toInt());
            }
            if (each["property"] == "roll") {
                QVERIFY_THROWS_EXCEPTION(BowlingError, game.roll(each["input"]["roll"].toInt()));
            } else if (each["expected"].isObject()) {
                QVERIFY_THROWS_EXCEPTION(BowlingError, std::ignore = game.score());
            } else {
                QCOMPARE(game.score(), each["expected"].toInt());
            }
        }
    }

    void splitsAreThoseThatAScoringAppFlagged()
    {
        QFile file(test::referencePath("bowling/leaves.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList rows = QString::fromUtf8(file.readAll()).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 161);
        for (const QString &row : rows) {
            const QStringList cells = row.trimmed().split(',');
            QVERIFY2(PinSet::fromText(cells[0])->isSplit() == (cells[1].toInt() > cells[2].toInt()), qPrintable(row));
        }
    }
};

GAMENIGHT_TEST(BowlingReferenceTest)

} // namespace gamenight::bowling

#include "marks_test.moc"
