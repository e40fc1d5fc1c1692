#pragma once

#include "bowling/model/statistics.h"

// How a bowler's games vary: over time, among themselves, and with what they were bowled with.
namespace gamenight::bowling {

/// Form is taken over this many games, four league nights.
constexpr int gamesInForm = 12;
/// A longer break, such as a summer, ends a spell of bowling: form starts anew after it.
constexpr int longestBreakInDays = 45;

/// Some games added up.
struct GameTally
{
    int games = 0;
    int pins = 0;
    int highGame = 0;
    MarkRates marks = {};

    void add(const GameResult &result);
    /// Without its fraction. There must be a game.
    [[nodiscard]] int average() const { return pins / games; }
    [[nodiscard]] double mean() const { return static_cast<double>(pins) / games; }
};

struct FormPoint
{
    QDate date;
    GameTally night;
    /// The latest games of the spell, up to gamesInForm.
    GameTally form;
    bool startsSpell = false;
};

/// A point for each day with a game, in order.
[[nodiscard]] std::vector<FormPoint> formOverTime(const BowlerStatistics &bowler);

struct ScoreSpread
{
    /// The first band holds the scores from lowest to lowest + width - 1.
    int lowest = 0;
    int width = 0;
    std::vector<int> games = {};
    /// At least half of the games lie between these two scores, both included.
    int usualLow = 0;
    int usualHigh = 0;
};

[[nodiscard]] ScoreSpread scoreSpread(const BowlerStatistics &bowler);

/// The first, second... games of the nights with more than one, by their number from 1.
[[nodiscard]] QMap<int, GameTally> byGameOfNight(const BowlerStatistics &bowler);

/// By what the games were bowled with or in. Those for which the function gives no name are under an empty one.
[[nodiscard]] QMap<QString, GameTally> groupGames(const BowlerStatistics &bowler,
                                                  const std::function<QString(const GameResult &)> &nameOf);

/// The highest first, and of equal ones the earliest.
[[nodiscard]] std::vector<GameResult> bestGames(const BowlerStatistics &bowler, int count);

} // namespace gamenight::bowling
