#include "common/model/files.h"
#include "common/view/theme.h"
#include "dice/store/tray_file.h"
#include "dice/support/dice_support.h"
#include "dice/view/dice_tray.h"
#include "dice/view/expression_edit.h"
#include "dice/view/odds_chart.h"
#include "dice/view/roll_list.h"
#include "dice/view/star_button.h"
#include "dice/view/typed_roll.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>

namespace gamenight::dice {

class DiceTrayTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        open();
    }

    void cleanup() { m_tray.reset(); }

    void advantagePressedBeforehandCountsForOneRollOfTheSheet()
    {
        rollNamed("Fireball", "8d6");
        click("advantageButton");
        QCOMPARE(field()->text(), "2d20kh1");
        rollNamed("Initiative", "1d20+2");
        QCOMPARE(field()->text(), "2d20kh1+2");
        QVERIFY(!child<QAbstractButton>("advantageButton")->isChecked());
        click("advantageButton");
        rollNamed("Initiative", "1d20+2");
        QCOMPARE(field()->text(), "2d20kh1+2");
        rollNamed("Insight", "1d20+1");
        QCOMPARE(field()->text(), "1d20+1");
        click("advantageButton");
        rollNamed("Stealth", "2d20kl1-1");
        QCOMPARE(field()->text(), "d20-1");
    }

    void advantageThatIsLitAlwaysApplies()
    {
        click("advantageButton");
        click("rollDiceButton");
        rollNamed("Fireball", "8d6");
        QVERIFY(child<QAbstractButton>("advantageButton")->isChecked());
        rollNamed("Stealth", "1d20min10+11");
        QCOMPARE(field()->text(), "2d20min10kh1+11");
        QVERIFY(!child<QAbstractButton>("advantageButton")->isChecked());
    }

    void aCriticalHitOffersItsDamageDoubled()
    {
        RollRequest attack{.roll = {"Axe", "1d20+5"}, .who = "Helga", .criticalFrom = 19};
        attack.followUps = {{"Damage", "1d12+3", "2d12+3"}};
        QSet<int> faces;
        for (Random dice(seed); !faces.contains({1, 18, 19, 20});) {
            m_tray->roll(attack);
            const int face = dice.between(1, 20);
            faces << face;
            const auto *offer = child<QPushButton>("offer0");
            QCOMPARE(label("headlineLabel"), face >= 19  ? QString("Natural %1: a critical hit!").arg(face)
                                             : face == 1 ? "Natural 1: a miss."
                                                         : "");
            QCOMPARE(offer != nullptr ? offer->text() : "", face >= 19  ? "Damage (critical): 2d12+3"
                                                            : face == 1 ? ""
                                                                        : "Damage: 1d12+3");
        }
        attack.roll.text = "1d20r<20";
        m_tray->roll(attack);
        click("offer0");
        QCOMPARE(field()->text(), "2d12+3");
        QCOMPARE(readTray(path()).history.front().who, "Helga");
        QCOMPARE(titles(History).first(), "Helga · Damage (critical): 2d12+3");
    }

    void aComparisonShowsItsTotalAndItsChance()
    {
        type("1d20+5>=15");
        QTRY_COMPARE(label("momentsLabel"), "Succeeds 55.0% of the time");
        click("rollDiceButton");
        const int total = Random(seed).between(1, 20) + 5;
        QCOMPARE(label("totalLabel"), QString::number(total));
        QVERIFY(label("headlineLabel").endsWith(total >= 15 ? "Success" : "Failure"));
    }

    void theResultIsTheLargestThing()
    {
        rollNamed("Stealth", "1d20+5");
        QTRY_VERIFY(child<QWidget>("resultCard")->height() > 2 * child<QWidget>("oddsChart")->height());
    }

    void trollIsMetOnlyByThoseWhoWriteIt()
    {
        for (const char *text : {"2d6+3", "4d6 drop 1", "d0", "fireball"}) {
            type(text);
            QVERIFY(child<QWidget>("notationBox")->isHidden());
            QVERIFY(!label("wordsLabel").contains("Troll"));
        }
        chooseTroll();
        click("rollDiceButton");
        open();
        QVERIFY(child<QWidget>("notationBox")->isVisible());
    }

    void theTrayThatReplacesItHoldsTheSame()
    {
        m_tray->roll({.roll = {"Axe", "4d6kh3"}, .who = "Helga"});
        m_tray->roll({.roll = {"Axe", "4d6kh3"}, .who = "Helga"});
        click("disadvantageButton");
        pickFromMenu(0);
        QTest::keyClicks(child<QWidget>("compareEdit"), "d12");
        QTest::keyClick(child<QComboBox>("readingBox"), Qt::Key_Down);
        const QStringList shown = {label("totalLabel"), spoken("rolledDice")};
        const QJsonObject state = m_tray->state();

        open();
        m_tray->restore(state);
        QCOMPARE(field()->text(), "2d20kl1");
        QVERIFY(child<QAbstractButton>("disadvantageButton")->isChecked());
        QCOMPARE(label("titleLabel"), "Helga · Axe");
        QCOMPARE((QStringList{label("totalLabel"), spoken("rolledDice")}), shown);
        QCOMPARE(child<QLineEdit>("compareEdit")->text(), "d12");
        QCOMPARE(child<QComboBox>("readingBox")->currentText(), "At least");
        QCOMPARE(readTray(path()).history.size(), 2U);
    }

    void aRollOfTheSheetDropsAComparisonInTroll()
    {
        chooseTroll();
        QTest::keyClicks(child<QWidget>("compareEdit"), "sum 3d6");
        rollNamed("Insight", "1d20+1");
        QCOMPARE(child<QLineEdit>("compareEdit")->text(), "");
    }

    void buttonsGatherAHandful()
    {
        for (const char *button : {"d6Button", "d6Button", "d100Button", "advantageButton"}) {
            click(button);
        }
        QTest::keyClick(child<QSpinBox>("modifierBox"), Qt::Key_Up);
        QCOMPARE(field()->text(), "2d20kh1+2d6+d100+1");
        click("disadvantageButton");
        QCOMPARE(field()->text(), "2d20kl1+2d6+d100+1");
        QVERIFY(!child<QAbstractButton>("advantageButton")->isChecked());
        click("rollDiceButton");
        QCOMPARE(spoken("rolledDice").split(", ").size(), 5);
        QCOMPARE(spoken("rolledDice").count("dropped"), 1);

        click("d4Button");
        QCOMPARE(field()->text(), "d4");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Enter);
        child<QWidget>("modifierBox")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(titles(History), (QStringList{"d4-1", "d4", "2d20kl1+2d6+d100+1"}));
        click("clearDiceButton");
        QVERIFY(!child<QAbstractButton>("rollDiceButton")->isEnabled());
    }

    void typingExplainsAndDrawsTheOdds()
    {
        type("2d6");
        QCOMPARE(label("wordsLabel"), "Roll 2 dice with 6 sides, add them up.");
        QTRY_COMPARE(label("momentsLabel"), "Mean 7.00, spread 2.42");
        QCOMPARE(spoken("oddsChart"), "Exactly 7: 16.7%");
        QTest::keyClick(child<QWidget>("oddsChart"), Qt::Key_Right);
        QTest::keyClick(child<QComboBox>("readingBox"), Qt::Key_Down);
        QCOMPARE(spoken("oddsChart"), "At least 8: 41.7%");
        QTest::keyClick(child<QComboBox>("readingBox"), Qt::Key_Down);
        QTest::mouseClick(child<QWidget>("oddsChart"), Qt::LeftButton, {}, {8, 40});
        QCOMPARE(spoken("oddsChart"), "At most 2: 2.8%");

        pickFromMenu(0);
        QTest::keyClicks(QApplication::focusWidget(), "d12");
        QTRY_COMPARE(spoken("oddsChart"), "At most 2: 2.8% against 16.7%");
        QVERIFY(label("compareLabel").contains("wins 41.7% of the time, ties 8.3% and loses 50.0%"));
    }

    void aRollSaysHowLuckyItWas()
    {
        rollNamed("Stealth", "1d20+5");
        const int die = Random(seed).between(1, 20);
        QCOMPARE(label("totalLabel"), QString::number(die + 5));
        QCOMPARE(label("titleLabel"), "Stealth");
        QCOMPARE(test::lastAnnouncement(*field()), QString("Stealth: %1").arg(die + 5));
        QCOMPARE(child<QSpinBox>("modifierBox")->value(), 5);
        QTRY_COMPARE(label("luckLabel"), describeLuck({(die - 1) / 20.0, 0.05, (20 - die) / 20.0}, english()));
    }

    void aMistakeIsUnderlinedAndNothingIsRolled()
    {
        type("2d6+*");
        QTest::keyClick(field(), Qt::Key_Return);
        QCOMPARE(field()->mistake(), 4);
        QVERIFY(label("wordsLabel").startsWith("Column 5: Expected"));
        QCOMPARE(list()->model()->rowCount(), 0);

        chooseTroll();
        type("3d6+2");
        QTRY_VERIFY(label("wordsLabel").contains("Use “sum”"));
    }

    void aScreenReaderHearsOfAMistakeOnlyOnEnter()
    {
        for (const auto &[edit, answer] :
             {std::pair("expressionEdit", "wordsLabel"), {"compareEdit", "compareLabel"}}) {
            const QString heard = test::lastAnnouncement(*field());
            QTest::keyClicks(child<QWidget>(edit), "2d6+");
            QVERIFY(label(answer).startsWith("Column 5: Expected"));
            QCOMPARE(child<QLabel>(answer)->foregroundRole(), badTextRole);
            QCOMPARE(child<QWidget>(edit)->accessibleDescription(), "");
            QCOMPARE(test::lastAnnouncement(*field()), heard);
            QTest::keyClick(child<QWidget>(edit), Qt::Key_Return);
            QCOMPARE(test::lastAnnouncement(*field()), label(answer));
        }
    }

    void bothFieldsNameTheOtherNotation()
    {
        type("sum 3d6");
        QTest::keyClicks(child<QLineEdit>("compareEdit"), "max 2d20");
        QVERIFY(label("wordsLabel").endsWith("choose Troll above."));
        QVERIFY(label("compareLabel").endsWith("choose Troll above."));
        chooseTroll();
        QTRY_VERIFY(label("compareLabel").startsWith("Mean 13.8"));
    }

    void whatAButtonReplacedComesBackWithUndo()
    {
        type("4d6kh3+2d");
        click("d8Button");
        QCOMPARE(field()->text(), "d8");
        QTest::keySequence(field(), QKeySequence::Undo);
        QCOMPARE(field()->text(), "4d6kh3+2d");
        QCOMPARE(field()->mistake(), 9);
    }

    void aLongTotalLeavesRoomForItsLuck()
    {
        rollNamed({}, "999999999999000+d6");
        QTRY_VERIFY(!label("luckLabel").isEmpty());
        QTRY_VERIFY(child<QLabel>("luckLabel")->width() > m_tray->width() / 2);
        QCOMPARE(m_tray->width(), 340);
    }

    void anExampleCanBePicked()
    {
        chooseTroll();
        pickFromMenu(1);
        QCOMPARE(field()->text(), "sum largest 3 4d6");
        QTRY_COMPARE(label("momentsLabel"), "Mean 12.24, spread 2.85");
    }

    void theNextCountCancelsTheLast()
    {
        TypedRoll job;
        job.read("x := 12d10; max x - min x", Notation::Troll);
        QVERIFY(job.isCounting());
        job.read("d3", Notation::Table);
        QSignalSpy changed(&job, &TypedRoll::counted);
        QVERIFY(changed.wait());
        QVERIFY(!job.isCounting());
        QCOMPARE(changed.size(), 1);
        QCOMPARE(job.chances()->mean, 2.0);
    }

    void historyRollsAgainOnAClickOrEnter()
    {
        rollNamed("Axe", "d12");
        rollNamed({}, "d4");
        RollList *history = list();
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(1, 0)).center());
        QTest::keyClick(history, Qt::Key_Return);
        QCOMPARE(titles(History), (QStringList{"Axe: d12", "Axe: d12", "d4", "Axe: d12"}));
        QCOMPARE(history->model()->index(0, 1).data().toString(), label("totalLabel"));
    }

    void favouritesAreNamedKeptAndRemoved()
    {
        type("8d6");
        QVERIFY(!child<StarButton>("favouriteButton")->isFilled());
        click("favouriteButton");
        QTest::keyClicks(QApplication::focusWidget(), "Fireball");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(titles(Favourites), QStringList{"Fireball"});
        QCOMPARE(titles(History), QStringList{});
        QVERIFY(child<StarButton>("favouriteButton")->isFilled());
        click("favouriteButton");
        QCOMPARE(titles(Favourites), QStringList{"Fireball"});

        open();
        turnTo(Favourites);
        list()->setFocus();
        QTest::keyClick(list(), Qt::Key_Return);
        QCOMPARE(titles(History), QStringList{"Fireball: 8d6"});
        // The favourites' keys do nothing in the history.
        QTest::keyClick(list(), Qt::Key_Down);
        QTest::keyClick(list(), Qt::Key_F2);
        QCOMPARE(QApplication::focusWidget(), list());

        turnTo(Favourites);
        QTest::keyClick(list(), Qt::Key_Down);
        test::onNextDialog([](QWidget &dialog) {
            for (QPushButton *button : dialog.findChildren<QPushButton *>()) {
                if (button->text() == "Remove") {
                    button->click();
                }
            }
        });
        QTest::keyClick(list(), Qt::Key_Delete);
        QVERIFY(readTray(path()).favourites.empty());
    }

    void aNameBeingTypedIsKeptWhenTheHistoryIsOpened()
    {
        type("8d6");
        click("favouriteButton");
        QTest::keyClicks(QApplication::focusWidget(), "Fireball");
        QCOMPARE(titles(History), QStringList{});
        QCOMPARE(titles(Favourites), QStringList{"Fireball"});
    }

    void aShortTrayScrollsToTheNameBeingTyped()
    {
        m_tray->resize(340, 250);
        type("8d6");
        QTRY_VERIFY(child<QWidget>("savedTabs")->visibleRegion().isEmpty());
        click("favouriteButton");
        QVERIFY(list()->isAncestorOf(QApplication::focusWidget()));
        QTRY_VERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
    }

    void anotherWindowsFavouriteIsNotLost()
    {
        writeTray(path(), {{{"Bow", "d8"}}, {}});
        rollNamed({}, "d4");
        QCOMPARE(readTray(path()).favourites.size(), 1U);
    }

    void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = R"({"version": 3})";
        writeFile(path(), newer);
        open();
        rollNamed({}, "d4");
        QCOMPARE(titles(History), QStringList{"d4"});
        QVERIFY(label("storeLabel").contains("newer Game Night"));
        QCOMPARE(readFile(path(), 100), newer);
    }

    void awkwardNamesStayTextAndLeaveTheWidthAlone()
    {
        const int width = m_tray->minimumSizeHint().width();
        for (const QString &name : test::awkwardNames()) {
            rollNamed(name, "300d6");
            QCOMPARE(label("titleLabel"), name);
            QCOMPARE(titles(History).first(), name + ": 300d6");
            QCoreApplication::processEvents();
            QCOMPARE(m_tray->minimumSizeHint().width(), width);
        }
        QCOMPARE(child<QLabel>("titleLabel")->textFormat(), Qt::PlainText);
        QVERIFY(spoken("rolledDice").endsWith("and 100 more dice"));
    }

    void theTrayWidensWithItsFont()
    {
        QWidget host;
        auto *columns = new QHBoxLayout(&host);
        auto *tray = new DiceTray(AppContext{m_folder->path()});
        columns->addStretch(1);
        columns->addWidget(tray);
        host.resize(1300, 500);
        host.show();
        auto *contents = tray->findChild<QWidget *>("trayContents");
        contents->setFont(scaledFont(host.font(), 3));
        QTRY_VERIFY(contents->width() > 340 && contents->width() <= contents->parentWidget()->width());
    }

    void tabGoesThroughEveryControlInOrder()
    {
        type("d6");
        child<QWidget>("clearDiceButton")->setFocus();
        QStringList order;
        while (!order.contains("rollList") && order.size() < 40) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            order << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(order.join(' ').remove("Button"),
                 "more d4 d6 d8 d10 d12 d20 d100 advantage disadvantage modifierBox expressionEdit "
                 "favourite rollDice readingBox oddsChart savedTabs editList rollList");
        QCOMPARE(test::unnamedControls(*m_tray), QStringList{});
    }

