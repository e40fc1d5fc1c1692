#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/csv/game_reader.h"
#include "bowling/store/csv/score_file.h"

#include <QMap>

namespace gamenight::bowling {

/// What to do with a game whose score has changed since it was imported.
enum class OnChange { Correct, Keep, Add };

/// The user's choices for one import.
struct ImportRequest
{
    Layout layout{};
    std::optional<DateOrder> dateOrder{};
    /// Whose games they are if the file has no names; empty for a guest's.
    QString bowler{};
    bool skipBad = false;
    std::optional<OnChange> onChange{};
    /// The league to make or extend, and its handicap as "90:220". Without one, a league column is followed.
    QString league{};
    QString handicap{};
};

struct ScoreChange
{
    int line = 0;
    QString bowler;
    QDate date;
    int before = 0;
    /// None if the bowler is now absent.
    std::optional<int> after;

    [[nodiscard]] QString describe() const;
};

/// What an import did, or would do.
struct ImportOutcome
{
    /// Why nothing was stored: a question is open, or a row is bad.
    enum class Obstacle { None, NoScores, DateOrder, BadRows, Changes };

    Obstacle obstacle = Obstacle::None;
    int imported = 0;
    int duplicates = 0;
    int corrected = 0;
    /// Among the corrected: league games that differ only by their date.
    int redated = 0;
    /// Among the imported.
    int undated = 0;
    int ofGuests = 0;
    std::vector<ScoreChange> changes;
    std::vector<ImportProblem> problems;
    std::optional<DateDoubt> dateDoubt;
    QStringList newBowlers;
    /// The club's name for each that the file spells in another way.
    QMap<QString, QString> recognised;

    /// A league is filled from a file that has handicaps of its own.
    bool passesOverHandicaps = false;

    /// A row may have several problems.
    [[nodiscard]] int badRows() const;
    /// Of one of the keys of `recognised`.
    [[nodiscard]] QString describeRecognised(const QString &written) const;
    /// Sentences on what may not be meant, such as new games that lack a date or a name.
    [[nodiscard]] QStringList cautions() const;
    /// The counts, for people, of an import that is done.
    [[nodiscard]] QString describe() const;
};

/// Only reads the club, so it does not find what a league would refuse.
[[nodiscard]] ImportOutcome previewImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request,
                                          const Progress &progress = {});

/// Stores all of the games in one transaction, or none if there is an obstacle or anything throws, progress included.
[[nodiscard]] ImportOutcome runImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request,
                                      const Progress &progress = {}, const std::function<void()> &beforeChanging = {});

/// runImport() on the club of a data folder, after the day's backup and, if any game changes, one of its own.
[[nodiscard]] ImportOutcome importIntoClub(const QString &dataDir, const ScoreFile &file, const ImportRequest &request,
                                           const Progress &progress = {});

/// The whole import, taken back at its end, so that it finds all that a real one would.
[[nodiscard]] ImportOutcome rehearseImport(const QString &dataDir, const ScoreFile &file, const ImportRequest &request);

/// The league that already has most of the file's games, if any has one.
[[nodiscard]] QString leagueOfFile(ClubStore &club, const ScoreFile &file);

} // namespace gamenight::bowling
