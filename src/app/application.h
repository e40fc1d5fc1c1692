#pragma once

namespace gamenight::app {

/// Opens the window, or runs the command that the line names. Returns the exit status.
[[nodiscard]] int run(int &argc, char **argv);

} // namespace gamenight::app
