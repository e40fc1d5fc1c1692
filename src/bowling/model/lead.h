#pragma once

#include "bowling/model/sheet.h"

#include <QLocale>

// Who is ahead on a sheet. The sides are its teams, with handicap, or else its bowlers.
namespace gamenight::bowling {

/// How a side stands against the best of the others, counting the pins and bonuses earned so far.
struct Chase
{
    enum class State { CannotBeCaught, Ahead, CanLead, CanOnlyTie, CannotCatchUp };

    State state = State::Ahead;
    QString side;
    QString rival;
    /// The lead when ahead; else the pins and bonuses needed to be one ahead.
    int pins = 0;
    int rivalTotal = 0;
    /// Until then the rival's total may rise, and passing it settles nothing.
    bool rivalHasFinished = false;
    /// In the tenth frame of the side's last bowler, against a rival who has finished: the marks of an easiest frame
    /// that takes the lead.
    QString example = {};
};

/// For the side of this line. Nothing until all its bowlers have reached the eighth frame, or if it has no rival.
[[nodiscard]] std::optional<Chase> chase(const Sheet &sheet, int line);
[[nodiscard]] QString describe(const Chase &chase, const QLocale &locale);

/// The sides with the best total, as indices of teams or of lines. Empty until the game is over, or without a rival.
[[nodiscard]] std::vector<int> winners(const Sheet &sheet);
/// Each side's name and total, the best first.
[[nodiscard]] QList<std::pair<QString, int>> ranking(const Sheet &sheet);
/// A sentence on a finished sheet.
[[nodiscard]] QString describeResult(const Sheet &sheet, const QLocale &locale);

} // namespace gamenight::bowling
