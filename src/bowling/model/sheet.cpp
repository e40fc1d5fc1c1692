#include "bowling/model/sheet.h"

#include "bowling/model/names.h"

#include <algorithm>
#include <utility>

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

bool Sheet::hasElsewhere(const QString &name, int index) const
{
    return !name.isEmpty() && std::ranges::any_of(lines, [&](const SheetLine &each) {
        return &each != &line(index) && isSameName(each.name, name);
    });
}

bool Sheet::startsTeam(int index) const
{
    return !teams.isEmpty() && (index == 0 || line(index).team != line(index - 1).team);
}

bool Sheet::setRules(Rules rules)
{
    bool keptAll = true;
    for (SheetLine &each : lines) {
        const BowlingGame before = std::exchange(each.game, each.game.withRules(rules));
        keptAll = keptAll && each.game.withRules(before.rules()) == before;
    }
    return keptAll;
}

void Sheet::setDate(QDate day)
{
    date = day;
    for (SheetLine &each : lines) {
        each.ownDate.reset();
    }
}

bool Sheet::canMoveLine(int index, int step) const
{
    return canChangeLineUp() && index + step >= 0 && index + step < lineCount();
}

void Sheet::addLine()
{
    if (canAddLine()) {
        const GameDetails place{.centre = line(0).details.centre, .pattern = line(0).details.pattern};
        lines.push_back({.game = BowlingGame(rules()), .details = place});
    }
}

void Sheet::removeLine(int index)
{
    if (canRemoveLine()) {
        lines.erase(lines.begin() + index);
    }
}

void Sheet::moveLine(int index, int step)
{
    if (canMoveLine(index, step)) {
        std::swap(line(index), line(index + step));
    }
}

void Sheet::setTotal(int index, std::optional<int> total)
{
    if (total && (*total < 0 || *total > perfectScore)) {
        throw BowlingError(QCoreApplication::translate("Sheet", "A total runs from 0 to %1.").arg(perfectScore));
    }
    if (canSetTotal(index) && total != line(index).total) {
        line(index).game = BowlingGame(rules());
        line(index).total = total;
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
    next.carryDetails(*this);
    return next;
}

void Sheet::carryDetails(const Sheet &previous)
{
    for (int index = 0; date == previous.date && index < std::min(lineCount(), previous.lineCount()); ++index) {
        SheetLine &each = line(index);
        if (each.name == previous.line(index).name && !each.isStarted() && each.details == GameDetails()) {
            each.details = previous.line(index).details;
            each.details.note.clear();
        }
    }
}

} // namespace gamenight::bowling
