#pragma once

#include "bowling/model/evening.h"
#include "bowling/model/moment.h"
#include "bowling/model/sheet_cursor.h"

// A sheet in words: for the prompt, the scoreboard and screen readers.
namespace gamenight::bowling {

struct TurnText
{
    /// Who is up, or the result.
    QString headline;
    /// Which ball is asked for.
    QString detail;
    /// Late in a game, how they stand.
    QString note = {};
};

struct MomentText
{
    QString cheer;
    /// Whose it is.
    QString detail;
};

[[nodiscard]] MomentText describeMoment(const Moment &moment);
/// The date, the scoring, and the centre and pattern if they were given.
[[nodiscard]] QString describeOccasion(const Sheet &sheet);
/// Of a finished sheet. Unlike describeResult(), it names a lone bowler.
[[nodiscard]] QString resultHeadline(const Sheet &sheet);
/// "pace 195 · average 178", or what is known of that.
[[nodiscard]] QString describeForm(const SheetLine &line, const LineHistory &history, bool withPace);
/// "182 · 201", or their count if they are many.
[[nodiscard]] QString describeEarlier(const LineHistory &history);
[[nodiscard]] QString describeSeries(const Sheet &sheet, int line, const LineHistory &history);

[[nodiscard]] TurnText describeTurn(const Sheet &sheet, const Cursor &cursor);
[[nodiscard]] QString describeBox(const Sheet &sheet, SheetPosition position);
[[nodiscard]] QString describeTotal(const Sheet &sheet, int line);
[[nodiscard]] QString describeTeam(const Sheet &sheet, int team);

} // namespace gamenight::bowling
