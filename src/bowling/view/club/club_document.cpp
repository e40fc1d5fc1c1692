#include "bowling/view/club/club_document.h"

#include <QGuiApplication>
#include <QPointer>
#include <QScopeGuard>
#include <QUndoStack>

namespace gamenight::bowling {

namespace {

/// What work on another thread brings back. A failure stays an exception, because its cause matters.
struct ClubReading
{
    std::any value;
    QString warning;
    std::exception_ptr failure;
};

ClubReading keepingFailure(const std::function<ClubReading()> &work)
{
    try {
        return work();
    } catch (const std::exception &) {
        return {.failure = std::current_exception()};
    }
}

} // namespace

/// A change that is already made. One that can no longer be taken back leaves the stack.
class ClubDocument::Step : public QUndoCommand
{
public:
    Step(ClubDocument &document, const QString &name, ClubChange change)
        : QUndoCommand(name)
        , m_document(document)
        , m_change(std::move(change))
    {
    }

    void undo() override
    {
        try {
            m_document.request([this] { m_document.m_club.revert(m_change); });
            emit m_document.changed();
        } catch (const Error &error) {
            setObsolete(true);
            emit m_document.undoFailed(error.message());
        }
    }

    void redo() override
    {
        if (std::exchange(m_pushed, true)) {
            undo();
        }
    }

private:
    ClubDocument &m_document;
    ClubChange m_change;
    bool m_pushed = false;
};

ClubDocument::ClubDocument(AppContext context, QObject *parent)
    : QObject(parent)
    , m_club(std::move(context))
    , m_undo(new QUndoStack(this))
{
    constexpr int retryDelayMs = 2000;
    constexpr int stepsKept = 100;
    m_undo->setUndoLimit(stepsKept);
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryDelayMs);
    connect(&m_retry, &QTimer::timeout, this, [this] { request([this] { m_club.storeUnsaved(); }); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            refresh();
        }
    });
}

ClubDocument::~ClubDocument() = default;

void ClubDocument::request(const std::function<void()> &work)
{
    const auto afterwards = qScopeGuard([this] { followUp(); });
    work();
}

void ClubDocument::followUp()
{
    if (trouble().busy && hasUnsavedSheets()) {
        m_retry.start();
    }
    if (m_club.takeBackupDue()) {
        m_backup.start(
            [dataDir = context().dataDir, today = context().today()](const JobControl &) {
                return keepingFailure([&] { return ClubReading{.warning = Club::backUpForDay(dataDir, today)}; });
            },
            [this](const JobResult<ClubReading> &result) {
                const ClubReading backup = result.value.value_or(ClubReading());
                request(
                    [&] { backup.failure ? m_club.noteFailure(backup.failure) : m_club.noteBackup(backup.warning); });
            });
    }
    if (m_shownTrouble != trouble() || m_shownUnsaved != hasUnsavedSheets()) {
        m_shownTrouble = trouble();
        m_shownUnsaved = hasUnsavedSheets();
        emit troubleChanged();
    }
}

ClubStore &ClubDocument::store()
{
    const auto afterwards = qScopeGuard([this] { followUp(); });
    return m_club.store();
}

void ClubDocument::write(const Club::Work &work)
{
    request([&] { m_club.write(work); });
    emit changed();
}

void ClubDocument::edit(const QString &name, const Club::Work &work)
{
    ClubChange change;
    write([&](ClubStore &club) { change = recordChange(club.db(), [&] { work(club); }); });
    if (!change.rows.empty()) {
        m_undo->push(new Step(*this, name, std::move(change)));
    }
}

void ClubDocument::remove(const QString &name, const QString &note, const Club::Work &work)
{
    ClubChange change;
    request([&] {
        m_club.write(
            m_club.afterBackup([&](ClubStore &club) { change = recordChange(club.db(), [&] { work(club); }); }));
    });
    offerUndo(name, note, std::move(change));
}

void ClubDocument::offerUndo(const QString &name, const QString &note, ClubChange change)
{
    announceChange();
    if (!change.rows.empty()) {
        m_undo->push(new Step(*this, name, std::move(change)));
        emit undoOffered(note);
    }
}

void ClubDocument::announceChange()
{
    request([this] { m_club.noteWritten(); });
    emit changed();
}

void ClubDocument::startRead(QObject *receiver, std::function<std::any(ClubStore &)> work,
                             std::function<void(std::any &)> done)
{
    const auto readClub = [dataDir = context().dataDir, task = std::move(work)] {
        ClubStore club(dataDir, ClubStore::Mode::Read);
        ClubReading reading;
        club.db().snapshot([&] { reading.value = task(club); });
        reading.warning = club.warning();
        return reading;
    };
    m_reads[receiver].start([readClub](const JobControl &) { return keepingFailure(readClub); },
                            [this, alive = QPointer(receiver), use = std::move(done)](JobResult<ClubReading> result) {
                                if (result.value && result.value->failure) {
                                    request([&] { m_club.noteFailure(result.value->failure); });
                                } else if (result.value && alive) {
                                    warn(result.value->warning);
                                    use(result.value->value);
                                }
                            });
}

std::optional<SheetRecord> ClubDocument::lastSheet()
{
    std::optional<SheetRecord> last;
    request([&] { last = m_club.lastSheet(); });
    return last;
}

std::optional<SheetRecord> ClubDocument::sheet(RecordId id)
{
    std::optional<SheetRecord> found;
    request([&] { found = m_club.sheet(id); });
    return found;
}

void ClubDocument::saveSheet(const SheetRecord &sheet)
{
    request([&] { m_club.saveSheet(sheet); });
    emit sheetSaved(sheet);
}

void ClubDocument::warn(const QString &text)
{
    request([&] { m_club.noteWarning(text); });
}

void ClubDocument::retry()
{
    m_club.forgetDamage();
    try {
        write([](ClubStore &) {});
    } catch (const Error &) {
        request([this, failure = std::current_exception()] { m_club.noteFailure(failure); });
    }
}

void ClubDocument::refresh()
{
    bool elsewhere = false;
    request([&] {
        m_club.storeUnsaved();
        elsewhere = m_club.wasChangedElsewhere();
    });
    if (elsewhere) {
        emit changed();
    }
}

void ClubDocument::replaceClub(const std::function<void()> &replace)
{
    // What they find would be news of the file that is about to go.
    m_backup.finish();
    for (auto &[receiver, job] : m_reads) {
        job.abandon();
        job.finish();
    }
    const auto reload = qScopeGuard([this] { emit changed(); });
    request(replace);
    m_undo->clear();
}

void ClubDocument::restore(const QString &backupPath)
{
    replaceClub([&] { m_club.restore(backupPath); });
}

void ClubDocument::startAnew()
{
    replaceClub([this] { m_club.startAnew(); });
}

} // namespace gamenight::bowling
