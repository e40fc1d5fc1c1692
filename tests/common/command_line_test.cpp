#include "support/test_support.h"

namespace gamenight {

class CommandLineTest : public QObject
{
    Q_OBJECT

    static test::CommandResult run(const QStringList &line)
    {
        const Command echo{.group = "toy",
                           .name = "echo",
                           .summary = "Repeats a word",
                           .arguments = {"WORD"},
                           .options = {{"times", "N", "How often"}},
                           .run = [](const Invocation &call) {
                               call.out << call.arguments[0].repeated(call.integer("times", 1, 1, 3))
                                        << (call.json ? " json" : "");
                               if (call.context.seed) {
                                   call.out << ' ' << *call.context.seed;
                               }
                           }};
        return test::runCommand({echo}, line);
    }

private slots:
    void accepts_data()
    {
        QTest::addColumn<QStringList>("line");
        QTest::addColumn<QString>("out");
        QTest::newRow("flag and value") << QStringList{"toy", "echo", "a", "--times", "2"} << "aa";
        QTest::newRow("flag=value") << QStringList{"toy", "echo", "--times=3", "a"} << "aaa";
        QTest::newRow("before the command") << QStringList{"--seed", "7", "toy", "echo", "a"} << "a 7";
        QTest::newRow("a leading dash") << QStringList{"toy", "echo", "-7 9- X"} << "-7 9- X";
        QTest::newRow("two gutter balls") << QStringList{"toy", "echo", "--", "--json"} << "-- json";
        QTest::newRow("gutters, then strikes") << QStringList{"toy", "echo", "--xx"} << "--xx";
        QTest::newRow("the usual separator") << QStringList{"toy", "echo", "--", "-d6"} << "-d6";
    }
    void accepts()
    {
        QFETCH(QStringList, line);
        const test::CommandResult result = run(line);
        QCOMPARE(result.status, 0);
        QTEST(result.out, "out");
    }

    void refuses_data()
    {
        QTest::addColumn<QStringList>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown group") << QStringList{"golf"} << 2 << "golf";
        QTest::newRow("unknown command") << QStringList{"toy", "shout"} << 2 << "echo";
        QTest::newRow("unknown flag") << QStringList{"toy", "echo", "a", "--loud"} << 2 << "--loud";
        QTest::newRow("no argument") << QStringList{"toy", "echo"} << 2 << "WORD";
        QTest::newRow("one too many") << QStringList{"toy", "echo", "a", "b"} << 2 << "“b”";
        QTest::newRow("no value") << QStringList{"toy", "echo", "a", "--times"} << 2 << "--times";
        QTest::newRow("out of range") << QStringList{"toy", "echo", "a", "--times", "4"} << 1 << "from 1 to 3";
        QTest::newRow("bad seed") << QStringList{"toy", "echo", "a", "--seed", "-1"} << 1 << "--seed";
    }
    void refuses()
    {
        QFETCH(QStringList, line);
        QFETCH(QString, cause);
        const test::CommandResult result = run(line);
        QTEST(result.status, "status");
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
        QCOMPARE(result.out, "");
    }

    void helpListsTheOptions()
    {
        const test::CommandResult result = run({"toy", "echo", "--help"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.contains("gamenight toy echo WORD"));
        QVERIFY(result.out.contains("--times N"));
        QVERIFY(run({"toy", "-h"}).out.contains("Repeats a word"));
    }
};

GAMENIGHT_TEST(CommandLineTest)

} // namespace gamenight

#include "command_line_test.moc"
