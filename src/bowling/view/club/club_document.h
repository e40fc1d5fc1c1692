#pragma once

#include "bowling/store/club.h"
#include "common/model/job.h"

#include <QTimer>

#include <any>

class QUndoStack;

namespace gamenight::bowling {

/// The Club as the window's pages share it: it passes their requests on, and signals what came of them.
class ClubDocument : public QObject
{
    Q_OBJECT

public:
    explicit ClubDocument(AppContext context, QObject *parent = nullptr);
    ~ClubDocument() override;

    [[nodiscard]] const AppContext &context() const { return m_club.context(); }

    /// For other documents' short reads on the window's thread. Throws StoreError.
    [[nodiscard]] ClubStore &store();
    /// The club's own spelling of a typed name. Throws StoreError, like the next two.
    [[nodiscard]] QString recognise(const QString &name) { return store().recognise(name); }
    [[nodiscard]] GameDetails lastDetails(const QString &bowler) { return store().lastDetails(recognise(bowler)); }
    [[nodiscard]] std::optional<GameRecord> game(RecordId id) { return store().game(id); }

    /// Does the work in one transaction, then emits changed(). If it throws, nothing has changed.
    void write(const Club::Work &work);
    /// write() for work that deletes. It first makes a backup to go back to, and throws Error if it cannot.
    void writeAfterBackup(const Club::Work &work) { write(m_club.afterBackup(work)); }
    /// write() as a step of undoStack(), under this name.
    void edit(const QString &name, const Club::Work &work);
    /// edit() after a backup, with a note that offers to undo it.
    void remove(const QString &name, const QString &note, const Club::Work &work);
    /// The same step and note, for a change that was written through another connection.
    void offerUndo(const QString &name, const QString &note, ClubChange change);
    /// Tells the pages of such a change, if it cannot be undone.
    void announceChange();
    [[nodiscard]] QUndoStack *undoStack() const { return m_undo; }

    /// Runs work(ClubStore &) on another thread, then done(result) on this one. The work captures values only.
    /// A later read for the same receiver replaces this one, and a failure shows in trouble() instead.
    template <typename Work, typename Done>
    void read(QObject *receiver, Work work, Done done)
    {
        using Result = std::invoke_result_t<Work, ClubStore &>;
        startRead(
            receiver, [task = std::move(work)](ClubStore &club) { return std::any(task(club)); },
            [use = std::move(done)](std::any &result) mutable { use(std::any_cast<Result>(std::move(result))); });
    }

    /// As in Club.
    [[nodiscard]] std::optional<SheetRecord> lastSheet();
    [[nodiscard]] std::optional<SheetRecord> sheet(RecordId id);
    void saveSheet(const SheetRecord &sheet);
    void discardSheetIfEmpty(RecordId id) { m_club.discardSheetIfEmpty(id); }
    [[nodiscard]] bool hasUnsavedSheets() const { return m_club.hasUnsavedSheets(); }

    [[nodiscard]] const ClubTrouble &trouble() const { return m_club.trouble(); }
    [[nodiscard]] QString problem() const { return trouble().problem; }
    /// An empty text leaves the present warning.
    void warn(const QString &text);
    /// Opens the file again and stores the sheets that were kept.
    void retry();
    /// Looks for what another window or a command has written. Done whenever the program comes to the front.
    void refresh();
    /// As in Club. Neither can be undone.
    void restore(const QString &backupPath);
    void startAnew();

signals:
    /// Bowlers, games or leagues may have changed, the sheet on screen too. Not emitted for saveSheet().
    void changed();
    /// saveSheet() was called. A hidden page should only note that it is out of date.
    void sheetSaved(const gamenight::bowling::SheetRecord &sheet);
    void troubleChanged();
    /// The step on top of undoStack() deserves a word, and a way back.
    void undoOffered(const QString &note);
    void undoFailed(const QString &reason);

private:
    class Step;

    void startRead(QObject *receiver, std::function<std::any(ClubStore &)> work, std::function<void(std::any &)> done);
    /// Runs a request to the club and, whether or not it throws, sees to what it left: a trouble, a retry, a backup.
    void request(const std::function<void()> &work);
    void followUp();
    void replaceClub(const std::function<void()> &replace);

    Club m_club;
    ClubTrouble m_shownTrouble;
    bool m_shownUnsaved = false;
    QUndoStack *m_undo;
    QTimer m_retry;
    /// After the club, so that they end before its closing backup.
    Job m_backup;
    std::map<QObject *, Job> m_reads;
};

} // namespace gamenight::bowling
