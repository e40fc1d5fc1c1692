#include "slalom/model/autopilot.h"
#include "slalom/simulated_player.h"
#include "support/test_support.h"

#include <QLineF>
#include <QPolygonF>

namespace gamenight::slalom {
namespace {

/// 2,000 courses, laid once for all the tests.
const std::vector<Course> &manyCourses()
{
    static const std::vector<Course> courses = [] {
        std::vector<Course> all;
        all.reserve(2000);
        for (quint64 seed = 0; seed < 2000; ++seed) {
            all.emplace_back(CourseId{allLevels.at(seed % 4), seed / 4});
        }
        return all;
    }();
    return courses;
}

double distanceToSegment(QPointF point, QPointF a, QPointF b)
{
    const double along = QPointF::dotProduct(point - a, b - a) / QPointF::dotProduct(b - a, b - a);
    return QLineF(point, a + (b - a) * std::clamp(along, 0.0, 1.0)).length();
}

/// In floating point, and sharing nothing with the course setter.
bool touchesCorridor(const Fir &fir, const Gate &upper, const Gate &lower)
{
    const auto at = [](int x, qint64 y) { return QPointF(x, static_cast<double>(y)); };
    const QPolygonF corridor({at(upper.left, upper.y), at(upper.left + 120, upper.y), at(lower.left + 120, lower.y),
                              at(lower.left, lower.y)});
    for (int side = 0; side < 4; ++side) {
        if (distanceToSegment(at(fir.x, fir.y), corridor[side], corridor[(side + 1) % 4]) <= firRadius) {
            return true;
        }
    }
    return corridor.containsPoint(at(fir.x, fir.y), Qt::OddEvenFill);
}

} // namespace

class SlalomCourseTest : public QObject
{
    Q_OBJECT

private slots:
    void aGateIsTwoFlags120ApartThatAppearAtTheBottomAtARandomPlace()
    {
        QSet<int> places;
        for (const Course &course : manyCourses()) {
            QVERIFY(course.legs().front().gate.y > fieldHeight - skierRow + 50);
            for (const Leg &leg : course.legs()) {
                QCOMPARE(leg.gate.right() - leg.gate.left, 120);
                QVERIFY(leg.gate.left > 0 && leg.gate.right() < 500);
                places += leg.gate.left;
            }
        }
        QVERIFY(places.size() > 300);
    }

    void aRunHasTenGatesAtLeast200Apart()
    {
        for (const Course &course : manyCourses()) {
            QCOMPARE(std::ssize(course.legs()), 10);
            for (int number = 1; number < 10; ++number) {
                QVERIFY(course.leg(number).gate.y - course.leg(number - 1).gate.y >= 200);
            }
        }
    }

    void firsAreNeverBetweenTwoGatesNorBetweenTwoFlags()
    {
        QVERIFY(touchesCorridor({95, 150}, {100, 100}, {300, 100}));
        for (const Course &course : manyCourses()) {
            for (const Leg &leg : course.legs()) {
                for (const Fir &fir : leg.firs) {
                    for (int lower = std::max(1, leg.number - 1); lower <= std::min(9, leg.number + 1); ++lower) {
                        const Gate &top = course.leg(lower - 1).gate;
                        const Gate &bottom = course.leg(lower).gate;
                        const bool isLevel = fir.y + firRadius >= top.y && fir.y - firRadius <= bottom.y;
                        QVERIFY2(!isLevel || !touchesCorridor(fir, top, bottom), qPrintable(course.id().code()));
                    }
                }
            }
        }
    }

    void eachLevelIsFasterAndHasMoreFirs()
    {
        std::array<std::size_t, 4> firs = {};
        for (const Course &course : manyCourses()) {
            for (const Leg &leg : course.legs()) {
                firs.at(static_cast<std::size_t>(course.id().level)) += leg.firs.size();
            }
        }
        QVERIFY(firs[0] > 0);
        for (std::size_t level = 1; level < 4; ++level) {
            QVERIFY(firs.at(level) > firs.at(level - 1));
            QVERIFY(manyCourses()[level].leg(0).pace.speed > manyCourses()[level - 1].leg(0).pace.speed);
        }
    }

