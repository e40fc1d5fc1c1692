#include "character/model/schema/effect_reader.h"

namespace gamenight::character {

Figures readFigures(const JsonNode &node)
{
    const bool areCharges = node.has("charges");
    Figures figures{.uses = Formula::read(node[areCharges ? "charges" : "uses"]),
                    .points = Formula::read(node["points"]),
                    .saveDc = Formula::read(node["dc"]),
                    .amount = Formula::read(node["amount"]),
                    .feet = Formula::read(node["feet"]),
                    .rest = LevelText::readRest(node["per"]),
                    .dice = LevelText::readDice(node["dice"]),
                    .plus = Formula::read(node["plus"]),
                    .challenge = LevelText::readChallenge(node["challenge"]),
                    .shortRestGives = Formula::read(node["short-rest"]),
                    .recharge = LevelText::readDice(node["recharge"]),
                    .areCharges = areCharges,
                    .spends = node["spends"].text().simplified(),
                    .diceKind = node["deals"].text()};
    if (node["time"].exists()) {
        figures.time = static_cast<ActionTime>(1 + node["time"].oneOf({"action", "bonus", "reaction", "hit", "free"}));
    }
    // "2 ki" or "ki".
    if (const int cost = figures.spends.section(u' ', 0, 0).toShort(); cost > 0) {
        figures.cost = cost;
        figures.spends = figures.spends.section(u' ', 1);
    }
    return figures;
}

} // namespace gamenight::character
