#pragma once

#include "bowling/model/league/league.h"

class QWidget;

// The small dialogs of a league night. Each makes its own edit, and stays open if that is refused.
namespace gamenight::bowling {

class LeagueDocument;

/// A substitute, a vacancy or a lasting change of line-up for this seat's position.
void changeBowler(LeagueDocument &document, const SeatId &at, QWidget *parent);
/// The date, forfeits, lanes and opponents of this seat's match.
void changeMatch(LeagueDocument &document, const SeatId &at, QWidget *parent);
/// The day on which this seat's position is bowled, ahead of the team.
void changeAdvanceDate(LeagueDocument &document, const SeatId &at, QWidget *parent);
void changeWeekDate(LeagueDocument &document, const SeatId &at, QWidget *parent);
/// The pins and points given to or taken from this seat's team that week.
void adjustTeam(LeagueDocument &document, const SeatId &at, QWidget *parent);
/// Adds to what a bowler handed in that week.
void recordPayment(LeagueDocument &document, int week, BowlerId bowler, Cents suggested, QWidget *parent);

} // namespace gamenight::bowling
