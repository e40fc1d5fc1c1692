#include "character/model/made_character.h"

#include "character/model/quick_build.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/files.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gamenight::character {

class ClassReferenceTest : public QObject
{
    Q_OBJECT

    /// The records of one class in a file of the reference.
    static QList<QJsonObject> records(Edition edition, const QString &file, const QString &classId)
    {
        static QHash<QString, QJsonArray> files;
        const QString path = test::referencePath(QString("srd/%1/5e-SRD-%2.json").arg(editionId(edition), file));
        if (!files.contains(path)) {
            files.insert(path, QJsonDocument::fromJson(readFile(path, maxRulesFileBytes)).array());
        }
        QList<QJsonObject> found;
        for (const auto &element : std::as_const(files[path])) {
            const QJsonValue record = element;
            if (record["class"]["index"] == classId || record["index"] == classId) {
                found.append(record.toObject());
            }
        }
        return found;
    }

    static Sheet withSubclass(Edition edition, const QString &classId, int level)
    {
        Character character = madeCharacter(edition, classId, level);
        character.choose("classes/" + classId + "/subclass/subclass",
                         {Rules::builtIn(edition, QLocale::c()).inGroup(EntryKind::Subclass, classId).first()->id});
        return sheetOf(character);
    }

    static int countOf(const Sheet &sheet, const QString &keyEnd)
    {
        int count = 0;
        for (const Choice &choice : sheet.choices) {
            count += choice.key.endsWith(keyEnd) ? choice.count : 0;
        }
        return count;
    }

    static int figureOf(const Sheet &sheet, const QString &feature, const QString &label)
    {
        const FeatureLine line = featureNamed(sheet, feature);
        return QRegularExpression(label + "(\\d+)").match(line.summary + line.detail).captured(1).toInt();
    }

    /// Our value for a column of the reference's class tables. Nothing for one that is prose in ours.
    static std::optional<int> column(const Sheet &sheet, const QString &name)
    {
        static const QHash<QString, std::pair<QString, QString>> figures{
            {"rage_count", {"Rage", "Uses: "}},
            {"rage_damage_bonus", {"Rage", "add "}},
            {"brutal_critical_dice", {"Brutal Critical", "hit: "}},
            {"bardic_inspiration_die", {"Bardic Inspiration", " 1d"}},
            {"song_of_rest_die", {"Song of Rest", " 1d"}},
            {"channel_divinity_charges", {"Channel Divinity", "Uses: "}},
            {"wild_shape_uses", {"Wild Shape", "Uses: "}},
            {"action_surges", {"Action Surge", "Uses: "}},
            {"indomitable_uses", {"Indomitable", "Uses: "}},
            {"second_wind_uses", {"Second Wind", "Uses: "}},
            {"martial_arts", {"Martial Arts", " 1d"}},
            {"martial_arts_die", {"Martial Arts", " 1d"}},
            {"ki_points", {"Ki", "Points: "}},
            {"focus_points", {"Monk's Focus", "Points: "}},
            {"aura_range", {"Aura of Protection", "within "}},
            {"sneak_attack", {"Sneak Attack", "adds "}},
            {"sorcery_points", {"Font of Magic", "Points: "}},
            {"arcane_recovery_levels", {"Arcane Recovery", "add up to "}}};
        static const QHash<QString, QString> counts{
            {"cantrips_known", "spellcasting/cantrips"},    {"weapon_mastery", "/mastery"},
            {"favored_terrain", "natural-explorer/option"}, {"metamagic_known", "metamagic/option"},
            {"invocations_known", "invocations/option"},    {"eldritch_invocations", "invocations/option"}};
        if (figures.contains(name)) {
            return figureOf(sheet, figures[name].first, figures[name].second);
        }
        if (counts.contains(name)) {
            return countOf(sheet, counts[name]);
        }
        if (name.startsWith("spell_slots_level_")) {
            return sheet.slotsOfLevel(name.right(1).toInt());
        }
        if (name.startsWith("mystic_arcanum_level_")) {
            return countOf(sheet, "mystic-arcanum/level-" + name.right(1));
        }
        if (name == "spells_known" || name == "prepared_spells") {
            return countOf(sheet, "spellcasting/spells") + countOf(sheet, "/magical-secrets/spell");
        }
        if (name == "favored_enemies") {
            return countOf(sheet, "favored-enemy/option") + figureOf(sheet, "Favored Enemy", "Uses: ");
        }
        if (name.startsWith("unarmored_movement")) {
            return sheet.speed.value - 30;
        }
        return name == "extra_attacks" ? std::optional(sheet.attacksPerAction.value - 1) : std::nullopt;
    }

