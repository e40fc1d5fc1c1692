#include "common/model/language.h"
#include "common/view/input_guard.h"
#include "common/view/theme.h"
#include "support/test_support.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>

#include <map>

namespace gamenight::test {
namespace {

constexpr int skippedStatus = 77;

std::map<QString, QObject *(*)()> &testClasses()
{
    static std::map<QString, QObject *(*)()> classes;
    return classes;
}

/// No display, and a small laptop's screen: Qt's own is narrower than the window can become.
QString laptopPlatform()
{
    // Relative, because a colon in the path would end the argument.
    return "offscreen:configfile=" + QDir::current().relativeFilePath(fixturePath("screen.json"));
}

int runClass(const QString &name, const QStringList &arguments)
{
    if (name.endsWith("ReferenceTest") && !QFileInfo::exists(referencePath("README.md"))) {
        QTextStream(stdout) << "SKIP   : " << name << ": no reference data in " << referencePath({}) << '\n';
        return skippedStatus;
    }
    applyLanguage(Language::English);
    const std::unique_ptr<QObject> test(testClasses().at(name)());
    try {
        // Qt Test's crash handler can loop for ever on an abort, and hides the sanitizers' reports.
        const int failures = QTest::qExec(test.get(), arguments + QStringList{"-nocrashhandler"});
        const QStringList waiting = dropAwaitedDialogs();
        for (const QString &function : waiting) {
            QTextStream(stdout) << "FAIL!  : " << name << "::" << function
                                << " waited for a dialog that never opened\n";
        }
        return failures == 0 && waiting.isEmpty() ? 0 : 1;
    } catch (const std::exception &error) {
        QTextStream(stdout) << "FAIL!  : " << name << " threw: " << error.what() << '\n';
        return 1;
    }
}

} // namespace

bool registerTest(const char *name, QObject *(*create)())
{
    return testClasses().emplace(name, create).second;
}

} // namespace gamenight::test

/// Usage: <feature>_tests [Class [Qt Test's arguments]]
int main(int argc, char *argv[])
{
    using namespace gamenight;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("GAMENIGHT_TEST_PLATFORM", test::laptopPlatform()).toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    guardInput();
    applyTypeface();
    applyTheme(Theme::Light);

    QStringList arguments = QApplication::arguments();
    if (arguments.size() > 1 && test::testClasses().contains(arguments[1])) {
        const QString name = arguments.takeAt(1);
        return test::runClass(name, arguments);
    }
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        QTextStream(stderr) << "No test class is called " << arguments[1] << '\n';
        return 2;
    }
    int failed = 0;
    for (const auto &entry : test::testClasses()) {
        failed += test::runClass(entry.first, arguments) == 1 ? 1 : 0;
    }
    return failed == 0 ? 0 : 1;
}
