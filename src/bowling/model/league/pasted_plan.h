#pragma once

#include "bowling/model/league/league_plan.h"

// A roster or a schedule as a league keeps it in a spreadsheet. Whatever throws Error names the row, and leaves the
// plan as it was.
namespace gamenight::bowling {

using TextRows = QList<QStringList>;

/// Replaces the plan's teams and substitutes. A row is a bowler, under headings or as team, name, average and
/// category; or a team with its bowlers beside it; or a name alone. A team's bowlers beyond the line-up are reserves.
/// Names go through the speller.
void readRoster(const TextRows &rows, LeaguePlan &plan, const std::function<QString(const QString &)> &speller);

/// Gives the plan its grid, weeks, holidays and first lane. A row is a week: perhaps its number, its date, then for
/// each pair of lanes two team numbers, as "1 - 2" or in two cells. A date with no numbers is a holiday, unless its row
/// speaks of a position round. The reader gives an invalid date for a cell that holds none.
void readScheduleGrid(const TextRows &rows, LeaguePlan &plan, const std::function<QDate(const QString &)> &dateIn);

} // namespace gamenight::bowling
