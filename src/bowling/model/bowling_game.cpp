#include "bowling/model/bowling_game.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int ballsInFrame = 2;
constexpr int noTapStrikePins = 9;
constexpr int currentFrameStrike = 30;
constexpr int strikeBonusBalls = 2;
constexpr int spareBonusBalls = 1;
constexpr int fewestPinsInSplit = 2;

size_t slotOf(BallPosition position)
{
    const int slot = position.frame * ballsInFrame + position.ball;
    return static_cast<size_t>(slot);
}

bool leaveFits(const Rack &rack, const Ball &ball)
{
    return !ball.leave || (ball.leave->count() == rack.standing - ball.pins &&
                           ball.leave->isWithin(rack.pins.value_or(PinSet::all())));
}

/// The rack for the second ball. A foul counts no pin, so after a first-ball foul all ten stand again.
Rack rackAfter(const Rack &rack, const Ball &ball)
{
    return {rack.standing - ball.pins, false, ball.pins == 0 ? rack.pins : ball.leave};
}

/// The game once every missing ball has been bowled in the given way.
BowlingGame playedOut(BowlingGame game, bool fellingAll)
{
    while (const auto next = game.nextPosition()) {
        game.roll(fellingAll ? game.rack(*next).value_or(Rack{}).standing : 0);
    }
    return game;
}

} // namespace

bool Rack::canLeaveSplit(int felled) const
{
    return fresh && felled > 0 && standing - felled >= fewestPinsInSplit;
}

std::optional<Ball> Rack::ballLeaving(PinSet leave) const
{
    const int felled = standing - leave.count();
    const Ball ball{.pins = felled, .split = canLeaveSplit(felled) && leave.isSplit(), .leave = leave};
    return felled >= 0 && leaveFits(*this, ball) ? std::optional(ball) : std::nullopt;
}

BowlingGame::BowlingGame(Rules rules)
    : m_rules(rules)
{
}

void BowlingGame::roll(int pins)
{
    roll(Ball{.pins = pins});
}

void BowlingGame::roll(const Ball &ball)
{
    const auto next = nextPosition();
    if (!next) {
        throw BowlingError(tr("The game is over: no ball is left to bowl."));
    }
    setBall(*next, ball);
}

void BowlingGame::setBall(BallPosition position, const Ball &ball)
{
    const auto target = rack(position);
    if (!target) {
        throw BowlingError(tr("No ball can be entered in this box."));
    }
    check(*target, ball);
    if (position.ball == ballCount(position.frame)) {
        append(position.frame, *target, ball);
        return;
    }
    const BowlingGame before = *this;
    clearBall(position);
    append(position.frame, *target, ball);
    appendIfPossible(before, {position.frame, position.ball + 1});
}

void BowlingGame::clearBall(BallPosition position)
{
    if (!ball(position)) {
        return;
    }
    auto &count = m_ballCounts.at(static_cast<size_t>(position.frame));
    while (count > position.ball) {
        m_balls.at(slotOf({position.frame, --count})) = {};
    }
}

BowlingGame BowlingGame::withRules(Rules rules) const
{
    BowlingGame game(rules);
    for (int frame = 0; frame < frameCount; ++frame) {
        game.appendIfPossible(*this, {frame, 0});
    }
    return game;
}

int BowlingGame::score() const
{
    if (!isComplete()) {
        throw BowlingError(tr("The game has no score until it is over."));
    }
    int total = 0;
    for (int frame = 0; frame < frameCount; ++frame) {
        total += frameScore(frame).value_or(0);
    }
    return total;
}

std::vector<Frame> BowlingGame::frames() const
{
    std::vector<Frame> result;
    const auto last = lastPosition();
    std::optional<int> total = 0;
    for (int frame = 0; last && frame <= last->frame; ++frame) {
        const auto worth = frameScore(frame);
        total = total && worth ? std::optional(*total + *worth) : std::nullopt;
        result.push_back({{}, total});
        for (int index = 0; index < ballCount(frame); ++index) {
            result.back().balls.push_back(counted({frame, index}));
        }
    }
    return result;
}

int BowlingGame::scoreSoFar() const
{
    return playedOut(*this, false).score();
}

int BowlingGame::maxPossible() const
{
    return playedOut(*this, true).score();
}

bool BowlingGame::isEmpty() const
{
    return !lastPosition();
}

std::optional<BallPosition> BowlingGame::nextPosition() const
{
    for (int frame = 0; frame < frameCount; ++frame) {
        if (!isFrameComplete(frame)) {
            return BallPosition{frame, ballCount(frame)};
        }
    }
    return std::nullopt;
}

std::optional<BallPosition> BowlingGame::lastPosition() const
{
    for (int frame = lastFrame; frame >= 0; --frame) {
        if (ballCount(frame) > 0) {
            return BallPosition{frame, ballCount(frame) - 1};
        }
    }
    return std::nullopt;
}

bool BowlingGame::hasGap() const
{
    const auto next = nextPosition();
    const auto last = lastPosition();
    return next && last && *next < *last;
}

int BowlingGame::ballCount(int frame) const
{
    return frame >= 0 && frame < frameCount ? m_ballCounts[static_cast<size_t>(frame)] : 0;
}

int BowlingGame::boxCount(int frame) const
{
    return frame == lastFrame && m_rules != Rules::CurrentFrame ? maxBallsInFrame : ballsInFrame;
}

