#include "common/model/files.h"
#include "common/model/json_node.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight {

class FilesTest : public QObject
{
    Q_OBJECT

    static QString failureOf(const std::function<void()> &work)
    {
        try {
            work();
        } catch (const Error &error) {
            return error.message();
        }
        return {};
    }

private slots:
    void aWordOfAListIsKnownAsPeopleTypeIt()
    {
        QCOMPARE(JsonNode(" Hard ", "a.json").oneOf({"easy", "hard"}), 1);
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = JsonNode("harder", "a.json").oneOf({"easy", "hard"}));
    }

    void writesIntoAFolderThatItMakes()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a/b/c.txt"), "one");
        writeFile(folder.filePath("a/b/c.txt"), "two");
        QCOMPARE(readFile(folder.filePath("a/b/c.txt"), 3), "two");
        QCOMPARE(QDir(folder.filePath("a/b")).entryList(QDir::Files), {"c.txt"});
    }

    void failuresNameTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("big.txt");
        QVERIFY(failureOf([&] { (void)readFile(path, 10); }).endsWith("big.txt: there is no such file."));
        QVERIFY(failureOf([&] { (void)readFile(folder.path(), 10); }).endsWith("it is a folder."));
        writeFile(path, QByteArray(11, 'x'));
        QVERIFY(failureOf([&] { (void)readFile(path, 10); }).endsWith("larger than the limit of 10 bytes."));
        QVERIFY(failureOf([&] { writeFile(path + "/inner", "x"); }).endsWith("inner: its folder cannot be made."));
    }

    void aJsonMistakeIsPlaced()
    {
        const QString message = failureOf([] { (void)parseJsonObject("{\n \"é\": 1,\n \"b\" 2\n}", "hero.json"); });
        QVERIFY2(message.startsWith("hero.json is damaged at line 3, column 6"), qPrintable(message));
        QVERIFY(failureOf([] { (void)parseJsonObject(QByteArray(100000, '['), "deep.json"); }).contains("deep.json"));
    }

    void fileNamesAreSafe_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("safe");
        QTest::newRow("accents stay") << "Zoé d'Arc" << "Zoé d'Arc";
        QTest::newRow("no folders") << "../a/b:c" << "a b c";
        QTest::newRow("nothing left") << "🎳" << "Untitled";
        QTest::newRow("a device on Windows") << "Con" << "Con_";
        QTest::newRow("long") << QString(500, u'w') << QString(60, u'w');
    }
    void fileNamesAreSafe()
    {
        QFETCH(QString, name);
        QTEST(safeFileName(name), "safe");
    }
};

GAMENIGHT_TEST(FilesTest)

} // namespace gamenight

#include "files_test.moc"
