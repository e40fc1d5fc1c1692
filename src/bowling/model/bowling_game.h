#pragma once

#include "bowling/model/pin_set.h"
#include "bowling/model/rules.h"
#include "common/model/error.h"

#include <QCoreApplication>

#include <array>
#include <compare>
#include <optional>
#include <vector>

namespace gamenight::bowling {

constexpr int frameCount = 10;
constexpr int lastFrame = frameCount - 1;
constexpr int maxBallsInFrame = 3;
constexpr int perfectScore = 300;

class BowlingError : public Error
{
public:
    using Error::Error;
};

/// One delivery.
struct Ball
{
    /// The pins it felled: 0 for a foul, 9 for a no-tap strike.
    int pins = 0;
    bool foul = false;
    /// In a game, this follows from the leave whenever that is known.
    bool split = false;
    /// The pins left standing, if the ball was entered pin by pin.
    std::optional<PinSet> leave = std::nullopt;

    [[nodiscard]] static Ball fouled() { return {.foul = true}; }

    bool operator==(const Ball &) const = default;
};

/// A ball box of the sheet. Both numbers count from 0.
struct BallPosition
{
    int frame = 0;
    int ball = 0;

    auto operator<=>(const BallPosition &) const = default;
};

/// What a ball is bowled at.
struct Rack
{
    int standing = pinCount;
    /// No ball has been bowled at it, so felling it is a strike and not a spare.
    bool fresh = true;
    /// Which pins stand, unless an earlier ball was only counted.
    std::optional<PinSet> pins = PinSet::all();

    [[nodiscard]] bool canLeaveSplit(int felled) const;
    /// The ball after which these pins stand, if there is one.
    [[nodiscard]] std::optional<Ball> ballLeaving(PinSet leave) const;
};

enum class BallKind { Count, Strike, Spare, Foul };

struct Frame
{
    /// What each ball counts for, so 10 for a no-tap strike.
    std::vector<int> balls;
    /// The running total, once this frame and all before it have their balls and bonuses.
    std::optional<int> total;
};

/// One bowler's game of ten-pin. Balls are kept by frame, so a correction never moves a later one; it may instead open
/// a gap, which the next roll fills. Totals are derived from the balls, so they cannot disagree with them.
/// Whatever throws BowlingError changes nothing.
class BowlingGame
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::BowlingGame)

public:
    BowlingGame() = default;
    explicit BowlingGame(Rules rules);

    /// Bowls at nextPosition(). Throws BowlingError if this ball cannot happen now.
    void roll(int pins);
    void roll(const Ball &ball);
    /// Enters or corrects the ball of a box that has a rack. What this makes impossible in its frame is cleared.
    void setBall(BallPosition position, const Ball &ball);
    /// Clears a ball and the rest of its frame.
    void clearBall(BallPosition position);
    /// The same balls under other rules, less those that become impossible.
    [[nodiscard]] BowlingGame withRules(Rules rules) const;

    /// The final score. Throws BowlingError until the game is over; see frames() for running totals.
    [[nodiscard]] int score() const;
    /// From the first frame to the last that holds a ball.
    [[nodiscard]] std::vector<Frame> frames() const;
    /// The pins and bonuses earned so far, which is the score if every ball to come misses.
    [[nodiscard]] int scoreSoFar() const;
    /// The score if every ball to come fells all that stands.
    [[nodiscard]] int maxPossible() const;

    [[nodiscard]] Rules rules() const { return m_rules; }
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] bool isComplete() const { return !nextPosition(); }
    /// The first ball that is missing, be it in a gap. Nothing once the game is over.
    [[nodiscard]] std::optional<BallPosition> nextPosition() const;
    /// The last ball that the game holds.
    [[nodiscard]] std::optional<BallPosition> lastPosition() const;
    /// Whether a ball is missing before the last one.
    [[nodiscard]] bool hasGap() const;

    /// The balls that a frame holds, and the boxes that the sheet draws for it.
    [[nodiscard]] int ballCount(int frame) const;
    [[nodiscard]] int boxCount(int frame) const;
    [[nodiscard]] bool isFrameComplete(int frame) const;
    [[nodiscard]] std::optional<Ball> ball(BallPosition position) const;
    [[nodiscard]] std::optional<BallKind> kind(BallPosition position) const;
    /// What a box's ball is bowled at. Nothing if its frame has no such ball, or lacks the one before it.
    [[nodiscard]] std::optional<Rack> rack(BallPosition position) const;

    bool operator==(const BowlingGame &) const = default;

private:
    [[nodiscard]] const Ball &at(BallPosition position) const;
    [[nodiscard]] bool clears(const Rack &rack, const Ball &ball) const;
    [[nodiscard]] int counted(BallPosition position) const;
    [[nodiscard]] std::optional<int> bonus(int frame, int balls) const;
    [[nodiscard]] std::optional<int> frameScore(int frame) const;
    void append(int frame, const Rack &rack, Ball ball);
    void appendIfPossible(const BowlingGame &from, BallPosition first);
    static void check(const Rack &rack, const Ball &ball);

    Rules m_rules = Rules::Standard;
    std::array<Ball, 2 * lastFrame + maxBallsInFrame> m_balls{};
    std::array<quint8, frameCount> m_ballCounts{};
};

} // namespace gamenight::bowling
