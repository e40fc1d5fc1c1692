#include "character/model/made_character.h"

#include "character/model/character_file.h"
#include "character/model/quick_build.h"
#include "character/model/schema/linker.h"
#include "common/model/files.h"

#include <QJsonArray>

namespace gamenight::character {

class HomebrewRulesTest : public QObject
{
    Q_OBJECT

    static QString samplePath() { return test::fixturePath("character/homebrew-version-1.json"); }

    static Character watchman()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 5, {14, 16, 10, 10, 10, 12});
        character.setSpecies("mothfolk");
        character.setBackground("lamplighter");
        character.choose("classes/fighter/subclass/subclass", {"watchman"});
        character.choose("classes/fighter/gear", {"a"});
        embedHomebrew(character, rulesFor(character, QLocale::c(), {readHomebrew(samplePath())}));
        return character;
    }

    /// The hit points that a formula adds at level 5, with +3 dexterity and -1 wisdom.
    static int valueOf(const QByteArray &formula)
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 5, {10, 16, 10, 10, 8, 10});
        const int before = character.hitPoints();
        character.setHomebrew(quotedJson(
            "{'version': 1, 'feats': [{'name': 'F', 'effects': [{'bonus': 'hp', 'value': " + formula + "}]}]}"));
        character.choose(choiceKey::extraFeats, {"f"});
        return character.hitPoints() - before;
    }

