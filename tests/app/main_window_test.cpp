#include "app/inspection.h"
#include "app/main_window.h"
#include "common/model/files.h"
#include "common/view/tab.h"
#include "support/test_support.h"

#include "app/incoming_files.h"
#include "common/view/motion.h"
#include <QAbstractEventDispatcher>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QWindow>

namespace gamenight::app {

class MainWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;

    void open()
    {
        const AppContext context{m_folder->path(), 1};
        m_window.reset();
        m_window = std::make_unique<MainWindow>(context, Preferences::load(context));
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
    QTabWidget &tabs() { return *m_window->findChild<QTabWidget *>("tabs"); }
    void trigger(const char *action) { m_window->findChild<QAction *>(action)->trigger(); }
    void clickTab(int index)
    {
        QTest::mouseClick(tabs().tabBar(), Qt::LeftButton, {}, tabs().tabBar()->tabRect(index).center());
        QCoreApplication::processEvents();
    }
    static void addTabRows()
    {
        QTest::addColumn<int>("tab");
        QTest::newRow("bowling") << 0;
        QTest::newRow("character") << 1;
        QTest::newRow("slalom") << 2;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        open();
    }
    void cleanup()
    {
        m_window.reset();
        applyLanguage(Language::English);
        applyTheme(Theme::Light);
    }

    void aTabIsBuiltWhenFirstShown()
    {
        QCOMPARE(tabs().count(), 3);
        QCOMPARE(tabs().widget(1)->findChild<Tab *>(), nullptr);
        QTest::keyClick(m_window.get(), Qt::Key_2, Qt::ControlModifier);
        QVERIFY(tabs().widget(1)->findChild<Tab *>() != nullptr);
        QCOMPARE(tabs().widget(2)->findChild<Tab *>(), nullptr);
    }

    void remembersItsSizeAndTab()
    {
        clickTab(2);
        m_window->resize(m_window->minimumSizeHint().expandedTo({700, 610}));
        const int height = m_window->height();
        QVERIFY(m_window->close());
        open();
        QCOMPARE(tabs().currentIndex(), 2);
        QCOMPARE(m_window->height(), height);
    }

    void settingsOfVersion1AreRead()
    {
        m_window.reset();
        writeFile(m_folder->filePath("settings.ini"), readFile(test::fixturePath("app/settings-v1.ini"), 4096));
        const Preferences read = Preferences::load({m_folder->path()});
        QCOMPARE(read.language, Language::French);
        QCOMPARE(read.theme, Theme::Dark);
        QCOMPARE(read.tab, 1);
    }

    void theArrowsNeverChangeTab_data() { addTabRows(); }
    void theArrowsNeverChangeTab()
    {
        QFETCH(int, tab);
        for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Right}) {
            clickTab(tab);
            QVERIFY(m_window->currentTab()->isAncestorOf(QApplication::focusWidget()));
            QTest::keyClick(m_window->windowHandle(), arrow);
            QCOMPARE(tabs().currentIndex(), tab);
        }
    }

    void aTabsShortcutShowsWhereTheFocusIs()
    {
        clickTab(1);
        QWidget *focus = QApplication::focusWidget();
        const QImage afterAClick = focus->grab().toImage();
        clickTab(0);
        QTest::keyClick(m_window->windowHandle(), Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget(), focus);
        QVERIFY(focus->grab().toImage() != afterAClick);
    }

    void fitsASmallScreenUnclippedInBothLanguages_data() { addTabRows(); }
    void fitsASmallScreenUnclippedInBothLanguages()
    {
        QFETCH(int, tab);
        clickTab(tab);
        for (const char *language : {"englishAction", "frenchAction"}) {
            trigger(language);
            m_window->resize(1280, 690);
            QTRY_COMPARE(test::faultsOf(*m_window), QStringList());
            QCOMPARE(m_window->size(), QSize(1280, 690));
        }
    }

    void noTwoMenuItemsShareAShortcut_data() { addTabRows(); }
    void noTwoMenuItemsShareAShortcut()
    {
        QFETCH(int, tab);
        clickTab(tab);
        for (const char *language : {"englishAction", "frenchAction"}) {
            trigger(language);
            QList<QKeySequence> taken;
            for (const QAction *title : m_window->menuBar()->actions()) {
                QList<QKeySequence> keys = {QKeySequence::mnemonic(title->text())};
                for (const QAction *action : title->menu()->actions()) {
                    keys += action->shortcuts();
                }
                for (const QKeySequence &key : keys) {
                    QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                    taken += key;
                }
            }
        }
    }

    void theAboutBoxCarriesTheRulesNotices()
    {
        QString text;
        test::onNextDialog([&](QWidget &dialog) {
            text = dialog.findChild<QTextBrowser *>()->toPlainText();
            dialog.close();
        });
        trigger("aboutAction");
        QVERIFY(text.contains("System Reference Document 5.1"));
        QVERIFY(text.contains("System Reference Document 5.2.1"));
    }

    void theMenuChangesLanguageAndColoursForGood()
    {
        trigger("frenchAction");
        trigger("darkAction");
        QCOMPARE(tabs().tabText(1), "Personnage");
        QCOMPARE(QLocale().toString(1.5), "1,5");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Annuler");
        QTRY_VERIFY(isDark(m_window->currentTab()->palette()));
        const Preferences stored = Preferences::load({m_folder->path()});
        QCOMPARE(stored.language, Language::French);
        QCOMPARE(stored.theme, Theme::Dark);
    }

    void eachFileHasItsTab_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("tab");
        QTest::newRow("a league") << "a.gnleague" << QByteArray() << "bowling";
        QTest::newRow("a workbook") << "A.XLSX" << QByteArray() << "bowling";
        QTest::newRow("a character") << "a.gncharacter" << QByteArray() << "character";
        QTest::newRow("a replay") << "a.gnreplay" << QByteArray() << "slalom";
        QTest::newRow("a league as JSON") << "a.json" << "{\"format\": \"gamenight-league\"}"_ba << "bowling";
        QTest::newRow("a replay as JSON") << "a.json" << "{\"format\": \"gamenight-slalom-replay\"}"_ba << "slalom";
        QTest::newRow("another program's character") << "a.json" << "{\"data\": {}}"_ba << "character";
        QTest::newRow("damaged") << "a.json" << "{"_ba << "";
    }
    void eachFileHasItsTab()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        writeFile(m_folder->filePath(name), contents);
        QTEST(tabForFile(m_folder->filePath(name)), "tab");
    }

    void aCharacterDroppedOnTheScoresheetJoinsTheRoster()
    {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(test::fixturePath("app/data-v1/characters/h1.json"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(m_window->windowHandle(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(m_window->windowHandle(), &drop);
        QTRY_COMPARE(tabs().currentIndex(), 1);
        QTRY_COMPARE(QDir(m_folder->filePath("characters")).entryList(QDir::Files).size(), 1);
    }

    void reducedMotionIsKept()
    {
        QVERIFY(!reduceMotion());
        trigger("reduceMotionAction");
        setReduceMotion(false);
        open();
        QVERIFY(reduceMotion());
    }

    void eachTabHasItsOwnColours()
    {
        QSet<QRgb> accents;
        for (int tab = 0; tab < 3; ++tab) {
            clickTab(tab);
            accents += m_window->currentTab()->palette().highlight().color().rgb();
        }
        QCOMPARE(accents.size(), 3);
    }

    void theOpenCharacterStaysOpenInAnotherLanguage()
    {
        clickTab(1);
        QTest::keyClicks(m_window->currentTab()->findChild<QLineEdit *>("name"), "Zed");
        clickTab(2);
        trigger("frenchAction");
        clickTab(1);
        QTRY_COMPARE(m_window->currentTab()->findChild<QLineEdit *>("name")->text(), "Zed");
    }

    void englishPluralsFollowTheCount()
    {
        const char *source = "%n match(es), %n (die|dice), game(s)";
        QCOMPARE(QCoreApplication::translate("Test", source, nullptr, 1), "1 match, 1 die, game");
        QCOMPARE(QCoreApplication::translate("Test", source, nullptr, 0), "0 matches, 0 dice, games");
    }

    void anIdleWindowIsNeverWoken_data() { addTabRows(); }
    void anIdleWindowIsNeverWoken()
    {
        QFETCH(int, tab);
        clickTab(tab);
        const auto runningTimers = [this] {
            QStringList owners;
            for (QObject *object : m_window->findChildren<QObject *>()) {
                if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty()) {
                    owners += object->parent()->metaObject()->className();
                }
            }
            return owners;
        };
        QTRY_COMPARE(runningTimers(), QStringList());
    }
};

GAMENIGHT_TEST(MainWindowTest)

} // namespace gamenight::app

#include "main_window_test.moc"
