#include "slalom/view/slalom_rig.h"

#include <QDialog>
#include <QKeyEvent>
#include <QScrollBar>

namespace gamenight::slalom {

class SlalomSteeringTest : public QObject
{
    Q_OBJECT

private slots:
    void theArrowsTheKeypadAndTheLettersSteer_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<bool>("keypad");
        QTest::addColumn<Sprite>("sprite");
        QTest::newRow("left") << Qt::Key_Left << false << Sprite::SkierLeft;
        QTest::newRow("right") << Qt::Key_Right << false << Sprite::SkierRight;
        QTest::newRow("keypad left, NumLock off") << Qt::Key_Left << true << Sprite::SkierLeft;
        QTest::newRow("keypad right, NumLock off") << Qt::Key_Right << true << Sprite::SkierRight;
        QTest::newRow("keypad left, NumLock on") << Qt::Key_4 << true << Sprite::SkierLeft;
        QTest::newRow("keypad right, NumLock on") << Qt::Key_6 << true << Sprite::SkierRight;
        QTest::newRow("A") << Qt::Key_A << false << Sprite::SkierLeft;
        QTest::newRow("Q") << Qt::Key_Q << false << Sprite::SkierLeft;
        QTest::newRow("D") << Qt::Key_D << false << Sprite::SkierRight;
    }

    void theArrowsTheKeypadAndTheLettersSteer()
    {
        QFETCH(Qt::Key, key);
        QFETCH(bool, keypad);
        QFETCH(Sprite, sprite);
        const SlalomRig rig;
        const Qt::KeyboardModifiers modifiers = keypad ? Qt::KeypadModifier : Qt::NoModifier;
        rig.start();
        QTest::keyPress(QApplication::focusWidget(), key, modifiers);
        rig.pass(20);
        QVERIFY(rig.shows(sprite));
        QVERIFY((rig.game().skier().place.x - fine(250)) * (sprite == Sprite::SkierLeft ? -1 : 1) > fine(30));
        QTest::keyRelease(QApplication::focusWidget(), key, modifiers);
        rig.pass(1);
        QVERIFY(rig.shows(Sprite::SkierStraight));
        QCOMPARE(rig.window->currentIndex(), 0);
        QCOMPARE(rig.field()->horizontalScrollBar()->value(), 0);
    }

    void theLaterOfTwoKeysWinsAndTheEarlierComesBack()
    {
        const SlalomRig rig;
        rig.start();
        QTest::keyPress(rig.field(), Qt::Key_Left);
        QTest::keyPress(rig.field(), Qt::Key_Right);
        rig.pass(1);
        QCOMPARE(rig.game().pose(), Pose::Right);
        QTest::keyRelease(rig.field(), Qt::Key_Right);
        rig.pass(1);
        QCOMPARE(rig.game().pose(), Pose::Left);
    }

    void noKeySticks()
    {
        const SlalomRig rig;
        rig.start();
        QTest::keyPress(rig.field(), Qt::Key_4, Qt::KeypadModifier);
        QKeyEvent repeat(QEvent::KeyRelease, Qt::Key_4, Qt::KeypadModifier, {}, true);
        QApplication::sendEvent(rig.field(), &repeat);
        rig.pass(1);
        QCOMPARE(rig.game().pose(), Pose::Left);
        QTest::keyRelease(rig.field(), Qt::Key_Left, Qt::KeypadModifier);
        rig.pass(1);
        QCOMPARE(rig.game().pose(), Pose::Straight);

        // This release is lost with the focus.
        QTest::keyPress(rig.field(), Qt::Key_Right);
        rig.field()->clearFocus();
        rig.tab->takeFocus();
        rig.start();
        rig.pass(1);
        QCOMPARE(rig.game().pose(), Pose::Straight);
    }

