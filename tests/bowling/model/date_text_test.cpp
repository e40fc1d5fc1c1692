#include "bowling/model/date_text.h"
#include "common/model/language.h"
#include "support/test_support.h"

namespace gamenight::bowling {

class DateTextTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyLanguage(Language::English); }

    void frenchWritesTheFirstOfAMonthAsAnOrdinal_data()
    {
        QTest::addColumn<int>("day");
        QTest::addColumn<QString>("brief");
        QTest::addColumn<QString>("full");
        QTest::newRow("first") << 1 << "1er janv. 2027" << "vendredi 1er janvier 2027";
        QTest::newRow("second") << 2 << "2 janv. 2027" << "samedi 2 janvier 2027";
        QTest::newRow("twenty-first") << 21 << "21 janv. 2027" << "jeudi 21 janvier 2027";
    }
    void frenchWritesTheFirstOfAMonthAsAnOrdinal()
    {
        QFETCH(int, day);
        applyLanguage(Language::French);
        QTEST(dateText({2027, 1, day}), "brief");
        QTEST(longDateText({2027, 1, day}), "full");
    }

    void englishDoesNot() { QCOMPARE(dateText({2027, 1, 1}), "1 Jan 2027"); }
};

GAMENIGHT_TEST(DateTextTest)

} // namespace gamenight::bowling

#include "date_text_test.moc"
