#include "slalom/store/replay_file.h"

#include "common/model/strings.h"
#include "slalom/store/slalom_json.h"

#include <QJsonArray>

#include <limits>

namespace gamenight::slalom {
namespace {

constexpr auto replayFormat = "gamenight-slalom-replay"_L1;
constexpr int largestInt = std::numeric_limits<int>::max();

/// In the order of the values of Steer.
QStringList steerIds()
{
    return {u"left"_s, u"none"_s, u"right"_s, u"tuck-left"_s, u"tuck"_s, u"tuck-right"_s};
}

std::vector<KeyChange> keysFromJson(const JsonNode &node)
{
    const QStringList ids = steerIds();
    std::vector<KeyChange> keys;
    for (const JsonNode &entry : listFromJson(node, SlalomGame::longestRun + 1)) {
        const QList<JsonNode> pair = entry.list();
        if (pair.size() != 2) {
            entry.fail(QCoreApplication::translate("SlalomReplay", "A tick and a key are expected."));
        }
        const int tick = pair[0].integer(0, SlalomGame::longestRun);
        if (!keys.empty() && tick <= keys.back().tick) {
            entry.fail(QCoreApplication::translate("SlalomReplay", "It must have a later tick than the one before."));
        }
        keys.push_back({tick, static_cast<Steer>(choiceFromJson(pair[1], ids) - 1)});
    }
    return keys;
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

} // namespace gamenight::slalom
