#include "bench/support/bench_support.h"
#include "character/model/homebrew.h"
#include "character/model/quick_build.h"
#include "character/view/character_document.h"
#include "character/view/character_tab.h"
#include "character/view/pages/sheet_view.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QTemporaryDir>

namespace gamenight::character {

// The slowest class of either edition, against the first page of its own sheet, without the dice tray.
GAMENIGHT_BENCHMARK(recomputeSheet)
{
    constexpr int rounds = 60;
    applyTheme(Theme::Light);
    const QTemporaryDir folder;
    CharacterTab tab({folder.path(), 1});
    tab.resize(1340, 620);
    tab.show();
    auto *view = tab.findChild<SheetView *>();

    Character slowest;
    double recompute = 0;
    for (const Edition edition : allEditions) {
        const Rules &rules = Rules::builtIn(edition);
        for (const Entry *each : rules.all(EntryKind::Class)) {
            Character character(Scores::standardArray());
            character.setEdition(edition);
            character.setClass(each->id);
            character.setLevel(maxLevel);
            quickBuild(character, rules, tab.document().random());
            const double cost =
                bench::measure(rounds, [&] { std::ignore = deriveSheet(character, rulesFor(character)); }).median();
            if (cost > recompute) {
                recompute = cost;
                slowest = character;
            }
        }
    }
    tab.document().add({}, {slowest});
    QApplication::processEvents();
    const double repaint = bench::measure(rounds, [view] { view->repaint(); }).median();
    bench::reportRatio(
        u"Recompute the slowest level 20 sheet (%1 %2)"_s.arg(editionId(slowest.edition()), slowest.classId()),
        recompute, u"repaint it"_s, repaint, u"ms"_s, 1);
}

} // namespace gamenight::character
