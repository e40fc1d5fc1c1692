#pragma once

#include "common/cli/command.h"

namespace gamenight {

/// A command line, split up. QCommandLineParser will not do: it takes marks such as "-7 9- X" for flags.
struct Arguments
{
    QStringList words;
    QHash<QString, QString> options;
    /// The first thing that made no sense, ready for the user. Empty if all did.
    QString problem;

    [[nodiscard]] static Arguments parse(const QStringList &line, const std::vector<Option> &known);

    /// What --data-dir and --seed say. Throws Error for a seed that is no number.
    [[nodiscard]] AppContext context() const;
};

/// The options that go with every command, and with the window.
[[nodiscard]] std::vector<Option> generalOptions();

} // namespace gamenight
