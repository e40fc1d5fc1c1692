#include "character/cli/commands.h"
#include "character/model/character_file.h"
#include "character/model/homebrew.h"
#include "character/model/sheet.h"
#include "character/store/import/import_character.h"
#include "common/model/error.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace gamenight::character {

namespace {

using NoteKind = ImportReport::Kind;

QByteArray foreignSample(const QString &name)
{
    return readFile(test::fixturePath("character/import-" + name + ".json"), maxImportBytes);
}

ImportedCharacter importBytes(const QByteArray &bytes)
{
    return importCharacter(parseJsonObject(bytes, "x.json"), "x.json", QLocale::c());
}

Sheet importedSheet(const Character &character)
{
    // Through its file, as the roster keeps it.
    const Character stored = characterFromJson(characterToJson(character), "x.json");
    return deriveSheet(stored, rulesFor(stored, QLocale::c()));
}

QList<int> importedScores(const Sheet &sheet)
{
    QList<int> scores;
    for (const Ability ability : allAbilities) {
        scores << sheet.abilities[ability].score.value;
    }
    return scores;
}

template <typename Line>
Line importedLine(const QList<Line> &lines, const QString &name)
{
    return lines.value(std::ranges::find(lines, name, &Line::name) - lines.begin());
}

} // namespace

class CharacterImportTest : public QObject
{
    Q_OBJECT

private slots:
    void aBeyondCharacterKeepsItsNumbersAndItsHomebrew()
    {
        const ImportedCharacter imported = importBytes(foreignSample("beyond"));
        const Sheet sheet = importedSheet(imported.character);
        QCOMPARE(sheet.career(), "Rogue 3 / Wizard 1");
        QCOMPARE((QStringList{sheet.subclassName, sheet.speciesName, sheet.backgroundName, sheet.size}),
                 (QStringList{"Roof Runner", "Mothfolk", "Lamplighter", "Small"}));
        QCOMPARE(importedScores(sheet), (QList{8, 17, 14, 14, 12, 10}));
        QCOMPARE(sheet.hitPoints.value, 24 + 4 * 2);
        QCOMPARE(sheet.armorClass.value, 11 + 3 + 1);
        QCOMPARE(imported.character.play().damage, 5);
        QCOMPARE(sheet.speed.value, 30 + 5);
        QCOMPARE(sheet.skill("stealth")->bonus.value, 3 + 2 * 2);
        QCOMPARE(sheet.skill("athletics")->bonus.value, -1 + 2);
        QVERIFY(!sheet.abilities[Ability::Wisdom].saveProficient);
        QCOMPARE(importedLine(sheet.attacks, "+1 Rapier").damage(), "1d8+4");
        QCOMPARE(importedLine(sheet.attacks, "Ember Dart").bonus.value, 2 + 2);
        QCOMPARE(sheet.inventory.count("bolt"), 20);
        QVERIFY(sheet.languages.contains("Moth Hum"));
        const FeatureLine step = importedLine(sheet.features, "Light Step");
        QCOMPARE(step.summary, "You are quick and hard to scare.");
        QCOMPARE(sheet.resource(*step.spends)->maximum, 2);
        QCOMPARE(imported.character.picks("classes/wizard/spellcasting/spells"), QStringList{"hideous-laughter"});
        QCOMPARE(imported.character.details().notes,
                 "Backstory: Raised by the lamp guild & cafés.\nIt’s 2 < 3.\n\nRapier, +1: Whisper");

        QCOMPARE(imported.report.ids(NoteKind::Homebrew),
                 (QStringList{"Roof Runner", "Mothfolk", "Lamplighter", "Ember Dart", "Glow Charm"}));
        QCOMPARE(imported.report.ids(NoteKind::NotComputed),
                 QStringList{"Light Step: Advantage Saving Throws (against fear)"});
        QCOMPARE(imported.report.ids(NoteKind::Extra), QStringList{"skill.athletics"});
        QCOMPARE(imported.report.ids(NoteKind::LeftOut), QStringList());
        QVERIFY(imported.report.ids(NoteKind::Open).contains("classes/wizard/spellcasting/cantrips"));
    }

