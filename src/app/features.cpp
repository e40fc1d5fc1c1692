#include "app/features.h"

#ifdef WITH_bowling_commands
#include "bowling/cli/commands.h"
#endif
#ifdef WITH_bowling_bowling_tab
#include "bowling/view/bowling_tab.h"
#endif
#ifdef WITH_character_commands
#include "character/cli/commands.h"
#endif
#ifdef WITH_character_character_tab
#include "character/view/character_tab.h"
#endif
#ifdef WITH_dice_commands
#include "dice/cli/commands.h"
#endif
#ifdef WITH_slalom_commands
#include "slalom/cli/commands.h"
#endif
#ifdef WITH_slalom_slalom_tab
#include "slalom/view/slalom_tab.h"
#endif
#include "common/model/strings.h"
#include "common/view/tab.h"

#include <QCoreApplication>

namespace gamenight::app {
namespace {

template <typename Kind>
Tab *createTab(const AppContext &context)
{
    return new Kind(context);
}

} // namespace

std::vector<TabKind> tabKinds()
{
    std::vector<TabKind> kinds = {
        {u"bowling"_s, QCoreApplication::translate("Tabs", "Bowling"), nullptr},
        {u"character"_s, QCoreApplication::translate("Tabs", "Character"), nullptr},
        {u"slalom"_s, QCoreApplication::translate("Tabs", "Slalom"), nullptr},
    };
#ifdef WITH_bowling_bowling_tab
    kinds[0].create = createTab<bowling::BowlingTab>;
#endif
#ifdef WITH_character_character_tab
    kinds[1].create = createTab<character::CharacterTab>;
#endif
#ifdef WITH_slalom_slalom_tab
    kinds[2].create = createTab<slalom::SlalomTab>;
#endif
    return kinds;
}

std::vector<Command> allCommands()
{
    std::vector<Command> all;
#ifdef WITH_bowling_commands
    std::ranges::move(bowling::commands(), std::back_inserter(all));
#endif
#ifdef WITH_character_commands
    std::ranges::move(character::commands(), std::back_inserter(all));
#endif
#ifdef WITH_dice_commands
    std::ranges::move(dice::commands(), std::back_inserter(all));
#endif
#ifdef WITH_slalom_commands
    std::ranges::move(slalom::commands(), std::back_inserter(all));
#endif
    return all;
}

} // namespace gamenight::app
