#include "character/model/made_character.h"

#include "character/cli/commands.h"
#include "character/model/french_locale.h"
#include "common/model/files.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace gamenight::character {

class CharacterCommandsTest : public QObject
{
    Q_OBJECT

    static test::CommandResult run(const QString &line, const QStringList &more = {})
    {
        return test::runCommand(commands(), QProcess::splitCommand("character " + line) + more);
    }

private slots:
    void rollScoresGivenDice()
    {
        const QString line = "roll --dice 5,3,1,6,3,2,5,3,1,1,1,1,2,1,6,6,3,5,3,4,6,6,6,6";
        const QJsonValue character = run(line + " --json").json().value("characters")[0];
        QCOMPARE(character["abilities"]["strength"].toObject(),
                 quotedJson("{'dice': [5, 3, 1, 6], 'score': 14, 'modifier': 2}"));
        QCOMPARE(character["hit_points"].toInt(), 6);
        QVERIFY(run(line).out.simplified().startsWith("Strength 14 +2 5 3 (1) 6"));
    }

    void aSeedGivesTheSameCharacters()
    {
        const QJsonArray three = run("roll --seed 4 --count 3 --json").json().value("characters").toArray();
        QCOMPARE(three.size(), 3);
        QVERIFY(three[0] != three[1]);
        QCOMPARE(run("roll --seed 4 --json").json().value("characters")[0], three[0]);
        QCOMPARE(run("new --seed 4 --level 7").out, run("new --seed 4 --level 7").out);
    }

    void newMakesWhatWasAskedFor()
    {
        const QJsonObject sheet = run("new --json --rules 2014 --class CLERIC --species \"Hill Dwarf\" --name Bo "
                                      "--final-scores 14,10,12,8,15,13 --armor \"scale mail,shield\"")
                                      .json();
        const QJsonObject expected = quotedJson(
            "{'name': 'Bo', 'rules': '2014', 'class': 'cleric', 'species': 'hill-dwarf', 'level': 1, "
            "'proficiency_bonus': 2,"
            " 'hit_points': 10, 'armor_class': 16, 'spell_save_dc': 12, 'spell_slots': [2, 0, 0, 0, 0, 0, 0, 0, 0],"
            " 'open_choices': []}");
        QCOMPARE(expected.size(), 11);
        for (const QString &key : expected.keys()) {
            QCOMPARE(sheet[key], expected[key]);
        }
        QCOMPARE(sheet["abilities"]["wisdom"].toObject(), quotedJson("{'score': 15, 'modifier': 2, 'save': 4}"));
        QVERIFY(sheet["features"].toArray().contains("Spellcasting"));
        QVERIFY(sheet["spells"].toArray().contains("Bless"));
    }

    void pactSlotsStandAtTheirLevelAndAFighterHasNoDc()
    {
        QCOMPARE(run("new --json --class warlock --level 5").json().value("spell_slots").toArray(),
                 QJsonArray({0, 0, 2, 0, 0, 0, 0, 0, 0}));
        const QJsonObject fighter =
            run("new --json --class fighter --armor none --final-scores 15,14,13,12,10,8").json();
        QVERIFY(fighter["spell_save_dc"].isNull());
        QCOMPARE(fighter["armor_class"].toInt(), 12);
    }

    void newTakesSeveralClassesAndItems()
    {
        const QJsonObject sheet = run("new --json --rules 2014 --class \"Sorcerer 3, warlock 2\" --species human "
                                      "--final-scores 8,14,14,10,10,16 --item \"ring of protection\" "
                                      "--item \"+1 dagger\" --item \"amulet of health\"")
                                      .json();
        const QJsonObject expected = quotedJson("{'class': 'sorcerer', 'level': 5, 'classes': [{'id': 'sorcerer', "
                                                "'level': 3}, {'id': 'warlock', 'level': 2}],"
                                                " 'pact_slots': {'level': 1, 'count': 2}, 'spell_slots': [6, 2, 0, 0, "
                                                "0, 0, 0, 0, 0], 'attacks_per_action': 1,"
                                                " 'armor_class': 16, 'hit_points': 47, 'open_choices': []}");
        QCOMPARE(expected.size(), 9);
        for (const QString &key : expected.keys()) {
            QCOMPARE(sheet[key], expected[key]);
        }
        QVERIFY(sheet["attacks"].toArray().contains(quotedJson("{'id': 'dagger+1', 'bonus': 6, 'damage': '1d4+3'}")));
        QVERIFY(run("new --json --class \"fighter 5\"").json().value("pact_slots").isNull());
    }

    void anItemCountsOnTopOfAScoreThatIsOverridden()
    {
        const QJsonObject sheet = run("new --json --rules 2014 --class fighter --species human --final-scores "
                                      "1,10,10,10,10,10 --item \"gauntlets of ogre power\"")
                                      .json();
        QCOMPARE(sheet["abilities"]["strength"]["score"].toInt(), 19);
    }

