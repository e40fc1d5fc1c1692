#pragma once

// The two ways in which the program runs. Each makes the kind of application object that it needs.
namespace gamenight::app {

/// False for a subcommand, --help, --version or a line that makes no sense: those need no display.
[[nodiscard]] bool wantsWindow(int argc, char **argv);

[[nodiscard]] int runWindow(int &argc, char **argv);
[[nodiscard]] int runCommand(int &argc, char **argv);

} // namespace gamenight::app
