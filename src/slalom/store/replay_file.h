#pragma once

#include "common/model/json_node.h"
#include "slalom/model/medals.h"

// Whatever reads or writes here throws an Error that names the cause and the place.
namespace gamenight::slalom {

constexpr qint64 largestSlalomFile = qint64{16} * 1024 * 1024;
constexpr int replayVersion = 2;

[[nodiscard]] Replay readReplay(const QString &path);
/// What its file holds.
[[nodiscard]] QByteArray replayBytes(const Replay &replay);

/// Of any version so far.
[[nodiscard]] Replay replayFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject replayToJson(const Replay &replay);

// The parts that the slalom's formats and commands share.

/// Checks the "format" and "version" of a document, and returns the version.
int checkFormat(const JsonNode &node, const QString &format, int newestVersion);
[[nodiscard]] QByteArray documentBytes(const QJsonObject &json);
[[nodiscard]] Level levelFromJson(const JsonNode &node);
/// A number, or a string of digits for one that JSON cannot hold exactly.
[[nodiscard]] quint64 seedFromJson(const JsonNode &node);
[[nodiscard]] QJsonValue seedToJson(quint64 seed);
/// The level, seed, mode and rules version.
[[nodiscard]] QJsonObject courseToJson(const CourseId &course);
/// The score, outcome and ticks.
[[nodiscard]] QJsonObject resultToJson(const Result &result);
[[nodiscard]] QJsonObject medalTimesToJson(const MedalTimes &times);
/// The result, with the depth of a fall and the medal times where they are known.
[[nodiscard]] Rating ratingFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject ratingToJson(const Rating &rating);

} // namespace gamenight::slalom
