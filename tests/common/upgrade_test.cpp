#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/upgrade.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace gamenight;

class UpgradeTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheMissingStepsRun()
    {
        const auto append = [](const QString &mark) {
            return [mark](QJsonObject &json) { json["steps"] = json["steps"].toString() + mark; };
        };
        const auto from = [&](int version) {
            return upgraded(JsonNode(QJsonObject{{"version", version}, {"steps", ""}}, "a.json"),
                            {append("a"), append("b")});
        };
        QCOMPARE(from(1), (QJsonObject{{"version", 3}, {"steps", "ab"}}));
        QCOMPARE(from(2), (QJsonObject{{"version", 3}, {"steps", "b"}}));
        QCOMPARE(from(3), (QJsonObject{{"version", 3}, {"steps", ""}}));
        QVERIFY_THROWS_EXCEPTION(Error, from(4));
        QVERIFY_THROWS_EXCEPTION(Error, from(0));
    }

    void noEarlierCopyIsLost()
    {
        const QTemporaryDir data;
        const QString path = data.filePath("slalom/a.json");
        for (const QByteArray contents : {"first", "first", "second"}) {
            writeFile(path, contents);
            keepBeforeUpgrade(data.path(), path, 1);
        }
        const QDir copies(data.filePath("before-upgrade/1/slalom"));
        QCOMPARE(copies.entryList(QDir::Files), (QStringList{"a.json", "a.json.2"}));
        QCOMPARE(readFile(copies.filePath("a.json"), 100), "first");
        QCOMPARE(readFile(copies.filePath("a.json.2"), 100), "second");
    }
};

GAMENIGHT_TEST(UpgradeTest)
#include "upgrade_test.moc"
