#include "common/model/files.h"
#include "slalom/fingerprint.h"
#include "slalom/model/medals.h"
#include "support/test_support.h"

#include <QJsonDocument>

namespace gamenight::slalom {
namespace {

QJsonObject pinsIn(const QString &name)
{
    return QJsonDocument::fromJson(readFile(test::fixturePath("slalom/" + name), 100000)).object();
}

} // namespace

/// Codes, replays and medals are in players' hands. If one of these fails, make a new rules version: do not renew the
/// fixture.
class SlalomPublishedRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void theEndlessSlopeOfVersion1NeverChanges()
    {
        const QJsonObject pins = pinsIn("endless-v1.json");
        QCOMPARE(pins.size(), 8);
        for (const QString &code : pins.keys()) {
            // Far enough for every level to reach the top speed.
            QCOMPARE(fingerprint(CourseId::fromCode(code), 120), pins[code].toString());
        }
    }

    void theCoursesOfVersion2NeverChange()
    {
        const QJsonObject pins = pinsIn("rules-v2.json");
        QCOMPARE(pins.size(), 32);
        for (const QString &code : pins.keys()) {
            QCOMPARE(fingerprint(CourseId::fromCode(code), 120), pins[code].toString());
        }
    }

    void medalTimesAreTheSameOnEveryPlatform()
    {
        const QJsonObject pins = pinsIn("medals.json");
        QCOMPARE(pins.size(), 4);
        for (const QString &code : pins.keys()) {
            const MedalTimes times = findPar(CourseId::fromCode(code)).value().times;
            QCOMPARE(times, (MedalTimes{pins[code][0].toInt(), pins[code][1].toInt()}));
        }
    }
};

GAMENIGHT_TEST(SlalomPublishedRulesTest)

} // namespace gamenight::slalom

#include "published_rules_test.moc"