    void childrenThrowFromTheSidesAfterAWindUpInFullView()
    {
        for (const Course &course : manyCourses()) {
            int children = 0;
            for (const Leg &leg : course.legs()) {
                if (const std::optional<Child> child = leg.child) {
                    ++children;
                    QVERIFY(child->x() < 30 || child->x() > 470);
                    QVERIFY(qAbs(child->ball(child->throwDepth()).x - fine(child->x())) <= 2);
                    QVERIFY(fine(child->y) - child->windUpDepth() < fine(sightAhead));
                    QVERIFY((child->throwDepth() - child->windUpDepth()) / leg.pace.speed >= 60);
                }
            }
            QVERIFY(children >= 2);
        }
    }

    void everyCourseCanBeFinishedTenOutOfTenWithKeysHeld150Milliseconds()
    {
        for (const Level level : allLevels) {
            for (quint64 seed = 0; seed < 200; ++seed) {
                const Replay replay = solve({level, seed});
                QVERIFY2(replay.play().score == 10, qPrintable(replay.course.code()));
                QVERIFY(quickestChange(replay) * 1000 / ticksPerSecond >= 150);
            }
        }
    }

    void theSimulatedPlayerFindsEachLevelHarder()
    {
        std::vector<double> perfect;
        perfect.reserve(allLevels.size());
        for (const Level level : allLevels) {
            perfect.push_back(percentPerfect(level, 100));
        }
        QVERIFY(perfect[0] >= 90);
        QVERIFY(perfect[0] > perfect[1] && perfect[1] > perfect[2] && perfect[2] > perfect[3]);
        QVERIFY(perfect[3] >= 5 && perfect[3] <= 25);
    }

    void touchingNoKeyRarelyScoresAboveThree()
    {
        for (const Level level : allLevels) {
            QVERIFY(percentAboveThreeWithNoKey(level, 100) <= 5);
        }
    }

    void aCodeGivesBackItsCourse()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const CourseId id = {random.pick(allLevels), random.next() >> random.below(64),
                                 round % 2 == 0 ? Mode::Classic : Mode::Endless};
            QCOMPARE(CourseId::fromCode(id.code()), id);
        }
        QCOMPARE((CourseId{Level::Black, CourseId::shortSeeds - 1}.code().size()), 9);
    }

    void aCodeIsReadAsPeopleTypeIt_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"G1-00079V", " g1-00079v\n", "G1 000 79V", "GI–OOO79V", "gl-00079v", "G100079V"}) {
            QTest::newRow(QByteArray(text).toPercentEncoding().constData()) << QString(text);
        }
    }

    void aCodeIsReadAsPeopleTypeIt()
    {
        QFETCH(QString, text);
        QCOMPARE(CourseId::fromCode(text), (CourseId{Level::Green, 7}));
    }

    void aMistypedCodeIsRefused()
    {
        const QString code = CourseId{Level::Red, 654321}.code();
        for (int place = 0; place < code.size(); ++place) {
            for (const QChar wrong : QString("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                if (wrong != code[place]) {
                    QVERIFY_THROWS_EXCEPTION(Error, (void)CourseId::fromCode(QString(code).replace(place, 1, wrong)));
                }
            }
        }
        test::fuzz({code.toUtf8()}, 500, [](const QByteArray &text) { (void)CourseId::fromCode(text); });
    }

    void aCodeFromNewerRulesSaysSo()
    {
        try {
            (void)CourseId::fromCode(CourseId{Level::Red, 1, Mode::Classic, currentRules + 1}.code());
            QFAIL("accepted");
        } catch (const Error &error) {
            QVERIFY(error.message().contains("version 2 of the slalom rules"));
        }
    }

    void theCourseOfTheDayIsSeededByTheDate() { QCOMPARE(CourseId::seedOfDay({2027, 2, 3}), 20270203U); }
};

GAMENIGHT_TEST(SlalomCourseTest)

} // namespace gamenight::slalom

#include "course_test.moc"
