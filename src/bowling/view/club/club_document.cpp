#include "bowling/view/club/club_document.h"

#include "bowling/store/backups.h"
#include "bowling/view/club/bowler_names.h"
#include "common/model/strings.h"
#include "common/view/search_completer.h"

#include <QGuiApplication>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace gamenight::bowling {

namespace {

/// How long the window waits for another writer before it keeps the sheet and tries later.
constexpr int windowPatienceMs = 1500;
constexpr int retryDelayMs = 2000;

/// A backup that cannot be written must not stop the game. Returns why it could not be, or nothing.
QString backUpUnlessDamaged(const QString &dataDir)
{
    try {
        backUpAutomatically(dataDir, QDate::currentDate(), BackupMoment::StartOfDay);
    } catch (const StoreError &error) {
        if (error.cause() == StoreError::Cause::Damaged) {
            throw;
        }
        return error.message();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

qint64 dataVersion(ClubStore &club)
{
    return club.db().value(u"PRAGMA data_version"_s).toLongLong();
}

} // namespace

ClubDocument::ClubDocument(AppContext context, QObject *parent)
    : QObject(parent)
    , m_context(std::move(context))
{
    connect(this, &ClubDocument::changed, this, [this] {
        if (!std::exchange(m_warning, {}).isEmpty()) {
            emit problemChanged(m_problem);
        }
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            refresh();
        }
    });
}

ClubDocument::~ClubDocument()
{
    if (m_workers) {
        m_workers->waitForDone();
    }
    if (m_written && !m_damaged) {
        try {
            backUpAutomatically(m_context.dataDir, QDate::currentDate(), BackupMoment::EndOfDay);
        } catch (const Error &error) {
            qWarning("%s", error.what());
        }
    }
}

ClubStore &ClubDocument::writableStore()
{
    if (m_damaged) {
        throw StoreError(StoreError::Cause::Damaged, ClubStore::filePath(m_context.dataDir));
    }
    if (!m_writable) {
        auto opened = std::make_unique<ClubStore>(m_context.dataDir);
        opened->db().run(u"PRAGMA busy_timeout = %1"_s.arg(windowPatienceMs));
        m_seenVersion = dataVersion(*opened);
        m_store = std::move(opened);
        m_writable = true;
    }
    return *m_store;
}

ClubStore &ClubDocument::store()
{
    if (m_store) {
        return *m_store;
    }
    try {
        return writableStore();
    } catch (const StoreError &) {
        noteFailure(std::current_exception());
    }
    // What cannot be written may still be read.
    m_store = std::make_unique<ClubStore>(m_context.dataDir, ClubStore::Mode::Read);
    return *m_store;
}

void ClubDocument::write(const std::function<void(ClubStore &)> &work)
{
    storeUnsaved();
    try {
        // Unlike a ball, this may overwrite what is stored, so the day's backup comes first.
        noteBackup(backUpUnlessDamaged(m_context.dataDir));
        ClubStore &club = writableStore();
        club.db().transaction([&] { work(club); });
    } catch (const StoreError &) {
        noteFailure(std::current_exception());
        throw;
    }
    if (m_unsaved.isEmpty()) {
        clearProblem();
    }
    announceChange();
}

void ClubDocument::writeAfterBackup(const std::function<void(ClubStore &)> &work)
{
    write([&](ClubStore &club) {
        // Within the transaction, so that no other program writes between the backup and the work.
        try {
            backUpBefore(m_context.dataDir, QDateTime::currentDateTime(), BackupMoment::BeforeRemoval);
        } catch (const Error &error) {
            throw Error(tr("Nothing was changed, because no backup could be made first. %1").arg(error.message()));
        }
        work(club);
    });
}

void ClubDocument::announceChange()
{
    m_written = true;
    emit changed();
}

QThreadPool &ClubDocument::workers()
{
    if (!m_workers) {
        m_workers = new QThreadPool(this);
    }
    return *m_workers;
}

void ClubDocument::startRead(QObject *receiver, std::function<std::any(ClubStore &)> work,
                             std::function<void(std::any &)> done)
{
    const quint64 ticket = ++m_reads;
    m_latestRead.insert(receiver, ticket);
    auto result = std::make_shared<std::any>();
    auto deliver = [this, receiver, alive = QPointer(receiver), ticket, result,
                    done = std::move(done)](const QString &warning) {
        if (m_latestRead.value(receiver) == ticket && m_latestRead.remove(receiver) && alive) {
            warn(warning);
            done(*result);
        }
    };
    workers().start([this, dataDir = m_context.dataDir, result, work = std::move(work), deliver = std::move(deliver)] {
        try {
            ClubStore club(dataDir, ClubStore::Mode::Read);
            club.db().snapshot([&] { *result = work(club); });
            QMetaObject::invokeMethod(this, [deliver, warning = club.warning()] { deliver(warning); });
        } catch (const std::exception &) {
            QMetaObject::invokeMethod(this, [this, failure = std::current_exception()] { noteFailure(failure); });
        }
    });
}

void ClubDocument::backUpInBackground()
{
    if (std::exchange(m_backedUpOn, QDate::currentDate()) == QDate::currentDate()) {
        return;
    }
    workers().start([this, dataDir = m_context.dataDir] {
        try {
            QMetaObject::invokeMethod(this, [this, failure = backUpUnlessDamaged(dataDir)] { noteBackup(failure); });
        } catch (const std::exception &) {
            QMetaObject::invokeMethod(this, [this, failure = std::current_exception()] { noteFailure(failure); });
        }
    });
}

std::optional<SheetRecord> ClubDocument::lastSheet()
{
    if (!QFileInfo::exists(ClubStore::filePath(m_context.dataDir))) {
        return std::nullopt;
    }
    try {
        const RecordId id = store().currentSheet();
        if (id != 0 && (!m_writable || m_claim.claim(m_context.dataDir, id))) {
            return store().sheet(id);
        }
    } catch (const Error &) {
        noteFailure(std::current_exception());
    }
    return std::nullopt;
}

std::optional<SheetRecord> ClubDocument::sheet(RecordId id)
{
    return m_unsaved.contains(id) ? m_unsaved.value(id) : store().sheet(id);
}

void ClubDocument::saveSheet(const SheetRecord &sheet)
{
    m_unsaved.insert(sheet.id, sheet);
    m_lastSaved = sheet.id;
    storeUnsaved();
    emit sheetSaved();
}

void ClubDocument::storeUnsaved()
{
    if (m_unsaved.isEmpty()) {
        return;
    }
    try {
        ClubStore &club = writableStore();
        // The sheet on screen goes last, which makes it the one to reopen on.
        QList<RecordId> ids = m_unsaved.keys();
        if (ids.removeOne(m_lastSaved)) {
            ids.append(m_lastSaved);
        }
        for (const RecordId id : std::as_const(ids)) {
            club.saveSheet(m_unsaved.value(id));
            if (const SheetRecord stored = m_unsaved.take(id); m_names) {
                m_names->noteStored(stored);
            }
        }
    } catch (const Error &) {
        noteFailure(std::current_exception());
        return;
    }
    m_written = true;
    clearProblem();
    m_claim.claim(m_context.dataDir, m_lastSaved);
    backUpInBackground();
}

void ClubDocument::noteFailure(const std::exception_ptr &failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const StoreError &error) {
        m_problem = error.message();
        m_damaged = m_damaged || error.cause() == StoreError::Cause::Damaged;
        if (error.cause() == StoreError::Cause::Busy && hasUnsavedSheets()) {
            QTimer::singleShot(retryDelayMs, this, &ClubDocument::storeUnsaved);
        }
    } catch (const std::exception &error) {
        m_problem = QString::fromUtf8(error.what());
    }
    emit problemChanged(m_problem);
}

