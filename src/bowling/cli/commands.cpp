#include "bowling/cli/commands.h"

#include "bowling/cli/score_command.h"
#include "bowling/cli/stats_command.h"

namespace gamenight::bowling {

std::vector<Command> commands()
{
    return {scoreCommand(), statsCommand()};
}

} // namespace gamenight::bowling