private slots:
    void aCharacterCarriesWhatItUsesToAnotherTable()
    {
        const Character character = characterFromJson(characterToJson(watchman()), "sent.json");
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.subclassName, "Watchman");
        QCOMPARE(sheet.armorClass.value, 16 + 1);
        QCOMPARE(sheet.hitPoints.value, 10 + 4 * 6 + 2 * 5);
        QCOMPARE(sheet.initiative.value, 3 + 2);
        QCOMPARE(sheet.speed.value, 35);
        QCOMPARE(sheet.passivePerception.value, 13);
        QCOMPARE(lineWithId(sheet.attacks, "ember-blade").bonus.value, 3 + 3 + 1);
        QCOMPARE(lineWithId(sheet.attacks, "ember-blade").damage(), "1d8+4");
        QCOMPARE(lineWithId(sheet.attacks, "wing-buffet").damage(), "2d4+3");
        QCOMPARE(sheet.spells.value(0).spell.name, "Moth Light");
        QCOMPARE(sheet.castings.value(0).saveDc.value, 8 + 3 + 1);
        QCOMPARE(featureNamed(sheet, "Glow").detail, "Uses: 3 per long rest");
        QCOMPARE(featureNamed(sheet, "Lamplighter").summary, "You know every street after dark.");
    }

    void aGroupMayBeTypedAsAName()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 3);
        character.setHomebrew(quotedJson("{'version': 1, 'subclasses': [{'name': 'Guard', 'groups': ' Fighter.'}]}"));
        character.choose("classes/fighter/subclass/subclass", {"guard"});
        QCOMPARE(sheetOf(character).subclassName, "Guard");
    }

    void onlyWhatIsUsedIsEmbedded()
    {
        Character character = watchman();
        QCOMPARE(character.homebrew()["feats"].toArray().size(), 1);
        character.setLevel(1);
        character.setBackground({});
        embedHomebrew(character, rulesFor(character, QLocale::c()));
        // The subclass and the spell come back with level 3.
        QCOMPARE(character.homebrew().keys(), QStringList({"attacks", "species", "spells", "subclasses", "version"}));
    }

    void aCharactersOwnCopyWinsUnlessAsked()
    {
        const RulePack library =
            parseHomebrew(quotedJson("{'version': 1, 'species': [{'id': 'mothfolk', 'name': 'Moths'}]}"), "x");
        QCOMPARE(deriveSheet(watchman(), rulesFor(watchman(), QLocale::c(), {library})).speciesName, "Mothfolk");
        QCOMPARE(deriveSheet(watchman(), rulesFor(watchman(), QLocale::c(), {library}, Prefer::Library)).speciesName,
                 "Moths");
    }

    void formulas()
    {
        QCOMPARE(valueOf("'1 + 2 * level - dex'"), 8);
        QCOMPARE(valueOf("'max(1, wis) + min(dex, 2)'"), 3);
        QCOMPARE(valueOf("'(prof + 1) / 2'"), 2);
        QCOMPARE(valueOf("'wis / 2'"), -1);
        QCOMPARE(valueOf("'-DEX + speed / 0'"), -3);
        QCOMPARE(valueOf("{'2': 4, '5': 7, '10': 9}"), 7);
        QCOMPARE(valueOf("'9999 * 9999 * 9999'"), 9999);
    }

    void aMistakeIsNamedByFileAndPlace_data()
    {
        QTest::addColumn<QByteArray>("feat");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *feat, const char *message) {
            QTest::newRow(feat) << QByteArray(feat) << message;
        };
        row("{}", "feats[2].name: A text is needed");
        row("{'name': 'A'}", "feats[2]: “feats/a” is there twice");
        row("{'name': 'B', 'efects': []}", "feats[2]: “efects” is not known here");
        row("{'name': 'B', 'level': 21}", "feats[2].level: A whole number from 1 to 20");
        row("{'name': 'B', 'weight': 'nan'}", "feats[2].weight: A number from 0");
        row("{'name': 'B', 'weight': '1,500'}", "feats[2].weight: A number from 0");
        row("{'name': 'B', 'dice': '2x6'}", "feats[2].dice: “2x6” cannot be read");
        row("{'name': 'B', 'effects': [{'bonus': 'luck', 'value': 1}]}", "feats[2].effects[1].bonus: “luck” is not");
        row("{'name': 'B', 'effects': [{'bonus': 'ac'}]}", "feats[2].effects[1]: A “value” is needed");
        row("{'name': 'B', 'effects': [{'bonus': 'ac', 'value': '1 + dexx'}]}",
            "feats[2].effects[1].value: The formula “1 + dexx” cannot be read at character 5");
        row("{'name': 'B', 'effects': [{'bonus': 'ac', 'value': 1, 'if': 'armur'}]}",
            "feats[2].effects[1].if: “armur” is not");
        row("{'name': 'B', 'effects': [{'proficiency': ['skill.sneak']}]}",
            "feats[2].effects[1].proficiency[1]: “skill.sneak”");
        row("{'name': 'B', 'effects': [{'fly': true}]}", "feats[2].effects[1]: An effect needs one of these keys");
    }

    void aMistakeIsNamedByFileAndPlace()
    {
        QFETCH(QByteArray, feat);
        QFETCH(QString, message);
        const QJsonObject json = quotedJson("{'version': 1, 'feats': [{'name': 'A'}, " + feat + "]}");
        const QString refusal = refusalOf([&] { std::ignore = parseHomebrew(json, "mine.json"); });
        QVERIFY2(refusal.startsWith("mine.json, at " + message), qPrintable(refusal));
    }

    void numbersMayBeInQuotes()
    {
        const RulePack pack =
            parseHomebrew(quotedJson("{'version': '1', 'items': {'name': 'A', 'cost': '30', 'weight': '2.5'}}"), "x");
        QCOMPARE(pack.entries.first()->cost, 30);
        QCOMPARE(pack.entries.first()->weight, 2.5);
    }

    void aNewerFileIsRefused()
    {
        QVERIFY(refusalOf([] { std::ignore = parseHomebrew({{"version", 3}, {"pets", 1}}, "x"); }).contains("newer"));
    }

    void aNameDoesAsWellAsAnIdAndTravelsWithTheCharacter()
    {
        const RulePack library = parseHomebrew(
            quotedJson(
                "{'version': 1, 'species': [{'name': 'S', 'effects': [{'feat': ['Alert', 'night owl']}, {'size': "
                "'Small'},"
                "  {'spells': 'Éclair Bleu', 'level': 3}, {'gear': 'Longsword'}, {'proficiency': 'weapon.Longsword'},"
                "  {'bonus': 'damage', 'value': 1, 'if': 'Longsword small'}, {'choose': 'spell', 'from': 'Wizard', "
                "'spell-level': 0}]}],"
                " 'feats': [{'id': 'f-1', 'name': 'Night Owl', 'effects': [{'bonus': 'initiative', 'value': 5}]}],"
                " 'spells': [{'id': 's-1', 'name': 'Éclair bleu', 'level': 1}]}"),
            "x");
        Character character = madeCharacter(Edition::Srd2024, "rogue", 1);
        character.setSpecies("s");
        embedHomebrew(character, rulesFor(character, QLocale::c(), {library}));
        character.setLevel(3);
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.warnings, QStringList());
        QCOMPARE(sheet.initiative.value, 2 + 5);
        QCOMPARE(sheet.spells.value(0).spell.id, "s-1");
        QCOMPARE(lineWithId(sheet.attacks, "longsword").bonus.value, 2);
        QCOMPARE(lineWithId(sheet.attacks, "longsword").damage(), "1d8+1");
        QVERIFY(sheet.choice("species/s/spell")->accepts("fire-bolt"));
    }

    void aReferenceToNothingIsAWarning_data()
    {
        QTest::addColumn<QByteArray>("keys");
        for (const char *effect :
             {"{'feat': 'nope'}", "{'attack': 'nope'}", "{'spells': 'nope'}", "{'spell-list': 'nope'}",
              "{'gear': '2 nope'}", "{'gear': 'any nope'}", "{'proficiency': 'weapon.nope'}",
              "{'choose': 'feat', 'from': 'nope'}", "{'choose': 'option', 'from': 'nope'}",
              "{'choose': 'language', 'from': 'nope'}", "{'choose': 'mastery', 'from': 'nope'}",
              "{'choose': 'weapon', 'from': 'nope'}", "{'choose': 'spell', 'from': 'nope'}",
              "{'choose': 'spell', 'school': 'nope'}", "{'choose': 'proficiency', 'from': 'tool.nope'}",
              "{'choose': 'equipment', 'from': [['dagger'], ['nope']]}", "{'weapons': 'melee !nope', 'dice': '1d6'}",
              "{'weapons': 'melee', 'spell': 'nope'}", "{'bonus': 'attack', 'value': 1, 'if': 'nope'}"}) {
            QTest::newRow(effect) << QByteArray(QByteArray("'effects': ") + effect);
        }
        for (const char *keys : {"'requires': {'entry': 'nope'}", "'weapon': {'dice': '1d4', 'mastery': 'nope'}",
                                 "'features': {'name': 'F', 'level': 9, 'effects': {'feat': 'nope'}}"}) {
            QTest::newRow(keys) << QByteArray(keys);
        }
    }

    void aReferenceToNothingIsAWarning()
    {
        QFETCH(QByteArray, keys);
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1);
        character.setHomebrew(quotedJson("{'version': 1, 'species': [{'name': 'Moth', " + keys + "}]}"));
        QCOMPARE(sheetOf(character).warnings, QStringList());
        character.setSpecies("moth");
        QCOMPARE(sheetOf(character).warnings, QStringList{"Moth: “nope” is not in these rules."});
    }

    void anExtraThatIsNotThereIsAWarning()
    {
        Character character = madeCharacter(Edition::Srd2014, "fighter", 1);
        character.choose(choiceKey::extraFeats, {"grappler", "alert"});
        QCOMPARE(sheetOf(character).warnings, QStringList{"Extras: “alert” is not in these rules."});
    }

    void wordsThatAreOnlyPrintedMayBeOnesOwn()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1);
        character.setHomebrew(quotedJson("{'version': 1, 'species': [{'name': 'S', 'effects': "
                                         "[{'resistance': ['FIRE', 'Moonlight']}, {'proficiency': 'tool.Kite'}]}]}"));
        character.setSpecies("s");
        const Sheet sheet = sheetOf(character);
        QCOMPARE(sheet.resistances + sheet.tools + sheet.warnings, QStringList({"Fire", "Moonlight", "Kite"}));
    }

    void theOpenRulesReferToWhatTheyHaveAndByItsId()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            RulePack copies;
            for (int kind = 0; kind < static_cast<int>(EntryKind::Feature); ++kind) {
                for (const Entry *entry : rules.all(static_cast<EntryKind>(kind))) {
                    copies.entries.append(std::make_shared<const Entry>(*entry));
                }
            }
            const Rules linked = withHomebrew(rules, {copies});
            QStringList unknown;
            for (const auto &copy : std::as_const(copies.entries)) {
                const Entry *entry = linked.find(copy->kind, copy->id);
                unknown += entry->unknownReferences + entry->idsFoundByName;
            }
            QCOMPARE(unknown.join(", "), "");
        }
    }

    void featsThatGrantThemselvesComeToAnEnd()
    {
        Character character = madeCharacter(Edition::Srd2024, "fighter", 1);
        character.setHomebrew(
            quotedJson("{'version': 1, 'feats': [{'name': 'L', 'repeatable': true, 'groups': 'loop', 'effects': ["
                       "{'feat': ['l', 'l', 'l', 'l']}, {'choose': 'feat', 'count': 3, 'from': 'loop'}]}]}"));
        character.choose(choiceKey::extraFeats, {"l"});
        Random random(1);
        quickBuild(character, rulesFor(character, QLocale::c()), random);
        QCOMPARE(featureNamed(sheetOf(character), "L").name, "L");
    }

    void damagedFilesAreRefusedOrPlayable()
    {
        test::fuzz({readFile(samplePath(), maxRulesFileBytes)}, 600, [base = watchman()](const QByteArray &bytes) {
            Character character = base;
            const RulePack pack = parseHomebrew(parseJsonObject(bytes, "fuzz"), "fuzz");
            const Rules rules = rulesFor(character, QLocale::c(), {pack}, Prefer::Library);
            Random random(1);
            quickBuild(character, rules, random);
            embedHomebrew(character, rules);
            QVERIFY(sheetOf(character).level == 5);
        });
    }
};

GAMENIGHT_TEST(HomebrewRulesTest)

} // namespace gamenight::character

#include "homebrew_test.moc"
