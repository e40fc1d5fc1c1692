#include "character/model/made_character.h"

#include "common/model/files.h"

#include <QJsonArray>

namespace gamenight::character {

class CharacterExercismReferenceTest : public QObject
{
    Q_OBJECT

    static QJsonArray cases()
    {
        const QString path = test::referencePath("exercism/dnd-character.canonical-data.json");
        return parseJsonObject(readFile(path, maxRulesFileBytes), path).value("cases").toArray();
    }

private slots:
    void abilityModifiers()
    {
        const QJsonArray modifiers = cases().at(0)["cases"].toArray();
        QCOMPARE(modifiers.size(), 16);
        for (const auto &element : modifiers) {
            const QJsonValue each = element;
            QCOMPARE(abilityModifier(each["input"]["score"].toInt()), each["expected"].toInt());
        }
    }

    // The other four cases state their conditions in words.
    void randomCharactersAreValidAndKeepTheirScores()
    {
        QCOMPARE(cases().size(), 1 + 4);
        Random random(2);
        for (int count = 0; count < 2000; ++count) {
            const Character character = Character::roll(random);
            const PerAbility<int> first = character.scores().values();
            for (const Ability ability : allAbilities) {
                QVERIFY(character.score(ability) >= 3 && character.score(ability) <= 18);
                QCOMPARE(character.score(ability), first[ability]);
            }
            QCOMPARE(character.hitPoints(), 10 + first[Ability::Constitution] / 2 - 5);
        }
    }
};

GAMENIGHT_TEST(CharacterExercismReferenceTest)

} // namespace gamenight::character

#include "exercism_reference_test.moc"