    /// The right values where the reference is wrong, by edition, record and column.
    static const QHash<QString, int> &corrections()
    {
        static const QHash<QString, int> values{
            {"2024 wizard-14 prepared_spells", 18},
            {"2024 wizard-15 prepared_spells", 19},
            {"2024 wizard-16 prepared_spells", 21},
            {"2024 wizard-17 prepared_spells", 22},
            {"2024 wizard-18 prepared_spells", 23},
            {"2024 wizard-19 prepared_spells", 24},
            {"2024 wizard-20 prepared_spells", 25},
            {"2024 druid-7 cantrips_known", 3},
            {"2024 druid-16 cantrips_known", 4},
            // Its own list of features has the fourth metamagic at 17; invocations come at 5 and 7.
            {"2014 sorcerer-16 metamagic_known", 3},
            {"2014 warlock-4 invocations_known", 2},
            {"2014 warlock-6 invocations_known", 3},
            // It writes "unlimited" as 9999; our sheet then shows no count.
            {"2014 barbarian-20 rage_count", 0}};
        return values;
    }

    /// "Channel Divinity: Turn Undead" and "Indomitable (2 uses)" give "turn-undead" and "indomitable".
    static QString plainName(QString name)
    {
        name.remove(QRegularExpression("^Channel Divinity: | \\(.*|: .*"));
        return idFromName(name).remove(QRegularExpression("s$"));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Edition>("edition");
        QTest::addColumn<QString>("classId");
        for (const Edition edition : allEditions) {
            for (const Entry *entry : Rules::builtIn(edition, QLocale::c()).all(EntryKind::Class)) {
                QTest::newRow(qPrintable(editionId(edition) + " " + entry->id)) << edition << entry->id;
            }
        }
    }

    void hitDieSavesArmourAndSkills()
    {
        QFETCH_GLOBAL(Edition, edition);
        QFETCH_GLOBAL(QString, classId);
        const QJsonObject reference = records(edition, "Classes", classId).value(0);
        const Sheet sheet = sheetOf(madeCharacter(edition, classId, 1));
        QCOMPARE(sheet.hitDie, reference["hit_die"].toInt());
        const QByteArray proficiencies = QJsonDocument(reference["proficiencies"].toArray()).toJson();
        for (const Ability ability : allAbilities) {
            QCOMPARE(sheet.abilities[ability].saveProficient,
                     proficiencies.contains("saving-throw-" + abilityId(ability).left(3).toLatin1()));
        }
        QCOMPARE(sheet.armorTraining.contains("Light armour"), proficiencies.contains("-armor"));
        QCOMPARE(sheet.armorTraining.contains("Medium armour"),
                 proficiencies.contains("medium-armor") || proficiencies.contains("all-armor"));
        QCOMPARE(sheet.armorTraining.contains("Heavy armour"), proficiencies.contains("all-armor"));
        QCOMPARE(sheet.armorTraining.contains("Shields"), proficiencies.contains("shields"));
        QCOMPARE(sheet.weaponTraining.contains("Martial weapons"), proficiencies.contains("martial-weapons"));

        const QJsonValue skills = reference["proficiency_choices"][0];
        QSet<QString> expected;
        for (const auto &element : skills["from"]["options"].toArray()) {
            const QJsonValue option = element;
            expected.insert(option["item"]["index"].toString().replace("skill-", "skill."));
        }
        if (edition == Edition::Srd2024) {
            const QHash<QString, QSet<QString>> lacking{{"fighter", {"skill.persuasion"}},
                                                        {"wizard", {"skill.nature"}}};
            expected += lacking.value(classId);
            expected.remove(classId == "rogue" ? "skill.performance" : "");
        }
        const Choice &ours = *sheet.choice("classes/" + classId + "/skills");
        QCOMPARE(ours.count, skills["choose"].toInt());
        QCOMPARE(ours.options.size(), expected.size());
        QVERIFY(std::ranges::all_of(expected, [&ours](const QString &id) { return ours.option(id) != nullptr; }));
    }

