#include "bowling/cli/commands.h"

#include "bowling/cli/export_command.h"
#include "bowling/cli/import_command.h"
#include "bowling/cli/league/standings_command.h"
#include "bowling/cli/score_command.h"
#include "bowling/cli/stats_command.h"

namespace gamenight::bowling {

std::vector<Command> commands()
{
    return {scoreCommand(), importCommand(), exportCommand(), statsCommand(), standingsCommand()};
}

} // namespace gamenight::bowling
