#pragma once

#include "common/cli/command.h"

namespace gamenight {
class Tab;
}

namespace gamenight::app {

struct TabKind
{
    /// As --tab and the settings name it. Also the name of its icon.
    QString id;
    QString title;
    Tab *(*create)(const AppContext &context);
    /// Loads what the tab will need. It may run on any thread.
    void (*prepare)() = [] {};
};

[[nodiscard]] std::vector<TabKind> tabKinds();
[[nodiscard]] std::vector<Command> allCommands();

} // namespace gamenight::app