    void whatTheTableDidToABeyondCharacterComesAlong()
    {
        QByteArray file = foreignSample("beyond");
        file.replace(R"("removedHitPoints": 5)", R"("removedHitPoints": 32, "deathSaves": {"failCount": 2},
            "conditions": [{"id": 11}, {"id": 4, "level": 2}], "spellSlots": [{"level": 1, "used": 1}],
            "avatarUrl": "x.png")");
        file.replace(R"("name": "Rogue", "hitDice": 8},)", R"("name": "Rogue", "hitDice": 8}, "hitDiceUsed": 2,)");
        file.replace(R"("resetType": 1)", R"("resetType": 1, "numberUsed": 1)");
        const ImportedCharacter imported = importBytes(file);
        const PlayState &play = imported.character.play();
        QCOMPARE(play.vitality, Vitality::Dying);
        QCOMPARE((QList{play.deathFailures, play.exhaustion}), (QList{2, 2}));
        QCOMPARE(play.influences, QStringList{"poisoned"});
        const QString step = importedLine(importedSheet(imported.character).features, "Light Step").spends->spelling();
        QCOMPARE(play.spent, (QMap<QString, int>{{"slot.1", 1}, {"hit-die.8", 2}, {step, 1}}));
        QCOMPARE(imported.report.ids(NoteKind::LeftOut), QStringList{"portrait"});
    }

    void whatABeyondPlayerAddedByHandComesAlong()
    {
        const ImportedCharacter imported = importBytes(foreignSample("beyond").replace(
            R"("characterValues": [)",
            R"("customDefenseAdjustments": [{"type": 2, "adjustmentId": 9}, {"type": 2, "adjustmentId": 48},
                                            {"type": 2, "adjustmentId": 41}],
               "characterValues": [{"typeId": 34, "value": 3, "valueId": 123}, {"typeId": 33, "value": 3, "valueId": 22},
                                   {"typeId": 35, "value": 3, "valueId": 15}, {"typeId": 5, "value": 19},)"));
        const Sheet sheet = importedSheet(imported.character);
        QVERIFY(sheet.resistanceIds.contains("fire"));
        QCOMPARE(sheet.immunityIds, QStringList{"force"});
        QVERIFY(sheet.tools.contains("Herbalism Kit"));
        QVERIFY(sheet.weaponTraining.contains("Greatsword"));
        QVERIFY(sheet.languages.contains("Sylvan"));
        QCOMPARE(sheet.passivePerception.value, 19);
        // The vulnerability.
        QCOMPARE(imported.report.ids(NoteKind::LeftOut), QStringList{"defences"});
    }

    void whatTheTableDidToAFoundryActorComesAlong()
    {
        QByteArray file = foreignSample("foundry");
        file.replace(R"("type": "character",)", R"("type": "character", "effects": [{"statuses": ["prone", "cursed"]},
            {"statuses": ["blinded"], "disabled": true}],)");
        file.replace(R"("denomination": "d10")", R"("denomination": "d10", "spent": 3)");
        file.replace(R"("max": "@prof")", R"("max": "@prof", "spent": 1)");
        const ImportedCharacter imported = importBytes(file);
        const PlayState &play = imported.character.play();
        QCOMPARE(play.influences, QStringList{"prone"});
        QCOMPARE(play.spent.value("hit-die.10"), 3);
        QCOMPARE(play.spent.size(), 2);
        QVERIFY(imported.report.ids(NoteKind::LeftOut).contains("cursed"));
    }

    void anImportedSubclassGoesOnGrowing()
    {
        Character character = importBytes(foreignSample("beyond")).character;
        while (character.level() < 10) {
            character.addLevel("rogue");
        }
        QCOMPARE(importedSheet(character).speed.value, 30 + 5 + 10);
    }

    void spellsBeyondTheSpellbooksOwnAreNotPrepared()
    {
        QByteArray copied;
        for (const char *name : {"Alarm", "Grease", "Jump", "Shield", "Identify", "Fog Cloud", "Sleep"}) {
            copied += QByteArray(R"(", "level": 1}}, {"definition": {"name": ")") + name;
        }
        const Sheet sheet =
            importedSheet(importBytes(foreignSample("beyond").replace("Laughter", "Laughter" + copied)).character);
        QCOMPARE(std::ranges::count(sheet.spells, SpellStatus::InBook, &SpellLine::status), 7);
    }

