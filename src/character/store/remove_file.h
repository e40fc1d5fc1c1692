#pragma once

#include "common/model/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace gamenight::character {

/// Throws an Error that names the file and the cause, unless the file is gone afterwards.
inline void removeFile(const QString &path)
{
    if (QFile file(path); file.exists() && !file.remove()) {
        throw Error(QCoreApplication::translate("RemoveFile", "%1 could not be removed: %2")
                        .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace gamenight::character
