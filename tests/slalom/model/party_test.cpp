#include "common/model/error.h"
#include "slalom/model/party.h"
#include "support/test_support.h"

namespace gamenight::slalom {
namespace {

Party partyOf(const QStringList &names, const std::vector<quint64> &seeds = {1})
{
    std::vector<Party::Player> players;
    for (const QString &name : names) {
        players.push_back({name});
    }
    return {players, seeds, false};
}

/// Each is a place, a name and the points.
QStringList rankingOf(const Party &party)
{
    QStringList ranking;
    for (const Party::Standing &standing : party.standings()) {
        ranking += QString("%1 %2 %3").arg(standing.place).arg(standing.player.name).arg(standing.points);
    }
    return ranking;
}

} // namespace

class SlalomPartyTest : public QObject
{
    Q_OBJECT

private slots:
    void aPartyTakesTwoToEightDifferentNamesAndACourse()
    {
        QCOMPARE(partyOf({" Ann ", "", "Bo"}).players(), (std::vector<Party::Player>{{"Ann"}, {"Bo"}}));
        QCOMPARE(std::ssize(partyOf(QString("a b c d e f g h").split(' ')).players()), 8);
        QVERIFY_THROWS_EXCEPTION(Error, partyOf({"Ann", " "}));
        QVERIFY_THROWS_EXCEPTION(Error, partyOf({"Ann", "Bo", "ann"}));
        QVERIFY_THROWS_EXCEPTION(Error, partyOf(QString("a b c d e f g h i").split(' ')));
        QVERIFY_THROWS_EXCEPTION(Error, partyOf({"Ann", "Bo"}, {}));
    }

    void pointsAddUpOverTheCoursesAndTiesShareAPlace()
    {
        Party party = partyOf({"Ann", "Bo", "Cy"}, {5, 6});
        const auto skiFor = [&party](std::initializer_list<int> scores) {
            for (const int score : scores) {
                QVERIFY(!party.isOver());
                party.record({{}, {{score, 1000, Outcome::Finished}}});
            }
        };
        skiFor({4, 9, 9});
        QCOMPARE(rankingOf(party), (QStringList{"1 Bo 10", "1 Cy 10", "3 Ann 6"}));
        QVERIFY(party.isTied() && party.course().seed == 6 && party.turnsOn(1).empty());
        // Ann and Bo end level on points, and Bo has passed more gates.
        skiFor({8, 5, 7});
        QCOMPARE(rankingOf(party), (QStringList{"1 Cy 18", "2 Bo 16", "3 Ann 16"}));
        QVERIFY(party.isOver() && !party.isTied());
    }

    void aChildOnGreenCanBeatAParentOnBlack()
    {
        Party party({{"Parent", Level::Black}, {"Child", Level::Green}}, {5}, false);
        QCOMPARE(party.course(), (CourseId{Level::Black, 5}));
        party.record({{}, {{10, 880, Outcome::Finished}, MedalTimes{800, 860}}});
        QCOMPARE(party.course(), (CourseId{Level::Green, 5}));
        party.record({{}, {{10, 1750, Outcome::Finished}, MedalTimes{1600, 1720}}});
        QCOMPARE(rankingOf(party), (QStringList{"1 Child 10", "2 Parent 8"}));
    }

    void theEarliestCrashDoesNotWin()
    {
        Party party = partyOf({"Chloe", "Dan"});
        party.record({{}, {{0, 138, Outcome::Fell, fine(250)}}});
        party.record({{}, {{0, 300, Outcome::Fell, fine(540)}}});
        QCOMPARE(party.standings().front().player.name, "Dan");
    }
};

GAMENIGHT_TEST(SlalomPartyTest)

} // namespace gamenight::slalom

#include "party_test.moc"
