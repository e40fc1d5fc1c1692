#include "app/application.h"

#include "app/features.h"
#include "app/main_window.h"
#include "app/platform.h"
#include "app/preferences.h"
#include "common/cli/arguments.h"
#include "common/cli/command_line.h"
#include "common/model/strings.h"
#include "common/model/unicode_upgrade.h"
#include "common/view/input_guard.h"
#include "version.h"

#include <QApplication>
#include <QTimer>

namespace gamenight::app {
namespace {

struct Usage
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::app::Usage)
};

/// What the window's options ask for. Each one left out is as the user last had it.
struct WindowRequest
{
    AppContext context;
    std::optional<Language> language;
    std::optional<int> tab;
    std::optional<Theme> theme;
    int fontPercent = 100;
    QStringList files;
};

QStringList tabIds()
{
    QStringList ids;
    for (const TabKind &kind : tabKinds()) {
        ids += kind.id;
    }
    return ids;
}

std::vector<Option> windowOptions()
{
    std::vector<Option> options = {
        {u"tab"_s, tabIds().join(u'|'), Usage::tr("The tab to open")},
        {u"theme"_s, themeIds().join(u'|'), Usage::tr("The colours of the window")},
        {u"font-scale"_s, u"FACTOR"_s, Usage::tr("The size of the text, from 0.5 to 3")},
        {u"version"_s, {}, Usage::tr("Show the version")},
    };
    std::ranges::move(generalOptions(), std::back_inserter(options));
    return options;
}

WindowRequest readWindowRequest(const Arguments &parsed)
{
    if (!parsed.problem.isEmpty()) {
        throw UsageError(parsed.problem);
    }
    WindowRequest request;
    request.context = parsed.context();
    request.files = parsed.words;
    request.language = parsed.language();
    if (parsed.has(u"tab"_s)) {
        request.tab = parsed.choice(u"tab"_s, tabIds());
    }
    if (parsed.has(u"theme"_s)) {
        request.theme = static_cast<Theme>(parsed.choice(u"theme"_s, themeIds()));
    }
    const double fontScale = parsed.value(u"font-scale"_s, u"1"_s).toDouble();
    if (!(fontScale >= 0.5 && fontScale <= 3)) {
        throw Error(
            Usage::tr("--font-scale takes a number from 0.5 to 3, not “%1”.").arg(parsed.value(u"font-scale"_s)));
    }
    request.fontPercent = qRound(fontScale * 100);
    return request;
}

/// Words that all name files are for the window to open, unless they also begin a command.
bool namesCommand(const QStringList &words)
{
    const auto isFile = [](const QString &word) { return QFileInfo(word).isFile(); };
    const auto begins = [&words](const Command &command) { return command.group == words.first(); };
    return !words.isEmpty() && (!std::ranges::all_of(words, isFile) || std::ranges::any_of(allCommands(), begins));
}

void nameApplication()
{
    QCoreApplication::setApplicationName(u"gamenight"_s);
    QCoreApplication::setApplicationVersion(QLatin1StringView(version));
}

void printHelp(QTextStream &out)
{
    out << Usage::tr("Game Night: bowling scores, role-playing characters and a ski slalom.") << "\n\n"
        << Usage::tr("To open the window: gamenight [options] [FILE…]") << '\n';
    printOptions(out, windowOptions());
    out << '\n' << Usage::tr("Commands, each with its own --help:") << '\n';
    printCommands(out, allCommands());
}

bool wantsWindow(const Arguments &parsed)
{
    if (namesCommand(parsed.words) || parsed.has(u"help"_s) || parsed.has(u"version"_s)) {
        return false;
    }
    try {
        readWindowRequest(parsed);
        return true;
    } catch (const Error &) {
        // runCommand() says what is wrong, once it knows the user's language.
        return false;
    }
}

int runWindow(int &argc, char **argv, const Arguments &parsed)
{
    const QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName(u"Game Night"_s);
    QGuiApplication::setDesktopFileName(u"gamenight"_s);
    for (const QLatin1StringView pluginFolder : {"/plugins"_L1, QLatin1StringView(installedPlugins)}) {
        QCoreApplication::addLibraryPath(QCoreApplication::applicationDirPath() + pluginFolder);
    }

    const WindowRequest request = readWindowRequest(parsed);
    upgradeTextToUnicode(request.context.dataDir, true);
    Preferences preferences = Preferences::load(request.context);
    preferences.language = request.language.value_or(preferences.language);
    preferences.theme = request.theme.value_or(preferences.theme);
    preferences.tab = request.tab.value_or(preferences.tab);

    applyLanguage(preferences.language);
    guardInput();
    applyTheme(preferences.theme);
    applyTypeface(request.fontPercent / 100.0);
    MainWindow window(request.context, preferences);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.openFiles(request.files); });
    return QApplication::exec();
}

int runCommand(int &argc, char **argv, const QStringList &line, const Arguments &early)
{
    const bool drawsText = std::ranges::any_of(line, [](const QString &word) { return word.startsWith("--pdf"_L1); });
    if (drawsText) {
        chooseWindowlessPlatform();
    }
    const std::unique_ptr<QCoreApplication> application =
        drawsText ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    const std::unique_ptr<QIODevice> standardOutput = openStandardStream(stdout);
    const std::unique_ptr<QIODevice> standardError = openStandardStream(stderr);
    QTextStream out(standardOutput.get());
    QTextStream err(standardError.get());
    // The system's language first, for the message that refuses the one asked for.
    applyLanguage(Language::System);
    if (reportingFailure(err, [&early] {
            if (const auto asked = early.language()) {
                applyLanguage(*asked);
            }
        }) != Done) {
        return Failed;
    }
    if (early.has(u"version"_s)) {
        out << "gamenight " << version << '\n';
        return Done;
    }
    if (namesCommand(early.words)) {
        return runCommandLine(allCommands(), line, out, err);
    }
    if (early.has(u"help"_s)) {
        printHelp(out);
        return Done;
    }
    // Read again, so that what is wrong with it is now said in the user's language.
    return reportingFailure(err, [&line] { readWindowRequest(Arguments::parse(line, windowOptions())); });
}

} // namespace

int run(int &argc, char **argv)
{
    nameApplication();
    const QStringList line = commandLine(argc, argv);
    const Arguments parsed = Arguments::parse(line, windowOptions());
    return wantsWindow(parsed) ? runWindow(argc, argv, parsed) : runCommand(argc, argv, line, parsed);
}

} // namespace gamenight::app
