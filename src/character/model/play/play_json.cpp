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
    StoredCount{"experience", &PlayState::experience, PlayState::maxExperience},
};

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
    QJsonObject spent;
    for (auto entry = state.spent.begin(); entry != state.spent.end(); ++entry) {
        spent.insert(entry.key(), entry.value());
    }
    QJsonArray saves;
    for (const int dc : state.concentrationSaves) {
        saves << dc;
    }
    put("state", vitalityId(state.vitality), vitalityId(Vitality::Up));
    put("just_fell", state.justFell, false);
    put("spent", spent, QJsonObject());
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
    node.allowOnly({"state", "damage", "temporary", "death_successes", "death_failures", "just_fell",
                    "relentless_saves", "spent", "influences", "exhaustion", "form", "form_damage", "concentration",
                    "concentration_saves", "inspiration", "experience"});
    for (const StoredCount &count : storedCounts) {
        state.*count.value = node[count.key].integer(0, count.most, 0);
    }
    if (node.has("state")) {
        state.vitality = static_cast<Vitality>(node["state"].oneOf({"up", "dying", "stable", "dead"}));
    }
    const JsonNode spent = node["spent"];
    for (const QString &key : spent.keys()) {
        state.spent.insert(key, spent[key].integer(-PlayState::maxAmount, PlayState::maxExperience));
    }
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
