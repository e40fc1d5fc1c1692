#pragma once

#include "common/model/json_node.h"
#include "slalom/model/medals.h"

// The parts that the slalom's formats and commands share. What reads throws an Error that names the place.
namespace gamenight::slalom {

constexpr qint64 largestSlalomFile = qint64{16} * 1024 * 1024;

/// Checks the "format" and "version" of a document.
void checkFormat(const JsonNode &node, const QString &format, int newestVersion);
[[nodiscard]] QByteArray documentBytes(const QJsonObject &json);
/// The index of its text among these.
[[nodiscard]] int choiceFromJson(const JsonNode &node, const QStringList &allowed);
/// Unlike JsonNode::list(), it takes neither a missing list nor a lone value.
[[nodiscard]] QList<JsonNode> listFromJson(const JsonNode &node, qsizetype longest);
[[nodiscard]] Level levelFromJson(const JsonNode &node);
/// A number, or a string of digits for one that JSON cannot hold exactly.
[[nodiscard]] quint64 seedFromJson(const JsonNode &node);
[[nodiscard]] QJsonValue seedToJson(quint64 seed);
/// The level, seed, mode and rules version.
[[nodiscard]] CourseId courseFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject courseToJson(const CourseId &course);
/// The score, outcome and ticks.
[[nodiscard]] QJsonObject resultToJson(const Result &result);
[[nodiscard]] QJsonObject medalTimesToJson(const MedalTimes &times);
/// The result, with the depth of a fall and the medal times where they are known.
[[nodiscard]] Rating ratingFromJson(const JsonNode &node);
[[nodiscard]] QJsonObject ratingToJson(const Rating &rating);

} // namespace gamenight::slalom
