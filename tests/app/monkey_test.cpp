#include "app/main_window.h"
#include "app/monkey.h"
#include "support/test_support.h"

#include "common/model/data_folder.h"
#include <QDesktopServices>
#include <QTabWidget>
#include <QTemporaryDir>

namespace gamenight::app {

/// GAMENIGHT_MONKEY=N plays N seeds a tab, for a long run.
class MonkeyTest : public QObject
{
    Q_OBJECT

public slots:
    void ignoreUrl(const QUrl & /*url*/) {}

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "ignoreUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }
    void cleanup() { applyLanguage(Language::English); }

    void survivesRandomInput_data()
    {
        QTest::addColumn<int>("tab");
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("GAMENIGHT_MONKEY")); ++seed) {
            for (int tab = 0; tab < 3; ++tab) {
                QTest::addRow("tab%d-seed%d", tab, seed) << tab << seed;
            }
        }
    }
    void survivesRandomInput()
    {
        QFETCH(int, tab);
        QFETCH(int, seed);
        QTest::failOnWarning(QRegularExpression(
            "^(QObject|QWidget::setM|QPainter|QLayout|QSql|QAbstractItem|QUndo|QColor|QFont|QString)"));
        const QTemporaryDir data;
        const QTemporaryDir documents;
        const AppContext context{data.path(), seed};
        {
            const Language language = seed % 2 == 1 ? Language::French : Language::English;
            applyLanguage(language);
            MainWindow window(context, {.language = language, .reduceMotion = true, .tab = tab});
            window.resize(1280, 728);
            window.show();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            test::Monkey monkey(window, documents.path(), static_cast<quint64>(3 * seed + tab));
            constexpr int rounds = 5;
            for (int round = 0; round < rounds; ++round) {
                window.findChild<QTabWidget *>("tabs")->setCurrentIndex(tab);
                monkey.play(100);
            }
            QVERIFY(monkey.clickedKinds().size() > 4);
            QVERIFY2(monkey.faults().isEmpty(), qPrintable(monkey.faults().join('\n')));
        }

        for (const QString &name : QDir(data.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            QVERIFY2(isKeptByProgram(data.path(), data.filePath(name)), qPrintable(name + " is not guarded"));
        }

        // Whatever it stored opens again without complaint.
        MainWindow window(context, {});
        window.show();
        for (int index = 0; index < 3; ++index) {
            window.findChild<QTabWidget *>("tabs")->setCurrentIndex(index);
            QCoreApplication::processEvents();
            QCOMPARE(window.findChild<QWidget *>("errorBox"), nullptr);
        }
    }
};

GAMENIGHT_TEST(MonkeyTest)

} // namespace gamenight::app

#include "monkey_test.moc"
