#include "bowling/store/sheet_claim.h"

#include "common/model/strings.h"

#include <QDir>

namespace gamenight::bowling {

bool SheetClaim::claim(const QString &dataDir, RecordId sheet)
{
    if (sheet == m_sheet) {
        return true;
    }
    auto lock = std::make_unique<QLockFile>(QDir(dataDir).filePath(u"sheet-%1.lock"_s.arg(sheet)));
    lock->setStaleLockTime(0);
    // The lock of a program that was killed can be removed; that of a running one cannot.
    if (!lock->tryLock(0) && lock->error() == QLockFile::LockFailedError &&
        !(lock->removeStaleLockFile() && lock->tryLock(0))) {
        return false;
    }
    m_lock = std::move(lock);
    m_sheet = sheet;
    return true;
}

} // namespace gamenight::bowling
