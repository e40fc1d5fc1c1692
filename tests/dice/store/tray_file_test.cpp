#include "common/model/files.h"
#include "dice/store/tray_file.h"
#include "support/test_support.h"

namespace gamenight::dice {

class TrayFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsVersionOne()
    {
        const TrayContents expected{
            {{"Boule de feu à 3", "8d6", Notation::Table}, {"Steady hand", "median 3d20", Notation::Troll}},
            {{{"", "2d6", Notation::Troll}, {2, 5}}, {{"Stealth", "1d20+5", Notation::Table}, {17}}},
            1};
        QVERIFY(parseTray(versionOne(), "tray") == expected);
    }

    void readsVersionTwo()
    {
        const TrayContents expected{{{"Axe", "d12"}}, {{{"Stealth", "1d20+5"}, {17}, "Helga"}}};
        QVERIFY(readTray(test::fixturePath("dice/tray-v2.json")) == expected);
    }

    void refusesWhatItCannotTrust_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("newer") << versionOne().replace("\"version\": 1", "\"version\": 3");
        QTest::newRow("cut short") << versionOne().left(200);
        QTest::newRow("another notation") << versionOne().replace("troll", "ogre");
        QTest::newRow("no lists") << QByteArray(R"({"version": 1})");
    }

    void refusesWhatItCannotTrust()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY_THROWS_EXCEPTION(Error, static_cast<void>(parseTray(bytes, "tray")));
    }

    void fuzzedFilesAreReadOrRefused()
    {
        test::fuzz({versionOne()}, 1000, [](const QByteArray &bytes) { static_cast<void>(parseTray(bytes, "tray")); });
    }

private:
    static QByteArray versionOne() { return readFile(test::fixturePath("dice/tray-v1.json"), 10'000); }
};

GAMENIGHT_TEST(TrayFileTest)

} // namespace gamenight::dice

#include "tray_file_test.moc"
