#include "common/model/files.h"
#include "common/model/text_encoding.h"
#include "common/model/unicode_upgrade.h"
#include "common/model/upgrade.h"
#include "support/test_support.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace gamenight {

class TextEncodingTest : public QObject
{
    Q_OBJECT

private slots:
    void unicodeIsReadAndNothingElseIsGuessed_data()
    {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("text");
        QTest::newRow("UTF-8") << "5a6fc3a9e282ac"_ba << "Zoé€";
        QTest::newRow("UTF-8, marked") << "efbbbf5a6fc3a9e282ac"_ba << "Zoé€";
        QTest::newRow("UTF-16LE") << "fffe5a006f00e900ac20"_ba << "Zoé€";
        QTest::newRow("UTF-16BE") << "feff005a006f00e920ac"_ba << "Zoé€";
        QTest::newRow("UTF-32LE") << "fffe00005a0000006f000000e9000000ac200000"_ba << "Zoé€";
        QTest::newRow("a code page") << "a3756b61737a"_ba << "nothing";
        QTest::newRow("a code page, at the very end") << "5a6fe9"_ba << "nothing";
    }

    void unicodeIsReadAndNothingElseIsGuessed()
    {
        QFETCH(QByteArray, hex);
        QTEST(decodeText(QByteArray::fromHex(hex)).value_or("nothing"), "text");
    }

    void aNamedEncodingIsFollowed()
    {
        QCOMPARE(decodeText("\xA3ukasz", "windows-1250"), "Łukasz");
        QCOMPARE(decodeText("\xA3ukasz", "windows-1252"), "£ukasz");
        QCOMPARE(decodeText("Zo\x8E", "macintosh"), "Zoé");
        QCOMPARE(decodeText("Zo\x82", "IBM850"), "Zoé");
        QCOMPARE(decodeText("\xE3\xF0", "windows-1255"), "דנ");
        QCOMPARE(decodeText("\x8E\x52", "Shift_JIS"), "山");
        QCOMPARE(decodeText("\xB1\xE8", "windows-949"), "김");
        QCOMPARE(decodeText("\xCD\xF5", "GBK"), "王");
        QCOMPARE(decodeText("\xA4\xFD", "Big5"), "王");
        QCOMPARE(decodeText({}, "windows-1252"), "");
        QCOMPARE(decodeText("\xA4", "ISO-8859-15"), "€");
        QVERIFY_THROWS_EXCEPTION(Error, (void)decodeText("Zo\xE9", "no-such"));
        QVERIFY_THROWS_EXCEPTION(Error, (void)decodeText("Zo\xE9", "UTF-8"));
    }

    void storedFilesAreConvertedOnceAndKeptAsTheyWere()
    {
        const QTemporaryDir folder;
        const QString json = R"({"version": 1, "name": "Zoé"})";
        const QMap<QString, QByteArray> files{{"characters/zoe.json", json.toLatin1()},
                                              {"homebrew/mine.json", QStringEncoder(QStringEncoder::Utf16LE)(json)},
                                              {"dice-tray.json", QStringEncoder(QStringEncoder::Utf16BE)(json)}};
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            writeFile(folder.filePath(name), bytes);
        }
        writeFile(folder.filePath("characters/broken.json"), "{\"Zo\xE9");
        upgradeTextToUnicode(folder.path(), false);
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            QCOMPARE(readFile(folder.filePath(name), 999), json.toUtf8());
            QCOMPARE(readFile(pathBeforeUpgrade(folder.path(), folder.filePath(name), 1), 999), bytes);
        }
        QCOMPARE(readFile(folder.filePath("characters/broken.json"), 999), "{\"Zo\xE9");

        const QString later = folder.filePath("homebrew/later.json");
        writeFile(later, json.toLatin1());
        upgradeTextToUnicode(folder.path(), false);
        QCOMPARE(readFile(later, 999), json.toLatin1());
        QVERIFY_THROWS_EXCEPTION(Error, (void)parseJsonObject(json.toLatin1(), later));
    }

    void aCommandWithNothingToConvertWritesNothing()
    {
        const QTemporaryDir folder;
        upgradeTextToUnicode(folder.path(), false);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

GAMENIGHT_TEST(TextEncodingTest)

} // namespace gamenight

#include "text_encoding_test.moc"
