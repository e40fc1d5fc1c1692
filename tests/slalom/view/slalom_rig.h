#pragma once

#include "common/view/motion.h"
#include "slalom/model/autopilot.h"
#include "slalom/view/field/slope_view.h"
#include "slalom/view/slalom_document.h"
#include "slalom/view/slalom_tab.h"
#include "support/test_support.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>

namespace gamenight::slalom {

/// The tab beside another in an active window, played with real keys. Time passes only when a test says so.
class SlalomRig
{
public:
    SlalomRig() { open(); }

    ~SlalomRig() { setReduceMotion(false); }
    Q_DISABLE_COPY_MOVE(SlalomRig)

    /// As after a restart of the program or, with a bookmark, a change of language.
    void open(const QString &bookmark = {})
    {
        window.reset();
        window = std::make_unique<QTabWidget>();
        tab = new SlalomTab({folder.path(), 7, [] { return QDate(2027, 2, 3).startOfDay(); }});
        tab->returnTo(bookmark);
        window->addTab(tab, "Slalom");
        window->addTab(new QLabel("Other"), "Other");
        window->resize(1280, 660);
        window->show();
        activate();
        tab->takeFocus();
    }

    void activate() const
    {
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget *find(const char *name) const
    {
        auto *found = tab->findChild<Widget *>(name);
        if (found == nullptr) {
            qFatal("No object is named %s", name);
        }
        return found;
    }

    [[nodiscard]] SlalomDocument &document() const { return tab->document(); }
    [[nodiscard]] const SlalomGame &game() const { return document().run().game(); }
    [[nodiscard]] Phase phase() const { return document().run().phase(); }
    [[nodiscard]] SlopeView *field() const { return find<SlopeView>("field"); }
    [[nodiscard]] QString text(const char *label) const { return find<QLabel>(label)->text(); }

    [[nodiscard]] QString cell(int row, int column) const
    {
        return find<QTableView>("table")->model()->index(row, column).data().toString();
    }
    [[nodiscard]] const ScoreRows &scores() const { return document().records().table(); }

    void click(const char *button) const
    {
        QVERIFY2(find(button)->isVisible(), button);
        QTest::mouseClick(find(button), Qt::LeftButton);
    }
    void trigger(const char *action) const { find<QAction>(action)->trigger(); }
    static void tap(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

    void pass(int ticks) const
    {
        for (; ticks > 0; --ticks) {
            tab->advance(std::chrono::milliseconds(10));
        }
    }

    void start() const
    {
        tap(Qt::Key_Space);
        pass(Run::countdownBeats * Run::ticksPerBeat);
    }

    /// Presses the arrows as the autopilot would for so many gates, then lets go until the result shows.
    void ski(int gates) const
    {
        press([gates](const SlalomGame &now) { return now.gatesBehind() < gates ? autopilot(now) : Steer::None; });
    }

    /// Starts once the line is known.
    void skiForGold() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(document().par(), 120'000);
        start();
        press([this](const SlalomGame &now) { return document().par()->line.steerAt(now.ticks()); });
    }

    /// Presses the arrows that the pilot asks for, until the result shows.
    void press(const Pilot &pilot) const
    {
        Steer held = Steer::None;
        const auto arrow = [](Steer steer) { return steer == Steer::Left ? Qt::Key_Left : Qt::Key_Right; };
        for (; document().run().needsTime(); pass(1)) {
            const Steer wanted = game().isOver() ? Steer::None : pilot(game());
            if (wanted != held && held != Steer::None) {
                QTest::keyRelease(field(), arrow(held));
            }
            if (wanted != held && wanted != Steer::None) {
                QTest::keyPress(field(), arrow(wanted));
            }
            held = wanted;
        }
    }

    [[nodiscard]] bool shows(Sprite sprite) const
    {
        const Picture &picture = field()->picture();
        return std::ranges::any_of(
            std::array{&picture.marks, &picture.figures, &picture.airborne},
            [sprite](auto *layer) { return std::ranges::find(*layer, sprite, &Placement::sprite) != layer->end(); });
    }

    QTemporaryDir folder;
    std::unique_ptr<QTabWidget> window;
    SlalomTab *tab = nullptr;
};

} // namespace gamenight::slalom
