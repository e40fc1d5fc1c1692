#include "character/model/character_file.h"
#include "character/store/roster_state.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace gamenight::character {

class RosterTest : public QObject
{
    Q_OBJECT

    /// An empty name stands for no character.
    static Characters holding(const QString &name, const QString &id = "a")
    {
        Character character;
        character.setId(id);
        character.details().name = name;
        return name.isEmpty() ? Characters() : Characters{{id, character}};
    }

    static QStringList namesIn(const QString &folder)
    {
        const Roster roster(folder);
        QStringList names;
        for (const Character &character : roster.characters()) {
            names.append(character.details().name);
        }
        names.sort();
        return names;
    }

private slots:
    void twoWindowsLoseNothing_data()
    {
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("ours");
        QTest::addColumn<bool>("refused");
        QTest::addColumn<QStringList>("kept");
        QTest::newRow("they edit") << "Olga" << "Ilsa" << false << QStringList{"Olga"};
        QTest::newRow("we edit") << "Ilsa" << "Edda" << false << QStringList{"Edda"};
        QTest::newRow("both edit") << "Olga" << "Edda" << true << QStringList{"Edda (copy)", "Olga"};
        QTest::newRow("both edit alike") << "Olga" << "Olga" << true << QStringList{"Olga"};
        QTest::newRow("they edit, we delete") << "Olga" << "" << true << QStringList{"Olga"};
        QTest::newRow("they delete, we edit") << "" << "Edda" << false << QStringList{"Edda"};
        QTest::newRow("they delete") << "" << "Ilsa" << false << QStringList{};
    }

    void twoWindowsLoseNothing()
    {
        QFETCH(QString, theirs);
        QFETCH(QString, ours);
        const QTemporaryDir folder;
        Roster there(folder.path());
        there.store(holding("Ilsa"));
        Roster here(folder.path());
        there.store(holding(theirs));
        bool refused = false;
        try {
            here.store(holding(ours));
        } catch (const Error &) {
            refused = true;
        }
        QTEST(refused, "refused");
        here.store(here.merge(holding(ours)).characters);
        QTEST(namesIn(folder.path()), "kept");
    }

    void aMergeKeepsWhatIsNotStoredYet()
    {
        const QTemporaryDir folder;
        Roster here(folder.path());
        here.store(holding("Deleted here"));
        writeCharacter(folder.filePath("characters/b.json"), holding("Added there", "b").first());
        here.store(here.merge(holding("Added here", "c")).characters);
        QCOMPARE(namesIn(folder.path()), QStringList({"Added here", "Added there"}));
    }

    void aFileThatBecomesUnreadableIsLeftUntouched()
    {
        const QTemporaryDir folder;
        Roster here(folder.path());
        here.store(holding("Ilsa"));
        const QByteArray newer = R"({"format": "gamenight-character", "version": 99})";
        writeFile(folder.filePath("characters/a.json"), newer);
        QVERIFY_THROWS_EXCEPTION(Error, here.store(holding("Edda")));
        here.store(here.merge(holding("Edda")).characters);
        QCOMPARE(readFile(folder.filePath("characters/a.json"), 1000), newer);
        QCOMPARE(here.problems().size(), 1);
        QCOMPARE(namesIn(folder.path()), QStringList{"Edda (copy)"});
    }

    void anOldFileIsBackedUpThenUpgradedAndKeepsItsId()
    {
        const QTemporaryDir folder;
        const QString fixture = test::fixturePath("character/character-version-1.json");
        const QByteArray original = readFile(fixture, maxCharacterFileBytes);
        const QString path = folder.filePath("characters/helga.json");
        writeFile(path, original);
        Character opened = Roster(folder.path()).characters().first();
        QCOMPARE(readFile(folder.filePath("before-upgrade/1/characters/helga.json"), maxCharacterFileBytes), original);
        QCOMPARE(QJsonDocument::fromJson(readFile(path, maxCharacterFileBytes))["version"].toInt(), 2);
        QVERIFY(QFile::rename(path, folder.filePath("characters/renamed.json")));
        QCOMPARE(Roster(folder.path()).characters().keys(), QStringList{opened.id()});
        opened.setId({});
        QCOMPARE(opened, readCharacter(fixture));
    }

    void withoutItsBackupAnOldFileOpensAndStaysAsItWas()
    {
        const QTemporaryDir folder;
        const QByteArray original = readFile(test::fixturePath("character/character-version-1.json"), 100'000);
        writeFile(folder.filePath("characters/helga.json"), original);
        writeFile(folder.filePath("before-upgrade"), "a file in the folder's place");
        Roster roster(folder.path());
        Characters edited = roster.characters();
        QCOMPARE(edited.size(), 1);
        edited.first().details().name = "Olga";
        QVERIFY_THROWS_EXCEPTION(Error, roster.store(edited));
        QCOMPARE(readFile(folder.filePath("characters/helga.json"), 100'000), original);
    }

    void aStoredPortraitIsCleanedInTheBackupToo()
    {
        const QTemporaryDir folder;
        QJsonObject old =
            parseJsonObject(readFile(test::fixturePath("character/character-version-1.json"), 100'000), {});
        const QString clean = old["portrait"].toString();
        const QByteArray comment("\0\0\0\006tEXtSECRETcrc!", 18);
        old["portrait"] = QString(QByteArray::fromBase64(clean.toLatin1()).insert(33, comment).toBase64());
        writeFile(folder.filePath("characters/a.json"), QJsonDocument(old).toJson());
        QCOMPARE(Roster(folder.path()).characters().size(), 1);
        for (const char *name : {"characters/a.json", "before-upgrade/1/characters/a.json"}) {
            QCOMPARE(QJsonDocument::fromJson(readFile(folder.filePath(name), 100'000))["portrait"].toString(), clean);
        }
    }

    void aCopiedFileIsAnotherCharacterAndNoIdLeavesTheFolder()
    {
        const QTemporaryDir folder;
        Roster(folder.path()).store(holding("Ilsa", "../../a"));
        const QDir files(folder.filePath("characters"));
        QCOMPARE(files.entryList({"*.json"}, QDir::Files).size(), 1);
        QVERIFY(QFile::copy(files.entryInfoList(QDir::Files).first().filePath(), files.filePath("copy.json")));
        QCOMPARE(namesIn(folder.path()), QStringList({"Ilsa", "Ilsa"}));
    }
};

GAMENIGHT_TEST(RosterTest)

} // namespace gamenight::character

#include "roster_test.moc"
