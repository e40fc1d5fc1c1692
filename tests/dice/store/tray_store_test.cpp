#include "common/model/files.h"
#include "common/model/upgrade.h"
#include "dice/store/tray_store.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::dice {

class TrayStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_store = {};
        m_store.open(path());
    }

    void keepsAwkwardNamesAndTheLatestRolls()
    {
        for (const QString &name : test::awkwardNames()) {
            m_store.addFavourite({name, "d6"});
            m_store.addFavourite({name, "d6"});
        }
        for (qint64 total = 1; total <= 60; ++total) {
            m_store.remember({{"", "d%"}, {total}});
        }
        const TrayContents stored = readTray(path());
        QVERIFY(stored == m_store.contents());
        QCOMPARE(storedNames(), test::awkwardNames());
        QCOMPARE(stored.history.front().total, Pool{60});
        QCOMPARE(stored.history.back().total, Pool{11});
    }

    void aFileOfVersionOneIsKeptBeforeItIsReplaced()
    {
        const QByteArray old = readFile(test::fixturePath("dice/tray-v1.json"), 10'000);
        writeFile(path(), old);
        m_store.open(path());
        QCOMPARE(readFile(path(), 10'000), old);

        m_store.remember({{"", "d4"}, {1}, "Helga"});
        QCOMPARE(readFile(pathBeforeUpgrade(QFileInfo(path()).path(), path(), 1), 10'000), old);
        TrayContents expected = parseTray(old, "tray");
        expected.history.insert(expected.history.begin(), {{"", "d4"}, {1}, "Helga"});
        expected.version = 2;
        QVERIFY(readTray(path()) == expected);
    }

    void aLongPoolLeavesTheFileReadable()
    {
        m_store.remember({{"", "500d1", Notation::Troll}, Pool(500, 1)});
        QCOMPARE(readTray(path()).history.front().total, Pool(100, 1));
    }

    void aFavouriteIsKnownByItsDiceAndAlwaysHasAName()
    {
        QCOMPARE(m_store.addFavourite({"", "d4"}), 0);
        QCOMPARE(m_store.addFavourite({"", "8d6"}), 1);
        m_store.renameFavourite({"8d6", "8d6"}, " Fireball ");
        m_store.renameFavourite({"d4", "d4"}, " ");
        QCOMPARE(m_store.addFavourite({"", "8d6"}), 1);
        QCOMPARE(m_store.addFavourite({"Lightning", "8d6"}), 2);
        QCOMPARE(storedNames(), (QStringList{"d4", "Fireball", "Lightning"}));
    }

    void oneFavouriteTooManyIsRefused()
    {
        writeTray(path(), {std::vector<NamedRoll>(500, {"Bow", "d8"}), {}});
        QVERIFY_THROWS_EXCEPTION(Error, m_store.addFavourite({"Axe", "d12"}));
        m_store.removeFavourite({"Bow", "d8"});
        QCOMPARE(m_store.addFavourite({"Axe", "d12"}), 499);
    }

    void whatWasAddedWhileTheFileWasDamagedJoinsItOnceMended()
    {
        writeFile(path(), "{");
        m_store.addFavourite({"Axe", "d12"});
        QVERIFY(m_store.problem().contains("damaged"));
        QCOMPARE(readFile(path(), 100), "{");

        writeTray(path(), {{{"Bow", "d8"}}, {}});
        m_store.remember({{"", "d4"}, {1}});
        QCOMPARE(m_store.problem(), "");
        QCOMPARE(storedNames(), (QStringList{"Bow", "Axe"}));
    }

    void aFailedWriteDoesNotCostAnotherWindowsFavourite()
    {
        const QString folder = QFileInfo(path()).path();
        writeFile(folder, "a file in the folder's place");
        m_store.addFavourite({"Axe", "d12"});
        QVERIFY(m_store.problem().startsWith("Cannot write"));

        QVERIFY(QFile::remove(folder));
        writeTray(path(), {{{"Bow", "d8"}}, {}});
        m_store.remember({{"", "d4"}, {1}});
        QCOMPARE(storedNames(), (QStringList{"Bow", "Axe"}));
    }

private:
    [[nodiscard]] QString path() const { return m_folder->filePath("data/tray.json"); }

    [[nodiscard]] QStringList storedNames() const
    {
        QStringList names;
        for (const NamedRoll &roll : readTray(path()).favourites) {
            names << roll.name;
        }
        return names;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    TrayStore m_store;
};

GAMENIGHT_TEST(TrayStoreTest)

} // namespace gamenight::dice

#include "tray_store_test.moc"
