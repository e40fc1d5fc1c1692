#pragma once

#include "bowling/store/club_change.h"
#include "bowling/store/club_store.h"
#include "bowling/store/sheet_claim.h"
#include "common/model/app_context.h"

#include <QMap>

#include <exception>

namespace gamenight::bowling {

/// What is amiss with the club. Each text is empty when all is well.
struct ClubTrouble
{
    /// Why it cannot be read or written.
    QString problem;
    /// Why the day's backup could not be made; the club itself may be fine.
    QString backupProblem;
    /// What a read had to pass over, until the club next changes.
    QString warning;
    /// Only a backup can mend the problem, and nothing is written meanwhile.
    bool damaged = false;
    /// Another program is in the way, so trying again soon should do.
    bool busy = false;
    /// The club's file was gone at the start, although its backups hold games.
    bool missing = false;

    bool operator==(const ClubTrouble &) const = default;
};

/// A club that is open for an evening: its connection, its backups, and the sheets that wait for the disk. Making one
/// costs nothing, since the file is opened on first need.
class Club
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Club)

public:
    using Work = std::function<void(ClubStore &)>;

    explicit Club(AppContext context);
    /// Makes the closing backup, if anything was written.
    ~Club();
    Q_DISABLE_COPY_MOVE(Club)

    [[nodiscard]] const AppContext &context() const { return m_context; }
    [[nodiscard]] const ClubTrouble &trouble() const { return m_trouble; }

    /// For reading. Throws StoreError.
    [[nodiscard]] ClubStore &store();
    /// Does the work in one transaction, after the day's first backup. If it throws, nothing has changed.
    void write(const Work &work);
    /// The work, preceded by a backup to go back to. Without one it throws Error.
    [[nodiscard]] Work afterBackup(Work work) const;
    /// See revertChange().
    void revert(ClubChange &done);
    /// For what this program wrote through another connection.
    void noteWritten();
    /// Whether another window or a command has written since the last call. Never throws, and makes no file.
    [[nodiscard]] bool wasChangedElsewhere();

    /// The sheet that was on screen last, unless another window has it open. Never throws, and makes no file.
    [[nodiscard]] std::optional<SheetRecord> lastSheet();
    /// The sheet as stored, or as kept if it could not be. Throws StoreError.
    [[nodiscard]] std::optional<SheetRecord> sheet(RecordId id);
    /// Never throws: a sheet that cannot be stored is kept, and tried again with the next write.
    void saveSheet(const SheetRecord &sheet);
    void storeUnsaved();
    [[nodiscard]] bool hasUnsavedSheets() const { return !m_unsaved.isEmpty(); }
    /// Throws StoreError.
    void discardSheetIfEmpty(RecordId id);

    /// Makes the day's first backup, on any thread. Returns why it could not, and throws only if the club is damaged.
    [[nodiscard]] static QString backUpForDay(const QString &dataDir, QDate today);
    /// True once a day, when a sheet has been stored: a ball must not wait for the backup.
    [[nodiscard]] bool takeBackupDue();
    void noteBackup(const QString &failure);
    void noteFailure(const std::exception_ptr &failure);
    void noteWarning(const QString &text);

    /// Lets a file that was found damaged be tried again.
    void forgetDamage();
    /// Both set the present file aside first, and throw Error.
    void restore(const QString &backupPath);
    void startAnew();

private:
    [[nodiscard]] ClubStore &writableStore();
    void change(const Work &work);
    void replaceFile(const std::function<void()> &replace);
    void clearProblem();

    AppContext m_context;
    ClubTrouble m_trouble;
    std::unique_ptr<ClubStore> m_store;
    bool m_writable = false;
    bool m_written = false;
    QMap<RecordId, SheetRecord> m_unsaved;
    RecordId m_lastSaved = 0;
    qint64 m_seenVersion = 0;
    QDate m_storedOn;
    QDate m_backedUpOn;
    SheetClaim m_claim;
};

} // namespace gamenight::bowling
