#pragma once

#include "common/cli/options.h"
#include "common/model/app_context.h"

#include <QJsonObject>
#include <QStringList>
#include <QTextStream>

#include "common/model/output_file.h"
#include <functional>
#include <vector>

namespace gamenight {

/// One call of a command. --json, --seed, --data-dir, --lang and --help are read for every command.
struct Invocation : GivenOptions
{
    AppContext context;
    QStringList arguments;
    bool json = false;
    /// Standard output, in UTF-8, less what a terminal would obey. Bytes can go to out.device() after a flush().
    QTextStream &out;
    /// Standard error, for warnings. A failure is thrown instead.
    QTextStream &err;
    OutputBatch &outputs;

    /// The file that an argument names. Ask before the work: it throws Error if the place is not safe. What is written
    /// appears only when the command has succeeded. The command lists forceOption().
    [[nodiscard]] OutputFile output(const QString &path) const;
    /// The same for the file that an option names, if it is given. It may not be one of the command's arguments.
    [[nodiscard]] std::optional<OutputFile> outputOption(const QString &option) const;

    void printJson(const QJsonObject &document) const;
};

/// --force, for every command that writes a file.
[[nodiscard]] Option forceOption();

/// A subcommand, such as "bowling score". One that is given --pdf runs with an offscreen QGuiApplication.
struct Command
{
    QString group;
    QString name;
    QString summary;
    /// As the help shows them: "FILE" is required, "[FILE]" is not, "EVENT…" is one or more. They are counted first.
    QStringList arguments;
    std::vector<Option> options;
    /// Throws Error to fail. What it printed before then still reaches standard output.
    std::function<void(const Invocation &)> run;
};

} // namespace gamenight
