#include "slalom/store/replay_file.h"

#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <limits>

namespace gamenight::slalom {
namespace {

struct ReplayText
{
    Q_DECLARE_TR_FUNCTIONS(SlalomReplay)
};

constexpr auto replayFormat = "gamenight-slalom-replay"_L1;
constexpr qint64 largestExactNumber = (qint64{1} << 53) - 1;
constexpr int largestInt = std::numeric_limits<int>::max();

/// In the order of the values of Steer.
QStringList steerIds()
{
    return {u"left"_s, u"none"_s, u"right"_s, u"tuck-left"_s, u"tuck"_s, u"tuck-right"_s};
}

int choiceFromJson(const JsonNode &node, const QStringList &allowed)
{
    const qsizetype index = allowed.indexOf(node.text());
    if (index < 0) {
        node.fail(JsonNode::tr("“%1” is not one of: %2.").arg(node.text(), allowed.join(", "_L1)));
    }
    return static_cast<int>(index);
}

std::vector<KeyChange> keysFromJson(const JsonNode &node)
{
    if (!node.value().isArray()) {
        node.fail(ReplayText::tr("A list is expected."));
    }
    const QStringList ids = steerIds();
    std::vector<KeyChange> keys;
    for (const JsonNode &entry : node.list(SlalomGame::longestRun + 1)) {
        const QList<JsonNode> pair = entry.list();
        if (pair.size() != 2) {
            entry.fail(ReplayText::tr("A tick and a key are expected."));
        }
        const int tick = pair[0].integer(0, SlalomGame::longestRun);
        if (!keys.empty() && tick <= keys.back().tick) {
            entry.fail(ReplayText::tr("It must have a later tick than the one before."));
        }
        keys.push_back({tick, static_cast<Steer>(choiceFromJson(pair[1], ids) - 1)});
    }
    return keys;
}

CourseId courseFromJson(const JsonNode &node)
{
    CourseId course;
    course.rules = node["rules"].integer(1, largestInt);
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

} // namespace

Replay readReplay(const QString &path)
{
    return replayFromJson(JsonNode::fromFile(path, largestSlalomFile));
}

QByteArray replayBytes(const Replay &replay)
{
    return documentBytes(replayToJson(replay));
}

Replay replayFromJson(const JsonNode &node)
{
    checkFormat(node, replayFormat, replayVersion);
    Replay replay = {courseFromJson(node), keysFromJson(node["keys"]), playerName(node["player"].text()),
                     node["autopilot"].flag()};
    // Version 1 has neither of these, which is to say none.
    replay.pauses = node["pauses"].integer(0, SlalomGame::longestRun, 0);
    for (const JsonNode &thrown : node["throws"].list(SlalomGame::throwsPerRun)) {
        replay.throws.push_back({thrown["tick"].integer(0, SlalomGame::longestRun),
                                 thrown["x"].integer(-largestInt, largestInt),
                                 thrown["y"].integer(-largestInt, largestInt)});
    }
    return replay;
}

QJsonObject replayToJson(const Replay &replay)
{
    const QStringList ids = steerIds();
    QJsonArray keys;
    for (const KeyChange &change : replay.keys) {
        keys.append(QJsonArray{change.tick, ids.at(static_cast<int>(change.steer) + 1)});
    }
    QJsonArray throws;
    for (const Throw &thrown : replay.throws) {
        throws.append(QJsonObject{{u"tick"_s, thrown.tick}, {u"x"_s, thrown.x}, {u"y"_s, thrown.y}});
    }
    QJsonObject json = courseToJson(replay.course);
    json.insert("format"_L1, replayFormat);
    json.insert("version"_L1, replayVersion);
    json.insert("player"_L1, replay.player);
    json.insert("autopilot"_L1, replay.byAutopilot);
    json.insert("keys"_L1, keys);
    json.insert("throws"_L1, throws);
    json.insert("pauses"_L1, replay.pauses);
    return json;
}

int checkFormat(const JsonNode &node, const QString &format, int newestVersion)
{
    if (node["format"].value().toString() != format) {
        node.fail(ReplayText::tr("It is another kind of file: its \"format\" is not \"%1\".").arg(format));
    }
    return node.checkVersion(newestVersion);
}

QByteArray documentBytes(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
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
    return seed <= largestExactNumber ? QJsonValue(static_cast<qint64>(seed)) : QJsonValue(QString::number(seed));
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
                      node["fell_at"].integer(0, largestInt, 0)}};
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
