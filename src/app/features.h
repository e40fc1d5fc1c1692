#pragma once

#include "common/cli/command.h"
#include "common/view/theme.h"

namespace gamenight {
class Tab;
}

namespace gamenight::app {

struct TabKind
{
    /// As --tab and the settings name it. Also the name of its icon.
    QString id;
    QString title;
    Mood mood;
    Tab *(*create)(const AppContext &context);
};

[[nodiscard]] std::vector<TabKind> tabKinds();
[[nodiscard]] std::vector<Command> allCommands();

} // namespace gamenight::app