    void aFoundryActorKeepsItsNumbersAndItsHomebrew()
    {
        const ImportedCharacter imported = importBytes(foreignSample("foundry"));
        const Sheet sheet = importedSheet(imported.character);
        QCOMPARE(imported.character.edition(), Edition::Srd2024);
        QCOMPARE(importedScores(sheet), (QList{19, 12, 14, 8, 10, 13}));
        QCOMPARE(imported.character.scores().value(Ability::Strength), 19 - 2 - 2);
        QCOMPARE(sheet.hitPoints.value, 10 + 9 + 6 + 2 + 4 * (2 + 1));
        // Chain mail, its bonus, and the Defense style.
        QCOMPARE(sheet.armorClass.value, 16 + 1 + 1);
        // Alert adds the proficiency bonus.
        QCOMPARE(sheet.initiative.value, 1 + 2);
        QCOMPARE(importedLine(sheet.attacks, "Gatekeeper").bonus.value, 4 + 2 + 2);
        QCOMPARE(imported.character.details().alignment, "neutral");
        QCOMPARE(imported.character.details().notes, "Backstory: Owes Mira 2d6 coins.");
        QCOMPARE(imported.report.ids(NoteKind::Homebrew), (QStringList{"Gate Warden", "Smith", "Gatekeeper"}));
        QCOMPARE(imported.report.ids(NoteKind::Extra), QStringList());
        QVERIFY(imported.report.ids(NoteKind::NotComputed).value(0).contains("1d4"));
        QVERIFY(imported.report.ids(NoteKind::LeftOut).contains("Smithy"));
    }

    void anOlderActorWithAClassOfItsOwnIsReadToo()
    {
        const Sheet sheet = importedSheet(importBytes(foreignSample("foundry-old")).character);
        QCOMPARE((QStringList{sheet.career(), sheet.subclassName, sheet.speciesName}),
                 (QStringList{"Tinkerer 2", "Clockmaker", "Deep Gnome"}));
        QCOMPARE((QList{sheet.hitPoints.value, sheet.armorClass.value, sheet.speed.value}), (QList{20, 12 + 2, 25}));
        QCOMPARE(sheet.skill("arcana")->bonus.value, 3 + 2 * 2);
        QCOMPARE(importedLine(sheet.attacks, "Spring Gun").damage(), "1d10+2");
        QCOMPARE(importedLine(sheet.features, "Tinker").summary, "Wind it up.");
        QCOMPARE(sheet.slotsOfLevel(1), 2);
        QCOMPARE(sheet.spells.value(0).spell.upcast, "+1d6");
    }

    void accountsAndIdsAreNotKept()
    {
        for (const char *sample : {"beyond", "foundry"}) {
            const QByteArray stored = characterBytes(importBytes(foreignSample(sample)).character, "x.json");
            for (const char *secret : {"90210555", "77001234", "moth_keeper", "actorId", "userId", "abcDEF"}) {
                QVERIFY2(!stored.contains(secret), secret);
            }
        }
    }

    void aWrongOrDamagedFileIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("other JSON") << QByteArray(R"({"data": 3, "items": []})") << "x.json: This is neither";
        QTest::newRow("private") << QByteArray(R"({"success": false, "message": "No", "data": null})") << "public";
        QTest::newRow("a monster") << foreignSample("foundry").replace("\"character\"", "\"npc\"") << "“npc”";
        QTest::newRow("cut short") << foreignSample("beyond").left(900) << "line";
        QTest::newRow("no level") << foreignSample("beyond").replace("\"level\": 3", "\"level\": 0")
                                  << "at data.classes[2].level";
        QTest::newRow("level 21") << foreignSample("beyond").replace("\"level\": 3", "\"level\": 20")
                                  << "add up to level 21";
        QTest::newRow("a score") << foreignSample("foundry").replace("\"value\": 19", "\"value\": \"big\"")
                                 << "at system.abilities.str.value";
    }

    void aWrongOrDamagedFileIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        try {
            std::ignore = importBytes(file);
            QFAIL("It was read");
        } catch (const Error &error) {
            QVERIFY2(error.message().contains(message), qPrintable(error.message()));
        }
    }

    void theCommandPrintsWhatShowWouldAndItsReport()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("vesper.json");
        const auto imported =
            test::runCommand(commands(), {"character", "import", test::fixturePath("character/import-beyond.json"),
                                          "--out", out, "--json"});
        QJsonObject json = imported.json();
        QVERIFY(
            json.take("import_report").toArray().contains(QJsonObject{{"kind", "homebrew"}, {"subject", "Mothfolk"}}));
        QCOMPARE(json, test::runCommand(commands(), {"character", "show", out, "--json"}).json());
        QVERIFY(imported.err.contains("\n  Mothfolk\n"));
        QVERIFY(
            test::runCommand(commands(), {"character", "import", out}).err.contains("already a Game Night character"));
    }

    void eachReaderSurvivesFuzzing_data()
    {
        QTest::addColumn<QList<QByteArray>>("samples");
        QTest::newRow("D&D Beyond") << QList{foreignSample("beyond")};
        QTest::newRow("Foundry") << QList{foreignSample("foundry"), foreignSample("foundry-old")};
    }

    void eachReaderSurvivesFuzzing()
    {
        QFETCH(QList<QByteArray>, samples);
        test::fuzz(samples, 150, [](const QByteArray &bytes) { std::ignore = importBytes(bytes); });
    }

    /// Most changed bytes end at the parser. These reach the readers: a value of another kind, anywhere.
    void eachReaderSurvivesAnyValue_data() { eachReaderSurvivesFuzzing_data(); }

    void eachReaderSurvivesAnyValue()
    {
        QFETCH(QList<QByteArray>, samples);
        Random random(2);
        const QList<QJsonValue> odd{QJsonValue(),      -1,           0, 2e9, 1e300, "", "<b>%1/", true,
                                    QJsonArray{1, ""}, QJsonObject()};
        const std::function<QJsonValue(const QJsonValue &)> spoil = [&](const QJsonValue &value) -> QJsonValue {
            QJsonObject object = value.toObject();
            QJsonArray array = value.toArray();
            if (!object.isEmpty()) {
                const QString key = random.pick(object.keys());
                object[key] = spoil(object[key]);
                return object;
            }
            if (array.isEmpty()) {
                return random.pick(odd);
            }
            const int index = random.between(0, static_cast<int>(array.size()) - 1);
            array[index] = random.between(0, 9) == 0 ? random.pick(odd) : spoil(array[index]);
            return array;
        };
        int read = 0;
        for (qint64 round = 0; round < test::fuzzRounds(25); ++round) {
            QJsonValue json = QJsonDocument::fromJson(random.pick(samples)).object();
            for (int change = 0; change < 3; ++change) {
                json = spoil(json);
            }
            try {
                read += importCharacter(json.toObject(), "x.json", QLocale::c()).program.isEmpty() ? 0 : 1;
            } catch (const Error &error) {
                QVERIFY2(error.message().contains("x.json"), qPrintable(error.message()));
            }
        }
        QVERIFY(read > 0);
    }
};

GAMENIGHT_TEST(CharacterImportTest)

class CharacterImportReferenceTest : public QObject
{
    Q_OBJECT

private slots:
    void realCharactersKeepTheirClassesScoresAndHitPoints_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all =
            parseJsonObject(readFile(test::referencePath("characters/expected.json"), maxImportBytes), {});
        QVERIFY(!all.isEmpty());
        for (const QString &file : all.keys()) {
            QTest::newRow(qPrintable(file)) << all[file].toObject();
        }
    }

    void realCharactersKeepTheirClassesScoresAndHitPoints()
    {
        QFETCH(QJsonObject, expected);
        const QString path = test::referencePath(QString("characters/") + QTest::currentDataTag());
        const Sheet sheet = importedSheet(importCharacter(path, QLocale::c()).character);
        QJsonObject classes;
        for (const ClassLine &line : sheet.classes) {
            classes[line.id] = line.level;
        }
        QJsonArray scores;
        std::ranges::copy(importedScores(sheet), std::back_inserter(scores));
        const QJsonObject found{{"classes", classes}, {"scores", scores}, {"hit_points", sheet.hitPoints.value}};
        for (const QString &key : expected.keys()) {
            QCOMPARE(found[key], expected.value(key));
        }
        QVERIFY(sheet.unknownReferences.isEmpty());
    }
};

GAMENIGHT_TEST(CharacterImportReferenceTest)

} // namespace gamenight::character

#include "import_test.moc"
