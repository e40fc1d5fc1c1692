#include "app/features.h"
#include "support/test_support.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gamenight::app {

/// The built program, from outside and with no display.
class ProgramTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    test::CommandResult run(const QStringList &arguments, const QString &locale = "C.UTF-8")
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LC_ALL"}) {
            environment.remove(name);
        }
        environment.insert("LC_CTYPE", "C.UTF-8");
        environment.insert("LC_MESSAGES", locale);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + "/gamenight",
                      QStringList{"--data-dir=" + m_folder.path()} + arguments);
        program.waitForFinished(-1);
        return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1, program.readAllStandardOutput(),
                program.readAllStandardError()};
    }

private slots:
    void helpNamesEveryCommand()
    {
        const test::CommandResult help = run({"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(allCommands().size() >= 13);
        for (const Command &command : allCommands()) {
            QVERIFY(help.out.contains(command.group + ' ' + command.name));
        }
    }

    void statuses_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::newRow("version") << QStringList{"--version"} << 0;
        QTest::newRow("marks that begin with a dash") << QStringList{"bowling", "score", "-7 9- X"} << 0;
        QTest::newRow("an impossible ball") << QStringList{"bowling", "score", "78"} << 1;
        QTest::newRow("no such tab") << QStringList{"--tab", "golf"} << 1;
        QTest::newRow("no such language") << QStringList{"dice", "roll", "d6", "--lang", "tlh"} << 1;
        QTest::newRow("no such flag") << QStringList{"--loud"} << 2;
        QTest::newRow("no such command") << QStringList{"golf"} << 2;
    }
    void statuses()
    {
        QFETCH(QStringList, arguments);
        const test::CommandResult result = run(arguments);
        QTEST(result.status, "status");
        QCOMPARE(result.err.isEmpty(), result.status == 0);
    }

    void speaksTheSystemsLanguageUnlessTold()
    {
        QVERIFY(run({"--lang", "fr", "--help"}).out.contains("fenêtre"));
        const auto complaint = [this](const char *language) {
            return run({"--lang", language, "--loud"}).err.section('\n', 0, 0);
        };
        QVERIFY2(complaint("fr") != complaint("en"), qPrintable(complaint("fr")));
        SKIP_UNLESS_POSIX("the variable LC_MESSAGES");
        QVERIFY(run({"--help"}, "fr_CA.UTF-8").out.contains("fenêtre"));
        QVERIFY(run({"--help", "--lang=en"}, "fr_CA.UTF-8").out.contains("window"));
    }

    void jsonIsTheSameInBothLanguages_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("bowling") << QStringList{"bowling", "score", "X 5/ 90"};
        QTest::newRow("character") << QStringList{"character", "roll"};
        QTest::newRow("dice") << QStringList{"dice", "odds", "4d6kh3"};
        QTest::newRow("slalom") << QStringList{"slalom", "course", "--level", "red"};
    }
    void jsonIsTheSameInBothLanguages()
    {
        QFETCH(QStringList, arguments);
        arguments += {"--json", "--seed", "5"};
        const QJsonObject english = run(arguments + QStringList{"--lang=en"}).json();
        QVERIFY(!english.isEmpty());
        QCOMPARE(run(arguments + QStringList{"--lang=fr"}).json(), english);
    }

    /// The probe ends the program once it has painted.
    void theWindowOpensOnEachTab()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_PLUGIN_PATH", QCoreApplication::applicationDirPath() + "/probes");
        environment.insert("QT_QPA_GENERIC_PLUGINS", "firstpaint:0");
        for (const TabKind &kind : tabKinds()) {
            QProcess program;
            program.setProcessEnvironment(environment);
            program.start(QCoreApplication::applicationDirPath() + "/gamenight",
                          {"--data-dir", m_folder.path(), "--tab", kind.id});
            const bool painted =
                program.waitForFinished() && program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0;
            QVERIFY2(painted, program.readAllStandardError());
        }
    }

    void aFileIsWrittenThoughNobodyReadsTheOutput()
    {
        SKIP_UNLESS_POSIX("the signal of a closed pipe");
        const QString path = m_folder.filePath("piped.json");
        const QString program = QCoreApplication::applicationDirPath() + "/gamenight";
        // Qt ignores the signal in this process, and a child would inherit that.
        const QString line = "env --default-signal=PIPE \"$0\" --data-dir \"$1\" character new --out \"$2\" | true";
        QCOMPARE(QProcess::execute("bash", {"-o", "pipefail", "-c", line, program, m_folder.path(), path}), 0);
        QVERIFY(QFileInfo::exists(path));
    }

    void wordsAndPathsKeepTheirLetters()
    {
        const QString path = m_folder.filePath("Zoé & 山.gncharacter");
        QCOMPARE(run({"character", "new", "--name", "Łucja \"山\"", "--out", path}).status, 0);
        QCOMPARE(run({"character", "show", path, "--json"}).json()["name"], "Łucja \"山\"");
        QVERIFY(run({"character", "show", path + "é"}).err.contains("Zoé & 山"));
    }

    void anExportEndsItsLinesOnce()
    {
        const QString line = run({"bowling", "export"}).out;
        QVERIFY2(line.endsWith("\r\n") && !line.contains("\r\r"), qPrintable(line));
    }

    void aPdfNeedsNoDisplay()
    {
        QFile pdf(m_folder.filePath("hero.pdf"));
        QCOMPARE(run({"character", "new", "--seed", "1", "--pdf", pdf.fileName()}).status, 0);
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        QCOMPARE(pdf.read(5), "%PDF-");
    }
};

GAMENIGHT_TEST(ProgramTest)

} // namespace gamenight::app

#include "program_test.moc"
