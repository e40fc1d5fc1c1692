#include "character/model/made_character.h"

#include <cmath>

namespace gamenight::character {

class CharacterTest : public QObject
{
    Q_OBJECT

    static Character foundingExample()
    {
        return Character(Scores::fromDice({5, 3, 1, 6, 3, 2, 5, 3, 1, 1, 1, 1, 2, 1, 6, 6, 3, 5, 3, 4, 6, 6, 6, 6}));
    }

private slots:
    void thereAreSixAbilities()
    {
        QStringList ids;
        std::ranges::transform(allAbilities, std::back_inserter(ids), abilityId);
        QCOMPARE(ids.join(" "), "strength dexterity constitution intelligence wisdom charisma");
    }

    void eachScoreIsTheBestThreeOfFourDice()
    {
        const Character character = foundingExample();
        QList<int> scores;
        for (const Ability ability : allAbilities) {
            scores.append(character.score(ability));
        }
        QCOMPARE(scores, QList({14, 11, 3, 14, 12, 18}));
        QCOMPARE(character.scores().roll(Ability::Strength)->dropped(), 2);
    }

    void aModifierIsHalfTheScoreAboveTenRoundedDown()
    {
        QCOMPARE(abilityModifier(3), -4);
        QCOMPARE(abilityModifier(9), -1);
        for (int score = Scores::lowest; score <= Scores::highest; ++score) {
            QCOMPARE(abilityModifier(score), static_cast<int>(std::floor((score - 10) / 2.0)));
        }
    }

    void hitPointsAreTenPlusTheConstitutionModifierWithoutAClass()
    {
        QCOMPARE(foundingExample().hitPoints(), 6);
        QCOMPARE(sheetOf(foundingExample()).hitPoints.value, 6);
    }

    void aClassBringsItsOwnHitPoints()
    {
        Character character = foundingExample();
        character.setClass("barbarian");
        QCOMPARE(character.hitPoints(), 12 - 4);
        character.setClass({});
        QCOMPARE(character.hitPoints(), 6);
    }

    void rolledScoresFollowTheOddsOfTheDice()
    {
        // The ways, of 1296, to each score from 3 to 18.
        constexpr std::array ways{1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21};
        constexpr int characters = 5000;
        std::array<int, ways.size()> seen{};
        Random random(1);
        for (int count = 0; count < characters; ++count) {
            const Character character = Character::roll(random);
            for (const Ability ability : allAbilities) {
                ++seen.at(static_cast<std::size_t>(character.score(ability) - 3));
            }
        }
        double chiSquare = 0;
        for (std::size_t index = 0; index < ways.size(); ++index) {
            const double expected = characters * 6.0 * ways.at(index) / 1296;
            chiSquare += std::pow(seen.at(index) - expected, 2) / expected;
        }
        // Fair dice pass 37.7 once in a thousand, at 15 degrees of freedom.
        QCOMPARE_LT(chiSquare, 37.7);
    }

    void anImpossibleDieIsRefusedWithItsPosition()
    {
        QList<int> dice(24, 3);
        dice[9] = 7;
        QCOMPARE(refusalOf([&] { std::ignore = Scores::fromDice(dice); }),
                 "Die 10 (Constitution) is 7, but a die shows 1 to 6.");
        QVERIFY(refusalOf([] { std::ignore = Scores::fromDice({1, 2}); }).contains("24 dice"));

        Scores scores = foundingExample().scores();
        QVERIFY_THROWS_EXCEPTION(Error, scores.setRoll(Ability::Wisdom, {{0, 6, 6, 6}}));
        QCOMPARE(scores, foundingExample().scores());
        scores.setRoll(Ability::Wisdom, {{1, 6, 6, 5}});
        QCOMPARE(scores.value(Ability::Wisdom), 17);
    }

    void swappedScoresTakeTheirDiceAlong()
    {
        Scores scores = foundingExample().scores();
        scores.swap(Ability::Constitution, Ability::Charisma);
        QCOMPARE(scores.value(Ability::Constitution), 18);
        QCOMPARE(scores.roll(Ability::Charisma)->dice, (std::array{1, 1, 1, 1}));
        QVERIFY(scores.isPlaced());
    }

    void scoresRolledInOrderStayWhereTheyFell()
    {
        Random random(1);
        Scores scores = foundingExample().scores().withMethod(ScoreMethod::RolledInOrder, random);
        QVERIFY_THROWS_EXCEPTION(Error, scores.swap(Ability::Strength, Ability::Wisdom));
        scores.arrange({allAbilities.begin(), allAbilities.end()});
        QCOMPARE(scores.values(), foundingExample().scores().values());
    }

    void pointBuyKeepsToItsBudget()
    {
        Scores scores = Scores::pointBuy();
        QCOMPARE(sheetOf(Character(scores)).choice(choiceKey::scores)->remaining(), 27);
        QVERIFY_THROWS_EXCEPTION(Error, scores.setValue(Ability::Strength, 16));
        QVERIFY_THROWS_EXCEPTION(Error, scores.setValue(Ability::Strength, 7));
        scores.setValue(Ability::Strength, 15);
        scores.setValue(Ability::Dexterity, 14);
        QCOMPARE(scores.pointsLeft(), 27 - 9 - 7);
        scores.setValue(Ability::Dexterity, 15);
        scores.setValue(Ability::Wisdom, 15);
        QVERIFY_THROWS_EXCEPTION(Error, scores.setValue(Ability::Charisma, 9));
        QVERIFY(sheetOf(Character(scores)).choice(choiceKey::scores) == nullptr);
    }

    void anotherMethodKeepsTheScoresThatFitIt()
    {
        Random random(1);
        const Scores rolled = foundingExample().scores();
        QCOMPARE(rolled.withMethod(ScoreMethod::Manual, random).values(), rolled.values());
        QCOMPARE(rolled.withMethod(ScoreMethod::PointBuy, random).values(), Scores::pointBuy().values());
        QCOMPARE(rolled.withMethod(ScoreMethod::StandardArray, random).values().values,
                 (std::array{15, 14, 13, 12, 10, 8}));
        QCOMPARE(Scores::standardArray().withMethod(ScoreMethod::PointBuy, random).pointsLeft(), 0);
    }

    void anImpossibleLevelChangesNothing()
    {
        Character character = madeCharacter(Edition::Srd2024, "monk", 3);
        QVERIFY_THROWS_EXCEPTION(Error, character.setLevel(0));
        QVERIFY_THROWS_EXCEPTION(Error, character.setLevel(21));
        QCOMPARE(character.level(), 3);
        QVERIFY_THROWS_EXCEPTION(Error, Character().setLevel(2));
    }
};

GAMENIGHT_TEST(CharacterTest)

} // namespace gamenight::character

#include "character_test.moc"
