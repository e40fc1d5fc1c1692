#include "bowling/model/moment.h"

#include "bowling/model/ball_statistics.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

std::optional<Moment> momentOfLine(const SheetLine &line, BallPosition box, std::optional<int> highGame)
{
    using enum Moment::Kind;
    if (!line.total && line.game.lastPosition() != box) {
        return std::nullopt;
    }
    if (line.score() == perfectScore) {
        return Moment{PerfectGame, perfectScore};
    }
    if (highGame && line.score() > highGame) {
        return Moment{PersonalBest, *line.score()};
    }
    if (line.game.kind(box) == BallKind::Spare) {
        return Moment{line.game.ball({box.frame, box.ball - 1})->split ? SplitPickedUp : Spare};
    }
    const int run = strikeRun(line.game, box);
    if (run == 0) {
        return std::nullopt;
    }
    return Moment{std::array{Strike, Double, Turkey, LongRun}.at(static_cast<size_t>(std::min(run, 4) - 1)), run};
}

} // namespace

std::optional<Moment> momentOf(const Sheet &sheet, SheetPosition entered, std::optional<int> highGame)
{
    auto moment = momentOfLine(sheet.line(entered.line), entered.box, highGame);
    if (moment) {
        moment->rack = sheet.line(entered.line).game.rack(entered.box).value_or(Rack{});
        moment->bowler = sheet.displayName(entered.line);
    }
    return moment;
}

} // namespace gamenight::bowling
