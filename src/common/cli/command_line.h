#pragma once

#include "common/cli/command.h"

namespace gamenight {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Finds the command that a line such as {"dice", "roll", "d6"} names, and runs it or prints its help.
[[nodiscard]] ExitStatus runCommandLine(const std::vector<Command> &commands, const QStringList &line, QTextStream &out,
                                        QTextStream &err);

/// Runs the work, and turns what it throws into a message and a status.
[[nodiscard]] ExitStatus reportingFailure(QTextStream &err, const std::function<void()> &work);

/// Two aligned columns, for a help text.
void printOptions(QTextStream &out, const std::vector<Option> &options);
void printCommands(QTextStream &out, const std::vector<Command> &commands);

} // namespace gamenight
