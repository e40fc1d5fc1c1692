#pragma once

#include "bowling/store/records.h"

#include <QLockFile>

#include <memory>

namespace gamenight::bowling {

/// Tells other windows which sheet this one has open, by a lock file in the data folder.
class SheetClaim
{
public:
    /// Gives up the sheet claimed before. False, and nothing changes, if another window has this one.
    bool claim(const QString &dataDir, RecordId sheet);

private:
    RecordId m_sheet = 0;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace gamenight::bowling