void ClubDocument::noteBackup(const QString &failure)
{
    const QString problem =
        failure.isEmpty() ? QString() : tr("Today's automatic backup was not made. %1").arg(failure);
    if (std::exchange(m_backupProblem, problem) != problem) {
        emit problemChanged(m_problem);
    }
}

void ClubDocument::warn(const QString &text)
{
    if (!text.isEmpty() && std::exchange(m_warning, text) != text) {
        emit problemChanged(m_problem);
    }
}

void ClubDocument::clearProblem()
{
    if (!m_problem.isEmpty()) {
        m_problem.clear();
        emit problemChanged(m_problem);
    }
}

void ClubDocument::retry()
{
    if (std::exchange(m_damaged, false)) {
        m_store.reset();
        m_writable = false;
        m_backedUpOn = {};
    }
    try {
        write([](ClubStore &) {});
    } catch (const Error &) {
        noteFailure(std::current_exception());
    }
}

void ClubDocument::refresh()
{
    const bool wasOpen = m_store != nullptr;
    if (m_damaged || (!wasOpen && !QFileInfo::exists(ClubStore::filePath(m_context.dataDir)))) {
        return;
    }
    storeUnsaved();
    try {
        const qint64 version = dataVersion(store());
        if (std::exchange(m_seenVersion, version) == version && wasOpen) {
            return;
        }
    } catch (const Error &) {
        noteFailure(std::current_exception());
        return;
    }
    emit changed();
}

void ClubDocument::restore(const QString &backupPath)
{
    workers().waitForDone();
    m_store.reset();
    m_writable = false;
    restoreBackup(m_context.dataDir, backupPath, QDateTime::currentDateTime());
    m_damaged = false;
    clearProblem();
    storeUnsaved();
    announceChange();
}

QCompleter *ClubDocument::nameCompleter(QObject *parent)
{
    if (!m_names) {
        m_names = new BowlerNames(*this);
    }
    return searchCompleter(m_names, parent);
}

} // namespace gamenight::bowling
