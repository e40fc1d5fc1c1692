#include "app/monkey.h"

#include "app/inspection.h"
#include "support/test_support.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QThread>
#include <QWindow>

namespace gamenight::test {
namespace {

QWidget *openOverlay()
{
    QWidget *popup = QApplication::activePopupWidget();
    return popup != nullptr ? popup : QApplication::activeModalWidget();
}

void collectCommands(const QList<QAction *> &actions, QList<QAction *> &commands)
{
    for (QAction *action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator()) {
            continue;
        }
        if (QMenu *menu = action->menu()) {
            emit menu->aboutToShow();
            collectCommands(menu->actions(), commands);
        } else if (action->menuRole() != QAction::QuitRole) {
            commands += action;
        }
    }
}

QStringList settledFaultsOf(QWidget &window)
{
    // Layouts settle over a few rounds of events, from the inside out.
    for (int round = 0; round < 6; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    return faultsOf(window);
}

} // namespace

Monkey::Monkey(QMainWindow &window, const QDir &folder, quint64 seed)
    : m_window(window)
    , m_folder(folder)
    , m_random(seed)
{
}

void Monkey::play(int steps)
{
    m_stepsLeft = steps;
    QEventLoop loop;
    QTimer ticker;
    // Queued, because a timer does not fire again while its own slot waits in a dialog.
    connect(&ticker, &QTimer::timeout, this, &Monkey::step, Qt::QueuedConnection);
    connect(&ticker, &QTimer::timeout, &loop, [this, &loop] {
        if (m_stepsLeft <= 0 && m_ticksToSettle == 0 && m_busyLevel < 0 && openOverlay() == nullptr) {
            loop.quit();
        }
    });
    ticker.start(2);
    loop.exec();
}

void Monkey::step()
{
    const int level = QThread::currentThread()->loopLevel();
    if (level <= m_busyLevel) {
        return;
    }
    const QScopedValueRollback busy(m_busyLevel, level);
    if (m_ticksToSettle > 0) {
        if (--m_ticksToSettle == 0 && m_suspect != nullptr && m_suspect->isVisible()) {
            for (const QString &fault : settledFaultsOf(*m_suspect)) {
                m_faults += fault;
            }
        }
        return;
    }
    QWidget *overlay = openOverlay();
    const bool mustLeave = --m_stepsLeft < 0 || m_random.below(25) == 0;
    if (overlay == nullptr) {
        if (m_stepsLeft >= 0) {
            m_window.show();
            m_window.activateWindow();
            act(m_window);
        }
    } else if (m_stepsLeft < 0 && overlay->objectName() == "confirmBox") {
        // A dialog that asks before it closes would ask for ever.
        overlay->findChild<QAbstractButton *>("confirmButton")->click();
    } else if (mustLeave || overlay->inherits("QPrintPreviewDialog") || overlay->inherits("QPrintDialog")) {
        overlay->close();
    } else if (overlay->inherits("QFileDialog")) {
        answerFileDialog(*overlay);
    } else {
        act(*overlay);
    }
}

void Monkey::act(QWidget &target)
{
    if (m_stepsLeft % 4 == 0 && !settledFaultsOf(target).isEmpty()) {
        m_suspect = &target;
        m_ticksToSettle = 40;
        return;
    }
    const int kind = m_random.between(1, 100);
    if (kind <= 50) {
        click(target);
    } else if (kind <= 86) {
        pressKey(target);
    } else if (kind <= 93) {
        typeText();
    } else if (&target == &m_window) {
        chooseFromMenus();
    }
}

void Monkey::answerFileDialog(QWidget &dialog)
{
    auto &files = static_cast<QFileDialog &>(dialog);
    const QStringList saved = m_folder.entryList(QDir::Files);
    const bool saving = files.acceptMode() == QFileDialog::AcceptSave;
    if (!saving && saved.isEmpty()) {
        files.reject();
        return;
    }
    files.hide();
    files.setDirectory(m_folder);
    files.selectFile(m_folder.filePath(saving ? QString::number(m_stepsLeft) : m_random.pick(saved)));
    static_cast<QDialog &>(files).accept();
}

void Monkey::click(QWidget &target)
{
    QList<QWidget *> candidates = {&target};
    for (QWidget *widget : target.findChildren<QWidget *>()) {
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || widget->children().isEmpty();
        if (isControl && widget->window() == &target && widget->isEnabled() && !widget->visibleRegion().isEmpty()) {
            candidates += widget;
        }
    }
    const QWidget *widget = m_random.pick(candidates);
    m_clickedKinds += widget->metaObject()->className();
    const QRect area = widget->visibleRegion().boundingRect();
    if (area.isEmpty()) {
        return;
    }
    const int x = m_random.between(area.left(), area.right());
    const QPoint place = widget->mapTo(&target, QPoint(x, m_random.between(area.top(), area.bottom())));
    const Qt::MouseButton button = m_random.below(20) == 0 ? Qt::RightButton : Qt::LeftButton;
    const QPointer<QWindow> window = target.windowHandle();
    for (const QTest::MouseAction action : {QTest::MousePress, QTest::MouseRelease}) {
        if (window != nullptr) {
            QTest::mouseEvent(action, window.data(), button, {}, place);
        }
    }
}

void Monkey::pressKey(QWidget &target)
{
    static const std::vector<Qt::Key> keys = {
        Qt::Key_0,     Qt::Key_1,      Qt::Key_3,      Qt::Key_5,      Qt::Key_7,   Qt::Key_9,         Qt::Key_X,
        Qt::Key_Slash, Qt::Key_Minus,  Qt::Key_F,      Qt::Key_D,      Qt::Key_P,   Qt::Key_Space,     Qt::Key_Space,
        Qt::Key_Tab,   Qt::Key_Return, Qt::Key_Escape, Qt::Key_Left,   Qt::Key_Up,  Qt::Key_Right,     Qt::Key_Down,
        Qt::Key_Home,  Qt::Key_End,    Qt::Key_F2,     Qt::Key_Delete, Qt::Key_Tab, Qt::Key_Backspace, Qt::Key_Backtab};
    const Qt::Key key = m_random.pick(keys);
    const QPointer<QWindow> window = target.windowHandle();
    for (const QTest::KeyAction action : {QTest::Press, QTest::Release}) {
        if (window != nullptr) {
            QTest::keyEvent(action, window.data(), key);
        }
    }
}

void Monkey::typeText()
{
    static const QStringList texts =
        awkwardNames() + QStringList{"Ann", "Bob", "187", "301", "-1", "4d6kh3+2", "sum largest 2 3d6", "d1!", "1/0"};
    const QString &text = m_random.pick(texts);
    if (QWidget *focused = QApplication::focusWidget()) {
        QKeyEvent typed(QEvent::KeyPress, 0, {}, text);
        QApplication::sendEvent(focused, &typed);
    }
}

void Monkey::chooseFromMenus()
{
    QList<QAction *> commands;
    collectCommands(m_window.menuBar()->actions(), commands);
    m_random.pick(commands)->trigger();
}

} // namespace gamenight::test
