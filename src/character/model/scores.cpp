#include "character/model/scores.h"

#include "common/model/error.h"
#include "common/model/random.h"

#include <algorithm>
#include <numeric>

namespace gamenight::character {

namespace {

constexpr int averageScore = 10;

int pointCost(int score)
{
    constexpr std::array costs{0, 1, 2, 3, 4, 5, 7, 9};
    return costs.at(static_cast<std::size_t>(score - Scores::lowestBought));
}

bool isBuyable(int score)
{
    return score >= Scores::lowestBought && score <= Scores::highestBought;
}

int pointsSpent(const PerAbility<int> &scores)
{
    return std::accumulate(scores.values.begin(), scores.values.end(), 0,
                           [](int sum, int score) { return sum + pointCost(score); });
}

bool isRolledMethod(ScoreMethod method)
{
    return method == ScoreMethod::Rolled || method == ScoreMethod::RolledInOrder;
}

} // namespace

int AbilityRoll::score() const
{
    return std::accumulate(dice.begin(), dice.end(), 0) - std::ranges::min(dice);
}

int AbilityRoll::dropped() const
{
    return static_cast<int>(std::ranges::min_element(dice) - dice.begin());
}

Scores::Scores()
{
    m_values.values.fill(averageScore);
}

Scores Scores::rolled(Random &random, ScoreMethod method)
{
    QList<int> dice(allAbilities.size() * AbilityRoll::diceCount);
    std::ranges::generate(dice, [&random] { return random.between(1, AbilityRoll::sides); });
    return fromDice(dice, method);
}

Scores Scores::fromDice(const QList<int> &dice, ScoreMethod method)
{
    constexpr qsizetype needed = allAbilities.size() * AbilityRoll::diceCount;
    if (dice.size() != needed) {
        throw Error(tr("%1 dice are needed, four for each ability, not %2.").arg(needed).arg(dice.size()));
    }
    Scores scores;
    scores.m_method = isRolledMethod(method) ? method : ScoreMethod::Rolled;
    qsizetype position = 0;
    for (const Ability ability : allAbilities) {
        for (int &die : scores.m_rolls[ability].dice) {
            die = dice[position++];
            if (die < 1 || die > AbilityRoll::sides) {
                throw Error(tr("Die %1 (%2) is %3, but a die shows 1 to 6.")
                                .arg(QString::number(position), abilityName(ability), QString::number(die)));
            }
        }
        scores.m_values[ability] = scores.m_rolls[ability].score();
    }
    return scores;
}

Scores Scores::standardArray()
{
    Scores scores;
    scores.m_method = ScoreMethod::StandardArray;
    scores.m_values.values = standardValues;
    return scores;
}

Scores Scores::pointBuy()
{
    Scores scores;
    scores.m_method = ScoreMethod::PointBuy;
    scores.m_values.values.fill(lowestBought);
    return scores;
}

Scores Scores::manual(const PerAbility<int> &values)
{
    Scores scores;
    for (const Ability ability : allAbilities) {
        scores.setValue(ability, values[ability]);
    }
    return scores;
}

bool Scores::hasDice() const
{
    return isRolledMethod(m_method);
}

std::optional<AbilityRoll> Scores::roll(Ability ability) const
{
    return hasDice() ? std::optional(m_rolls[ability]) : std::nullopt;
}

int Scores::pointsLeft() const
{
    return m_method == ScoreMethod::PointBuy ? pointBudget - pointsSpent(m_values) : 0;
}

Scores Scores::withMethod(ScoreMethod method, Random &random) const
{
    std::vector<Scores> aside = m_setAside;
    const auto earlier = std::ranges::find_if(aside, [method](const Scores &scores) {
        return scores.m_method == method || (scores.hasDice() && isRolledMethod(method));
    });
    Scores result = (earlier == aside.end() ? *this : *earlier).converted(method, random);
    if (earlier != aside.end()) {
        aside.erase(earlier);
    }
    result.m_setAside = aside;
    if (hasDice() ? !result.hasDice() : result.converted(m_method, random).m_values != m_values) {
        result.putAside(*this);
    }
    return result;
}

void Scores::putAside(Scores earlier)
{
    earlier.m_setAside.clear();
    m_setAside.push_back(std::move(earlier));
}

Scores Scores::converted(ScoreMethod method, Random &random) const
{
    Scores kept = *this;
    kept.m_method = method;
    kept.setPlaced(m_placed || (!hasDice() && isPlaced()));
    if (isRolledMethod(method)) {
        return hasDice() ? kept : rolled(random, method);
    }
    kept.m_rolls = {};
    if (method == ScoreMethod::StandardArray) {
        return std::ranges::is_permutation(m_values.values, standardValues) ? kept : standardArray();
    }
    if (method == ScoreMethod::PointBuy) {
        const bool fits = std::ranges::all_of(m_values.values, isBuyable) && pointsSpent(m_values) <= pointBudget;
        return fits ? kept : pointBuy();
    }
    return kept;
}

void Scores::setRoll(Ability ability, const AbilityRoll &roll)
{
    if (!hasDice()) {
        throw Error(tr("These scores were not rolled."));
    }
    QList<int> dice;
    for (const Ability each : allAbilities) {
        std::ranges::copy((each == ability ? roll : m_rolls[each]).dice, std::back_inserter(dice));
    }
    const Scores checked = fromDice(dice, m_method);
    m_rolls = checked.m_rolls;
    m_values = checked.m_values;
}

bool Scores::allows(Ability ability, int value) const
{
    if (m_method == ScoreMethod::PointBuy) {
        return isBuyable(value) && pointCost(value) - pointCost(m_values[ability]) <= pointsLeft();
    }
    return m_method == ScoreMethod::Manual && value >= lowest && value <= highest;
}

void Scores::setValue(Ability ability, int value)
{
    if (allows(ability, value)) {
        m_values[ability] = value;
        return;
    }
    const QString name = abilityName(ability);
    const QString score = QString::number(value);
    if (m_method == ScoreMethod::Manual) {
        throw Error(tr("%1 cannot be %2: a score is from 1 to 30.").arg(name, score));
    }
    if (m_method == ScoreMethod::PointBuy) {
        throw Error(tr("%1 cannot be %2: 27 points buy scores from 8 to 15.").arg(name, score));
    }
    throw Error(tr("These scores can be exchanged, but not changed."));
}

void Scores::swap(Ability first, Ability second)
{
    if (m_method == ScoreMethod::RolledInOrder) {
        throw Error(tr("Scores rolled in order stay where they fell."));
    }
    exchange(first, second);
    setPlaced(true);
}

bool Scores::isArrangeable() const
{
    return m_method == ScoreMethod::Rolled || m_method == ScoreMethod::StandardArray;
}

bool Scores::isPlaced() const
{
    return m_placed || !isArrangeable();
}

void Scores::setPlaced(bool placed)
{
    m_placed = placed && isArrangeable();
}

void Scores::arrange(const QList<Ability> &priority)
{
    if (!isPlaced()) {
        for (auto next = priority.begin(); next != priority.end(); ++next) {
            exchange(*next, *std::ranges::max_element(next, priority.end(), {},
                                                      [this](Ability ability) { return m_values[ability]; }));
        }
    }
    // The standard array costs the whole budget and makes a rounder character than three fifteens.
    for (const bool towardsArray : {true, false}) {
        for (qsizetype rank = 0; rank < priority.size() && pointsLeft() > 0; ++rank) {
            const Ability ability = priority[rank];
            const int goal = towardsArray ? standardValues.at(static_cast<std::size_t>(rank)) : highestBought;
            while (m_values[ability] < goal && allows(ability, m_values[ability] + 1)) {
                ++m_values[ability];
            }
        }
    }
}

void Scores::exchange(Ability first, Ability second)
{
    std::swap(m_values[first], m_values[second]);
    std::swap(m_rolls[first], m_rolls[second]);
}

} // namespace gamenight::character
