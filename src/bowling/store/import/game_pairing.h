#pragma once

#include "bowling/store/import/game_matching.h"

#include <functional>
#include <map>

namespace gamenight::bowling {

/// Pairs a file's games with the club's by what they have in common. Each game gets one partner at most.
class GamePairing
{
public:
    /// What two games must share. The night is the date or, without one, the week.
    enum Compared : unsigned { Bowler = 1, Night = 2, Number = 4, Score = 8, Balls = 16, Pins = 32 };

    struct Pair
    {
        int game = 0;
        int stored = 0;
    };
    using Eligible = std::function<bool(const ImportedGame &, const StoredGame &)>;

    GamePairing(const ClubGames &club, const MatchedFile &file);

    [[nodiscard]] const ImportedGame &game(int index) const { return m_file.games[static_cast<size_t>(index)]; }
    [[nodiscard]] const StoredGame &stored(int index) const { return m_club.games[static_cast<size_t>(index)]; }
    /// Zero for a guest, and negative for a bowler whom the club lacks.
    [[nodiscard]] RecordId bowlerOf(int index) const { return m_bowlers[static_cast<size_t>(index)]; }
    /// Zero if it names none, and negative for one that the club lacks.
    [[nodiscard]] RecordId leagueOf(int index) const { return m_leagues.value(game(index).league); }

    /// Pairs that could be made among these games, none of which is changed. A game that counts in a league is not
    /// paired with one of another league, unless leagues are ignored.
    [[nodiscard]] std::vector<Pair> find(unsigned compared, const std::vector<int> &games,
                                         const std::vector<int> &candidates, const Eligible &eligible = {},
                                         bool ignoreLeagues = false) const;
    /// The same by score and, where both have them, by balls, from the surest likeness to the loosest.
    [[nodiscard]] std::vector<Pair> findEqual(std::vector<int> games, std::vector<int> candidates) const;
    /// Takes the paired ones out of both lists.
    static void remove(const std::vector<Pair> &pairs, std::vector<int> &games, std::vector<int> &candidates);

private:
    const ClubGames &m_club;
    const MatchedFile &m_file;
    std::vector<RecordId> m_bowlers;
    QHash<QString, RecordId> m_leagues;
};

} // namespace gamenight::bowling
