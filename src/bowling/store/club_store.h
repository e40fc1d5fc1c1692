#pragma once

#include "bowling/model/bowling_game.h"
#include "bowling/store/database.h"
#include "bowling/store/records.h"

#include <QHash>

#include <memory>

namespace gamenight::bowling {

/// The club's bowlers, games and sheets, in one SQLite file, and the only writer of its games. Each write is a
/// transaction of its own unless it is made within db().transaction(). Failures are StoreError; bad input is Error.
/// Each thread needs its own ClubStore.
class ClubStore
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ClubStore)

public:
    enum class Mode {
        /// Makes the folder and the file if they are missing, and upgrades an older file.
        Write,
        /// Makes nothing: a missing file reads as an empty club, and an older one as it would be once upgraded.
        Read,
        /// As Write, but for a missing or older file, which stays so: see openForTrial().
        Trial
    };

    /// A damaged or newer file is refused and left as it is.
    explicit ClubStore(const QString &dataDir, Mode mode = Mode::Write);

    [[nodiscard]] static QString filePath(const QString &dataDir);
    [[nodiscard]] Database &db() { return *m_db; }

    /// In the order of the user's language, the retired included.
    [[nodiscard]] std::vector<BowlerRecord> bowlers();
    /// Names match whatever their case and spacing. Zero if there is none.
    [[nodiscard]] RecordId findBowler(const QString &name);
    /// As the club spells this bowler's name, or tidied if it has no such bowler.
    [[nodiscard]] QString spelling(const QString &name);
    /// spelling(), or for a name that the club lacks, that of the only bowler who has its looseNameKey().
    [[nodiscard]] QString recognise(const QString &name);
    /// Finds or adds. Throws Error for a blank name.
    RecordId ensureBowler(const QString &name);
    /// Both throw Error if the name is blank or another bowler's.
    RecordId addBowler(const QString &name);
    void renameBowler(RecordId bowler, const QString &name);
    /// For an import: another name by which files know a bowler; a name that was a slip, and is not remembered; and a
    /// bowler whose games were all someone else's.
    void addSpelling(RecordId bowler, const QString &name);
    void respellBowler(RecordId bowler, const QString &name);
    void dropBowlerWithoutGames(RecordId bowler);
    void setRetired(RecordId bowler, bool retired);
    /// Gives the first one's games and league places to the second, and removes the first.
    void mergeBowlers(RecordId from, RecordId into);

    /// By date with the undated first, then as they were entered.
    [[nodiscard]] std::vector<GameRecord> games(const GameFilter &filter = {});
    /// The same without holding them all.
    void forEachGame(const GameFilter &filter, const std::function<void(const GameRecord &)> &visit);
    [[nodiscard]] std::optional<GameRecord> game(RecordId id);
    /// The game's balls, or none if they are damaged: it then counts as a total alone, and warning() names it.
    [[nodiscard]] BowlingGame readableBalls(const GameRecord &game);
    /// What readableBalls() has passed over, for the user. Empty if nothing.
    [[nodiscard]] QString warning() const;
    /// The ball, centre and pattern that this bowler last named, to offer for the next game; failing their own, the
    /// club's last centre and pattern. Never a note.
    [[nodiscard]] GameDetails lastDetails(const QString &bowler);
    /// Every ball, centre or pattern that a game names, the last used first.
    [[nodiscard]] QStringList detailValues(GameDetail detail);

    /// Adds the game, or replaces the one with its id; it stays on the sheet that it was on. With no id it gets one.
    RecordId saveGame(const GameRecord &game);
    /// The quick way to add many: the game has a new id, its bowler is given by id, and nothing is looked up.
    void insertGame(const GameRecord &game, RecordId bowler, RecordId source = 0);
    /// Each of these changes one side of a stored game, and leaves the rest.
    void setDate(RecordId id, QDate date);
    void setSlot(RecordId id, const LeagueSlot &slot, int number);
    void setDetails(RecordId id, const GameDetails &details);
    void setSource(RecordId id, RecordId source);
    /// Finds or adds the file that games are imported from.
    RecordId sourceId(const QString &fileName);
    void deleteGame(RecordId id);
    void deleteGames(const std::vector<GameRecord> &games);
    /// For games that the user deletes: the finished ones are noted in deleted_games, where an import looks.
    void deleteAndRemember(const std::vector<GameRecord> &games);
    void forgetDeleted(RecordId id);
    /// League games are left alone, since the line-up says who bowled them.
    void assignGames(const std::vector<GameRecord> &games, const QString &bowler);

    /// Nothing if there is no such sheet.
    [[nodiscard]] std::optional<SheetRecord> sheet(RecordId id);
    /// Stores the sheet and its games, which all carry ids from newRecordId() or from earlier reads. A game that was on
    /// no sheet joins it; a line that is gone is deleted. Only what changed since this store last read or wrote the
    /// sheet is written, and a line that another window changed meanwhile is kept as a game of its own.
    void saveSheet(const SheetRecord &sheet);
    /// Removes a sheet on which nothing was bowled. Any other is left alone.
    void discardSheetIfEmpty(RecordId id);
    /// The sheet to reopen on; zero if none. saveSheet() sets it.
    [[nodiscard]] RecordId currentSheet();
    void setCurrentSheet(RecordId id);

private:
    void readGames(const QString &clauses, const QVariantList &values,
                   const std::function<void(const GameRecord &)> &visit);
    [[nodiscard]] std::optional<SheetRecord> readSheet(RecordId id);
    void saveLine(const GameRecord &line, int position, const GameRecord *seen);
    void removeLine(const GameRecord &seen);
    [[nodiscard]] RecordId bowlerOf(const GameRecord &game, RecordId previous);
    void rememberName(RecordId of, RecordId owner);
    void dropBowlerIfUnused(RecordId bowler);

    std::unique_ptr<Database> m_db;
    /// Each sheet as last read or written here, to tell our changes from another window's.
    QHash<RecordId, SheetRecord> m_seenSheets;
    std::vector<GameRecord> m_unreadable;
};

} // namespace gamenight::bowling
