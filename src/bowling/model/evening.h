#pragma once

#include "bowling/model/sheet.h"

#include <QHash>

namespace gamenight::bowling {

/// An average or a best of fewer games means nothing yet.
constexpr int fewestGamesForHistory = 3;

/// What is known of one line's bowler beyond the sheet, under its scoring.
struct LineHistory
{
    /// The night's games before this one, in order.
    std::vector<int> earlier = {};
    /// Of the games before this night.
    std::optional<int> usualAverage = std::nullopt;
    /// Of all the games before this one.
    std::optional<int> highGame = std::nullopt;

    [[nodiscard]] int earlierPins() const;

    bool operator==(const LineHistory &) const = default;
};

/// One game of the night, for all who bowled it.
struct EveningGame
{
    /// The stored game that opens it. 0 for the sheet on screen.
    qint64 gameId = 0;
    /// The finished lines: a name as shown, and a score.
    QList<std::pair<QString, int>> scores = {};

    bool operator==(const EveningGame &) const = default;
};

/// The night that a sheet belongs to: the games of its bowlers on its day, or in its week of a league.
struct Evening
{
    /// In order, the sheet itself among them.
    std::vector<EveningGame> games = {};
    /// By the id of the sheet's line.
    QHash<qint64, LineHistory> lines = {};

    /// Whether any of the sheet's bowlers has bowled before it that night.
    [[nodiscard]] bool hasSeries() const;

    bool operator==(const Evening &) const = default;
};

/// A started game that is not on the sheet.
struct OtherGame
{
    qint64 id = 0;
    qint64 sheet = 0;
    /// Empty for a guest, who is then known by the line of their sheet.
    QString bowler = {};
    int line = 0;
    QDate date = {};
    int number = 0;
    LeagueSlot slot = {};
    std::optional<int> score = std::nullopt;
};

[[nodiscard]] Evening eveningOf(const Sheet &sheet, const std::vector<OtherGame> &others);

/// The score that a game is heading for at the rate of its settled frames. Nothing before two are, or once it is over.
[[nodiscard]] std::optional<int> paceOf(const BowlingGame &game);

} // namespace gamenight::bowling
