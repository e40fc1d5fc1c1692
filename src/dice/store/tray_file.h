#pragma once

#include "dice/model/named_roll.h"

#include <QJsonObject>

namespace gamenight {
class JsonNode;
}

namespace gamenight::dice {

struct PastRoll
{
    NamedRoll roll;
    Pool total;
    /// The character who rolled it, if any.
    QString who = {};

    bool operator==(const PastRoll &) const = default;
};

/// What the tray keeps from one run to the next.
struct TrayContents
{
    static constexpr int newestVersion = 2;
    static constexpr std::size_t historyLength = 50;
    static constexpr std::size_t mostFavourites = 500;
    /// Of a pool in the history.
    static constexpr std::size_t mostNumbers = 100;

    std::vector<NamedRoll> favourites;
    /// The latest first.
    std::vector<PastRoll> history;
    /// Of the file that it was read from.
    int version = newestVersion;

    bool operator==(const TrayContents &) const = default;
};

[[nodiscard]] NamedRoll rollFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject jsonOfRoll(const NamedRoll &roll);

/// Throws Error if the file is damaged, or was written by a newer version.
[[nodiscard]] TrayContents parseTray(const QByteArray &bytes, const QString &fileName);

// Both throw Error.
/// A file that does not exist is empty.
[[nodiscard]] TrayContents readTray(const QString &path);
/// In the newest version. A file of an older one is first kept as it is.
void writeTray(const QString &path, const TrayContents &contents);

} // namespace gamenight::dice
