#include "bowling/store/club.h"

#include "bowling/store/backups.h"
#include "bowling/store/club_file.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// How long the window waits for another program before it keeps the sheet and tries later.
constexpr int windowPatienceMs = 1500;

qint64 dataVersion(ClubStore &club)
{
    return club.db().value(u"PRAGMA data_version"_s).toLongLong();
}

} // namespace

Club::Club(AppContext context)
    : m_context(std::move(context))
{
}

Club::~Club()
{
    if (m_written && !m_trouble.damaged) {
        try {
            backUpAutomatically(m_context.dataDir, m_context.today(), BackupMoment::EndOfDay);
        } catch (const Error &error) {
            qWarning("%s", error.what());
        }
    }
}

ClubStore &Club::writableStore()
{
    if (m_trouble.damaged) {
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

ClubStore &Club::store()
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

void Club::change(const Work &work)
{
    storeUnsaved();
    try {
        // Unlike a ball, this may overwrite what is stored, so the day's backup comes first.
        noteBackup(backUpForDay(m_context.dataDir, m_context.today()));
        work(writableStore());
    } catch (const StoreError &) {
        noteFailure(std::current_exception());
        throw;
    }
    if (m_unsaved.isEmpty()) {
        clearProblem();
    }
    noteWritten();
}

void Club::write(const Work &work)
{
    change([&](ClubStore &club) { club.db().transaction([&] { work(club); }); });
}

void Club::revert(ClubChange &done)
{
    change([&](ClubStore &club) { revertChange(club.db(), done); });
}

Club::Work Club::afterBackup(Work work) const
{
    // Within the transaction, so that no other program writes between the backup and the work.
    return [this, then = std::move(work)](ClubStore &club) {
        try {
            backUpBefore(m_context.dataDir, m_context.now(), BackupMoment::BeforeRemoval);
        } catch (const Error &error) {
            throw Error(tr("Nothing was changed, because no backup could be made first. %1").arg(error.message()));
        }
        then(club);
    };
}

void Club::noteWritten()
{
    m_written = true;
    m_trouble.warning.clear();
}

bool Club::wasChangedElsewhere()
{
    const bool wasOpen = m_store != nullptr;
    try {
        if (m_trouble.damaged || (!wasOpen && !clubFileExists(ClubStore::filePath(m_context.dataDir)))) {
            return false;
        }
        const qint64 version = dataVersion(store());
        if (std::exchange(m_seenVersion, version) == version && wasOpen) {
            return false;
        }
    } catch (const Error &) {
        noteFailure(std::current_exception());
        return false;
    }
    m_trouble.warning.clear();
    return true;
}

std::optional<SheetRecord> Club::lastSheet()
{
    try {
        if (!clubFileExists(ClubStore::filePath(m_context.dataDir))) {
            m_trouble.missing = std::ranges::any_of(listBackups(m_context.dataDir), [](const BackupFile &backup) {
                return gamesInBackup(backup.path) > 0;
            });
            return std::nullopt;
        }
        const RecordId id = store().currentSheet();
        if (id != 0 && (!m_writable || m_claim.claim(m_context.dataDir, id))) {
            return store().sheet(id);
        }
    } catch (const Error &) {
        noteFailure(std::current_exception());
    }
    return std::nullopt;
}

std::optional<SheetRecord> Club::sheet(RecordId id)
{
    return m_unsaved.contains(id) ? m_unsaved.value(id) : store().sheet(id);
}

void Club::saveSheet(const SheetRecord &sheet)
{
    m_unsaved.insert(sheet.id, sheet);
    m_lastSaved = sheet.id;
    storeUnsaved();
}

void Club::storeUnsaved()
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
            m_unsaved.remove(id);
        }
    } catch (const Error &) {
        noteFailure(std::current_exception());
        return;
    }
    m_written = true;
    m_storedOn = m_context.today();
    clearProblem();
    m_claim.claim(m_context.dataDir, m_lastSaved);
}

void Club::discardSheetIfEmpty(RecordId id)
{
    writableStore().discardSheetIfEmpty(id);
}

QString Club::backUpForDay(const QString &dataDir, QDate today)
{
    try {
        backUpAutomatically(dataDir, today, BackupMoment::StartOfDay);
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

bool Club::takeBackupDue()
{
    return std::exchange(m_backedUpOn, m_storedOn) != m_storedOn;
}

void Club::noteBackup(const QString &failure)
{
    m_trouble.backupProblem =
        failure.isEmpty() ? QString() : tr("Today's automatic backup was not made. %1").arg(failure);
}

void Club::noteFailure(const std::exception_ptr &failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const StoreError &error) {
        m_trouble.problem = error.message();
        m_trouble.damaged = m_trouble.damaged || error.cause() == StoreError::Cause::Damaged;
        m_trouble.busy = error.cause() == StoreError::Cause::Busy;
    } catch (const std::exception &error) {
        m_trouble.problem = QString::fromUtf8(error.what());
    }
}

void Club::noteWarning(const QString &text)
{
    if (!text.isEmpty()) {
        m_trouble.warning = text;
    }
}

void Club::clearProblem()
{
    m_trouble.problem.clear();
    m_trouble.busy = false;
}

void Club::forgetDamage()
{
    if (std::exchange(m_trouble.damaged, false)) {
        m_store.reset();
        m_writable = false;
    }
}

void Club::replaceFile(const std::function<void()> &replace)
{
    m_store.reset();
    m_writable = false;
    replace();
    m_trouble = {};
    storeUnsaved();
    noteWritten();
}

void Club::restore(const QString &backupPath)
{
    replaceFile([&] { restoreBackup(m_context.dataDir, backupPath, m_context.now()); });
}

void Club::startAnew()
{
    if (m_trouble.damaged) {
        replaceFile([this] { startNewClub(m_context.dataDir, m_context.now()); });
    } else if (std::exchange(m_trouble.missing, false)) {
        // The missing file is made, and what was bowled meanwhile stays.
        write([](ClubStore &) {});
    }
}

} // namespace gamenight::bowling
