#include "bowling/view/date_field.h"
#include "common/model/error.h"
#include "common/model/language.h"
#include "support/test_support.h"

#include <QApplication>
#include <QSignalSpy>
#include <QToolButton>

namespace gamenight::bowling {

class DateFieldTest : public QObject
{
    Q_OBJECT

    static void retype(DateField &field, const QString &text)
    {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&field, Qt::Key_Delete);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

private slots:
    void cleanup() { applyLanguage(Language::English); }

    void aDateIsTypedAsOneWritesIt_data()
    {
        QTest::addColumn<QLocale>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QDate>("date");
        const QLocale french("fr_FR");
        const QLocale american("en_US");
        QTest::newRow("slashes") << french << "05/01/2027" << QDate(2027, 1, 5);
        QTest::newRow("month first") << american << "05/01/2027" << QDate(2027, 5, 1);
        QTest::newRow("short") << french << "5.1.27" << QDate(2027, 1, 5);
        QTest::newRow("digits only") << french << "03112026" << QDate(2026, 11, 3);
        QTest::newRow("six digits") << american << "110326" << QDate(2026, 11, 3);
        QTest::newRow("ISO") << french << "2026-03-04" << QDate(2026, 3, 4);
        QTest::newRow("in words") << french << "1er mars 2027" << QDate(2027, 3, 1);
        QTest::newRow("no year, soon") << french << "5/1" << QDate(2027, 1, 5);
        QTest::newRow("no year, lately") << american << "Nov 3" << QDate(2026, 11, 3);
    }
    void aDateIsTypedAsOneWritesIt()
    {
        QFETCH(const QLocale, locale);
        QFETCH(const QString, typed);
        QLocale::setDefault(locale);
        DateField field;
        field.setDate({2026, 12, 26});
        const QSignalSpy entered(&field, &DateField::dateEntered);
        retype(field, typed);
        QTEST(field.date(), "date");
        QCOMPARE(entered.size(), 1);
    }

    void whatIsNoDateStaysToBeMended_data()
    {
        QTest::addColumn<QString>("typed");
        for (const char *typed : {"31/02/2026", "01/13/2026", "soon", "", "27/12/2026"}) {
            QTest::newRow(typed) << typed;
        }
    }
    void whatIsNoDateStaysToBeMended()
    {
        QFETCH(const QString, typed);
        QLocale::setDefault(QLocale("en_GB"));
        DateField field;
        field.setDate({2026, 12, 26});
        field.setLatest(field.date());
        field.show();
        retype(field, typed);
        QCOMPARE(field.date(), QDate(2026, 12, 26));
        QCOMPARE(field.text(), typed);
        QVERIFY_THROWS_EXCEPTION(Error, field.commit());
        QVERIFY(test::lastAnnouncement(field).contains("26/12/2026"));
    }

    void aShortcutThatLeavesTheFocusStillGetsWhatIsTyped()
    {
        DateField field;
        QTest::keyClicks(&field, "2027-01-05");
        field.commit();
        QCOMPARE(field.date(), QDate(2027, 1, 5));
    }

    void aFieldWithAPlaceholderMayBeEmptied()
    {
        DateField field;
        field.setPlaceholderText("No date");
        field.setDate({2026, 12, 26});
        retype(field, "");
        QCOMPARE(field.date(), QDate());
    }

    void theArrowsStepAndTheCalendarPicks()
    {
        DateField field;
        field.setDate({2026, 12, 31});
        field.show();
        QTest::keyClick(&field, Qt::Key_Up);
        QCOMPARE(field.date(), QDate(2027, 1, 1));
        QTest::mouseClick(field.findChild<QToolButton *>("calendarButton"), Qt::LeftButton);
        QWidget *days = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClick(days, Qt::Key_Down);
        QTest::keyClick(days, Qt::Key_Return);
        QCOMPARE(field.date(), QDate(2027, 1, 8));
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
    }
};

GAMENIGHT_TEST(DateFieldTest)

} // namespace gamenight::bowling

#include "date_field_test.moc"
