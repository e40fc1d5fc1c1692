#include "slalom/store/party_file.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "slalom/store/score_store.h"
#include "slalom/store/slalom_json.h"

#include <QJsonArray>

namespace gamenight::slalom {
namespace {

constexpr auto partyFormat = "gamenight-slalom-party"_L1;
constexpr int partyVersion = 1;

QString partyPath(const QString &dataDir)
{
    return QDir(dataDir).filePath(u"slalom/party.json"_s);
}

Party newPartyFromJson(const JsonNode &node)
{
    std::vector<Party::Player> players;
    for (const JsonNode &player : node["players"].list(Party::mostPlayers)) {
        players.push_back({player["name"].requiredText(), levelFromJson(player["level"]),
                           player["jacket"].integer(0, jacketCount - 1)});
    }
    std::vector<quint64> seeds;
    for (const JsonNode &seed : node["seeds"].list(Party::mostCourses)) {
        seeds.push_back(seedFromJson(seed));
    }
    const bool snowballs = node["snowballs"].flag();
    const int rules = node["rules"].integer(1, std::numeric_limits<int>::max());
    try {
        return {players, seeds, snowballs, rules};
    } catch (const Error &error) {
        node.fail(error.message());
    }
}

} // namespace

Party partyFromJson(const JsonNode &node)
{
    checkFormat(node, partyFormat, partyVersion);
    Party party = newPartyFromJson(node);
    for (const JsonNode &turn : node["turns"].list()) {
        const Replay replay = replayFromJson(turn["replay"]);
        if (party.isOver() || replay.course != party.course()) {
            turn.fail(Party::tr("This run is not on its player's course."));
        }
        party.record({replay, ratingFromJson(turn)});
    }
    return party;
}

QJsonObject partyToJson(const Party &party)
{
    QJsonArray players;
    for (const Party::Player &player : party.players()) {
        players.append(
            QJsonObject{{u"name"_s, player.name}, {u"level"_s, levelId(player.level)}, {u"jacket"_s, player.jacket}});
    }
    QJsonArray seeds;
    for (const quint64 seed : party.seeds()) {
        seeds.append(seedToJson(seed));
    }
    QJsonArray turns;
    for (const Party::Turn &turn : party.turns()) {
        QJsonObject entry = ratingToJson(turn.rating);
        entry.insert("replay"_L1, replayToJson(turn.replay));
        turns.append(entry);
    }
    return {{u"format"_s, partyFormat}, {u"version"_s, partyVersion}, {u"rules"_s, party.rules()},
            {u"players"_s, players},    {u"seeds"_s, seeds},          {u"snowballs"_s, party.hasSnowballs()},
            {u"turns"_s, turns}};
}

std::optional<Party> loadParty(const QString &dataDir)
{
    const QString path = partyPath(dataDir);
    return QFile::exists(path) ? std::optional(partyFromJson(JsonNode::fromFile(path, largestSlalomFile)))
                               : std::nullopt;
}

void storeParty(const QString &dataDir, const std::optional<Party> &party)
{
    const QString path = partyPath(dataDir);
    try {
        (void)loadParty(dataDir);
    } catch (const Error &) {
        setFileAside(path);
    }
    if (party && !party->isOver()) {
        writeFile(path, documentBytes(partyToJson(*party)));
    } else if (QFile file(path); file.exists() && !file.remove()) {
        throw Error(
            Party::tr("The file %1 cannot be removed: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace gamenight::slalom
