#pragma once

#include "slalom/model/replay.h"

#include <QJsonObject>

// Whatever reads or writes here throws an Error that names the cause and the place.
namespace gamenight::slalom {

constexpr qint64 largestSlalomFile = qint64{16} * 1024 * 1024;

[[nodiscard]] Replay readReplay(const QString &path);
/// What its file holds.
[[nodiscard]] QByteArray replayBytes(const Replay &replay);
void writeReplay(const QString &path, const Replay &replay);

[[nodiscard]] Replay replayFromJson(const QJsonObject &json);
[[nodiscard]] QJsonObject replayToJson(const Replay &replay);

/// The level, seed, mode and rules version.
[[nodiscard]] QJsonObject courseToJson(const CourseId &course);
/// The score, outcome and ticks.
[[nodiscard]] Result resultFromJson(const QJsonObject &json);
[[nodiscard]] QJsonObject resultToJson(const Result &result);

} // namespace gamenight::slalom