    void downTucksInARaceAndDoesNothingOtherwise()
    {
        for (const bool race : {true, false}) {
            const SlalomRig rig;
            rig.click(race ? "raceButton" : "classicButton");
            rig.start();
            QTest::keyPress(rig.field(), Qt::Key_Down);
            QTest::keyPress(rig.field(), Qt::Key_Left);
            rig.pass(20);
            QCOMPARE(rig.shows(Sprite::SkierTucked), race);
            QCOMPARE(rig.document().run().replay().keys.back().steer, race ? Steer::TuckLeft : Steer::Left);
            QTest::keyRelease(rig.field(), Qt::Key_Down);
            rig.pass(20);
            QVERIFY(rig.shows(Sprite::SkierLeft));
        }
    }

    void aTapBetweenTwoFramesStillSteers()
    {
        const SlalomRig rig;
        rig.start();
        SlalomRig::tap(Qt::Key_Left);
        rig.pass(5);
        QVERIFY(rig.game().skier().place.x < fine(250));
        QCOMPARE(rig.game().pose(), Pose::Straight);
    }

    void theMouseStartsAndSteers()
    {
        const SlalomRig rig;
        QWidget *snow = rig.field()->viewport();
        const QRectF field = rig.field()->fieldRect();
        const QPoint at(qRound(field.left() + field.width() * 3 / 5), 20);
        QTest::mousePress(snow, Qt::LeftButton, {}, at);
        rig.pass(150 + 60);
        QVERIFY(qAbs(rig.game().skier().place.x - fine(300)) < fine(6));
        QCOMPARE(rig.game().pose(), Pose::Straight);
        QTest::mouseRelease(snow, Qt::LeftButton, {}, at);
    }

    void leavingTheTabOrTheWindowPausesAndStopsTheTimer()
    {
        const SlalomRig rig;
        const auto *timer = rig.find<QTimer>("frameTimer");
        QVERIFY(!timer->isActive());
        rig.start();
        QVERIFY(timer->isActive());
        rig.window->setCurrentIndex(1);
        QCOMPARE(rig.phase(), Phase::Paused);
        QVERIFY(!timer->isActive());

        rig.window->setCurrentIndex(0);
        rig.tab->takeFocus();
        QCOMPARE(rig.text("messageTitle"), "Paused");
        rig.start();
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(rig.phase(), Phase::Paused);
        QVERIFY(!timer->isActive());
    }

    void theTimerDrivesTheGame()
    {
        const SlalomRig rig;
        rig.start();
        QTRY_VERIFY(rig.game().ticks() > 3);
        SlalomRig::tap(Qt::Key_Escape);
        QCOMPARE(rig.phase(), Phase::Paused);
        SlalomRig::tap(Qt::Key_P);
        QCOMPARE(rig.phase(), Phase::Countdown);
    }

    void keysCanBeChangedAndAreRemembered()
    {
        SlalomRig rig;
        test::onNextDialog([](QWidget &dialog) {
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            auto *left = dialog.findChild<QWidget *>("key0");
            QTest::mouseClick(left, Qt::LeftButton);
            QTest::keyClick(left, Qt::Key_F1);
            QVERIFY(!dialog.findChild<QLabel *>("problem")->text().isEmpty());
            QTest::keyClick(left, Qt::Key_J);
            QTest::keyClick(left, Qt::Key_Return);
        });
        rig.trigger("keysAction");
        rig.open();
        rig.start();
        for (const auto &[key, pose] : {std::pair(Qt::Key_J, Pose::Left), std::pair(Qt::Key_A, Pose::Straight),
                                        std::pair(Qt::Key_Left, Pose::Left)}) {
            QTest::keyPress(rig.field(), key);
            rig.pass(1);
            QCOMPARE(rig.game().pose(), pose);
            QTest::keyRelease(rig.field(), key);
        }
    }

    void takingAnotherControlsKeyLeavesItOne()
    {
        KeyBindings keys;
        QVERIFY(keys.bind(Control::Pause, Qt::Key_Space));
        QCOMPARE(keys.control(Qt::Key_Space), Control::Pause);
        QCOMPARE(keys.control(Qt::Key_P), Control::Go);
        QVERIFY(!keys.bind(Control::Right, Qt::Key_Left));
    }
};

GAMENIGHT_TEST(SlalomSteeringTest)

} // namespace gamenight::slalom

#include "steering_test.moc"
