#pragma once

#include "bowling/store/records.h"

namespace gamenight::bowling {

/// One game as a spreadsheet gives it. A row with three scores gives three.
struct ImportedGame
{
    /// A blank or "absent" among a row's scores is no game, but a league needs to know of it.
    enum class Attendance { Played, Blank, Absent, Vacant };

    /// The line of the file, from 1.
    int line = 0;
    /// Once stored, its id and its bowler's name are the club's own, whether the game was new or known.
    GameRecord game;
    Attendance attendance = Attendance::Played;
    /// Its place in the workbook.
    int sheet = 0;

    // Empty, or zero, where the file has no such column.
    QString league;
    int week = 0;
    QString team;
    QString opponent;
    std::optional<int> enteringAverage;
    /// As an export writes them: see toRulesText() and SeatDetails.
    QString leagueRules;
    QString leagueDetails;
    /// It has just been stored exactly as it is here, so a league need not read it back.
    bool isNew = false;
};

struct ImportProblem
{
    int line = 0;
    QString message;
    int sheet = 0;
};

} // namespace gamenight::bowling
