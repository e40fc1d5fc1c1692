#include "character/model/schema/mechanics.h"
#include "character/model/sheet.h"

#include "character/model/srd_reference.h"

namespace gamenight::character {

/// Species, backgrounds, feats and invocations, as they come out on a sheet.
class OriginReferenceTest : public QObject
{
    Q_OBJECT

    static Sheet sheetOf(Edition edition, const QString &species, const QString &background = {})
    {
        Character character;
        character.setEdition(edition);
        character.setSpecies(species);
        character.setBackground(background);
        return deriveSheet(character, Rules::builtIn(edition, QLocale::c()));
    }

    static int darkvisionOf(const Sheet &sheet)
    {
        return sheet.sensesAndSpeeds.isEmpty() ? 0 : sheet.sensesAndSpeeds.first().number.value;
    }

    static QStringList idsOf(const QList<const Entry *> &entries)
    {
        QStringList ids;
        for (const Entry *entry : entries) {
            ids.append(entry->id);
        }
        ids.sort();
        return ids;
    }

    static void addBonuses(QHash<QString, int> &bonuses, const QJsonObject &row)
    {
        for (const auto &bonus : row["ability_bonuses"].toArray()) {
            const QJsonObject entry = bonus.toObject();
            bonuses[entry["ability_score"]["index"].toString()] += entry["bonus"].toInt();
        }
    }

private slots:
    void speciesOf2014()
    {
        const QList<QJsonObject> races = srdRows("2014/5e-SRD-Races");
        QCOMPARE(Rules::builtIn(Edition::Srd2014, QLocale::c()).all(EntryKind::Species).size(), races.size());
        for (const QJsonObject &race : races) {
            QString id = race["index"].toString();
            QHash<QString, int> bonuses;
            addBonuses(bonuses, race);
            for (const QJsonObject &subrace : srdRows("2014/5e-SRD-Subraces")) {
                if (subrace["race"]["index"] == race["index"]) {
                    id = subrace["index"].toString();
                    addBonuses(bonuses, subrace);
                }
            }
            const Sheet sheet = sheetOf(Edition::Srd2014, id);
            QCOMPARE(sheet.speed.value, race["speed"].toInt());
            QCOMPARE(sheet.size, race["size"].toString());
            QCOMPARE(darkvisionOf(sheet), srdIds(race["traits"]).contains("darkvision") ? 60 : 0);
            QStringList languages = sheet.languages.join(' ').toLower().split(' ');
            languages.sort();
            QCOMPARE(languages, srdIds(race["languages"]));
            for (const Ability ability : allAbilities) {
                QCOMPARE(sheet.abilities[ability].score.value, 10 + bonuses.value(abilityId(ability).left(3)));
            }
        }
    }

    void speciesOf2024()
    {
        const QList<QJsonObject> rows = srdRows("2024/5e-SRD-Species");
        QCOMPARE(Rules::builtIn(Edition::Srd2024, QLocale::c()).all(EntryKind::Species).size(), rows.size());
        for (const QJsonObject &row : rows) {
            const QString id = row["index"].toString();
            const Sheet sheet = sheetOf(Edition::Srd2024, id);
            QCOMPARE(sheet.speed.value, row["speed"].toInt());
            QCOMPARE(darkvisionOf(sheet), srdIds(row["traits"]).filter("darkvision").value(0).section('-', 1).toInt());
            if (sheet.choice("species/" + id + "/size/option") == nullptr) {
                QCOMPARE(sheet.size, row["size"].toString());
            }
        }
    }

    void everyLineageOf2024IsOffered()
    {
        QHash<QString, qsizetype> counts;
        for (const QJsonObject &row : srdRows("2024/5e-SRD-Subspecies")) {
            ++counts[row["species"]["index"].toString()];
        }
        QCOMPARE(counts.size(), 5);
        for (const QString &species : counts.keys()) {
            const Sheet sheet = sheetOf(Edition::Srd2024, species);
            const auto lineage = std::ranges::find_if(sheet.choices, [](const Choice &choice) {
                return choice.kind == ChoiceKind::Option && choice.title != "Size";
            });
            QVERIFY2(lineage != sheet.choices.end(), qPrintable(species));
            QCOMPARE(lineage->options.size(), counts[species]);
        }
    }

    void backgroundsOf2024()
    {
        const QList<QJsonObject> rows = srdRows("2024/5e-SRD-Backgrounds");
        const Rules &revised = Rules::builtIn(Edition::Srd2024, QLocale::c());
        QCOMPARE(revised.all(EntryKind::Background).size() - revised.inGroup(EntryKind::Background, "ours").size(),
                 rows.size());
        for (const QJsonObject &row : rows) {
            const QString id = row["index"].toString();
            const Sheet sheet = sheetOf(Edition::Srd2024, {}, id);
            for (const SkillLine &skill : sheet.skills) {
                QCOMPARE(skill.training == Training::Proficient,
                         srdIds(row["proficiencies"]).contains("skill-" + skill.id));
            }
            QVERIFY(sheet.features.value(0).englishName.startsWith(row["feat"]["name"].toString()));
            const Choice *increases = sheet.choice("backgrounds/" + id + "/ability");
            QVERIFY(increases != nullptr);
            QStringList abilities;
            for (const ChoiceOption &option : increases->options) {
                abilities.append(option.id.left(3));
            }
            abilities.sort();
            QCOMPARE(abilities, srdIds(row["ability_scores"]));
        }
    }

    void everyFeatOf2024IsInItsGroup()
    {
        const QList<QJsonObject> rows = srdRows("2024/5e-SRD-Feats");
        QVERIFY(!rows.isEmpty());
        for (const QJsonObject &row : rows) {
            const QStringList group =
                idsOf(Rules::builtIn(Edition::Srd2024, QLocale::c()).inGroup(EntryKind::Feat, row["type"].toString()));
            // Magic Initiate is one feat for each list of spells.
            QCOMPARE(group.filter(row["index"].toString()).size(), row["index"] == "magic-initiate" ? 3 : 1);
        }
    }

    void invocationsOf2014HaveTheirPrerequisites()
    {
        const Rules &rules = Rules::builtIn(Edition::Srd2014, QLocale::c());
        const QString prefix = "eldritch-invocation-";
        QStringList ids;
        for (const QJsonObject &row : srdRows("2014/5e-SRD-Features")) {
            if (!row["index"].toString().startsWith(prefix)) {
                continue;
            }
            ids.append(row["index"].toString().mid(prefix.size()));
            int level = 1;
            QString needed;
            for (const auto &value : row["prerequisites"].toArray()) {
                const QJsonObject prerequisite = value.toObject();
                level = prerequisite["level"].toInt(level);
                needed += prerequisite["spell"].toString() + prerequisite["feature"].toString();
            }
            const Entry *invocation = rules.find(EntryKind::Option, ids.last());
            QVERIFY2(invocation != nullptr, qPrintable(ids.last()));
            QCOMPARE(invocation->mechanics->prerequisite.level, level);
            QCOMPARE(invocation->mechanics->prerequisite.entry.section('/', -1), needed.section('/', -1));
        }
        ids.sort();
        QCOMPARE(idsOf(rules.inGroup(EntryKind::Option, "invocation")), ids);
    }
};

GAMENIGHT_TEST(OriginReferenceTest)

} // namespace gamenight::character

#include "origin_reference_test.moc"
