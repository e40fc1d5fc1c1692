#include "common/cli/command_line.h"

#include "common/cli/arguments.h"
#include "common/model/strings.h"
#include "common/model/unicode_upgrade.h"

#include <QCoreApplication>

#include "common/cli/terminal.h"
#include <algorithm>
#include <cerrno>
#include <csignal>

namespace gamenight {
namespace {

struct CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

void printColumns(QTextStream &out, const std::vector<std::pair<QString, QString>> &rows)
{
    constexpr qsizetype widest = 34;
    qsizetype width = 0;
    for (const auto &row : rows) {
        width = std::max(width, row.first.size() > widest ? 0 : row.first.size());
    }
    for (const auto &[left, right] : rows) {
        const QString start = left.size() > width ? left + u'\n' + QString(width + 2, u' ') : left.leftJustified(width);
        out << "  " << start << "  " << right << '\n';
    }
}

QString synopsis(const Command &command)
{
    return (QStringList{command.group, command.name} + command.arguments).join(u' ');
}

std::vector<Option> optionsOf(const Command &command)
{
    std::vector<Option> options = command.options;
    std::vector<Option> general = generalOptions();
    general.insert(general.begin(), {u"json"_s, {}, CommandLine::tr("Print one JSON document, for a program to read")});
    for (const Option &option : general) {
        if (std::ranges::find(options, option.name, &Option::name) == options.end()) {
            options.push_back(option);
        }
    }
    return options;
}

void checkArguments(const Command &command, const QStringList &given)
{
    const bool takesMany = !command.arguments.isEmpty() && command.arguments.last().endsWith(u'…');
    if (given.size() > command.arguments.size() && !takesMany) {
        throw UsageError(CommandLine::tr("“%1” is one argument too many. Put quotes round a text that holds spaces.")
                             .arg(given[command.arguments.size()]));
    }
    if (given.size() < command.arguments.size() && !command.arguments[given.size()].startsWith(u'[')) {
        throw UsageError(CommandLine::tr("%1 is missing.").arg(command.arguments[given.size()]));
    }
}

void finishOutput(QTextStream &out)
{
    out.flush();
    auto *file = qobject_cast<QFileDevice *>(out.device());
    // A reader such as "head" may leave early: it has had all that it wanted.
    if (file != nullptr && (!file->flush() || file->error() != QFileDevice::NoError) &&
        file->errorString() != qt_error_string(EPIPE)) {
        throw Error(CommandLine::tr("Cannot write the output: %1.").arg(file->errorString()));
    }
}

/// Gives the work a stream whose text cannot command the terminal.
void withSafeStream(QTextStream &stream, const std::function<void(QTextStream &)> &work)
{
    stream.flush();
    TerminalFilter filter(*stream.device());
    QTextStream safe(&filter);
    work(safe);
}

void runOne(const Command &command, const QStringList &line, QTextStream &out, QTextStream &err)
{
    const std::vector<Option> options = optionsOf(command);
    const Arguments parsed = Arguments::parse(line, options);
    if (parsed.has(u"help"_s)) {
        out << CommandLine::tr("Usage: gamenight %1 [options]").arg(synopsis(command)) << "\n\n"
            << command.summary << "\n\n";
        printOptions(out, options);
        return;
    }
    if (!parsed.problem.isEmpty()) {
        throw UsageError(parsed.problem);
    }
    const QStringList arguments = parsed.words.mid(2);
    checkArguments(command, arguments);
    upgradeTextToUnicode(parsed.context().dataDir, false);
#ifdef SIGPIPE
    if (std::ranges::find(options, forceOption().name, &Option::name) != options.end()) {
        // The signal would end a command that writes files before they are in place.
        std::signal(SIGPIPE, SIG_IGN);
    }
#endif
    OutputBatch outputs;
    withSafeStream(out, [&](QTextStream &safeOut) {
        withSafeStream(err, [&](QTextStream &safeErr) {
            command.run(
                {{parsed.options}, parsed.context(), arguments, parsed.has(u"json"_s), safeOut, safeErr, outputs});
        });
    });
    finishOutput(out);
    outputs.commit();
}

void dispatch(const std::vector<Command> &commands, const QStringList &line, QTextStream &out, QTextStream &err)
{
    const Arguments general = Arguments::parse(line, generalOptions());
    const QString group = general.words.value(0);
    const QString name = general.words.value(1);
    std::vector<Command> ofGroup;
    QStringList names;
    for (const Command &command : commands) {
        if (command.group != group) {
            continue;
        }
        if (command.name == name) {
            runOne(command, line, out, err);
            return;
        }
        ofGroup.push_back(command);
        names += command.name;
    }
    if (ofGroup.empty()) {
        throw UsageError(CommandLine::tr("There is no command “%1”.").arg(group));
    }
    if (!general.has(u"help"_s)) {
        throw UsageError(CommandLine::tr("“%1” must be followed by one of: %2.").arg(group, names.join(", "_L1)));
    }
    printCommands(out, ofGroup);
}

} // namespace

ExitStatus runCommandLine(const std::vector<Command> &commands, const QStringList &line, QTextStream &out,
                          QTextStream &err)
{
    return reportingFailure(err, [&] {
        dispatch(commands, line, out, err);
        finishOutput(out);
    });
}

ExitStatus reportingFailure(QTextStream &err, const std::function<void()> &work)
{
    const auto complain = [&err](const QString &message) {
        withSafeStream(err, [&message](QTextStream &safe) { safe << message; });
        err << Qt::endl;
    };
    try {
        work();
        return Done;
    } catch (const UsageError &error) {
        complain(error.message() + u'\n' + CommandLine::tr("Add --help to see the usage."));
        return WrongUsage;
    } catch (const std::exception &error) {
        complain(QString::fromUtf8(error.what()));
        return Failed;
    }
}

void printOptions(QTextStream &out, const std::vector<Option> &options)
{
    std::vector<std::pair<QString, QString>> rows;
    rows.reserve(options.size());
    for (const Option &option : options) {
        rows.emplace_back(u"--%1 %2"_s.arg(option.name, option.valueName).trimmed(), option.help);
    }
    printColumns(out, rows);
}

void printCommands(QTextStream &out, const std::vector<Command> &commands)
{
    std::vector<std::pair<QString, QString>> rows;
    rows.reserve(commands.size());
    for (const Command &command : commands) {
        rows.emplace_back(synopsis(command), command.summary);
    }
    printColumns(out, rows);
}

} // namespace gamenight
