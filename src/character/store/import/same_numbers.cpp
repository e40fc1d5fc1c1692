#include "character/store/import/same_numbers.h"

#include "character/model/engine/resolver.h"

#include <algorithm>
#include <numeric>

namespace gamenight::character {

int matchHitDice(Character &character, const ForeignCharacter &foreign, const Rules &rules)
{
    QList<int> dice;
    QList<int> rolls;
    for (const ForeignClass &taken : foreign.classes) {
        for (int level = 1; level <= taken.level; ++level) {
            const int die = rules.find(EntryKind::Class, character.levels().at(dice.size()))->mechanics->hitDie;
            const int roll = taken.hitPointRolls.value(level);
            rolls << (dice.isEmpty() ? die : (roll > 0 ? std::min(roll, die) : fixedHitPoints(die)));
            dice << die;
        }
    }
    const int rolled = std::reduce(rolls.begin(), rolls.end());
    int missing = dice.isEmpty() ? 0 : foreign.hitDiceTotal.value_or(rolled) - rolled;
    // A point at a time, so that the rolls stay alike.
    for (int pass = 0; pass < maxHitDie && missing != 0; ++pass) {
        for (qsizetype level = 1; level < rolls.size() && missing != 0; ++level) {
            const int moved = std::clamp(rolls[level] + (missing > 0 ? 1 : -1), 1, dice[level]);
            missing -= moved - rolls[level];
            rolls[level] = moved;
        }
    }
    for (int level = 1; level < rolls.size(); ++level) {
        if (rolls[level] != fixedHitPoints(dice[level])) {
            character.setHitPointRoll(level + 1, rolls[level]);
        }
    }
    return missing;
}

void matchScores(Character &character, const PerAbility<int> &wanted, const Rules &rules)
{
    Character bare = character;
    bare.setInventory(Inventory());
    const Build build = resolve(bare, rules);
    PerAbility<int> base;
    for (const Ability ability : allAbilities) {
        const int score = std::clamp(wanted[ability], Scores::lowest, Scores::highest);
        const auto comesTo = [&](int start) {
            for (const Increase &increase : build.increases) {
                if (increase.ability == ability) {
                    start = std::min(start + increase.amount, std::max(start, increase.cap));
                }
            }
            return start;
        };
        base[ability] = Scores::lowest;
        while (base[ability] < Scores::highest && comesTo(base[ability]) < score) {
            ++base[ability];
        }
        if (comesTo(base[ability]) != score) {
            character.setOverride(NumberKey(NumberKey::Kind::Score, ability), score);
        }
    }
    character.setScores(Scores::manual(base));
}

QStringList matchOverrides(Character &character, const QMap<QString, int> &overrides, const Rules &rules)
{
    const Sheet sheet = deriveSheet(character, rules);
    const QHash<QString, int> ours{{sheet.hitPoints.key, sheet.hitPoints.value},
                                   {sheet.armorClass.key, sheet.armorClass.value}};
    QStringList set;
    for (auto wanted = overrides.cbegin(); wanted != overrides.cend(); ++wanted) {
        if (!ours.contains(wanted.key()) || ours.value(wanted.key()) != wanted.value()) {
            character.setOverride(wanted.key(),
                                  std::clamp(wanted.value(), -Character::maxOverride, Character::maxOverride));
            set << wanted.key();
        }
    }
    return set;
}

} // namespace gamenight::character
