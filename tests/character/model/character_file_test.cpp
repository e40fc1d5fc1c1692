#include "character/model/made_character.h"

#include "character/model/character_file.h"
#include "character/model/quick_build.h"
#include "common/model/files.h"

#include <QTemporaryDir>

namespace gamenight::character {

class CharacterFileFormTest : public QObject
{
    Q_OBJECT

    static QString samplePath() { return test::fixturePath("character/character-version-1.json"); }
    static QByteArray sample() { return readFile(samplePath(), maxCharacterFileBytes); }

private slots:
    void aFileOfVersionOneStillOpens()
    {
        const Character character = readCharacter(samplePath());
        const Sheet sheet = sheetOf(character);
        QCOMPARE(character.details().name, "Hélga Stonewell");
        QCOMPARE(sheet.abilities[Ability::Wisdom].score.value, 15 + 1);
        QCOMPARE(sheet.hitPoints.value, 8 + 7 + 5 + 3 * (2 + 1));
        QCOMPARE(sheet.armorClass.value, 14 + 1 + 2);
        QCOMPARE(sheet.passivePerception.value, 10 + 3 + 5);
        QCOMPARE(sheet.speed.value, 35);
        QCOMPARE(sheet.items.last().name, "Letter from the abbess");
        QCOMPARE(characterToJson(character)["portrait"], QJsonDocument::fromJson(sample())["portrait"]);
        QVERIFY(characterFromJson(characterToJson(character), "again") == character);
    }

    void aFileOfVersionTwoOpens()
    {
        const Character character = readCharacter(test::fixturePath("character/character-version-2.json"));
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.career(), "Paladin 2 / Warlock 1");
        QCOMPARE(sheet.backgroundName, "Toll keeper");
        QCOMPARE(sheet.hitPoints.value, 10 + 3 + 6 + 3 * 2);
        QCOMPARE(sheet.armorClass.value, 16 + 1 + 1);
        QCOMPARE(sheet.attacks.first().name, "Flame Tongue (Rapier)");
        QCOMPARE(sheet.resource(ResourceKey::item(7))->maximum, 3);
        QVERIFY(characterFromJson(characterToJson(character), "again") == character);
    }

    void anOverrideOfPactSlotsFollowsThemOutOfTheOthers()
    {
        QJsonObject json = parseJsonObject(sample(), "c.json");
        json["classes"] = quotedJson("{'id': 'warlock', 'level': 3, 'hit_point_rolls': {'9': 2}}");
        json["overrides"] = quotedJson("{'slots.1': 1, 'slots.2': 3}");
        const Character character = characterFromJson(json, "c.json");
        QCOMPARE(character.overrides(), (QMap<QString, int>{{"pact-slots", 3}, {"slots.1", 1}}));
        QCOMPARE(sheetOf(character).slotsOfLevel(2), 3);
        QCOMPARE(character.hitPointRolls().value(9), 2);
    }

    void aFileEditedElsewhereReadsTheSame()
    {
        const QByteArray edited = "\xEF\xBB\xBF" + sample()
                                                       .replace("\n", "\r\n")
                                                       .replace(": 3", ": \"3\"")
                                                       .replace("\"3\"5", "35")
                                                       .replace("[\"acolyte\"]", "\"acolyte\"");
        QVERIFY(characterFromJson(parseJsonObject(edited, "c.json"), "c.json") == readCharacter(samplePath()));
    }

    void whatIsSavedComesBackTheSame()
    {
        const QTemporaryDir folder;
        Random random(4);
        int round = 0;
        for (const QString &name : test::awkwardNames()) {
            Character character(Scores().withMethod(static_cast<ScoreMethod>(round % 5), random));
            character.setEdition(allEditions.at(static_cast<std::size_t>(round++ % 2)));
            character.details() = {name, name, "neutral", name, readCharacter(samplePath()).details().portrait};
            character.setId(name);
            quickBuild(character, rulesFor(character, QLocale::c()), random);
            writeCharacter(folder.filePath("c.json"), character);
            QVERIFY(readCharacter(folder.filePath("c.json")) == character);
        }
    }

    void aDamagedOrNewerFileIsRefused_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](QByteArray from, QByteArray to, const char *message) {
            QTest::newRow(message) << from.replace('\'', '"') << to.replace('\'', '"') << message;
        };
        row("gamenight-character", "recipe", "c.json: This is not a Game Night character");
        row("'version': 1", "'version': 99", "c.json was made by a newer Game Night");
        row("[6, 4, 4, 4]", "[7, 4, 4, 4]", "c.json, at scores.strength[1]: A whole number from 1 to 6");
        row("[6, 4, 4, 4]", "[6, 4, 4]", "c.json, at scores.strength: Four dice");
        row("'level': 3", "'level': 21", "c.json, at classes[1].level");
        row("'id': 'cleric'", "'id': 'baker'", "c.json, at classes: “baker” is neither");
        row("hill-dwarf", "ent", "c.json, at choices.species: “ent” is neither");
        row("'notes'", "'note'", "c.json: “note” is not known here");
        row("'gp': 15", "'gp': -1", "c.json, at inventory.coins.gp");
        row("iVBOR", "?", "c.json, at portrait");
        row("passive-perception", "luck", "c.json, at homebrew.feats[1].effects[1].bonus");
    }

    void aDamagedOrNewerFileIsRefused()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, message);
        const QJsonObject json = parseJsonObject(sample().replace(from, to), "c.json");
        const QString refusal = refusalOf([&] { std::ignore = characterFromJson(json, "c.json"); });
        QVERIFY2(refusal.startsWith(message), qPrintable(refusal));
    }

    void aCharacterThatWouldNotOpenNeverReplacesOneThatDoes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("c.json");
        writeFile(path, sample());
        QVERIFY_THROWS_EXCEPTION(Error, writeCharacter(path, madeCharacter(Edition::Srd2024, "baker", 1)));
        QCOMPARE(readFile(path, maxCharacterFileBytes), sample());
    }

    void damagedFilesAreRefusedOrWhole()
    {
        const QByteArray newer =
            readFile(test::fixturePath("character/character-version-2.json"), maxCharacterFileBytes);
        test::fuzz({sample(), newer}, 1000, [](const QByteArray &bytes) {
            const Character character = characterFromJson(parseJsonObject(bytes, "fuzz"), "fuzz");
            QCOMPARE(sheetOf(character).level, character.level());
            QVERIFY(characterFromJson(characterToJson(character), "again") == character);
        });
    }
};

GAMENIGHT_TEST(CharacterFileFormTest)

} // namespace gamenight::character

#include "character_file_test.moc"
