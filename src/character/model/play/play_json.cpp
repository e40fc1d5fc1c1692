#include "character/model/play/play_json.h"

#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QJsonArray>

#include <array>

namespace gamenight::character {
namespace {

struct StoredCount
{
    const char *key;
    int PlayState::*value;
    int most;
};

constexpr std::array storedCounts{
    StoredCount{"damage", &PlayState::damage, std::numeric_limits<int>::max() / 2},
    StoredCount{"temporary", &PlayState::temporary, PlayState::maxAmount},
    StoredCount{"death_successes", &PlayState::deathSuccesses, PlayState::deathSavesToDecide},
    StoredCount{"death_failures", &PlayState::deathFailures, PlayState::deathSavesToDecide},
    StoredCount{"relentless_saves", &PlayState::relentlessSaves, PlayState::maxAmount},
    StoredCount{"exhaustion", &PlayState::exhaustion, PlayState::deadlyExhaustion},
    StoredCount{"form_damage", &PlayState::formDamage, PlayState::maxAmount},
    StoredCount{"ward", &PlayState::ward, PlayState::maxAmount},
    StoredCount{"bardic_die", &PlayState::bardicDie, 100},
    StoredCount{"experience", &PlayState::experience, PlayState::maxExperience},
};

QJsonObject countsToJson(const QMap<QString, int> &counts)
{
    QJsonObject json;
    for (auto entry = counts.begin(); entry != counts.end(); ++entry) {
        json.insert(entry.key(), entry.value());
    }
    return json;
}

QMap<QString, int> countsFromJson(const JsonNode &node, int least)
{
    QMap<QString, int> counts;
    for (const QString &key : node.keys()) {
        counts.insert(key, node[key].integer(least, PlayState::maxExperience));
    }
    return counts;
}

} // namespace

QString vitalityId(Vitality vitality)
{
    constexpr std::array ids{"up", "dying", "stable", "dead"};
    return QString::fromLatin1(ids.at(static_cast<std::size_t>(vitality)));
}

QJsonObject playToJson(const PlayState &state)
{
    QJsonObject json;
    const auto put = [&json](const char *key, const QJsonValue &value, const QJsonValue &usual) {
        if (value != usual) {
            json.insert(QLatin1StringView(key), value);
        }
    };
    for (const StoredCount &count : storedCounts) {
        put(count.key, state.*count.value, 0);
    }
    QJsonArray saves;
    for (const int dc : state.concentrationSaves) {
        saves << dc;
    }
    put("state", vitalityId(state.vitality), vitalityId(Vitality::Up));
    put("just_fell", state.justFell, false);
    put("spent", countsToJson(state.spent), QJsonObject());
    put("turns_left", countsToJson(state.turnsLeft), QJsonObject());
    put("used_this_turn", QJsonArray::fromStringList(state.usedThisTurn), QJsonArray());
    put("used_today", QJsonArray::fromStringList(state.usedToday), QJsonArray());
    put("transmuted_to", state.transmutedTo, QString());
    put("extended", state.extended, false);
    put("influences", QJsonArray::fromStringList(state.influences), QJsonArray());
    put("form", state.form, QString());
    put("concentration", state.concentration, QString());
    put("concentration_saves", saves, QJsonArray());
    put("inspiration", state.inspiration, false);
    return json;
}

PlayState playFromJson(const JsonNode &node)
{
    PlayState state;
    if (!node.exists()) {
        return state;
    }
    node.allowOnly({"state",
                    "damage",
                    "temporary",
                    "death_successes",
                    "death_failures",
                    "just_fell",
                    "relentless_saves",
                    "spent",
                    "influences",
                    "exhaustion",
                    "form",
                    "form_damage",
                    "concentration",
                    "concentration_saves",
                    "inspiration",
                    "experience",
                    "turns_left",
                    "used_this_turn",
                    "used_today",
                    "transmuted_to",
                    "extended",
                    "ward",
                    "bardic_die"});
    for (const StoredCount &count : storedCounts) {
        state.*count.value = node[count.key].integer(0, count.most, 0);
    }
    if (node.has("state")) {
        state.vitality = static_cast<Vitality>(node["state"].oneOf({"up", "dying", "stable", "dead"}));
    }
    state.spent = countsFromJson(node["spent"], -PlayState::maxAmount);
    state.turnsLeft = countsFromJson(node["turns_left"], 1);
    state.usedThisTurn = node["used_this_turn"].texts();
    state.usedToday = node["used_today"].texts();
    state.transmutedTo = node["transmuted_to"].text();
    state.extended = node["extended"].flag();
    for (const JsonNode &dc : node["concentration_saves"].list()) {
        state.concentrationSaves.append(dc.integer(1, PlayState::maxAmount));
    }
    state.justFell = node["just_fell"].flag();
    state.influences = node["influences"].texts();
    state.influences.removeDuplicates();
    state.form = node["form"].text();
    state.concentration = node["concentration"].text();
    state.inspiration = node["inspiration"].flag();
    return state;
}

} // namespace gamenight::character
