#include "app/catalogue.h"
#include "app/features.h"
#include "app/guide/guide.h"
#include "app/guide/guide_window.h"
#include "app/inspection.h"
#include "app/main_window.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QDialog>
#include <QDirIterator>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextBrowser>
#include <QWindow>

namespace gamenight::app {

class GuideTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;

    static QStringList pageFiles(const QString &language) { return QDir(":/guide/" + language).entryList({"*.md"}); }
    /// The first group of each match in a page's Markdown.
    static QStringList found(const QString &language, const QString &file, const QString &pattern)
    {
        const QString text = QString::fromUtf8(readFile(":/guide/" + language + '/' + file, 1 << 16));
        QStringList groups;
        for (const QRegularExpressionMatch &match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            groups += match.captured(1);
        }
        return groups;
    }
    static QStringList targets(const QString &language, const QString &file)
    {
        return found(language, file, R"(\]\(([^)]*)\))");
    }
    static QStringList boldTexts(const QString &language, const QString &file)
    {
        QStringList names;
        for (QString path : found(language, file, R"(\*\*([^*]+)\*\*)")) {
            names += test::quotedText(path.replace('&', "&&"));
        }
        return names;
    }
    static QStringList boldNames(const QString &language, const QString &file)
    {
        return boldTexts(language, file).join(" > ").split(" > ", Qt::SkipEmptyParts);
    }
    static void addPageRows()
    {
        QTest::addColumn<QString>("file");
        for (const QString &file : pageFiles("en")) {
            QTest::newRow(qPrintable(file)) << file;
        }
    }

    /// As "File > Quit", for the menu bar and for each button that has a menu.
    static QStringList menuPaths(const QWidget &window)
    {
        QStringList paths;
        const auto add = [&paths](const QString &title, const QMenu *menu) {
            for (const QAction *action : menu != nullptr ? menu->actions() : QList<QAction *>()) {
                paths += test::quotedText(title) + " > " + test::quotedText(action->text());
            }
        };
        for (const QMenuBar *bar : window.findChildren<QMenuBar *>()) {
            for (const QAction *title : bar->actions()) {
                add(title->text(), title->menu());
            }
        }
        for (const QPushButton *button : window.findChildren<QPushButton *>()) {
            add(button->text(), button->isVisible() ? button->menu() : nullptr);
        }
        return paths;
    }

