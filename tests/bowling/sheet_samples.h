#pragma once

#include "bowling/model/marks.h"
#include "bowling/model/sheet.h"
#include "common/model/random.h"

namespace gamenight::bowling::samples {

inline SheetLine lineOf(const QString &name, const QString &marks, int team = 0, int handicap = 0)
{
    return {.name = name, .game = parseMarks(marks), .team = team, .handicap = handicap};
}

/// Any ball that the rack allows: counted or pin by pin, now and then a foul or a marked split.
inline Ball randomBall(Random &random, const Rack &rack)
{
    const int kind = random.between(0, 9);
    if (kind == 0) {
        return Ball::fouled();
    }
    if (kind <= 3) {
        return {.pins = rack.standing};
    }
    const PinSet leave =
        PinSet::fromBits(static_cast<unsigned>(random.next()) & rack.pins.value_or(PinSet::all()).bits());
    if (const auto ball = rack.ballLeaving(leave); ball && kind <= 6) {
        return *ball;
    }
    const int pins = random.between(0, rack.standing);
    return {.pins = pins, .split = kind == 9 && rack.canLeaveSplit(pins)};
}

} // namespace gamenight::bowling::samples
