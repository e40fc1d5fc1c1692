#include "character/model/items.h"
#include "character/model/quick_build.h"
#include "character/model/sheet.h"

#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gamenight::character {

/// One character of each class, and twelve of two classes. Their numbers were worked out from the text of the SRD,
/// without the engine or its data; "working" in the fixture shows the less obvious steps. Lists go by ability, by skill
/// id or by spell level.
class WorkedSheetsTest : public QObject
{
    Q_OBJECT

    static Character described(const QJsonObject &json)
    {
        PerAbility<int> values;
        for (const Ability ability : allAbilities) {
            values[ability] = json["scores"][static_cast<int>(ability)].toInt();
        }
        Scores scores = Scores::manual(values);
        scores.setPlaced(true);
        Character character(scores);
        character.setEdition(editionFromId(json["rules"].toString()).value_or(defaultEdition));
        character.setClass(json["class"].toString());
        character.setLevel(json["level"].toInt(1));
        for (const auto &taken : json["classes"].toArray()) {
            character.setLevels(character.levels() +
                                QStringList(taken.toArray().at(1).toInt(), taken.toArray().at(0).toString()));
        }
        character.setSpecies(json["species"].toString());
        character.setBackground(json["background"].toString());
        const QJsonObject rolls = json["rolls"].toObject();
        for (const QString &level : rolls.keys()) {
            character.setHitPointRoll(level.toInt(), rolls[level].toInt());
        }
        const QJsonObject choices = json["choices"].toObject();
        for (const QString &key : choices.keys()) {
            character.choose(key, choices[key].toVariant().toStringList());
        }
        return character;
    }

    static Inventory gear(const QJsonObject &json)
    {
        Inventory inventory;
        for (const QString &id : json["worn"].toVariant().toStringList()) {
            inventory.add({.id = id, .equipped = true});
        }
        for (const QString &id : json["carried"].toVariant().toStringList()) {
            inventory.add({.id = id});
        }
        return inventory;
    }

    static QJsonArray byAbility(const Sheet &sheet, Number AbilityLine::*number)
    {
        QJsonArray values;
        for (const Ability ability : allAbilities) {
            values.append((sheet.abilities[ability].*number).value);
        }
        return values;
    }

    static QJsonArray skills(const Sheet &sheet)
    {
        QMap<QString, QVariant> byId;
        for (const SkillLine &skill : sheet.skills) {
            byId[skill.id] = skill.bonus.value;
        }
        return QJsonArray::fromVariantList(byId.values());
    }

    static QJsonObject senses(const Sheet &sheet)
    {
        QJsonObject found;
        for (const NamedNumber &sense : sheet.sensesAndSpeeds) {
            found[sense.number.key.spelling()] = sense.number.value;
        }
        return found;
    }

    static QJsonObject attacks(const Sheet &sheet)
    {
        QJsonObject found;
        for (const AttackLine &attack : sheet.attacks) {
            const QString roll =
                attack.save ? QString("DC %1").arg(attack.bonus.value) : signedText(attack.bonus.value);
            found[attack.id] = roll + ' ' + attack.damage();
        }
        return found;
    }

    static QJsonObject features(const Sheet &sheet)
    {
        QJsonObject found;
        for (const FeatureLine &feature : sheet.features) {
            QStringList figures;
            for (const NamedNumber &figure : feature.numbers) {
                figures.append(figure.number.key.spelling().section('.', -1) + ' ' +
                               QString::number(figure.number.value));
            }
            // Only dice that the player can read on the sheet count.
            if (!feature.dice.isEmpty() && QString(feature.summary + feature.detail).contains(feature.dice)) {
                figures.append(feature.dice);
            }
            if (!figures.isEmpty()) {
                found[feature.englishName] = figures.join(", ");
            }
        }
        return found;
    }

    static void addSpells(QJsonObject &numbers, const Sheet &sheet)
    {
        QJsonArray castings;
        for (const Casting &casting : sheet.castings) {
            castings.append(QJsonArray{casting.saveDc.value, casting.attackBonus.value});
        }
        QJsonArray slotCounts;
        for (const Number &count : sheet.spellSlots) {
            slotCounts.append(count.value);
        }
        numbers["castings"] = castings;
        numbers["slots"] = slotCounts;
        if (sheet.pactSlots) {
            numbers["pact-slots"] = QJsonArray{sheet.pactSlots->level, sheet.pactSlots->count.value};
        }
        QMap<QString, int> counts{{"cantrips", 0}, {"ready-spells", 0}, {"unprepared-spells", 0}};
        for (const SpellLine &line : sheet.spells) {
            const char *leveled = line.status == SpellStatus::InBook ? "unprepared-spells" : "ready-spells";
            ++counts[line.spell.level == 0 ? "cantrips" : leveled];
        }
        for (const QString &key : counts.keys()) {
            numbers[key] = counts[key];
        }
    }

