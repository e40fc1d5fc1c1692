#include "slalom/store/replay_file.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "slalom/store/json_fields.h"

#include <QDir>
#include <QJsonDocument>

#include <limits>

namespace gamenight::slalom {
namespace {

constexpr auto replayFormat = "gamenight-slalom-replay"_L1;
constexpr int replayVersion = 1;

// Each in the order of its enum.
QStringList modeIds()
{
    return {u"classic"_s, u"endless"_s};
}

QStringList steerIds()
{
    return {u"left"_s, u"none"_s, u"right"_s};
}

std::vector<KeyChange> keysFromJson(const QJsonArray &list)
{
    const QStringList ids = steerIds();
    std::vector<KeyChange> keys;
    for (const auto &value : list) {
        const QJsonArray pair = value.toArray();
        const int tick = pair.at(0).toInt(-1);
        const qsizetype steer = ids.indexOf(pair.at(1).toString());
        if (pair.size() != 2 || tick < 0 || tick > SlalomGame::longestRun || steer < 0) {
            throw Error(QCoreApplication::translate(
                            "SlalomReplay", "Entry %1 of \"keys\" must be a tick from 0 to %2, then one of: %3.")
                            .arg(keys.size() + 1)
                            .arg(SlalomGame::longestRun)
                            .arg(ids.join(", "_L1)));
        }
        if (!keys.empty() && tick <= keys.back().tick) {
            throw Error(QCoreApplication::translate("SlalomReplay",
                                                    "Entry %1 of \"keys\" must have a later tick than the one before.")
                            .arg(keys.size() + 1));
        }
        keys.push_back({tick, static_cast<Steer>(steer - 1)});
    }
    return keys;
}

} // namespace

Replay readReplay(const QString &path)
{
    const QJsonObject json = parseJsonObject(readFile(path, largestSlalomFile), path);
    try {
        return replayFromJson(json);
    } catch (const Error &error) {
        //: %2 is a sentence that gives the cause.
        throw Error(QCoreApplication::translate("SlalomReplay", "The replay %1 cannot be read. %2")
                        .arg(QDir::toNativeSeparators(path), error.message()));
    }
}

QByteArray replayBytes(const Replay &replay)
{
    return QJsonDocument(replayToJson(replay)).toJson(QJsonDocument::Compact) + '\n';
}

void writeReplay(const QString &path, const Replay &replay)
{
    writeFile(path, replayBytes(replay));
}

Replay replayFromJson(const QJsonObject &json)
{
    const JsonFields fields(json);
    fields.expectFormat(replayFormat, replayVersion);
    Replay replay;
    replay.course.rules = fields.integer(u"rules"_s, 1, std::numeric_limits<int>::max());
    CourseId::checkRules(replay.course.rules);
    replay.course.level = static_cast<Level>(fields.choice(u"level"_s, levelIds()));
    replay.course.mode = static_cast<Mode>(fields.choice(u"mode"_s, modeIds()));
    replay.course.seed = fields.seed(u"seed"_s);
    replay.keys = keysFromJson(fields.list(u"keys"_s));
    replay.player = playerName(json.value("player"_L1).toString());
    replay.byAutopilot = json.value("autopilot"_L1).toBool();
    return replay;
}

QJsonObject replayToJson(const Replay &replay)
{
    const QStringList ids = steerIds();
    QJsonArray keys;
    for (const KeyChange &change : replay.keys) {
        keys.append(QJsonArray{change.tick, ids.at(static_cast<int>(change.steer) + 1)});
    }
    QJsonObject json = courseToJson(replay.course);
    json.insert("format"_L1, replayFormat);
    json.insert("version"_L1, replayVersion);
    json.insert("player"_L1, replay.player);
    json.insert("autopilot"_L1, replay.byAutopilot);
    json.insert("keys"_L1, keys);
    return json;
}

QJsonObject courseToJson(const CourseId &course)
{
    return {{u"level"_s, levelId(course.level)},
            {u"seed"_s, JsonFields::seedValue(course.seed)},
            {u"mode"_s, modeIds().at(static_cast<int>(course.mode))},
            {u"rules"_s, course.rules},
            {u"ticks_per_second"_s, ticksPerSecond}};
}

Result resultFromJson(const QJsonObject &json)
{
    const JsonFields fields(json);
    const bool fell = fields.choice(u"outcome"_s, {u"finished"_s, u"fell"_s}) == 1;
    return {fields.integer(u"score"_s, 0, SlalomGame::longestRun),
            fields.integer(u"ticks"_s, 1, SlalomGame::longestRun), fell ? Outcome::Fell : Outcome::Finished};
}

QJsonObject resultToJson(const Result &result)
{
    return {{u"score"_s, result.score},
            {u"outcome"_s, result.outcome == Outcome::Fell ? "fell"_L1 : "finished"_L1},
            {u"ticks"_s, result.ticks}};
}

} // namespace gamenight::slalom
