#pragma once

#include "bowling/model/trends.h"

// What a bowler's figures come to, in sentences.
namespace gamenight::bowling {

struct Advice
{
    QString headline;
    /// What it rests on, or what is still needed.
    QString reason;
};

/// Names the leave to practise; failing that the kind of spare; failing that, says that there are too few games.
[[nodiscard]] Advice adviceFor(const BallStatistics &balls);
/// "10 pin", "3-6-10" or "7-10 split".
[[nodiscard]] QString leaveName(PinSet pins);
/// "8.6 pins a game".
[[nodiscard]] QString costText(double pinsInGame);
/// "made 3 of 7 (43%)".
[[nodiscard]] QString madeText(const Rate &rate);
[[nodiscard]] QString describeSpread(const ScoreSpread &spread, int games);
/// Compares the first three games of the nights.
[[nodiscard]] QString describeGamesOfNight(const QMap<int, GameTally> &games);

} // namespace gamenight::bowling
