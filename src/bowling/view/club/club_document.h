#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/sheet_claim.h"
#include "common/model/app_context.h"

#include <QMap>
#include <QObject>

#include <any>
#include <exception>

class QCompleter;
class QThreadPool;

namespace gamenight::bowling {

class BowlerNames;

/// The club as the window's pages share it. Making one costs nothing: the file is opened on first need.
class ClubDocument : public QObject
{
    Q_OBJECT

public:
    explicit ClubDocument(AppContext context, QObject *parent = nullptr);
    ~ClubDocument() override;

    [[nodiscard]] const AppContext &context() const { return m_context; }

    /// For short reads on the window's thread. Throws StoreError.
    [[nodiscard]] ClubStore &store();
    /// Does the work in one transaction, then emits changed(). If it throws, nothing has changed.
    void write(const std::function<void(ClubStore &)> &work);
    /// write() for work that deletes or merges. It first makes a backup to go back to, and throws Error if it cannot.
    void writeAfterBackup(const std::function<void(ClubStore &)> &work);

    /// Tells the pages of a change that was written through another connection.
    void announceChange();

    /// Runs work(ClubStore &) on another thread, then done(result) on this one. The work captures values only.
    /// A later read for the same receiver replaces this one, and a failure shows in problem() instead.
    template <typename Work, typename Done>
    void read(QObject *receiver, Work work, Done done)
    {
        using Result = std::invoke_result_t<Work, ClubStore &>;
        startRead(
            receiver, [work = std::move(work)](ClubStore &club) { return std::any(work(club)); },
            [done = std::move(done)](std::any &result) mutable { done(std::any_cast<Result>(std::move(result))); });
    }

    /// The sheet that was on screen last, unless another window has it open. Never throws, and makes no file.
    [[nodiscard]] std::optional<SheetRecord> lastSheet();
    /// Call it after each ball. It never throws: a sheet that cannot be stored is kept, problem() says why, and it is
    /// tried again with the next write.
    void saveSheet(const SheetRecord &sheet);
    /// The sheet as stored, or as kept if it could not be. Throws StoreError.
    [[nodiscard]] std::optional<SheetRecord> sheet(RecordId id);
    [[nodiscard]] bool hasUnsavedSheets() const { return !m_unsaved.isEmpty(); }

    /// Why the club cannot be read or written; empty when all is well.
    [[nodiscard]] QString problem() const { return m_problem; }
    /// Why the day's backup could not be made; the club itself may be fine. problemChanged() tells of it too.
    [[nodiscard]] QString backupProblem() const { return m_backupProblem; }
    /// What a read had to pass over, until the club next changes. problemChanged() tells of it too.
    [[nodiscard]] QString warning() const { return m_warning; }
    /// An empty text leaves the present warning.
    void warn(const QString &text);
    /// Whether only a backup can mend the problem.
    [[nodiscard]] bool isDamaged() const { return m_damaged; }
    /// Opens the file again and stores the sheets that were kept.
    void retry();
    /// Looks for what another window or a command has written. Done whenever the program comes to the front.
    void refresh();
    /// Replaces the club with a backup, after setting the present file aside. Throws Error.
    void restore(const QString &backupPath);

    /// Completes the names of the bowlers who are not retired.
    [[nodiscard]] QCompleter *nameCompleter(QObject *parent);

signals:
    /// Bowlers, games or leagues may have changed, the sheet on screen too. Not emitted for saveSheet().
    void changed();
    /// saveSheet() was called. A hidden page should only note that it is out of date.
    void sheetSaved();
    void problemChanged(const QString &problem);

private:
    void startRead(QObject *receiver, std::function<std::any(ClubStore &)> work, std::function<void(std::any &)> done);
    [[nodiscard]] ClubStore &writableStore();
    void storeUnsaved();
    void noteFailure(const std::exception_ptr &failure);
    void noteBackup(const QString &failure);
    void clearProblem();
    void backUpInBackground();
    [[nodiscard]] QThreadPool &workers();

    AppContext m_context;
    std::unique_ptr<ClubStore> m_store;
    bool m_writable = false;
    bool m_written = false;
    /// Set once damage is found, after which nothing is written.
    bool m_damaged = false;
    QMap<RecordId, SheetRecord> m_unsaved;
    RecordId m_lastSaved = 0;
    QString m_problem;
    QString m_backupProblem;
    QString m_warning;
    qint64 m_seenVersion = 0;
    QDate m_backedUpOn;
    SheetClaim m_claim;
    BowlerNames *m_names = nullptr;
    QThreadPool *m_workers = nullptr;
    QHash<QObject *, quint64> m_latestRead;
    quint64 m_reads = 0;
};

} // namespace gamenight::bowling
