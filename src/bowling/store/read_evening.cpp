#include "bowling/store/read_evening.h"

#include "bowling/store/club_store.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

Evening readEvening(ClubStore &club, const Sheet &sheet)
{
    std::vector<OtherGame> others;
    const auto add = [&](const GameRecord &game, int line) {
        if (std::ranges::find(sheet.lines, game.id, &SheetLine::id) == sheet.lines.end()) {
            others.push_back({game.id, game.sheet, game.bowler, line, game.date, game.number, game.slot, game.score});
        }
    };
    const GameFilter started{.progress = GameFilter::Progress::Started, .rules = sheet.rules()};

    QSet<RecordId> bowlers;
    for (const SheetLine &line : sheet.lines) {
        bowlers.insert(line.name.isEmpty() ? 0 : club.findBowler(line.name));
    }
    bowlers.remove(0);
    for (const RecordId bowler : std::as_const(bowlers)) {
        GameFilter theirs = started;
        theirs.bowler = bowler;
        club.forEachGame(theirs, [&](const GameRecord &game) { add(game, 0); });
    }

    if (sheet.date.isValid() && std::ranges::any_of(sheet.lines, &QString::isEmpty, &SheetLine::name)) {
        GameFilter thatDay = started;
        thatDay.from = thatDay.to = sheet.date;
        for (const GameRecord &game : club.games(thatDay)) {
            if (const auto other = game.bowler.isEmpty() && game.sheet != 0 ? club.sheet(game.sheet) : std::nullopt) {
                const auto line = std::ranges::find(other->games, game.id, &GameRecord::id);
                add(game, static_cast<int>(line - other->games.begin()));
            }
        }
    }
    return eveningOf(sheet, others);
}

} // namespace gamenight::bowling
