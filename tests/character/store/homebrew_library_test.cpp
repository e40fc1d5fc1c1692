#include "character/model/homebrew.h"
#include "character/store/benefit.h"
#include "character/store/homebrew_draft.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gamenight::character {

class HomebrewLibraryTest : public QObject
{
    Q_OBJECT

    static QByteArray twoFeats()
    {
        return R"({"version": 1, "feats": [{"name": "Alpha", "repeatable": true}, {"name": "Beta"}],
                   "languages": [{"name": "Whistle"}]})";
    }

private slots:
    void aBrokenFileIsNamedWithItsPlaceAndStopsNoOther()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.json"),
                  R"({"version": 1, "feats": [{"name": "X", "effects": [{"bonus": "luck", "value": 1}]}]})");
        writeFile(folder.filePath("good.json"), twoFeats());
        const HomebrewLibrary library(folder.path());
        QCOMPARE(library.entries().size(), 2);
        QCOMPARE(library.problems().size(), 1);
        const QString problem = library.problems().first();
        QVERIFY2(problem.contains("bad.json") && problem.contains("feats[") && problem.contains("luck"),
                 qPrintable(problem));
    }

    void renamingKeepsTheIdAndTheRestOfTheFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("mine.json"), twoFeats());
        HomebrewLibrary library(folder.path());
        const HomebrewEntry alpha = library.entries().first();
        QJsonObject json = alpha.json;
        json["name"] = "Omega";
        QCOMPARE(library.save(alpha, json), "alpha");
        QCOMPARE(library.entries().last().name(), "Omega");
        QVERIFY_THROWS_EXCEPTION(Error, library.save(alpha, json));

        library.remove(HomebrewEntry(library.entries().first()));
        library.remove(HomebrewEntry(library.entries().first()));
        QCOMPARE(library.packs().value(0).entries.size(), 1);
    }

    void anyNameGetsAFileAndAnIdOfItsOwn()
    {
        const QTemporaryDir folder;
        HomebrewLibrary library(folder.filePath("homebrew"));
        QSet<QString> ids;
        const QStringList names = test::awkwardNames() << "Alert" << "Alert" << "../up";
        for (const QString &name : names) {
            ids.insert(library.save({}, {{"name", name}}));
        }
        QCOMPARE(ids.size(), names.size());
        QVERIFY(!ids.contains("alert"));
        QCOMPARE(library.entries().size(), names.size());
        while (!library.entries().isEmpty()) {
            library.remove(HomebrewEntry(library.entries().first()));
        }
        QVERIFY(QDir(library.folder()).isEmpty());
    }

    void aFileOfVersionOneIsCopiedBeforeItsFirstEdit()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("homebrew/old.json");
        const QByteArray old = readFile(test::fixturePath("character/homebrew-version-1.json"), maxRulesFileBytes);
        writeFile(path, old);
        HomebrewLibrary library(folder.filePath("homebrew"));
        QCOMPARE(readFile(path, maxRulesFileBytes), old);
        const QList<HomebrewEntry> entries = library.entries();
        QJsonObject edited = entries.first().json;
        edited["time"] = "bonus";
        library.save(entries.first(), edited);
        QCOMPARE(readFile(folder.filePath("before-upgrade/1/homebrew/old.json"), maxRulesFileBytes), old);
        QCOMPARE(parseJsonObject(readFile(path, maxRulesFileBytes), path).value("version"), 2);
        QCOMPARE(library.entries().size(), entries.size());
    }

    void aFileIsImportedOnceAndABrokenOneNever()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("gift.json"), "\xEF\xBB\xBF" + twoFeats());
        writeFile(folder.filePath("newer.json"), R"({"version": 3})");
        HomebrewLibrary library(folder.filePath("homebrew"));
        library.importFile(folder.filePath("gift.json"));
        library.exportFile(library.entries().first(), OutputFile(folder.path(), folder.filePath("copy.json")));
        library.importFile(folder.filePath("copy.json"));
        QVERIFY_THROWS_EXCEPTION(Error, library.importFile(folder.filePath("newer.json")));
        QCOMPARE(QDir(library.folder()).entryList(QDir::Files), QStringList{"gift.json"});
    }

    void aCorrectedFileCountsInsteadOfTheEarlierImport()
    {
        const QTemporaryDir folder;
        HomebrewLibrary library(folder.filePath("homebrew"));
        for (int version = 1; version <= 10; ++version) {
            const QJsonObject feat{{"name", "A"}, {"summary", QString::number(version)}};
            writeFile(folder.filePath("gift.json"),
                      QJsonDocument(QJsonObject{{"version", 1}, {"feats", feat}}).toJson());
            library.importFile(folder.filePath("gift.json"));
            QCOMPARE(rulesFor(Character(), QLocale::c(), library.packs()).find(EntryKind::Feat, "a")->summary.toInt(),
                     version);
        }
    }

    void aSpellWithAnAccentKeepsItsId()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("mine.json"), R"({"version": 1, "spells": [{"name": "Éclair bleu"}]})");
        HomebrewLibrary library(folder.path());
        const HomebrewEntry entry = library.entries().first();
        QCOMPARE(entry.id(), "éclair-bleu");
        QCOMPARE(library.save(entry, {{"name", "Éclair vert"}}), "éclair-bleu");
    }

    void everyLineOfTheEditorIsValidAndReadsBack()
    {
        for (int index = 0; index < Benefit::kindCount; ++index) {
            const auto kind = static_cast<Benefit::Kind>(index);
            const bool isFeature = kind == Benefit::Kind::Feature;
            QList<Benefit::Target> targets = {{"Keen", {}}};
            if (!isFeature) {
                targets = Benefit::targets(kind, Rules::builtIn(defaultEdition, QLocale::c()));
            }
            QVERIFY2(!targets.isEmpty(), qPrintable(Benefit::kindName(kind)));
            for (const Benefit::Target &target : targets) {
                const QString figure = kind != Benefit::Kind::Figure ? "" : target.id.endsWith(":dice") ? "2d6" : "1";
                const Benefit benefit{kind, target.id, Benefit::hasValue(kind) ? 2 : 0, 3,
                                      isFeature ? "Sees far." : figure};
                QJsonObject entry{{"name", "Mine"}};
                benefit.addTo(entry);
                QCOMPARE(parseHomebrew({{"version", 1}, {"feats", QJsonArray{entry}}}, target.id).entries.size(), 1);
                QCOMPARE(Benefit::takeFrom(entry), QList{benefit});
            }
        }
    }

    void whatALineCannotShowStaysInTheEntry()
    {
        QJsonObject entry = QJsonDocument::fromJson(R"({"effects": [{"bonus": "hp", "value": "2*level"},
            {"bonus": "ac", "value": 1}, {"bonus": "ac", "value": 1, "if": "armor"}]})")
                                .object();
        const QJsonObject original = entry;
        const QList<Benefit> lines = Benefit::takeFrom(entry);
        QCOMPARE(lines.value(1), (Benefit{Benefit::Kind::Bonus, "ac", 1}));
        QCOMPARE(lines.value(2).kind, Benefit::Kind::Other);
        for (const Benefit &line : lines) {
            line.addTo(entry);
        }
        QCOMPARE(entry, original);
    }

    void aCopiedSubclassGivesTheSameSpellsThroughLinesThatCanBeChanged()
    {
        const Rules &rules = Rules::builtIn(defaultEdition, QLocale::c());
        QJsonObject copy = copyOfOriginal(HomebrewKind::Subclass, "oath-of-devotion", rules);
        copy["id"] = "mine";
        Character paladin(Scores::standardArray());
        paladin.setClass("paladin");
        paladin.setLevel(5);
        paladin.setHomebrew({{"version", 2}, {"subclasses", copy}});
        const QList<Choice> choices = deriveSheet(paladin, rules).choices;
        paladin.choose(std::ranges::find(choices, ChoiceKind::Subclass, &Choice::kind)->key, {"mine"});
        QStringList spells;
        for (const SpellLine &line : deriveSheet(paladin, rulesFor(paladin, QLocale::c())).spells) {
            spells += line.spell.id;
        }
        QVERIFY(spells.contains("shield-of-faith") && spells.contains("aid") && !spells.contains("dispel-magic"));
        QVERIFY(Benefit::takeFrom(copy).contains(Benefit{.kind = Benefit::Kind::Spell, .target = "aid", .level = 5}));
    }

    void aCopyOfAnyOpenEntryIsValidHomebrewAfterTheForm()
    {
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            for (const HomebrewKind kind : allHomebrewKinds) {
                const QString list =
                    QStringList{"backgrounds", "species", "subclasses", "feats", "spells", "attacks", "items"}.at(
                        static_cast<int>(kind));
                for (const auto &[id, name] : originalsOf(kind, rules)) {
                    QJsonObject copy = copyOfOriginal(kind, id, rules);
                    for (const Benefit &line : Benefit::takeFrom(copy)) {
                        line.addTo(copy);
                    }
                    const RulePack pack = parseHomebrew({{"version", 2}, {list, copy}}, id);
                    QCOMPARE(pack.spells.isEmpty() ? pack.entries.first()->name : pack.spells.first()->name, name);
                }
            }
        }
    }
};

GAMENIGHT_TEST(HomebrewLibraryTest)

} // namespace gamenight::character

#include "homebrew_library_test.moc"
