#pragma once

#include "bowling/store/club_store.h"

// Changes to games from what a user typed. Each throws Error for text that cannot be right.
namespace gamenight::bowling {

/// One or more totals, apart by spaces or commas.
[[nodiscard]] std::vector<int> readScores(const QString &text);

/// The game with these marks and the score that they give or, without marks, with this one total.
[[nodiscard]] GameRecord withPlay(GameRecord game, const QString &marks, const QString &total);

/// Adds a game like the model for each total, numbered after the bowler's other games of that night.
void addTotals(ClubStore &club, const GameRecord &model, const std::vector<int> &totals);

} // namespace gamenight::bowling
