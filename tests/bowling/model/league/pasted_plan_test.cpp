#include "bowling/model/league/pasted_plan.h"
#include "bowling/model/league/sample_league.h"
#include "bowling/model/names.h"
#include "support/test_support.h"

namespace gamenight::bowling {

/// Rosters and schedules as people type them.
class PastedPlanTest : public QObject
{
    Q_OBJECT

private slots:
    void anAverageIsReadHoweverItIsWritten_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<int>("average");
        QTest::newRow("decimal comma") << "150,9" << 150;
        QTest::newRow("exponent") << "1.5E+02" << 150;
        QTest::newRow("a dash") << "-" << -1;
        QTest::newRow("not available") << "N/A" << -1;
    }

    void anAverageIsReadHoweverItIsWritten()
    {
        QFETCH(QString, cell);
        LeaguePlan plan = singlesPlan(2, 1);
        readRoster({{"Name", "Average"}, {"Ann", cell}, {"Bob", "99"}}, plan, tidyName);
        QTEST(plan.members.value(plan.findBowler("Ann")).enteringAverage.value_or(-1), "average");
        const TextRows mistyped{{"Name", "Average"}, {"Ann", "1.5x"}, {"Bob", "99"}};
        QVERIFY_THROWS_EXCEPTION(Error, readRoster(mistyped, plan, tidyName));
        const TextRows nameless{{"Team", "Average"}, {"Owls", "150"}, {"Foxes", "160"}};
        QVERIFY_THROWS_EXCEPTION(Error, readRoster(nameless, plan, tidyName));
    }

    void aCategoryOrADivisionIsOneWhateverItsCase()
    {
        LeaguePlan plan = singlesPlan(2, 1);
        readRoster({{"Name", "Category", "Division"}, {"Ann", "Women", "East"}, {"Di", "WOMEN.", "east"}}, plan,
                   tidyName);
        QCOMPARE(plan.categories(), QStringList("Women"));
        QCOMPARE(plan.divisions(), QStringList("East"));
    }

    void theWeekAndTheDateMayFollowTheMatches()
    {
        LeaguePlan plan = singlesPlan(4, 1);
        readScheduleGrid({{"11 12", "13 14", "Date", "Week"}, {"1 - 2", "3 - 4", "2027-01-05", "1"}}, plan,
                         [](const QString &cell) { return QDate::fromString(cell, Qt::ISODate); });
        QCOMPARE(plan.grid.first().date, QDate(2027, 1, 5));
        const QList<Match> expected{{.home = 0, .away = 1, .lane = 11}, {.home = 2, .away = 3, .lane = 13}};
        QCOMPARE(plan.grid.first().matches, expected);
    }
};

GAMENIGHT_TEST(PastedPlanTest)

} // namespace gamenight::bowling

#include "pasted_plan_test.moc"
