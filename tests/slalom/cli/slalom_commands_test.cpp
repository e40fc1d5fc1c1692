#include "common/model/files.h"
#include "slalom/cli/commands.h"
#include "slalom/model/course_id.h"
#include "support/test_support.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gamenight::slalom {
namespace {

test::CommandResult slalomCommand(const QStringList &arguments)
{
    return test::runCommand(commands(), QStringList{"slalom"} + arguments);
}

} // namespace

class SlalomCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void courseDescribesTheFieldAndWhatStandsOnIt()
    {
        const QJsonObject course = slalomCommand({"course", "--level", "RED", "--seed", "7", "--json"}).json();
        QCOMPARE(course["width"].toInt(), 500);
        QCOMPARE(course["height"].toInt(), 800);
        QVERIFY(course["speed"].toInt() > 0 && course["skier_radius"].toInt() > 0 && course["flag_radius"].toInt() > 0);
        QCOMPARE(course["gates"].toArray().size(), 10);
        QCOMPARE(course["gates"][0]["right"].toInt() - course["gates"][0]["left"].toInt(), 120);
        QCOMPARE(course["firs"][0].toObject().keys(), (QStringList{"radius", "x", "y"}));
        QVERIFY((QStringList{"left", "right"}).contains(course["children"][0]["side"].toString()));
        QCOMPARE(slalomCommand({"course", "--code", course["code"].toString(), "--json"}).json(), course);
        QVERIFY(slalomCommand({"course"}).out.contains("Gate 10 at y = "));
    }

    // Codes and replays are in players' hands. If this fails, make a new rules version: do not renew the fixture.
    void rulesVersion1NeverChanges()
    {
        const QTemporaryDir folder;
        const QJsonObject pins = parseJsonObject(readFile(test::fixturePath("slalom/rules-v1.json"), 100000), {});
        QCOMPARE(pins.size(), 12);
        for (const QString &code : pins.keys()) {
            QJsonObject both = slalomCommand({"course", "--code", code, "--json"}).json();
            // The hashes are older than this key.
            QJsonArray children;
            for (const QJsonValue child : both["children"].toArray()) {
                QJsonObject released = child.toObject();
                released.remove("x");
                children += released;
            }
            both["children"] = children;
            both["path"] = slalomCommand({"solve", "--code", code, "--out", folder.filePath(code), "--trace", "--json"})
                               .json()["path"];
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (const char *key : {"gates", "firs", "children", "path"}) {
                hash.addData(QJsonDocument(both[key].toArray()).toJson(QJsonDocument::Compact));
            }
            QCOMPARE(QString(hash.result().toHex()), pins[code].toString());
        }
    }

    void solveSavesARunThatReplayPlaysThroughEveryGate()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("run.json");
        QCOMPARE(slalomCommand({"solve", "--level", "black", "--seed", "9", "--out", file}).status, 0);
        const QJsonObject run = slalomCommand({"replay", file, "--trace", "--json"}).json();
        QCOMPARE(run["level"].toString(), "black");
        QCOMPARE(run["seed"].toInt(), 9);
        QCOMPARE(run["score"].toInt(), 10);
        QCOMPARE(run["outcome"].toString(), "finished");
        const QJsonArray path = run["path"].toArray();
        QCOMPARE(path.size(), run["ticks"].toInt() + 1);
        QCOMPARE(path[0].toArray(), (QJsonArray{250, 0}));

        const QJsonObject course = slalomCommand({"course", "--level", "black", "--seed", "9", "--json"}).json();
        int tick = 0;
        for (const QJsonValue gate : course["gates"].toArray()) {
            while (tick < path.size() && path[tick][1].toDouble() < gate["y"].toDouble()) {
                ++tick;
            }
            const double x = path.at(tick)[0].toDouble();
            QVERIFY(x > gate["left"].toDouble() && x < gate["right"].toDouble());
        }
        QVERIFY(!slalomCommand({"replay", file, "--json"}).json().contains("path"));
        QVERIFY(slalomCommand({"replay", file}).out.contains("10 gates passed"));
    }

    void aSeedLaysTheNewestRulesUnlessOthersAreNamed()
    {
        const QStringList course = {"course", "--level", "red", "--seed", "7", "--json"};
        QCOMPARE(slalomCommand(course).json()["rules"].toInt(), 2);
        QCOMPARE(slalomCommand(course + QStringList{"--rules", "1"}).json()["code"].toString(), "R1-0007K4");
    }

    void solveEarnsTheMedalAskedForAndReplayAgrees()
    {
        const QTemporaryDir folder;
        const QStringList course = {"--level", "black", "--seed", "3", "--json"};
        const QJsonValue medals = slalomCommand(QStringList{"course"} + course).json()["medals"];
        const QString file = folder.filePath("gold.json");
        const QJsonObject gold = slalomCommand(QStringList{"solve", "--medal", "gold", "--out", file} + course).json();
        QCOMPARE(gold["medal"].toString(), "gold");
        QVERIFY(gold["ticks"].toInt() <= medals["gold"].toInt() && medals["gold"].toInt() < medals["silver"].toInt());
        QCOMPARE(slalomCommand({"replay", file, "--json"}).json(), gold);

        const QJsonObject safe = slalomCommand(QStringList{"solve", "--out", folder.filePath("safe")} + course).json();
        QCOMPARE(safe["medal"].toString(), "bronze");
        QVERIFY(safe["ticks"].toInt() > medals["silver"].toInt());

        writeFile(file, readFile(file, 10000).replace(R"("pauses":0)", R"("pauses":1)"));
        QVERIFY(slalomCommand({"replay", file, "--json"}).json()["medal"].isNull());
    }

    void silverIsSlowerThanGold_data()
    {
        QTest::addColumn<QStringList>("course");
        QTest::newRow("black") << QStringList{"--level", "black", "--seed", "3", "--json"};
        QTest::newRow("first rules") << QStringList{"--level", "red", "--seed", "7", "--rules", "1", "--json"};
    }

    void silverIsSlowerThanGold()
    {
        QFETCH(QStringList, course);
        const QTemporaryDir folder;
        const QJsonValue medals = slalomCommand(QStringList{"course"} + course).json()["medals"];
        const QString file = folder.filePath("silver.json");
        const QJsonObject run = slalomCommand(QStringList{"solve", "--medal", "silver", "--out", file} + course).json();
        QCOMPARE(run["medal"].toString(), "silver");
        QCOMPARE_GT(run["ticks"].toInt(), medals["gold"].toInt());
        QCOMPARE_LE(run["ticks"].toInt(), medals["silver"].toInt());
        QCOMPARE(slalomCommand({"replay", file, "--json"}).json(), run);
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const QString endless = CourseId{Level::Red, 1, Mode::Endless}.code();
        QTest::newRow("level") << QStringList{"course", "--level", "pink"} << 1 << "pink";
        QTest::newRow("rules") << QStringList{"course", "--rules", "3"} << 1 << "1, 2";
        QTest::newRow("code") << QStringList{"course", "--code", "hello"} << 1 << "not a course code";
        QTest::newRow("endless") << QStringList{"course", "--code", endless} << 1 << "endless";
        QTest::newRow("code and seed") << QStringList{"course", "--code", endless, "--seed", "1"} << 2 << "--code";
        QTest::newRow("no output") << QStringList{"solve"} << 2 << "--out";
        QTest::newRow("no file") << QStringList{"replay", "missing.json"} << 1 << "missing.json";
    }

    void mistakesAreNamed()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const test::CommandResult result = slalomCommand(arguments);
        QCOMPARE(result.status, status);
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
        QVERIFY(result.out.isEmpty());
    }
};

GAMENIGHT_TEST(SlalomCommandsTest)

} // namespace gamenight::slalom

#include "slalom_commands_test.moc"
