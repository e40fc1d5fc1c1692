#include "bowling/model/ball_statistics.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct BowledRack
{
    BallPosition position;
    Ball first;
    bool strike = false;
    /// The pins of the second ball, if there was one.
    std::optional<int> second = std::nullopt;

    [[nodiscard]] bool isSpare() const { return second && first.pins + *second == pinCount; }
    /// A no-tap strike counts for ten.
    [[nodiscard]] int firstCount() const { return strike ? pinCount : first.pins; }
};

std::vector<BowledRack> racksOf(const BowlingGame &game)
{
    std::vector<BowledRack> racks;
    for (int frame = 0; frame < frameCount; ++frame) {
        bool fresh = true;
        for (BallPosition position{frame, 0}; const auto ball = game.ball(position); ++position.ball) {
            if (fresh) {
                racks.push_back({position, *ball, game.kind(position) == BallKind::Strike});
            } else {
                racks.back().second = ball->pins;
            }
            fresh = !fresh || racks.back().strike;
        }
    }
    return racks;
}

/// What the game would gain if this open rack were a spare: its pins, again if a strike waited on them, and the
/// spare's bonus. A tenth's fill ball was never bowled, so the game's own mean first ball stands for it.
double gainOfSpare(const std::vector<BowledRack> &racks, size_t index, Rules rules)
{
    const BowledRack &rack = racks[index];
    const int missed = pinCount - rack.first.pins - rack.second.value_or(0);
    if (rules == Rules::CurrentFrame) {
        return missed + rack.first.pins;
    }
    if (rack.position.ball > 0) {
        return missed;
    }
    const int forStrike = index > 0 && racks[index - 1].strike ? missed : 0;
    if (index + 1 < racks.size()) {
        return missed + forStrike + racks[index + 1].firstCount();
    }
    double firstBalls = 0;
    for (const BowledRack &each : racks) {
        firstBalls += each.firstCount();
    }
    return missed + forStrike + firstBalls / static_cast<double>(racks.size());
}

void addSecondBall(BallStatistics &statistics, const BowledRack &rack, double lost)
{
    const auto addTo = [&](SpareRecord &record) {
        record.converted.add(rack.isSpare());
        record.pinsLost += lost;
    };
    if (rack.first.leave) {
        addTo(statistics.leaves[rack.first.leave->bits()]);
    }
    if (rack.first.split) {
        addTo(statistics.atSplits);
    } else {
        addTo(rack.first.pins == pinCount - 1 ? statistics.atSinglePins : statistics.atSeveralPins);
    }
}

} // namespace

void Rate::add(bool success)
{
    *this += {success ? 1 : 0, 1};
}

Rate &Rate::operator+=(const Rate &other)
{
    made += other.made;
    chances += other.chances;
    return *this;
}

std::optional<double> Rate::percent() const
{
    return chances > 0 ? std::optional(100.0 * made / chances) : std::nullopt;
}

MarkRates &MarkRates::operator+=(const MarkRates &other)
{
    strikes += other.strikes;
    spares += other.spares;
    opens += other.opens;
    return *this;
}

MarkRates BallStatistics::add(const BowlingGame &game)
{
    const std::vector<BowledRack> racks = racksOf(game);
    MarkRates marks;
    int run = 0;
    bool hasLeave = false;
    for (size_t index = 0; index < racks.size(); ++index) {
        const BowledRack &rack = racks[index];
        marks.strikes.add(rack.strike);
        splits.add(rack.first.split);
        firstBallPins += rack.first.pins;
        run = rack.strike ? run + 1 : 0;
        longestStrikeRun = std::max(longestStrikeRun, run);
        if (rack.position.ball == 0 && (rack.strike || rack.second)) {
            marks.opens.add(!rack.strike && !rack.isSpare());
        }
        if (rack.first.leave && !rack.strike) {
            LeaveRecord &leave = leaves[rack.first.leave->bits()];
            leave.pins = *rack.first.leave;
            ++leave.times;
            hasLeave = true;
        }
        if (rack.second) {
            marks.spares.add(rack.isSpare());
            addSecondBall(*this, rack, rack.isSpare() ? 0 : gainOfSpare(racks, index, game.rules()));
        }
    }
    *this += marks;
    games += racks.empty() ? 0 : 1;
    gamesWithLeaves += hasLeave ? 1 : 0;
    cleanGames += marks.opens == Rate{0, frameCount} ? 1 : 0;
    mostStrikes = std::max(mostStrikes, marks.strikes.made);
    return marks;
}

std::optional<double> BallStatistics::firstBallAverage() const
{
    return strikes.chances > 0 ? std::optional(static_cast<double>(firstBallPins) / strikes.chances) : std::nullopt;
}

std::vector<LeaveRecord> BallStatistics::commonestLeaves(int count) const
{
    std::vector<LeaveRecord> commonest(leaves.begin(), leaves.end());
    std::ranges::sort(commonest, {},
                      [](const LeaveRecord &leave) { return std::pair(-leave.times, leave.pins.bits()); });
    commonest.resize(std::min(commonest.size(), static_cast<size_t>(count)));
    return commonest;
}

std::vector<LeaveRecord> BallStatistics::costliestLeaves() const
{
    std::vector<LeaveRecord> missed(leaves.begin(), leaves.end());
    std::erase_if(missed, [](const LeaveRecord &leave) { return leave.converted.made == leave.converted.chances; });
    std::ranges::sort(missed, {},
                      [](const LeaveRecord &leave) { return std::pair(-leave.pinsLost, leave.pins.bits()); });
    return missed;
}

std::optional<LeaveRecord> BallStatistics::leaveToPractise() const
{
    if (gamesWithLeaves < fewestGamesToCoach) {
        return std::nullopt;
    }
    for (const LeaveRecord &leave : costliestLeaves()) {
        if (!leave.pins.isSplit() && leave.converted.chances >= fewestChancesToCoach) {
            return leave;
        }
    }
    return std::nullopt;
}

int strikeRun(const BowlingGame &game, BallPosition last)
{
    int run = 0;
    for (BallPosition position = last; game.kind(position) == BallKind::Strike; ++run) {
        position =
            position.ball > 0 ? BallPosition{position.frame, position.ball - 1} : BallPosition{position.frame - 1, 0};
    }
    return run;
}

} // namespace gamenight::bowling
