#pragma once

#include "common/cli/command.h"
#include "common/model/random.h"
#include "common/model/strings.h"

#include <QJsonObject>
#include <QTest>

#include <functional>

namespace gamenight::test {

bool registerTest(const char *name, QObject *(*create)());

/// A file under tests/fixtures.
[[nodiscard]] QString fixturePath(const QString &name);
/// A file of the outside reference data, which a checkout does not hold.
[[nodiscard]] QString referencePath(const QString &name);

struct CommandResult
{
    int status = 0;
    QString out;
    QString err;

    [[nodiscard]] QJsonObject json() const;
};

/// Runs a command line, such as {"dice", "roll", "d6"}, in this process. The data folder is a temporary one unless
/// --data-dir is among the arguments.
[[nodiscard]] CommandResult runCommand(const std::vector<Command> &commands, const QStringList &arguments);

/// This many, times GAMENIGHT_FUZZ for a long run.
[[nodiscard]] qint64 fuzzRounds(int rounds);

/// Feeds a reader seeded mutations of the samples. It may return or throw Error; anything else fails the test,
/// as does refusing all but one in two hundred.
void fuzz(const QList<QByteArray> &samples, int rounds, const std::function<void(const QByteArray &)> &read);

/// Names that must stay text wherever they go: markup, placeholders, quotes, formulas, emoji, 500 letters.
[[nodiscard]] QStringList awkwardNames();

/// The names of the visible controls under a widget that take the focus but have no accessible name.
[[nodiscard]] QStringList unnamedControls(QWidget &root);

/// What a screen reader was last given to say in this widget's window.
[[nodiscard]] QString lastAnnouncement(const QWidget &widget);

/// Runs the action on the next modal dialog, from inside its exec(). The test fails if none opens.
void onNextDialog(const std::function<void(QWidget &)> &action);
/// The tests whose dialog never opened.
[[nodiscard]] QStringList dropAwaitedDialogs();

} // namespace gamenight::test

/// Ends a test that needs what Windows lacks, such as "symbolic links".
#ifdef Q_OS_WIN
#define SKIP_UNLESS_POSIX(what) QSKIP("About POSIX: " what)
#else
#define SKIP_UNLESS_POSIX(what) static_cast<void>(0)
#endif

/// Adds a Qt Test class to its feature's executable and to CTest. It goes after the class, at the start of a line;
/// the file ends by including its own .moc. A class named ...ReferenceTest is skipped without the reference data.
#define GAMENIGHT_TEST(Class)                                                                                          \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        gamenight::test::registerTest(#Class, []() -> QObject * { return new (Class); });
