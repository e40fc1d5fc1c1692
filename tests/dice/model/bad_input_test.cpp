#include "dice/model/handful.h"
#include "dice/model/notation/description.h"
#include "dice/model/notation/examples.h"
#include "dice/support/dice_support.h"

namespace gamenight::dice {

class BadInputTest : public QObject
{
    Q_OBJECT

private slots:
    void rollerAndCounterPointAtTheMistake_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString &text, int column, const char *words) {
            QTest::newRow(qPrintable(text.left(40) + '.')) << text << column << words;
        };
        row("", 1, "Expected a number, dice");
        row("2d", 3, "Expected a number of sides");
        row("2d6+", 5, "ends here");
        row("2d6 q", 5, "an option such as kh");
        row("1 2", 3, "found “2”");
        row("(d6", 4, "Expected “)”");
        row("d6ro<", 6, "Expected a number");
        row("d6🎲", 3, "found “🎲”");
        row("1d20 5", 6, "found “5”");
        row("2d6 d4", 5, "found “d”");
        row("(2d6) d4", 7, "found “d”");
        row("2d6 [fire] d4", 12, "found “d”");
        row("1d20d6", 5, "drop every die");
        row("2d6x10", 4, "found “x”");
        row("1d20 + str + 2", 8, "found “str”");
        row("1d20 + [str] + 2", 8, "found “[”");
        row("8d6 halved", 5, "would not change the roll");
        row("4d6 keep highest two", 18, "would not change the roll");
        row("2 (1d8 + 3)", 1, "not the average");
        row("2d6 adv", 5, "need one d20");
        row("6 # 4d6", 3, "found “#”");
        row("1+2d6rl1!", 3, "cannot be combined");
        row("5+1d20>=15ro1", 7, "must come last");
        row("d20>5>3>1", 6, "found “>”");
        row("max(2d6)", 1, "two rolls or more");
        row("d(d6)", 2, "cannot be rolled");
        row("floor(d6/d4+1)", 9, "last step");
        row("d6!p", 4, "Penetrating");
        row("troll sum [1,2]", 5, "not a pair");
        row("troll x:=[1,2]; 2#x", 13, "not a pair");
        row("troll %1 3", 1, "A pair is needed");
        row("troll call f(1)", 6, "no function called “f”");
        row("troll function f(x)=x call f(1,2)", 22, "takes 1 value");
        row("troll function f(x)=x function f(y)=y 1", 26, "already a function");
        row("troll y:=1; call f(1) function f(x)=y", 31, "“y” has no value");
        row("troll \"a\" || d6", 1, "text layout");
        row("troll 6'sum 3d6", 2, "text layout");
        row("troll d6 <> d6", 4, "text layout");
        row("d6min5max2", 7, "minimum is above");
        row("d0", 2, "at least one side");
        row("d1!", 1, "never end");
        row("3+d2r1r2", 3, "never end");
        row("d6r<6!", 1, "never end");
        row("d6/0", 3, "Division by zero");
        row("99999999999999999999", 1, "Overflow");
        row("1000000000000000+1", 17, "Overflow");
        row("4000000000*4000000000", 11, "Overflow");
        row("100001d6", 1, "Too many dice");
        row("d1000001", 2, "Too many sides");
        row(QString(4001, ' '), 4001, "too long");
        row(QString(200, '(') + "1", 102, "nested too deeply");
        row(QString(200, '-') + "1", 102, "nested too deeply");
        row("1" + QString("+1").repeated(400), 600, "in a row");
        row("troll 3d6+2", 1, "Use “sum”");
        row("troll 1+largest 50 100d20", 3, "Use “sum”");
        row("troll sum", 4, "ends here");
        row("troll x+1", 1, "“x” has no value");
        row("troll (x:=1; x)+x", 11, "“x” has no value");
        row("troll SUM 3d6", 1, "small letters");
        row("troll x:=1 x", 6, "Expected “;”");
        row("troll if 1 then 2", 12, "Expected “else”");
        row("troll repeat x:=d6", 13, "“while” or “until”");
        row("troll ?2", 2, "a chance such as 0.3");
        row("troll d0", 1, "at least one side");
        row("troll (-1)d6", 2, "cannot be negative");
        row("troll largest (-1) 3d6", 10, "cannot be negative");
        row("troll 1 mod 0", 3, "Division by zero");
        row("troll choose {}", 1, "can be empty");
        row("troll median 0d6", 1, "can be empty");
        row("troll 1..1000000000", 2, "Too many dice");
        row("troll repeat x:=d6 until x=7", 1, "never end");
        row("troll accumulate x:=1 while x", 1, "never end");
        row("troll " + QString("sum ").repeated(200) + "1", 405, "nested too deeply");
    }

    void rollerAndCounterPointAtTheMistake()
    {
        QFETCH(QString, text);
        QFETCH(int, column);
        QFETCH(QString, words);
        Random random(1);
        for (const auto &error : {errorFrom([&] { static_cast<void>(rollDice(parsed(text), random)); }),
                                  errorFrom([&] { static_cast<void>(countOdds(parsed(text))); })}) {
            QVERIFY(error);
            QVERIFY2(error->message().startsWith(QString("Column %1: ").arg(column)), error->what());
            QVERIFY2(error->message().contains(words), error->what());
        }
    }

    void oddsAreRefused_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("d6/(d6-1)") << "Division by zero";
        QTest::newRow("troll sum 1000#(d2*1000000000000)") << "Overflow";
        QTest::newRow("troll function f(x) = call f(x) call f(1)") << "the limit is 100 calls";
        QTest::newRow("troll function f(x) = if ?0.9 then call f(x) else 1 call f(1)") << "too deeply";
        QTest::newRow("100000d6") << "too much work";
        QTest::newRow("50000d20kh25000") << "too much work";
        QTest::newRow("troll 100000d2") << "too much work";
        QTest::newRow("10000d1000") << "too many possible results";
        QTest::newRow("troll 100d20") << "too many possible results";
    }

    void oddsAreRefused()
    {
        QFETCH(QString, words);
        const auto error = errorFrom([] { static_cast<void>(oddsOf(QTest::currentDataTag())); });
        QVERIFY(error);
        QVERIFY2(error->message().contains(words), error->what());
    }

    void aRollCannotThrowDiceWithoutLimit()
    {
        Random random(1);
        QCOMPARE(std::ssize(rollDice(parseTable("100000d6"), random).dice), limits::dice);
        const auto error = errorFrom([&] { static_cast<void>(rollDice(parseTroll("1000#1000#1000d6"), random)); });
        QVERIFY(error && error->message().contains("Too many dice"));
        const Expression endless = parseTroll("function f(x) = call f(x) call f(1)");
        const auto deep = errorFrom([&] { static_cast<void>(rollDice(endless, random)); });
        QVERIFY(deep && deep->message().contains("the limit is 100 calls"));
    }

    void fuzzedExpressionsAreReadOrRefused_data()
    {
        QTest::addColumn<bool>("troll");
        QTest::newRow("table") << false;
        QTest::newRow("Troll") << true;
    }

    void fuzzedExpressionsAreReadOrRefused()
    {
        QFETCH(bool, troll);
        const Notation notation = troll ? Notation::Troll : Notation::Table;
        Random random(2);
        QList<QByteArray> samples;
        for (const NamedRoll &example : examples(notation)) {
            samples << example.text.toUtf8();
        }
        if (!troll) {
            samples << "/r 1d20+5 adv # attack" << "[[2d6 [fire] + 3]] slashing" << "7 (1d8 + 3) plus 3 (1d6) fire."
                    << "6x4d6 drop lowest" << "floor(8d6*1.5)" << "1d20rl1min10+5 adv";
        }
        while (samples.size() < 300) {
            samples << (troll ? randomTroll(random).remove("troll ") : randomTable(random)).toUtf8();
        }
        test::fuzz(samples, 2000, [&](const QByteArray &bytes) {
            const QString text = QString::fromUtf8(bytes);
            Handful handful(text, notation);
            handful.addDie(6);
            QVERIFY2(handful.text().contains("d6"), bytes);
            QVERIFY2(!errorFrom([&] { static_cast<void>(parse(handful.text(), notation)); }), bytes);
            const Expression expression = parse(text, notation);
            QVERIFY2(describe(expression, english()).endsWith('.'), bytes);

            constexpr double steps = 1e6;
            Budget budget(steps);
            Pool total;
            const auto failed = errorFrom([&] {
                total = rollDice(expression, [&](quint64 bound) { return random.below(bound); }, budget).total;
            });
            const Fractions odds = fractionsOf(countOdds(expression, Budget(steps)));
            QVERIFY2(failed || odds.contains(total), bytes);
        });
    }
};

GAMENIGHT_TEST(BadInputTest)

} // namespace gamenight::dice

#include "bad_input_test.moc"
