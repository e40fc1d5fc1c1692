#include "bench/support/bench_support.h"
#include "character/model/homebrew.h"
#include "character/model/quick_build.h"
#include "character/model/quick_gear.h"
#include "character/view/character_document.h"
#include "character/view/character_tab.h"
#include "character/view/pages/sheet_view.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QTemporaryDir>

namespace gamenight::character {

// The slowest class or pair of casters of either edition, with its magic items, against the first page of its own
// sheet, without the dice tray.
GAMENIGHT_BENCHMARK(recomputeSheet)
{
    constexpr int rounds = 30;
    applyTheme(Theme::Light);
    const QTemporaryDir folder;
    CharacterTab tab({folder.path(), 1});
    tab.resize(1340, 620);
    tab.show();
    auto *view = tab.findChild<SheetView *>();

    const auto recompute = [](const Character &character) {
        return bench::milliseconds(
            [&character] { std::ignore = deriveSheet(character, rulesFor(character, QLocale::c())); });
    };
    Character slowest;
    double slowestCost = 0;
    for (const Edition edition : allEditions) {
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        QList<QStringList> careers{QStringList(10, u"wizard"_s) + QStringList(10, u"cleric"_s),
                                   QStringList(14, u"bard"_s) + QStringList(6, u"warlock"_s),
                                   QStringList(12, u"druid"_s) + QStringList(8, u"sorcerer"_s)};
        for (const Entry *each : rules.all(EntryKind::Class)) {
            careers.append(QStringList(maxLevel, each->id));
        }
        for (const QStringList &levels : std::as_const(careers)) {
            Character character(Scores::standardArray());
            character.setEdition(edition);
            character.setLevels(levels);
            quickBuild(character, rules, tab.document().random());
            quickMagicItems(character, rules, tab.document().random());
            bench::Samples costs;
            std::generate_n(std::back_inserter(costs.values), rounds, [&] { return recompute(character); });
            // The best time ranks them, since other work on the machine can only add to it.
            if (costs.percentile(0) > slowestCost) {
                slowestCost = costs.percentile(0);
                slowest = character;
            }
        }
    }
    tab.document().add({}, {slowest});
    QApplication::processEvents();
    // Not repaint(), which passes over opaque children, and so over the page itself.
    QPixmap screen(view->size());
    // In turns, so that both meet the same conditions.
    bench::Samples recomputing;
    bench::Samples repainting;
    for (int round = 0; round < 10 * rounds; ++round) {
        recomputing.values.push_back(recompute(slowest));
        repainting.values.push_back(bench::milliseconds([&] { view->render(&screen); }));
    }
    bench::reportRatio(
        u"Recompute the slowest level 20 sheet (%1 %2)"_s.arg(editionId(slowest.edition()), slowest.classId()),
        recomputing.median(), u"repaint it"_s, repainting.median(), u"ms"_s, 1);
}

} // namespace gamenight::character
