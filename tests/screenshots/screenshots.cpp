#include "app/catalogue.h"
#include "app/features.h"
#include "app/main_window.h"
#include "common/model/files.h"
#include "screenshots/made_up_club.h"
#include "support/test_support.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QWindow>

namespace gamenight::test {

/// Does what the guide says, by the words that it quotes, and takes its pictures on the way. ./run screenshots runs it.
class Screenshots : public QObject
{
    Q_OBJECT

    const QDate m_today{2027, 3, 16};
    Language m_language = Language::English;
    MadeUpClub m_club;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<app::MainWindow> m_window;

    [[nodiscard]] QString dataDir() const { return m_folder->filePath("data"); }
    [[nodiscard]] QWidget &front() const
    {
        QWidget *dialog = QApplication::activeModalWidget();
        return dialog != nullptr ? *dialog : *m_window;
    }
    void command(const QStringList &line) const
    {
        const CommandResult result = runCommand(app::allCommands(), line + QStringList{"--data-dir", dataDir()});
        QVERIFY2(result.status == 0, qPrintable(result.err));
    }
    [[nodiscard]] QString saved(const QString &name, const QString &text) const
    {
        writeFile(m_folder->filePath(name), text.toUtf8());
        return m_folder->filePath(name);
    }
    void open(int tab, quint64 seed = 7)
    {
        applyLanguage(m_language);
        QLocale::setDefault(QLocale(m_language == Language::French ? "fr_FR" : "en_GB"));
        const AppContext context{dataDir(), seed, [this] { return QDateTime(m_today, QTime(20, 0)); }};
        m_window = std::make_unique<app::MainWindow>(context, app::Preferences{.language = m_language, .tab = tab});
        m_window->resize(1280, 740);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
    [[nodiscard]] bool reads(const QString &label, const QString &english) const
    {
        return m_language == Language::French ? catalogue().contains(english, quotedText(label))
                                              : quotedText(label) == english;
    }
    void click(const QString &english) const
    {
        QTest::qWait(100);
        for (QAbstractButton *button : front().findChildren<QAbstractButton *>()) {
            if (button->isVisible() && reads(button->text(), english)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        qFatal("No button says “%s”", qPrintable(english));
    }
    void choose(const QString &english) const
    {
        for (QAction *action : m_window->findChildren<QAction *>()) {
            if (action->isEnabled() && reads(action->text(), english)) {
                action->trigger();
                return;
            }
        }
        qFatal("No menu has “%s”", qPrintable(english));
    }
    template <typename Widget>
    [[nodiscard]] Widget &named(const QString &name) const
    {
        auto *widget = front().findChild<Widget *>(name);
        if (widget == nullptr) {
            qFatal("No widget is named %s", qPrintable(name));
        }
        return *widget;
    }
    /// There is no window manager to do so when a dialog closes.
    void activate() const
    {
        front().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&front()));
    }
    void press(const QString &keys) const
    {
        activate();
        QTest::keySequence(front().windowHandle(), QKeySequence(keys));
        QTest::qWait(10);
    }
    void type(const QString &text) const
    {
        activate();
        for (const QChar letter : text) {
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key(letter.toUpper().unicode()), letter,
                                {});
        }
    }
    void enter(const QString &text) const
    {
        type(text);
        press("Return");
    }
    void shoot(const QString &name, QWidget *part = nullptr, int settling = 1500) const
    {
        QTest::qWait(settling);
        const QString path = "../../docs/guide/%1/images/%2.png";
        QVERIFY((part != nullptr ? *part : front()).grab().save(fixturePath(path.arg(languageCode(m_language), name))));
    }
    void shootDialog(const QString &name)
    {
        onNextDialog([this, name](QWidget &dialog) {
            shoot(name);
            dialog.close();
        });
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("en") << "en";
        QTest::newRow("fr") << "fr";
    }
    void init()
    {
        QFETCH_GLOBAL(QString, code);
        m_language = languageFromCode(code).value_or(Language::English);
        m_club = MadeUpClub::in(m_language);
        m_folder = std::make_unique<QTemporaryDir>();
    }
    void cleanup() { m_window.reset(); }

    void familyGame()
    {
        open(0);
        for (const QString &name : m_club.family) {
            if (name != m_club.family.first()) {
                click("Add a bowler");
            }
            if (qobject_cast<QLineEdit *>(QApplication::focusWidget()) == nullptr) {
                press("F2");
            }
            enter(name);
        }
        press("Esc");
        type("72X81"
             "9/9-7/"
             "X8/63"
             "81X9/"
             "6/727-"
             "9-8/X"
             "X");
        shoot("scoresheet", nullptr, 900);
    }

    void leagueNight()
    {
        open(0);
        press("Alt+5");
        onNextDialog([this](QWidget &) {
            named<QLineEdit>("leagueName").setText(m_club.league);
            named<QSpinBox>("teamCount").setValue(6);
            shoot("league-setup");
            click("Next");
            QApplication::clipboard()->setText(m_club.roster());
            click("Paste the roster");
            click("Next");
            click("Next");
            click("Create the league");
        });
        click("Set up a league");
        QTest::qWait(500);
        for (int match = 0; match < 3; ++match) {
            for (int cell = 0; cell < 18; ++cell) {
                if (match == 1 && cell == 13) {
                    shoot("league-night");
                }
                enter(QString::number(m_club.score(6 * match + cell / 3, cell % 3)));
            }
            if (match < 2) {
                press("Return");
            }
        }
        click("See the standings");
        shoot("standings");
    }

    void theClub()
    {
        command({"bowling", "import", saved("practice.csv", m_club.practice(m_today.addDays(-7)))});
        open(0);
        press("Alt+2");
        QTest::qWait(1000);
        press("Down");
        shoot("games");
        press("Alt+4");
        shoot("statistics", nullptr, 3000);
        shootDialog("import");
        m_window->openFiles({saved("scores.csv", m_club.nightSheet(m_today))});
    }

    void firstCharacter()
    {
        open(1);
        shootDialog("character-cards");
        click("Class");
    }

    void aCharacterAtTheTable()
    {
        const QString file = m_folder->filePath("hero.json");
        command({"character", "new", "--class", "paladin", "--level", "5", "--name", m_club.hero, "--seed", "12",
                 "--out", file});
        command({"character", "play", file, "damage=9", "slot=1"});
        open(1);
        m_window->openFiles({file});
        click("Build");
        shoot("character", nullptr, 7000);
        click("Play");
        named<QAbstractButton>("attack.longsword").click();
        shoot("play", nullptr, 2000);
        named<QWidget>("expressionEdit").setFocus();
        press("Ctrl+A");
        enter("8d6");
        shoot("dice", &named<QWidget>("trayScroll"));
    }

    void firstRun()
    {
        open(2);
        shoot("slalom-start");
        choose("Red");
        QTest::qWait(1500);
        choose("Show me");
        shoot("slalom", nullptr, 6000);
    }
};

GAMENIGHT_TEST(Screenshots)

} // namespace gamenight::test

#include "screenshots.moc"
