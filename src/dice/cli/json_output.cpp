#include "dice/cli/json_output.h"

#include "dice/model/pairs.h"

#include <QIODevice>

namespace gamenight::dice {
namespace {

void appendValue(std::string &json, qint64 number)
{
    json += std::to_string(number);
}

void appendValue(std::string &json, const Pool &pool)
{
    if (isPair(pool)) {
        const auto [first, second] = halvesOf(pool);
        json += R"({"pair": [)";
        appendValue(json, first);
        json += ", ";
        appendValue(json, second);
        json += "]}";
        return;
    }
    if (pool.size() == 1) {
        appendValue(json, pool.front());
        return;
    }
    json += '[';
    for (const qint64 &number : pool) {
        json += &number == pool.data() ? "" : ", ";
        appendValue(json, number);
    }
    json += ']';
}

void appendDie(std::string &json, const RolledDie &die)
{
    json += R"({"sides": )";
    appendValue(json, die.sides);
    json += R"(, "value": )";
    appendValue(json, die.value);
    json += die.fate == RolledDie::Fate::Kept ? R"(, "kept": true)" : R"(, "kept": false)";
    if (die.face != die.value) {
        json += R"(, "face": )";
        appendValue(json, die.face);
    }
    json += die.fate == RolledDie::Fate::Rerolled ? R"(, "rerolled": true)" : "";
    json += die.exploded ? R"(, "exploded": true)" : "";
    json += die.success ? R"(, "success": true)" : "";
    json += die.fudge ? R"(, "fudge": true})" : "}";
}

std::string momentsJson(const NumberOdds &odds)
{
    // Fewer than a double holds, so that 13.825 is not printed as 13.824999999999999.
    constexpr int digits = 15;
    const Moments moments = momentsOf(odds);
    return R"("mean": )" + QByteArray::number(moments.mean, 'g', digits).toStdString() + R"(, "standard_deviation": )" +
           QByteArray::number(moments.standardDeviation, 'g', digits).toStdString();
}

std::string momentsJson(const PoolOdds & /*odds*/)
{
    return R"("mean": null, "standard_deviation": null)";
}

template <typename Value>
void writeWeights(QIODevice &device, const Weights<Value> &odds)
{
    constexpr std::size_t chunk = 60'000;
    std::string json = R"({"denominator": ")" + odds.denominator.get_str() + R"(", "cut_off": ")" +
                       odds.cutOff().get_str() + R"(", )" + momentsJson(odds) + R"(, "outcomes": [)";
    const auto flush = [&] {
        device.write(json.data(), std::ssize(json));
        json.clear();
    };
    // Turning a number into digits is the slowest step, and most odds are symmetric: the way up serves the way down.
    std::vector<std::string> forTheWayDown;
    for (std::size_t index = 0; index < odds.entries.size(); ++index) {
        const auto &[value, ways] = odds.entries[index];
        const std::size_t mirror = odds.entries.size() - 1 - index;
        const bool mirrored = ways == odds.entries[mirror].ways;
        json += index == 0 ? "\n{\"value\": " : ",\n{\"value\": ";
        appendValue(json, value);
        json += R"(, "ways": ")";
        if (mirrored && mirror < index) {
            json += forTheWayDown.back();
            forTheWayDown.pop_back();
        } else if (mirrored && mirror > index) {
            json += forTheWayDown.emplace_back(ways.get_str());
        } else {
            json += ways.get_str();
        }
        json += "\"}";
        if (json.size() >= chunk) {
            flush();
        }
    }
    json += "\n]}\n";
    flush();
}

} // namespace

void appendRollJson(std::string &json, const Roll &roll)
{
    json += R"({"total": )";
    appendValue(json, roll.total);
    if (roll.compared) {
        json += R"(, "compared": )";
        appendValue(json, *roll.compared);
    }
    json += R"(, "dice": [)";
    for (const RolledDie &die : roll.dice) {
        json += &die == roll.dice.data() ? "" : ", ";
        appendDie(json, die);
    }
    json += "]}";
}

void writeOddsJson(QIODevice &device, const Odds &odds)
{
    std::visit([&](const auto &weights) { writeWeights(device, weights); }, odds);
}

} // namespace gamenight::dice
