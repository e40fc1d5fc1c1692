#pragma once

#include "bowling/model/bowling_game.h"

#include <QMap>

namespace gamenight::bowling {

/// With fewer games, or fewer chances at one leave, what misses cost says more of luck than of the bowler.
constexpr int fewestGamesToCoach = 5;
constexpr int fewestChancesToCoach = 5;

/// How often something was done, out of the chances to do it.
struct Rate
{
    int made = 0;
    int chances = 0;

    void add(bool success);
    Rate &operator+=(const Rate &other);
    /// Nothing without a chance.
    [[nodiscard]] std::optional<double> percent() const;

    bool operator==(const Rate &) const = default;
};

/// The marks of one game or many. Each rack counts, so a tenth frame may give up to three.
struct MarkRates
{
    /// Out of all racks.
    Rate strikes = {};
    /// Out of the racks that got a second ball.
    Rate spares = {};
    /// Frames with neither a strike nor a spare, out of the finished ones.
    Rate opens = {};

    MarkRates &operator+=(const MarkRates &other);
};

/// The second balls at one kind of leave.
struct SpareRecord
{
    Rate converted = {};
    /// How much higher the scores would be had each miss, taken alone, been a spare.
    double pinsLost = 0;
};

struct LeaveRecord : SpareRecord
{
    PinSet pins;
    /// More than the chances to convert it if the last ball of a game left it.
    int times = 0;
};

/// What games known ball by ball say.
struct BallStatistics : MarkRates
{
    int games = 0;
    /// Those in which a first ball was entered pin by pin.
    int gamesWithLeaves = 0;
    /// Those without an open frame.
    int cleanGames = 0;
    int longestStrikeRun = 0;
    int mostStrikes = 0;
    int firstBallPins = 0;
    /// Out of all racks.
    Rate splits;
    /// Every second ball is in one of these three.
    SpareRecord atSinglePins;
    SpareRecord atSeveralPins;
    SpareRecord atSplits;
    /// By the bits of their pins.
    QMap<unsigned, LeaveRecord> leaves;

    /// Gives the marks of that game alone.
    MarkRates add(const BowlingGame &game);

    /// Without a chance if no game records a split or a leave: counts alone do not tell that there was none.
    [[nodiscard]] Rate knownSplits() const { return splits.made == 0 && leaves.isEmpty() ? Rate() : splits; }
    [[nodiscard]] std::optional<double> firstBallAverage() const;
    /// The most frequent first.
    [[nodiscard]] std::vector<LeaveRecord> commonestLeaves(int count) const;
    /// Those that were ever missed, the costliest first.
    [[nodiscard]] std::vector<LeaveRecord> costliestLeaves() const;
    /// The costliest that came up often enough to tell and is no split: splits are avoided rather than practised.
    [[nodiscard]] std::optional<LeaveRecord> leaveToPractise() const;

    /// In pins a game, over the games that could have recorded it.
    [[nodiscard]] double costOfLeave(const LeaveRecord &leave) const { return leave.pinsLost / gamesWithLeaves; }
    [[nodiscard]] double costOfKind(const SpareRecord &kind) const { return kind.pinsLost / games; }
};

/// The strikes in a row that end with this ball.
[[nodiscard]] int strikeRun(const BowlingGame &game, BallPosition last);

} // namespace gamenight::bowling
