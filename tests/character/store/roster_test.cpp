#include "character/model/character_file.h"
#include "character/store/roster.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::character {

class RosterTest : public QObject
{
    Q_OBJECT

    /// An empty name stands for no character.
    static Characters holding(const QString &name, const QString &id = "a.json")
    {
        Character character;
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
        writeCharacter(folder.filePath("b.json"), holding("Added there").first());
        here.store(here.merge(holding("Added here", "c.json")).characters);
        QCOMPARE(namesIn(folder.path()), QStringList({"Added here", "Added there"}));
    }

    void aFileThatBecomesUnreadableIsLeftUntouched()
    {
        const QTemporaryDir folder;
        Roster here(folder.path());
        here.store(holding("Ilsa"));
        const QByteArray newer = R"({"format": "gamenight-character", "version": 99})";
        writeFile(folder.filePath("a.json"), newer);
        QVERIFY_THROWS_EXCEPTION(Error, here.store(holding("Edda")));
        here.store(here.merge(holding("Edda")).characters);
        QCOMPARE(readFile(folder.filePath("a.json"), 1000), newer);
        QCOMPARE(here.problems().size(), 1);
        QCOMPARE(namesIn(folder.path()), QStringList{"Edda (copy)"});
    }
};

GAMENIGHT_TEST(RosterTest)

} // namespace gamenight::character

#include "roster_test.moc"
