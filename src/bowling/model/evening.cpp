#include "bowling/model/evening.h"

#include <QMap>

#include <algorithm>
#include <numeric>

namespace gamenight::bowling {

namespace {

/// Orders a night's games. A league numbers them; other games on no sheet, which were imported, come before the
/// sheets, whose ids grow with time.
using PlaceInNight = std::pair<qint64, qint64>;

PlaceInNight placeOf(const Sheet &sheet)
{
    return sheet.match ? PlaceInNight{0, sheet.match->game + 1} : PlaceInNight{sheet.id, 0};
}

PlaceInNight placeOf(const OtherGame &game, int unnumbered)
{
    if (game.slot.league == 0 && game.sheet != 0) {
        return {game.sheet, 0};
    }
    return {0, game.number > 0 ? game.number : unnumbered};
}

bool isBowledBy(const OtherGame &game, const Sheet &sheet, int index)
{
    const SheetLine &line = sheet.line(index);
    return !line.standIn && game.bowler == line.name && (!line.name.isEmpty() || game.line == index);
}

bool isSameNight(const OtherGame &game, const Sheet &sheet, const SheetLine &line)
{
    if (game.slot.league != line.slot.league) {
        return false;
    }
    return line.slot.league != 0 ? game.slot.week == line.slot.week : game.date.isValid() && game.date == sheet.date;
}

/// Also adds the bowler's games of that night to the night's.
LineHistory historyOf(const Sheet &sheet, int index, const std::vector<OtherGame> &others,
                      QMap<PlaceInNight, EveningGame> &night)
{
    const SheetLine &line = sheet.line(index);
    QMap<PlaceInNight, int> earlier;
    std::vector<int> before;
    int unnumbered = 0;
    for (const OtherGame &game : others) {
        if (!isBowledBy(game, sheet, index)) {
            continue;
        }
        if (!isSameNight(game, sheet, line)) {
            if (game.score && !line.name.isEmpty() && (game.date <= sheet.date || sheet.date.isNull())) {
                before.push_back(*game.score);
            }
            continue;
        }
        const PlaceInNight place = placeOf(game, ++unnumbered);
        night[place].gameId = game.id;
        if (game.score) {
            night[place].scores.append({sheet.displayName(index), *game.score});
        }
        if (game.score && place < placeOf(sheet)) {
            earlier.insert(place, *game.score);
        }
    }

    LineHistory history{{earlier.cbegin(), earlier.cend()}};
    if (const int games = static_cast<int>(before.size()); games >= fewestGamesForHistory) {
        history.usualAverage = std::reduce(before.begin(), before.end()) / games;
    }
    before.insert(before.end(), earlier.cbegin(), earlier.cend());
    if (std::ssize(before) >= fewestGamesForHistory && !line.name.isEmpty()) {
        history.highGame = std::ranges::max(before);
    }
    return history;
}

} // namespace

int LineHistory::earlierPins() const
{
    return std::reduce(earlier.begin(), earlier.end());
}

bool Evening::hasSeries() const
{
    return std::any_of(lines.begin(), lines.end(), [](const LineHistory &line) { return !line.earlier.empty(); });
}

Evening eveningOf(const Sheet &sheet, const std::vector<OtherGame> &others)
{
    Evening evening;
    QMap<PlaceInNight, EveningGame> night;
    for (int index = 0; index < sheet.lineCount(); ++index) {
        evening.lines.insert(sheet.line(index).id, historyOf(sheet, index, others, night));
    }
    night.insert(placeOf(sheet), {});
    evening.games.assign(night.cbegin(), night.cend());
    return evening;
}

std::optional<int> paceOf(const BowlingGame &game)
{
    int settled = 0;
    int total = 0;
    for (const Frame &frame : game.frames()) {
        settled += frame.total ? 1 : 0;
        total = frame.total.value_or(total);
    }
    if (settled < 2 || game.isComplete()) {
        return std::nullopt;
    }
    return std::clamp(total * frameCount / settled, game.scoreSoFar(), game.maxPossible());
}

} // namespace gamenight::bowling
