#include "common/cli/terminal.h"
#include "common/model/error.h"
#include "common/model/safe_text.h"
#include "support/test_support.h"

#include <QBuffer>
#include <QLineEdit>

using namespace gamenight;

class SafeTextTest : public QObject
{
    Q_OBJECT

private slots:
    void theTerminalGetsOnlyText_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("shown");
        const QString ordinary = "Zoé « 🎳 » – שלום\t1\r\n2\n";
        QTest::newRow("ordinary") << ordinary << ordinary;
        QTest::newRow("escape") << "a\x1b[2Jb\a" << "a�[2Jb�";
        QTest::newRow("one-letter escape") << "a" + QString(QChar(0x9b)) + "2J" << "a�2J";
        QTest::newRow("overwriting") << "won\rlost\b\x7f" << "won�lost��";
        QTest::newRow("turning") << "Owls" + QString(QChar(0x202e)) + " 12" + QChar(0x2067) << "Owls 12";
    }

    void theTerminalGetsOnlyText()
    {
        QFETCH(QString, given);
        QFETCH(QString, shown);
        const auto say = [&](const Invocation &call) {
            if (call.json) {
                call.printJson({{"name", given}});
                return;
            }
            call.out << given;
            call.err << given;
            throw Error(given);
        };
        const std::vector<Command> commands = {{"test", "say", {}, {}, {}, say}};
        const auto text = test::runCommand(commands, {"test", "say"});
        QCOMPARE(text.out, shown);
        QCOMPARE(text.err, shown + shown + '\n');
        QCOMPARE(test::runCommand(commands, {"test", "say", "--json"}).json()["name"].toString(), given);

        QBuffer inPieces;
        inPieces.open(QIODevice::WriteOnly);
        TerminalFilter filter(inPieces);
        for (const char byte : given.toUtf8()) {
            filter.write(&byte, 1);
        }
        QCOMPARE(QString::fromUtf8(inPieces.data()), shown);
    }

    void aNameIsOneLine() { QCOMPARE(oneLine(" Night\n\x1bOwls" + QString(QChar(0x202e))), "Night Owls"); }

    void nothingPastedTurnsTextRound()
    {
        QLineEdit box;
        box.show();
        box.insert("Ow" + QString(QChar(0x202e)) + "ls");
        QCOMPARE(box.text(), "Owls");
        QCOMPARE(box.cursorPosition(), 4);
    }
};

GAMENIGHT_TEST(SafeTextTest)
#include "safe_text_test.moc"