    void theTableOfLevels()
    {
        QFETCH_GLOBAL(Edition, edition);
        QFETCH_GLOBAL(QString, classId);
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        Random random(1);
        int compared = 0;
        for (const QJsonObject &row : records(edition, "Levels", classId)) {
            if (row.contains("subclass")) {
                continue;
            }
            Character character = madeCharacter(edition, classId, row["level"].toInt());
            if (classId == "wizard") {
                // No more can be prepared than the book holds.
                quickChoose(character, "classes/wizard/spellcasting/spellbook", rules, random);
            }
            const Sheet sheet = deriveSheet(character, rules);
            QCOMPARE(sheet.proficiencyBonus.value, row["prof_bonus"].toInt());
            QVariantMap columns = row["class_specific"].toObject().toVariantMap();
            columns.insert(row["spellcasting"].toObject().toVariantMap());
            for (const auto &[name, value] : columns.asKeyValueRange()) {
                const QString place = editionId(edition) + " " + row["index"].toString() + " " + name;
                const int listed =
                    value.toMap().value(name == "sneak_attack" ? "dice_count" : "dice_value", value).toInt();
                if (const std::optional<int> ours = column(sheet, name)) {
                    QVERIFY2(*ours == corrections().value(place, listed),
                             qPrintable(place + " " + QString::number(*ours)));
                    ++compared;
                }
            }
        }
        QCOMPARE_GE(compared, maxLevel);
    }

    void everyFeatureComesAtItsLevel()
    {
        QFETCH_GLOBAL(Edition, edition);
        QFETCH_GLOBAL(QString, classId);
        // What the reference lists on its own is here a part of another feature, or has the name that the SRD gives it.
        const QRegularExpression elsewhere(
            "[ :]feature$|^Eldritch Invocation:|^Flexible Casting|^Pact of|^Circle of the Land(:|$)|"
            "^Divine Intervention Improvement");
        QMap<QString, int> firstLevels;
        QList<int> improvements;
        for (const QJsonObject &feature : records(edition, "Features", classId)) {
            const QString name = feature["name"].toString();
            const int level = feature["level"].toInt(feature["level"]["index"].toString().section('-', -1).toInt());
            if (!elsewhere.match(name).hasMatch()) {
                firstLevels[plainName(name)] = std::min(level, firstLevels.value(plainName(name), maxLevel));
            }
        }
        for (const QJsonObject &row : records(edition, "Levels", classId)) {
            if (QJsonDocument(row["features"].toArray()).toJson().contains("Ability Score Improvement")) {
                improvements.append(row["level"].toInt());
            }
        }
        // Our druid names the land on joining the circle, a level before its spells.
        if (firstLevels.contains("circle-spell")) {
            firstLevels["circle-spell"] = 2;
        }
        QMap<QString, int> ours;
        QList<int> ourImprovements;
        for (int level = 1; level <= maxLevel; ++level) {
            const Sheet sheet = withSubclass(edition, classId, level);
            QStringList names;
            std::ranges::transform(sheet.features, std::back_inserter(names), &FeatureLine::englishName);
            std::ranges::transform(sheet.choices, std::back_inserter(names), &Choice::title);
            for (const QString &name : std::as_const(names)) {
                ours.insert(plainName(name), ours.value(plainName(name), level));
            }
            if (countOf(sheet, QString("ability-score-improvement@%1/feat").arg(level)) > 0) {
                ourImprovements.append(level);
            }
        }
        QCOMPARE_GE(firstLevels.size(), 8);
        for (const auto &[name, level] : firstLevels.asKeyValueRange()) {
            QVERIFY2(ours.value(name) == level, qPrintable(name));
        }
        QCOMPARE(ourImprovements, improvements);
    }
};

GAMENIGHT_TEST(ClassReferenceTest)

} // namespace gamenight::character

#include "class_reference_test.moc"