bool BowlingGame::isFrameComplete(int frame) const
{
    const int balls = ballCount(frame);
    return balls == boxCount(frame) || (balls > 0 && !rack({frame, balls}));
}

std::optional<Ball> BowlingGame::ball(BallPosition position) const
{
    if (position.ball < 0 || position.ball >= ballCount(position.frame)) {
        return std::nullopt;
    }
    return at(position);
}

std::optional<BallKind> BowlingGame::kind(BallPosition position) const
{
    const auto bowled = ball(position);
    const auto target = rack(position);
    if (!bowled || !target) {
        return std::nullopt;
    }
    if (bowled->foul) {
        return BallKind::Foul;
    }
    if (!clears(*target, *bowled)) {
        return BallKind::Count;
    }
    return target->fresh ? BallKind::Strike : BallKind::Spare;
}

std::optional<Rack> BowlingGame::rack(BallPosition position) const
{
    const auto [frame, index] = position;
    if (frame < 0 || frame >= frameCount || index < 0 || index > ballCount(frame) || index >= boxCount(frame)) {
        return std::nullopt;
    }
    Rack target;
    bool cleared = false;
    for (int earlier = 0; earlier < index; ++earlier) {
        const Ball &bowled = at({frame, earlier});
        const bool clearing = clears(target, bowled);
        cleared = cleared || clearing;
        target = clearing ? Rack{} : rackAfter(target, bowled);
    }
    // A cleared rack ends a frame, except in a tenth with fill balls, where it earns the third ball.
    const bool hasFillBalls = boxCount(frame) == maxBallsInFrame;
    const int balls = cleared ? (hasFillBalls ? maxBallsInFrame : 0) : ballsInFrame;
    return index < balls ? std::optional(target) : std::nullopt;
}

const Ball &BowlingGame::at(BallPosition position) const
{
    return m_balls[slotOf(position)];
}

bool BowlingGame::clears(const Rack &rack, const Ball &ball) const
{
    return ball.pins == rack.standing || (m_rules == Rules::NoTap && rack.fresh && ball.pins == noTapStrikePins);
}

int BowlingGame::counted(BallPosition position) const
{
    const int pins = at(position).pins;
    return m_rules == Rules::NoTap && kind(position) == BallKind::Strike ? pinCount : pins;
}

/// The pins of the balls that follow a frame. A gap is never jumped: what lies beyond it is not the next ball.
std::optional<int> BowlingGame::bonus(int frame, int balls) const
{
    int pins = 0;
    for (int later = frame + 1; later < frameCount; ++later) {
        for (int index = 0; index < ballCount(later); ++index) {
            pins += counted({later, index});
            if (--balls == 0) {
                return pins;
            }
        }
        if (!isFrameComplete(later)) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<int> BowlingGame::frameScore(int frame) const
{
    if (!isFrameComplete(frame)) {
        return std::nullopt;
    }
    int pins = 0;
    for (int index = 0; index < ballCount(frame); ++index) {
        pins += counted({frame, index});
    }
    if (pins < pinCount) {
        return pins;
    }

    const bool strike = ballCount(frame) == 1;
    if (m_rules == Rules::CurrentFrame) {
        return strike ? currentFrameStrike : pins + counted({frame, 0});
    }
    if (frame == lastFrame) {
        return pins;
    }
    const auto extra = bonus(frame, strike ? strikeBonusBalls : spareBonusBalls);
    return extra ? std::optional(pins + *extra) : std::nullopt;
}

/// Stores a ball in one form only, so that equal games compare equal however they were entered.
void BowlingGame::append(int frame, const Rack &rack, Ball ball)
{
    if (ball.foul || ball.pins == rack.standing || !leaveFits(rack, ball)) {
        ball.leave.reset();
    }
    ball.split = rack.canLeaveSplit(ball.pins) && (ball.leave ? ball.leave->isSplit() : ball.split);
    m_balls.at(slotOf({frame, m_ballCounts.at(static_cast<size_t>(frame))++})) = ball;
}

void BowlingGame::appendIfPossible(const BowlingGame &from, BallPosition first)
{
    for (BallPosition position = first; position.ball < from.ballCount(position.frame); ++position.ball) {
        const auto target = rack(position);
        if (!target || from.at(position).pins > target->standing) {
            return;
        }
        append(position.frame, *target, from.at(position));
    }
}

void BowlingGame::check(const Rack &rack, const Ball &ball)
{
    if (ball.pins < 0) {
        throw BowlingError(tr("A ball cannot knock down fewer than 0 pins."));
    }
    if (ball.pins > rack.standing) {
        throw BowlingError(tr("%1 is more than the %n pin(s) standing.", nullptr, rack.standing).arg(ball.pins));
    }
    if (ball.foul && ball.pins > 0) {
        throw BowlingError(tr("A foul counts no pins."));
    }
    if (!leaveFits(rack, ball)) {
        throw BowlingError(tr("A count of %1 cannot leave the pins %2 here.")
                               .arg(ball.pins)
                               .arg(ball.leave.value_or(PinSet()).toText()));
    }
    if (ball.split && !rack.canLeaveSplit(ball.pins)) {
        throw BowlingError(tr("Only a first ball of 1 to 8 pins can leave a split."));
    }
}

} // namespace gamenight::bowling
