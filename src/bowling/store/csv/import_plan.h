#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/csv/score_file.h"
#include "bowling/store/imported_game.h"

namespace gamenight::bowling {

/// How a game of a file stands to the club's.
struct GameMatch
{
    enum class Kind {
        /// A blank, an absence or a vacancy.
        NoGame,
        New,
        Duplicate,
        /// The club has this game from an earlier import, with another score or other balls, or the file now says
        /// absent.
        Changed
    };

    Kind kind = Kind::NoGame;
    /// Zero for a guest, and for a name that the club lacks.
    RecordId bowler = 0;
    /// The club's game, if it has one.
    RecordId stored = 0;
    int storedScore = 0;
    LeagueSlot storedSlot{};
};

/// One match for each game, and each game gets the club's spelling of its bowler's name. Nothing is written.
/// A bowler's games of one night are matched as a multiset, so the order of rows is free and equal games both count.
[[nodiscard]] std::vector<GameMatch> matchGames(ClubStore &club, std::vector<ImportedGame> &games,
                                                const ScoreFile &file);

} // namespace gamenight::bowling
