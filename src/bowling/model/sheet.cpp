#include "bowling/model/sheet.h"

#include <algorithm>

namespace gamenight::bowling {

std::optional<int> SheetLine::score() const
{
    return game.isComplete() ? std::optional(game.score()) : total;
}

QString Sheet::displayName(int index) const
{
    if (!line(index).name.isEmpty()) {
        return line(index).name;
    }
    return QCoreApplication::translate("Sheet", "Guest %1").arg(index + 1);
}

bool Sheet::startsTeam(int index) const
{
    return !teams.isEmpty() && (index == 0 || line(index).team != line(index - 1).team);
}

void Sheet::setRules(Rules rules)
{
    for (SheetLine &each : lines) {
        each.game = each.game.withRules(rules);
    }
}

bool Sheet::isStarted() const
{
    return std::ranges::any_of(lines, [](const SheetLine &each) { return each.isStarted() && !each.standIn; });
}

bool Sheet::isComplete() const
{
    return !nextTurn();
}

std::optional<SheetPosition> Sheet::turn(int team) const
{
    std::optional<SheetPosition> first;
    for (int index = 0; index < lineCount(); ++index) {
        const SheetLine &each = line(index);
        const auto next = each.game.nextPosition();
        if (each.team != team || each.total || !next) {
            continue;
        }
        if (!first || std::pair(next->frame, -next->ball) < std::pair(first->box.frame, -first->box.ball)) {
            first = SheetPosition{index, *next};
        }
    }
    return first;
}

std::optional<SheetPosition> Sheet::nextTurn(int team) const
{
    auto next = turn(team);
    for (int other = 0; !next && other < std::max<qsizetype>(1, teams.size()); ++other) {
        next = turn(other);
    }
    return next;
}

TeamScore Sheet::teamScore(int team) const
{
    TeamScore sum;
    for (const SheetLine &each : lines) {
        if (each.team != team) {
            continue;
        }
        sum.scratch += each.scoreSoFar();
        sum.handicap += each.handicap;
        sum.complete = sum.complete && each.score();
    }
    return sum;
}

Sheet Sheet::nextGame(QDate day) const
{
    Sheet next{.date = day, .lines = {}};
    for (const SheetLine &each : lines) {
        next.lines.push_back({.name = each.name, .game = BowlingGame(rules())});
    }
    return next;
}

} // namespace gamenight::bowling