    static GuideWindow *guide()
    {
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (auto *window = qobject_cast<GuideWindow *>(widget); window != nullptr && window->isVisible()) {
                return window;
            }
        }
        return nullptr;
    }
    static QTextBrowser &browser() { return *guide()->findChild<QTextBrowser *>(); }
    static QListWidget &contents() { return *guide()->findChild<QListWidget *>(); }
    static QString heading() { return browser().document()->firstBlock().text(); }
    void openWindow(int tab = 0)
    {
        m_window = std::make_unique<MainWindow>(AppContext{m_folder->path(), 1}, Preferences{.tab = tab});
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
    void pressF1()
    {
        QTest::keyClick(m_window->windowHandle(), Qt::Key_F1);
        QVERIFY(guide() != nullptr);
        QVERIFY(QTest::qWaitForWindowActive(guide()));
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }
    void cleanup()
    {
        m_window.reset();
        applyLanguage(Language::English);
        applyTheme(Theme::Light);
    }

    void theContentsListEveryPageOnce()
    {
        for (const Language language : {Language::English, Language::French}) {
            applyLanguage(language);
            QStringList listed = {"index.md"};
            for (const GuideEntry &entry : guideContents()) {
                if (!entry.page.isEmpty()) {
                    listed += entry.page + ".md";
                    QCOMPARE(QStringList{entry.title}, found(languageCode(language), listed.last(), "^# (.*)"));
                }
            }
            listed.sort();
            QCOMPARE(listed, pageFiles("en"));
            QCOMPARE(listed, pageFiles("fr"));
        }
    }

    void bothLanguagesHaveOneOutline_data() { addPageRows(); }
    void bothLanguagesHaveOneOutline()
    {
        QFETCH(QString, file);
        const QString headingStepOrRow = R"(^(#+ |\d\. |- |\|))";
        QCOMPARE(found("fr", file, headingStepOrRow), found("en", file, headingStepOrRow));
        QCOMPARE(targets("fr", file), targets("en", file));
    }

    void everyLinkLeadsToAFileAndEveryFileIsUsed()
    {
        for (const QString &language : QStringList{"en", "fr"}) {
            QSet<QString> linked = {"index.md"};
            for (const QString &file : pageFiles(language)) {
                for (const QString &target : targets(language, file)) {
                    linked += target;
                }
            }
            const QDir folder(":/guide/" + language);
            for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString file = folder.relativeFilePath(files.next());
                QVERIFY2(linked.remove(file), qPrintable("Nothing shows " + file));
            }
            QVERIFY2(linked.isEmpty(), qPrintable("Missing: " + linked.values().join(", ")));
        }
    }

    /// So a control cannot be renamed, in either language, without the guide.
    void wordsInBoldAreTheProgramsOwn_data() { addPageRows(); }
    void wordsInBoldAreTheProgramsOwn()
    {
        QFETCH(QString, file);
        const QStringList french = boldNames("fr", file);
        QStringList translations;
        for (const QString &name : boldNames("en", file)) {
            const QStringList meanings = test::catalogue().values(name);
            QVERIFY2(!meanings.isEmpty(), qPrintable("The program does not say: " + name));
            QVERIFY2(std::ranges::any_of(meanings, [&french](const QString &text) { return french.contains(text); }),
                     qPrintable("The French page lacks: " + meanings.first()));
            translations += meanings;
        }
        for (const QString &name : french) {
            QVERIFY2(translations.contains(name), qPrintable("No name of the English page is: " + name));
        }
    }

    void eachPathLeadsThroughARealMenu()
    {
        const QString season = m_folder->filePath("season.csv");
        writeFile(season, "Week,Team,Opponent,Bowler,Score\n1,Owls,Foxes,Ann,150\n1,Foxes,Owls,Bob,140\n");
        const QStringList line = {"bowling", "import", season, "--league", "Tuesday", "--data-dir", m_folder->path()};
        QCOMPARE(test::runCommand(allCommands(), line).status, 0);
        openWindow();
        QStringList real;
        for (const char *keys : {"Alt+1", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Ctrl+3", "Ctrl+2"}) {
            QTest::keySequence(m_window->windowHandle(), QKeySequence(keys));
            // The league is read in the background.
            QTRY_VERIFY(keys != "Alt+5"_L1 || menuPaths(*m_window).join('\n').contains("\nPrint > "));
            real += menuPaths(*m_window);
        }
        test::onNextDialog([&real](QWidget &homebrew) {
            real += menuPaths(homebrew);
            homebrew.close();
        });
        for (QAction *action : m_window->findChildren<QAction *>()) {
            if (test::quotedText(action->text()) == "Homebrew") {
                action->trigger();
                break;
            }
        }

        QStringList lost;
        for (const QString &file : pageFiles("en")) {
            for (const QString &name : boldTexts("en", file).filter(" > ")) {
                if (!real.contains(name)) {
                    lost += name;
                }
            }
        }
        QCOMPARE(lost.join(", "), "");
    }

    void f1OpensThePageForWhatIsOnScreen_data()
    {
        QTest::addColumn<int>("tab");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("title");
        QTest::newRow("scoresheet") << 0 << "" << "A family game";
        QTest::newRow("games") << 0 << "Alt+2" << "Games and bowlers";
        QTest::newRow("bowlers") << 0 << "Alt+3" << "Games and bowlers";
        QTest::newRow("statistics") << 0 << "Alt+4" << "Statistics";
        QTest::newRow("league") << 0 << "Alt+5" << "A league’s first night";
        QTest::newRow("character") << 1 << "" << "A first character";
        QTest::newRow("slalom") << 2 << "" << "A first run";
    }
    void f1OpensThePageForWhatIsOnScreen()
    {
        QFETCH(int, tab);
        QFETCH(QString, keys);
        QFETCH(QString, title);
        openWindow(tab);
        QTest::keySequence(m_window->windowHandle(), QKeySequence(keys));
        pressF1();
        QCOMPARE(heading(), title);
        QCOMPARE(contents().currentItem()->text(), title);
        QCOMPARE(test::faultsOf(*guide()), QStringList());
    }

    void f1OnThePlayPageExplainsPlaying()
    {
        openWindow(1);
        QTest::keySequence(m_window->windowHandle(), QKeySequence("Ctrl+B"));
        for (QAbstractButton *button : m_window->findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->text() == "Play") {
                QTest::mouseClick(button, Qt::LeftButton);
                break;
            }
        }
        pressF1();
        QCOMPARE(heading(), "An evening at the table");
    }

    void theKeysFollowLinksAndTheContents()
    {
        openWindow(2);
        pressF1();
        QWindow *window = guide()->windowHandle();
        QTest::keyClick(window, Qt::Key_Tab);
        QCOMPARE(test::lastAnnouncement(browser()), "Link: More ways to ski");
        QTest::keyClick(window, Qt::Key_Return);
        QCOMPARE(heading(), "More ways to ski");
        QCOMPARE(contents().currentItem()->text(), heading());
        QTest::keyClick(window, Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(heading(), "A first run");

        contents().setFocus();
        QTest::keyClick(window, Qt::Key_Down);
        QCOMPARE(heading(), "More on the scoresheet");
        QTest::keyClick(window, Qt::Key_Escape);
        QCOMPARE(guide(), nullptr);
    }

    void aPictureFitsTheWindowAtAnyWidth()
    {
        openWindow();
        pressF1();
        qreal narrowerHeight = 0;
        for (const int width : {700, 1000}) {
            guide()->resize(width, 600);
            QCoreApplication::processEvents();
            const QTextBlock picture = browser().document()->find(QString(QChar::ObjectReplacementCharacter)).block();
            const QRectF place = browser().document()->documentLayout()->blockBoundingRect(picture);
            QVERIFY(place.height() > narrowerHeight + 100);
            QCOMPARE(browser().horizontalScrollBar()->maximum(), 0);
            narrowerHeight = place.height();
        }
    }

    void itFollowsTheLanguageAndTheTheme()
    {
        openWindow();
        pressF1();
        applyLanguage(Language::French);
        QTRY_COMPARE(heading(), "Une partie en famille");
        QCOMPARE(contents().currentItem()->text(), heading());
        applyTheme(Theme::Dark);
        QTRY_VERIFY(browser().document()->find(heading()).charFormat().foreground().color().lightness() > 200);
    }

    void aDialogLeavesItFreeToRead()
    {
        openWindow();
        pressF1();
        QDialog dialog(m_window.get());
        dialog.setModal(true);
        dialog.show();
        QTest::mouseClick(guide()->windowHandle(), Qt::LeftButton, {},
                          contents().mapTo(guide(), contents().visualItemRect(contents().item(0)).center()));
        QCOMPARE(heading(), "Welcome to Game Night");
        QCOMPARE(QApplication::activeModalWidget(), &dialog);
    }

    void itClosesWithTheMainWindow()
    {
        openWindow();
        pressF1();
        m_window->close();
        QCOMPARE(guide(), nullptr);
    }
};

GAMENIGHT_TEST(GuideTest)

} // namespace gamenight::app

#include "guide_test.moc"
