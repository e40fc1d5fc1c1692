#pragma once

#include "slalom/store/replay_file.h"

namespace gamenight::slalom {

constexpr int scoresVersion = 2;

struct HighScore
{
    Replay replay;
    Rating rating;
    QDate day;

    /// Version 1 stored neither medal times nor the depth of a fall.
    [[nodiscard]] bool isRated() const;

    friend bool operator==(const HighScore &, const HighScore &) = default;
};

/// Best first.
using ScoreRows = std::vector<HighScore>;

/// The same run can be skied twice in a day, and the newer is then filed below the older.
[[nodiscard]] std::optional<int> newestRowOf(const HighScore &score, const ScoreRows &table);

/// The step from version 1: works out what its rows lack, which takes a search for each, and ranks them by it.
[[nodiscard]] ScoreRows rated(ScoreRows table, const SearchProgress &progress = {});

/// As stored, in any version so far. Throws Error.
[[nodiscard]] ScoreRows scoresFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject scoresToJson(const ScoreRows &table);

} // namespace gamenight::slalom
