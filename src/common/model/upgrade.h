#pragma once

#include "common/model/json_node.h"

#include <functional>

// How a stored format moves forward. Every function throws an Error that names the file.
namespace gamenight {

/// Refuses what a later version of the program stored.
void refuseNewerVersion(const QString &place, qint64 version, int newestKnown);

/// Turns a document of one version into one of the next.
using UpgradeStep = std::function<void(QJsonObject &)>;

/// The document in the newest version, which is one more than the number of steps. The first step is from version 1.
[[nodiscard]] QJsonObject upgraded(const JsonNode &document, const std::vector<UpgradeStep> &steps);

/// Where a file of the data folder is kept as an older version wrote it: "before-upgrade/1/slalom/scores.json".
[[nodiscard]] QString pathBeforeUpgrade(const QString &dataDir, const QString &path, int version);

/// Copies a file there. Call it before replacing a file of an older version. An earlier copy is never lost.
void keepBeforeUpgrade(const QString &dataDir, const QString &path, int version);

} // namespace gamenight