    static QJsonObject numbersOf(const Sheet &sheet)
    {
        QJsonObject numbers{{"scores", byAbility(sheet, &AbilityLine::score)},
                            {"modifiers", byAbility(sheet, &AbilityLine::modifier)},
                            {"checks", byAbility(sheet, &AbilityLine::check)},
                            {"saves", byAbility(sheet, &AbilityLine::save)},
                            {"skills", skills(sheet)},
                            {"proficiency", sheet.proficiencyBonus.value},
                            {"hit-points", sheet.hitPoints.value},
                            {"armor-class", sheet.armorClass.value},
                            {"initiative", sheet.initiative.value},
                            {"speed", sheet.speed.value},
                            {"passive-perception", sheet.passivePerception.value},
                            {"attacks-per-action", sheet.attacksPerAction.value},
                            {"carrying", sheet.carryingCapacity.value},
                            {"senses", senses(sheet)},
                            {"attacks", attacks(sheet)},
                            {"features", features(sheet)}};
        addSpells(numbers, sheet);
        return numbers;
    }

    static QString shown(const QJsonValue &value)
    {
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    }

    static void compareAll(const QJsonObject &actual, const QJsonObject &expected)
    {
        QCOMPARE(actual.keys(), expected.keys());
        QStringList wrong;
        for (const QString &key : expected.keys()) {
            if (actual.value(key) != expected[key]) {
                wrong.append(key + " is " + shown(actual.value(key)) + ", not " + shown(expected[key]));
            }
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    static void addSheets(const QString &fixture)
    {
        QTest::addColumn<QJsonObject>("json");
        const QString path = test::fixturePath(fixture);
        const QJsonArray sheets = parseJsonObject(readFile(path, maxRulesFileBytes), path).value("sheets").toArray();
        QCOMPARE(sheets.size(), 12);
        for (const auto &value : sheets) {
            const Character character = described(value.toObject());
            QTest::addRow("%s %s %d", qPrintable(editionId(character.edition())), qPrintable(character.classId()),
                          character.level())
                << value.toObject();
        }
    }

private slots:
    void everyNumberAgrees_data() { addSheets("character/worked_sheets.json"); }

    void everyNumberAgrees()
    {
        QFETCH(const QJsonObject, json);
        Character character = described(json);
        const Rules &rules = Rules::builtIn(character.edition(), QLocale::c());
        const QMap<QString, QStringList> stated = character.choices();
        // What is left open, such as languages and most spells, changes no number.
        Random random(1);
        quickBuild(character, rules, random);
        character.setInventory(std::nullopt);
        const Sheet starting = deriveSheet(character, rules);
        for (const QString &key : stated.keys()) {
            QVERIFY2(starting.choice(key) != nullptr && starting.choice(key)->picks == stated[key], qPrintable(key));
        }

        character.setInventory(gear(json));
        // The warlock's pact weapon is the first weapon that the sheet carries.
        for (const Choice &choice : starting.choices) {
            if (choice.kind == ChoiceKind::Weapon) {
                character.choose(choice.key, {json["carried"][0].toString()});
            }
        }
        QJsonObject actual = numbersOf(deriveSheet(character, rules));
        actual["starting-gold"] = starting.inventory.coins(Coin::Gold);
        actual["hit-die"] = starting.hitDie;
        compareAll(actual, json["expected"].toObject());
    }

    void everyNumberOfMixedClassesWithItemsAgrees_data() { addSheets("character/worked_mixed_sheets.json"); }

    void everyNumberOfMixedClassesWithItemsAgrees()
    {
        QFETCH(const QJsonObject, json);
        Character character = described(json);
        const Rules &rules = Rules::builtIn(character.edition(), QLocale::c());
        const QMap<QString, QStringList> stated = character.choices();
        Random random(1);
        quickBuild(character, rules, random);
        character.setInventory(Inventory());
        for (const QString &name : json["items"].toVariant().toStringList()) {
            giveItem(character, rules, findItem(name, rules).value_or(Possession{.name = name}));
        }
        const Sheet sheet = deriveSheet(character, rules);
        for (const QString &key : stated.keys()) {
            QVERIFY2(sheet.choice(key) != nullptr && sheet.choice(key)->picks == stated[key], qPrintable(key));
        }
        QJsonObject actual = numbersOf(sheet);
        actual["hit-dice"] = sheet.hitDice();
        compareAll(actual, json["expected"].toObject());
    }
};

GAMENIGHT_TEST(WorkedSheetsTest)

} // namespace gamenight::character

#include "worked_sheets_test.moc"
