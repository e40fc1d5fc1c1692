#include "slalom/model/autopilot.h"
#include "slalom/model/tour.h"
#include "slalom/simulated_player.h"
#include "support/test_support.h"

#include <QLineF>
#include <QPolygonF>

namespace gamenight::slalom {
namespace {

/// 400 courses of both rules, and the tour, laid once for all the tests.
const std::vector<Course> &manyCourses()
{
    static const std::vector<Course> courses = [] {
        std::vector<Course> all;
        all.reserve(400 + tourLength);
        for (quint64 seed = 0; seed < 400; ++seed) {
            all.emplace_back(CourseId{allLevels.at(seed % 4), seed / 4, Mode::Classic, seed < 300 ? 2 : 1});
        }
        for (int stage = 0; stage < tourLength; ++stage) {
            all.emplace_back(CourseId::ofStage(stage));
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
        QVERIFY(places.size() > 290);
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
                    // The skier's sprite reaches the side of the field, and a child's is 21 wide on that side.
                    QVERIFY(course.id().rules == 1 || child->x() < -21 || child->x() > 521);
                    QVERIFY(qAbs(child->ball(child->throwDepth()).x - fine(child->x())) <= 2);
                    QVERIFY(fine(child->y) - child->windUpDepth() < fine(sightAhead));
                    QVERIFY((child->throwDepth() - child->windUpDepth()) / leg.pace.speed >= 60);
                }
            }
            QVERIFY(children >= 2 || course.id().stage());
        }
    }

    void everyCourseCanBeFinishedTenOutOfTenWithKeysHeld150Milliseconds()
    {
        for (const Course &course : manyCourses()) {
            const Replay replay = solve(course.id());
            QVERIFY2(replay.play().score == 10, qPrintable(replay.course.code()));
            QVERIFY(quickestChange(replay) * 1000 / ticksPerSecond >= 150);
        }
    }

    void atMostAFifthArePureZigzagsAndChildrenStandAtAnyGate()
    {
        int zigzags = 0;
        QSet<int> withChild;
        for (quint64 seed = 0; seed < 100; ++seed) {
            const Course course(CourseId{Level::Green, seed});
            zigzags += isPureZigzag(course) ? 1 : 0;
            for (const Leg &leg : course.legs()) {
                if (leg.child) {
                    withChild += leg.number;
                }
            }
        }
        QVERIFY(zigzags <= 20);
        QCOMPARE(withChild.size(), 10);
        QVERIFY(isPureZigzag(Course(CourseId::ofStage(0))) && !isPureZigzag(Course(CourseId::ofStage(1))));
    }

    void onGreenTurningAtOnceNeverEndsInAFir()
    {
        QCOMPARE(percentOfEagerRunsInAFir(2, 100), 0);
        QVERIFY(percentOfEagerRunsInAFir(1, 30) > 10);
    }

    void aSeedHasTheSameGatesOnEveryLevel()
    {
        for (std::size_t index = 0; index < 300; ++index) {
            const Course &green = manyCourses().at(index - index % 4);
            for (const Leg &leg : manyCourses().at(index).legs()) {
                QCOMPARE(leg.gate.left, green.leg(leg.number).gate.left);
                QCOMPARE(leg.gate.y, green.leg(leg.number).gate.y);
            }
        }
    }

    void eachStageIsLaidAsItWasSet()
    {
        QSet<QString> names;
        for (int stage = 0; stage < tourLength; ++stage) {
            names += tourStage(stage).name();
            const Course course(CourseId::ofStage(stage));
            qint64 y = 0;
            for (const Leg &leg : course.legs()) {
                const GatePlan &plan = tourStage(stage).gates.at(leg.number);
                QCOMPARE(leg.gate.centre(), plan.centre);
                QCOMPARE(leg.gate.y - y, plan.drop);
                y = leg.gate.y;
                QCOMPARE(leg.child.has_value(), plan.has(GatePlan::Snowball));
            }
        }
        QCOMPARE(names.size(), 16);
    }

    void theSimulatedPlayerFindsEachLevelHarder()
    {
        std::vector<double> perfect;
        perfect.reserve(allLevels.size());
        for (const Level level : allLevels) {
            perfect.push_back(percentPerfect(level, 80));
        }
        QVERIFY(perfect[0] >= 90);
        QVERIFY(perfect[0] > perfect[1] && perfect[1] > perfect[2] && perfect[2] > perfect[3]);
        QVERIFY(perfect[3] >= 5 && perfect[3] <= 25);
    }

    void touchingNoKeyRarelyScoresAboveThree()
    {
        for (const Level level : allLevels) {
            QVERIFY(percentAboveThreeWithNoKey(level, 60) <= 5);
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
        QSet<QString> codes;
        for (const CourseId &id : {CourseId{Level::Green, 3}, CourseId{Level::Green, 3, Mode::Race},
                                   CourseId::ofStage(3), CourseId::ofDay({2027, 2, 3}, Level::Red)}) {
            QCOMPARE(CourseId::fromCode(id.code()), id);
            codes += id.code();
        }
        QCOMPARE(codes.size(), 4);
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
        QCOMPARE(CourseId::fromCode(text), (CourseId{Level::Green, 7, Mode::Classic, 1}));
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
            QVERIFY(error.message().contains("version 3 of the slalom rules"));
        }
    }

    void aCodeForACourseThatCannotBeIsRefused()
    {
        for (const CourseId &id : {CourseId{Level::Green, 16, Mode::Tour}, CourseId{Level::Red, 0, Mode::Tour},
                                   CourseId{Level::Red, 20270231, Mode::Day}, CourseId{Level::Red, 1, Mode::Race, 1}}) {
            QVERIFY_THROWS_EXCEPTION(Error, (void)CourseId::fromCode(id.code()));
        }
    }

    void theCourseOfTheDayIsSeededByTheDate()
    {
        const CourseId id = CourseId::ofDay({2027, 2, 3}, Level::Blue);
        QCOMPARE(id.seed, 20270203U);
        QCOMPARE(id.day(), QDate(2027, 2, 3));
        QVERIFY((CourseId{Level::Blue, 20270203}.day().isNull()));
    }

    void eachModeHasItsOwnRowNameAndLetter()
    {
        QSet<QString> letters;
        for (const ModeInfo &info : allModes()) {
            QCOMPARE(&modeInfo(info.mode), &info);
            letters += info.letter;
        }
        QCOMPARE(letters.size(), std::ssize(allModes()));
        QCOMPARE(modeIds().removeDuplicates(), 0);
    }
};

GAMENIGHT_TEST(SlalomCourseTest)

} // namespace gamenight::slalom

#include "course_test.moc"