    void anItemThatCannotBeAttunedIsCarriedWithAWarning()
    {
        const test::CommandResult result = run("new --json --class wizard --item \"holy avenger\"");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.err, "Holy Avenger can only be attuned by: Paladin.\n");
        QCOMPARE(result.json().value("items").toArray().last().toObject().value("attuned"), false);
    }

    void whatVersionOneStoredShowsWhatItShowed()
    {
        const QTemporaryDir folder;
        const QString fixture = test::fixturePath("character/shown-by-version-1.json");
        const QJsonArray rows =
            parseJsonObject(readFile(fixture, maxRulesFileBytes), fixture).value("characters").toArray();
        QCOMPARE(rows.size(), 8);
        for (const auto &row : rows) {
            writeFile(folder.filePath("c.json"), QJsonDocument(row.toObject().value("file").toObject()).toJson());
            const QJsonObject now = run("show --json", {folder.filePath("c.json")}).json();
            const QJsonObject then = row.toObject().value("shown").toObject();
            for (const QString &key : then.keys()) {
                QCOMPARE(now[key], then[key]);
            }
        }
    }

    void aLineageStandsForItsSpecies()
    {
        const QJsonObject drow = run("new --json --class fighter --species Drow").json();
        QCOMPARE(drow["species"].toString(), "elf");
        QVERIFY(drow["features"].toArray().contains("Drow"));
        QCOMPARE(run("new --json --rules 2014 --species dwarf").json().value("species").toString(), "hill-dwarf");
        QCOMPARE(run("new --rules 2024 --species half-orc").status, 1);
    }

    void showPrintsWhatNewSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("c.json");
        const test::CommandResult made = run("new --json --class wizard --level 9 --out", {path});
        QCOMPARE(made.status, 0);
        QCOMPARE(run("show --json", {path, "--pdf", folder.filePath("c.pdf")}).out, made.out);
        QVERIFY(readFile(folder.filePath("c.pdf"), maxRulesFileBytes).startsWith("%PDF"));
        QCOMPARE(run("show", {path, "--pdf", path}).status, 1);
        const FrenchLocale french;
        QCOMPARE(run("show --json", {path}).out, made.out);
    }

    void newUsesTheHomebrewOfTheDataFolderAndTheFileCarriesIt()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("homebrew/bad.json"), "{");
        writeFile(folder.filePath("homebrew/mine.json"),
                  R"({"version": 1, "species": {"name": "Drow", "effects": {"feat": ["Alert", "Alret"]}}})");
        const QString path = folder.filePath("c.json");
        const test::CommandResult made =
            run("new --json --class fighter --species drow --data-dir", {folder.path(), "--out", path});
        QCOMPARE(made.status, 0);
        QVERIFY2(made.err.contains("bad.json"), qPrintable(made.err));
        QCOMPARE(made.json().value("species").toString(), "drow");
        QVERIFY(made.json().value("features").toArray().contains("Alert"));
        QCOMPARE(made.json().value("unknown_references").toArray(), QJsonArray{"Alret"});
        QCOMPARE(run("show --json", {path}).out, made.out);
        QCOMPARE(run("show", {path}).err, "Drow: “Alret” is not in these rules.\n");
    }

    void badInputIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("roll --dice 1,2,x") << "Value 3 of --dice";
        QTest::newRow("roll --dice 1,2,3") << "24 dice";
        QTest::newRow("roll --dice 1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1") << "Die 5 (Dexterity) is 0";
        QTest::newRow("roll --count 0") << "--count";
        QTest::newRow("new --class baker") << "no “baker”. They have: barbarian, bard";
        QTest::newRow("new --rules 2014 --species goliath") << "2014 rules have no “goliath”";
        QTest::newRow("new --level 21") << "--level";
        QTest::newRow("new --class \"bard 2, baker 1\"") << "no “baker”";
        QTest::newRow("new --class \"bard 15, monk 6\"") << "at “monk 6”";
        QTest::newRow("new --class \"bard 0, monk 6\"") << "at “bard 0”";
        QTest::newRow("new --class \"bard 2, monk 1\" --level 4") << "add up to 3";
        QTest::newRow("new --item \"+4 longsword\"") << "no “+4 longsword”";
        QTest::newRow("new --rules 1974") << "--rules";
        QTest::newRow("new --final-scores 1,2,3") << "six scores";
        QTest::newRow("new --final-scores 10,10,10,10,31,10") << "Wisdom cannot be 31";
        QTest::newRow("new --armor dagger") << "no “dagger”";
        QTest::newRow("new --armor plate,leather") << "one too many";
        QTest::newRow("show missing.json") << "missing.json";
    }

    void badInputIsRefusedWithItsCause()
    {
        QFETCH(QString, cause);
        const test::CommandResult result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
    }
};

GAMENIGHT_TEST(CharacterCommandsTest)

} // namespace gamenight::character

#include "commands_test.moc"
