#pragma once

#include "bowling/store/club_store.h"

// A whole league as one JSON file, to hand to another secretary.
namespace gamenight::bowling {

constexpr qint64 maxLeagueFileBytes = qint64{32} << 20;

/// Throws Error if the league cannot be read.
[[nodiscard]] QByteArray leagueToFile(ClubStore &club, RecordId league);

struct HandOverChoices
{
    /// For a league that is new to the club, in place of the file's.
    QString name = {};
    /// Whether the file or the club is right about a game that the club has, and that the file lacks or has otherwise.
    std::optional<bool> fileWins = std::nullopt;
};

struct HandOverOutcome
{
    QString league = {};
    /// The club had the league already.
    bool updated = false;
    /// Finished games.
    int added = 0;
    int duplicates = 0;
    int corrected = 0;
    /// The club's games that the file lacks or has otherwise. If there are any and HandOverChoices does not say who
    /// wins, nothing was changed.
    int conflicts = 0;
};

/// Adds the league to the club, or brings it up to date if it was handed over before. Nothing else in the club changes,
/// but that its bowlers join and a practice game that is one of the file's counts in it. It is one transaction. Throws
/// Error, naming the file and the place.
HandOverOutcome importLeagueFile(ClubStore &club, const QByteArray &bytes, const QString &fileName,
                                 const HandOverChoices &choices = {});

} // namespace gamenight::bowling
