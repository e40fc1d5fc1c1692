#include "character/view/tab_driver.h"

namespace gamenight::character {

class SumBoxTest : public QObject
{
    Q_OBJECT

private slots:
    void aCoinBoxReadsWhatWasMeantOrSaysThatItCannot_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("coins");
        QTest::addColumn<bool>("refused");
        QTest::newRow("sum") << "23+150" << 173 << false;
        QTest::newRow("spaces") << "23 + 150 - 3" << 170 << false;
        QTest::newRow("gain") << "+150" << 190 << false;
        QTest::newRow("spending") << "-15" << 25 << false;
        QTest::newRow("product") << "40-3*5" << 25 << false;
        QTest::newRow("thousands") << "1,500" << 1500 << false;
        for (const char *typed : {"23-50", "1.5", "23 150", "2,3", "23/2", "23+", "1e3"}) {
            QTest::newRow(typed) << typed << 40 << true;
        }
    }

    void aCoinBoxReadsWhatWasMeantOrSaysThatItCannot()
    {
        QFETCH(QString, typed);
        const TabDriver driver;
        driver.document().editInventory({}, [](Inventory &inventory) { inventory.setCoins(Coin::Gold, 40); });
        driver.openPage("Equipment");
        driver.enter("gp", typed);
        QTEST(driver.document().sheet().inventory.coins(Coin::Gold), "coins");
        QTEST(test::lastAnnouncement(driver.tab()).contains("not taken"), "refused");
    }

    void frenchNumbersAreReadAsTheyAreTyped()
    {
        const QLocale french(QLocale::French, QLocale::France);
        QCOMPARE(readSum("1 500+2,5", french), 1502.5);
        QCOMPARE(readSum("4.5", french), 4.5);
        QCOMPARE(readSum("-3", french), -3);
    }
};

GAMENIGHT_TEST(SumBoxTest)

} // namespace gamenight::character

#include "sum_box_test.moc"
