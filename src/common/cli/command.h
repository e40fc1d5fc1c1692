#pragma once

#include "common/model/app_context.h"
#include "common/model/error.h"

#include <QHash>
#include <QJsonObject>
#include <QStringList>
#include <QTextStream>

#include <functional>
#include <vector>

namespace gamenight {

/// Wrong usage, such as a missing argument: exit status 2. Any other Error gives 1.
class UsageError : public Error
{
public:
    using Error::Error;
};

struct Option
{
    /// Without its dashes.
    QString name;
    /// What the help calls its value. Empty for a switch.
    QString valueName;
    QString help;
};

/// One call of a command. --json, --seed, --data-dir, --lang and --help are read for every command.
struct Invocation
{
    AppContext context;
    QStringList arguments;
    QHash<QString, QString> options;
    bool json = false;
    /// Standard output, in UTF-8. Bytes can go to out.device() after a flush().
    QTextStream &out;
    /// Standard error, for warnings. A failure is thrown instead.
    QTextStream &err;

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] QString value(const QString &option, const QString &fallback = {}) const;
    /// Throws UsageError if the option is missing.
    [[nodiscard]] QString required(const QString &option) const;
    /// Throws Error unless it is a whole number from low to high.
    [[nodiscard]] int integer(const QString &option, int fallback, int low, int high) const;
    /// The index of the value among those allowed, in any case; else Error. The fallback if the option is missing.
    [[nodiscard]] int choice(const QString &option, const QStringList &allowed, int fallback = 0) const;

    void printJson(const QJsonObject &document) const;
};

/// A subcommand, such as "bowling score". One that is given --pdf runs with an offscreen QGuiApplication.
struct Command
{
    QString group;
    QString name;
    QString summary;
    /// As the help shows them: "FILE" is required, "[FILE]" is not. Their number is checked before the run.
    QStringList arguments;
    std::vector<Option> options;
    /// Throws Error to fail. What it printed before then still reaches standard output.
    std::function<void(const Invocation &)> run;
};

} // namespace gamenight