private:
    enum Page { History, Favourites };
    static constexpr quint64 seed = 3;

    void open()
    {
        m_tray = std::make_unique<DiceTray>(AppContext{m_folder->path(), seed});
        m_tray->resize(340, 700);
        m_tray->show();
        m_tray->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_tray.get()));
    }

    template <typename Widget>
    Widget *child(const char *name) const
    {
        return m_tray->findChild<Widget *>(name);
    }

    [[nodiscard]] QString path() const { return m_folder->filePath("dice-tray.json"); }
    [[nodiscard]] ExpressionEdit *field() const { return child<ExpressionEdit>("expressionEdit"); }
    [[nodiscard]] RollList *list() const { return child<RollList>("rollList"); }
    [[nodiscard]] QString label(const char *name) const { return child<QLabel>(name)->text(); }
    void click(const char *name) const { QTest::mouseClick(child<QWidget>(name), Qt::LeftButton); }

    [[nodiscard]] QString spoken(const char *name) const
    {
        return QAccessible::queryAccessibleInterface(child<QWidget>(name))->text(QAccessible::Value);
    }

    void rollNamed(const QString &name, const QString &text) const { m_tray->roll({{name, text}}); }

    void chooseTroll() const
    {
        if (child<QWidget>("notationBox")->isHidden()) {
            type("sum d6");
        }
        QVERIFY(child<QWidget>("notationBox")->isVisible());
        QTest::keyClick(child<QWidget>("notationBox"), Qt::Key_Down);
    }

    void pickFromMenu(int row) const
    {
        click("moreButton");
        for (int step = 0; step <= row; ++step) {
            QTest::keyClick(child<QMenu>("trayMenu"), Qt::Key_Down);
        }
        QTest::keyClick(child<QMenu>("trayMenu"), Qt::Key_Return);
        m_tray->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_tray.get()));
    }

    void turnTo(Page page) const
    {
        auto *tabs = child<QTabBar>("savedTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
    }

    [[nodiscard]] QStringList titles(Page page) const
    {
        turnTo(page);
        QStringList texts;
        for (int row = 0; row < list()->model()->rowCount(); ++row) {
            texts << list()->model()->index(row, 0).data().toString();
        }
        return texts;
    }

    void type(const QString &text) const
    {
        field()->selectAll();
        QTest::keyClicks(field(), text);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<DiceTray> m_tray;
};

GAMENIGHT_TEST(DiceTrayTest)

} // namespace gamenight::dice

#include "dice_tray_test.moc"
