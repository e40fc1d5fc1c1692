#pragma once

#include "common/cli/options.h"
#include "common/model/app_context.h"
#include "common/model/language.h"

#include <vector>

namespace gamenight {

/// A command line, split up. QCommandLineParser will not do: it takes marks such as "-7 9- X" for flags.
struct Arguments : GivenOptions
{
    QStringList words;
    /// The first thing that made no sense, ready for the user. Empty if all did.
    QString problem;

    [[nodiscard]] static Arguments parse(const QStringList &line, const std::vector<Option> &known);

    /// What --data-dir and --seed say. Throws Error for a seed that is no number.
    [[nodiscard]] AppContext context() const;
    /// What --lang says, if it is given. Throws Error for a language that the program lacks.
    [[nodiscard]] std::optional<Language> language() const;
};

/// The options that go with every command, and with the window.
[[nodiscard]] std::vector<Option> generalOptions();

} // namespace gamenight
