#include "slalom/store/slalom_json.h"

#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonDocument>

#include <limits>

namespace gamenight::slalom {

void checkFormat(const JsonNode &node, const QString &format, int newestVersion)
{
    if (node["format"].value().toString() != format) {
        node.fail(
            QCoreApplication::translate("SlalomReplay", "It is another kind of file: its \"format\" is not \"%1\".")
                .arg(format));
    }
    node.checkVersion(newestVersion);
}

QByteArray documentBytes(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

int choiceFromJson(const JsonNode &node, const QStringList &allowed)
{
    const qsizetype index = allowed.indexOf(node.text());
    if (index < 0) {
        node.fail(JsonNode::tr("“%1” is not one of: %2.").arg(node.text(), allowed.join(", "_L1)));
    }
    return static_cast<int>(index);
}

QList<JsonNode> listFromJson(const JsonNode &node, qsizetype longest)
{
    if (!node.value().isArray()) {
        node.fail(QCoreApplication::translate("SlalomReplay", "A list is expected."));
    }
    return node.list(longest);
}

Level levelFromJson(const JsonNode &node)
{
    return static_cast<Level>(choiceFromJson(node, levelIds()));
}

quint64 seedFromJson(const JsonNode &node)
{
    bool isDigits = false;
    const quint64 seed = node.value().toString().toULongLong(&isDigits);
    return isDigits ? seed : static_cast<quint64>(node.longInteger(0, std::numeric_limits<qint64>::max()));
}

QJsonValue seedToJson(quint64 seed)
{
    constexpr qint64 largestExactNumber = (qint64{1} << 53) - 1;
    return seed <= largestExactNumber ? QJsonValue(static_cast<qint64>(seed)) : QJsonValue(QString::number(seed));
}

CourseId courseFromJson(const JsonNode &node)
{
    CourseId course;
    course.rules = node["rules"].integer(1, std::numeric_limits<int>::max());
    course.level = levelFromJson(node["level"]);
    course.mode = static_cast<Mode>(choiceFromJson(node["mode"], modeIds()));
    course.seed = seedFromJson(node["seed"]);
    try {
        course.check();
    } catch (const Error &error) {
        node.fail(error.message());
    }
    return course;
}

QJsonObject courseToJson(const CourseId &course)
{
    return {{u"level"_s, levelId(course.level)},
            {u"seed"_s, seedToJson(course.seed)},
            {u"mode"_s, QLatin1StringView(course.info().id)},
            {u"rules"_s, course.rules},
            {u"ticks_per_second"_s, ticksPerSecond}};
}

QJsonObject resultToJson(const Result &result)
{
    return {{u"score"_s, result.score},
            {u"outcome"_s, result.outcome == Outcome::Fell ? "fell"_L1 : "finished"_L1},
            {u"ticks"_s, result.ticks}};
}

QJsonObject medalTimesToJson(const MedalTimes &times)
{
    return {{u"gold"_s, times.gold}, {u"silver"_s, times.silver}};
}

Rating ratingFromJson(const JsonNode &node)
{
    Rating rating = {{node["score"].integer(0, SlalomGame::longestRun),
                      node["ticks"].integer(1, SlalomGame::longestRun),
                      node["outcome"].oneOf({"finished", "fell"}) == 1 ? Outcome::Fell : Outcome::Finished,
                      node["fell_at"].integer(0, std::numeric_limits<int>::max(), 0)}};
    if (const JsonNode medals = node["medals"]; medals.exists()) {
        rating.times = MedalTimes{medals["gold"].integer(1, SlalomGame::longestRun),
                                  medals["silver"].integer(1, SlalomGame::longestRun)};
    }
    return rating;
}

QJsonObject ratingToJson(const Rating &rating)
{
    QJsonObject json = resultToJson(rating.result);
    if (rating.result.outcome == Outcome::Fell) {
        json.insert("fell_at"_L1, rating.result.fellAt);
    }
    if (rating.times) {
        json.insert("medals"_L1, medalTimesToJson(*rating.times));
    }
    return json;
}

} // namespace gamenight::slalom
