#pragma once

#include "bowling/store/club_store.h"

// What the Games and Bowlers pages list. These read the whole club, so the window calls them on another thread.
namespace gamenight::bowling {

struct GameSearch
{
    enum class Kind { All, League, Practice, Guests, Unfinished };
    enum class Order { Date, Bowler, Number, Score };

    /// Each word must be part of the bowler's name, the league's, the date or the details, or be the score. Case and
    /// accents are free.
    QString text{};
    Kind kind = Kind::All;
    Order order = Order::Date;
    bool descending = true;
};

struct FoundGames
{
    std::vector<GameRecord> games;
    QHash<RecordId, QString> leagueNames;
    /// Whether there is nothing to find, whatever the search.
    bool clubIsEmpty = true;
};

/// Among the games that have a ball or a total.
[[nodiscard]] FoundGames searchGames(ClubStore &club, const GameSearch &search);

[[nodiscard]] QHash<RecordId, QString> leagueNames(ClubStore &club);

struct BowlerActivity
{
    BowlerRecord bowler;
    int finishedGames = 0;
    QDate first{};
    QDate last{};
    /// Of their games under the standard rules, as in the statistics.
    std::optional<int> average{};
    std::optional<int> highGame{};
};

[[nodiscard]] std::vector<BowlerActivity> bowlerActivity(ClubStore &club);

/// The finished games of this one's bowler, date, rules and league, in order. None for a guest or an undated game.
[[nodiscard]] std::vector<GameRecord> gamesOfNight(ClubStore &club, const GameRecord &game);

/// Under the standard rules, the oldest first.
[[nodiscard]] QList<int> lastScores(ClubStore &club, RecordId bowler, int count);

} // namespace gamenight::bowling
