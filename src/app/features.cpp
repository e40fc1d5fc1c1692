#include "app/features.h"

#include "bowling/cli/commands.h"
#include "bowling/view/bowling_tab.h"
#include "character/cli/commands.h"
#include "character/view/character_tab.h"
#include "common/model/strings.h"
#include "common/view/tab.h"
#include "dice/cli/commands.h"
#include "slalom/cli/commands.h"
#include "slalom/view/slalom_tab.h"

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
    return {
        {u"bowling"_s, QCoreApplication::translate("Tabs", "Bowling"), Mood::Lanes, createTab<bowling::BowlingTab>},
        {u"character"_s, QCoreApplication::translate("Tabs", "Character"), Mood::Parchment,
         createTab<character::CharacterTab>},
        {u"slalom"_s, QCoreApplication::translate("Tabs", "Slalom"), Mood::Snow, createTab<slalom::SlalomTab>},
    };
}

std::vector<Command> allCommands()
{
    std::vector<Command> all;
    std::ranges::move(bowling::commands(), std::back_inserter(all));
    std::ranges::move(character::commands(), std::back_inserter(all));
    std::ranges::move(dice::commands(), std::back_inserter(all));
    std::ranges::move(slalom::commands(), std::back_inserter(all));
    return all;
}

} // namespace gamenight::app
