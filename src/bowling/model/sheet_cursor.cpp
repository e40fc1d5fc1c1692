#include "bowling/model/sheet_cursor.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

Cursor lastBallOf(const Sheet &sheet, int line, int frame)
{
    const int balls = sheet.line(line).game.ballCount(frame);
    return balls > 0 ? Cursor({line, {frame, balls - 1}}) : std::nullopt;
}

} // namespace

std::vector<BallPosition> selectableBoxes(const SheetLine &line)
{
    if (line.standIn) {
        return {};
    }
    if (line.total) {
        return {BallPosition{}};
    }
    const BowlingGame &game = line.game;
    const int lastBegun = game.lastPosition().value_or(BallPosition{-1, 0}).frame;
    const bool awaitsFrame = lastBegun < 0 || game.isFrameComplete(lastBegun);
    std::vector<BallPosition> boxes;
    for (int frame = 0; frame <= lastBegun + (awaitsFrame ? 1 : 0); ++frame) {
        for (BallPosition box{frame, 0}; game.rack(box); ++box.ball) {
            boxes.push_back(box);
        }
    }
    return boxes;
}

Cursor nearestBox(const Sheet &sheet, SheetPosition wanted)
{
    if (wanted.line < 0 || wanted.line >= sheet.lineCount()) {
        return std::nullopt;
    }
    const auto boxes = selectableBoxes(sheet.line(wanted.line));
    const auto after = std::ranges::upper_bound(boxes, wanted.box);
    return after == boxes.begin() ? std::nullopt : Cursor({wanted.line, *std::prev(after)});
}

SheetPosition stepAlong(const Sheet &sheet, SheetPosition from, int step)
{
    const auto boxes = selectableBoxes(sheet.line(from.line));
    const auto index = std::ranges::find(boxes, from.box) - boxes.begin() + step;
    return index >= 0 && index < std::ssize(boxes) ? SheetPosition{from.line, boxes[static_cast<size_t>(index)]} : from;
}

SheetPosition stepAcross(const Sheet &sheet, SheetPosition from, int step)
{
    for (int line = from.line + step; line >= 0 && line < sheet.lineCount(); line += step) {
        const BallPosition box =
            ballAt(sheet, from) ? from.box : sheet.line(line).game.nextPosition().value_or(from.box);
        if (const Cursor found = nearestBox(sheet, {line, box})) {
            return *found;
        }
    }
    return from;
}

Cursor afterEntry(const Sheet &sheet, SheetPosition entered, EntryOrder order)
{
    const SheetLine &line = sheet.line(entered.line);
    const int frame = entered.box.frame;
    if (!line.total && !line.game.isFrameComplete(frame)) {
        return SheetPosition{entered.line, {frame, line.game.ballCount(frame)}};
    }
    const auto next = line.game.nextPosition();
    if (!line.total && next && (line.game.hasGap() || order == EntryOrder::ByLine)) {
        return SheetPosition{entered.line, *next};
    }
    return sheet.nextTurn(line.team);
}

Cursor spareUndone(const Sheet &before, const Sheet &after, SheetPosition corrected)
{
    const BallPosition next{corrected.box.frame, corrected.box.ball + 1};
    const bool undone = before.line(corrected.line).game.kind(next) == BallKind::Spare &&
                        after.line(corrected.line).game.kind(next) == BallKind::Count;
    return undone ? Cursor({corrected.line, next}) : std::nullopt;
}

Cursor ballToErase(const Sheet &sheet, const Cursor &cursor, EntryOrder order)
{
    if (ballAt(sheet, cursor)) {
        return cursor;
    }
    const SheetPosition from = cursor.value_or(SheetPosition{sheet.lineCount() - 1, {lastFrame, 0}});
    for (int frame = from.box.frame; frame >= 0; --frame) {
        for (int line = frame == from.box.frame ? from.line : sheet.lineCount() - 1; line >= 0; --line) {
            const bool sameTurn =
                order == EntryOrder::ByLine ? line == from.line : sheet.line(line).team == sheet.line(from.line).team;
            if (const Cursor found = lastBallOf(sheet, line, frame); found && (sameTurn || !cursor)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

Cursor ballToCircle(const Sheet &sheet, const Cursor &cursor, EntryOrder order)
{
    const Cursor target = ballToErase(sheet, cursor, order);
    const auto ball = ballAt(sheet, target);
    const auto rack = rackAt(sheet, target);
    return ball && rack && !ball->leave && rack->canLeaveSplit(ball->pins) ? target : std::nullopt;
}

std::optional<Ball> ballAt(const Sheet &sheet, const Cursor &cursor)
{
    return cursor ? sheet.line(cursor->line).game.ball(cursor->box) : std::nullopt;
}

std::optional<Rack> rackAt(const Sheet &sheet, const Cursor &cursor)
{
    if (!cursor || sheet.line(cursor->line).total) {
        return std::nullopt;
    }
    return sheet.line(cursor->line).game.rack(cursor->box);
}

} // namespace gamenight::bowling
