#pragma once

#include "common/model/random.h"

#include <QDir>
#include <QSettings>

#include <QDateTime>
#include <functional>
#include <memory>
#include <optional>

namespace gamenight {

/// What a tab or a command needs to know of this run of the program. The language is that of the default QLocale.
struct AppContext
{
    /// Holds all that is stored. It may not exist yet.
    QString dataDir;
    std::optional<quint64> seed = std::nullopt;
    /// The only way to the time, so that a test can set it.
    std::function<QDateTime()> clock = [] { return QDateTime::currentDateTime(); };

    [[nodiscard]] QDateTime now() const { return clock(); }
    [[nodiscard]] QDate today() const { return clock().date(); }
    [[nodiscard]] QString dataPath(const QString &name) const { return QDir(dataDir).filePath(name); }
    /// The seed that was asked for, or else a new one from the system.
    [[nodiscard]] quint64 seedOrRandom() const { return seed ? *seed : Random::systemSeed(); }
    /// Preferences only: what users make goes into files that report their failures. Keys start with the feature's
    /// name.
    [[nodiscard]] std::unique_ptr<QSettings> settings() const;
};

} // namespace gamenight
