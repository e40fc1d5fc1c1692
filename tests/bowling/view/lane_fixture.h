#pragma once

#include "bowling/model/marks.h"
#include "bowling/view/bowling_tab.h"
#include "bowling/view/sheet/scoresheet.h"
#include "bowling/view/sheet/sheet_document.h"
#include "support/test_support.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>

namespace gamenight::bowling {

/// The Bowling tab on an empty club, shown and driven as a user would.
class LaneFixture
{
public:
    LaneFixture() { restart(); }

    void restart()
    {
        m_tab.reset();
        m_tab = std::make_unique<BowlingTab>(
            AppContext{.dataDir = m_folder.path(), .clock = [this] { return QDateTime(today, QTime(20, 0)); }});
        m_tab->resize(1340, 620);
        m_tab->show();
        m_tab->takeFocus();
        std::ignore = QTest::qWaitForWindowActive(m_tab.get());
    }

    [[nodiscard]] BowlingTab &tab() const { return *m_tab; }
    [[nodiscard]] SheetDocument &document() const { return m_tab->sheetDocument(); }
    [[nodiscard]] const Sheet &sheet() const { return document().sheet(); }
    [[nodiscard]] QString marks(int line = 0) const { return toLosslessMarks(sheet().line(line).game); }
    [[nodiscard]] QString text(const char *label) const { return find<QLabel>(label)->text(); }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget *find(const QString &name) const
    {
        auto *found = m_tab->findChild<Widget *>(name);
        if (found == nullptr) {
            qFatal("No %s", qPrintable(name));
        }
        return found;
    }

    /// Each key goes to whatever has the focus by then.
    static void type(const QString &keys)
    {
        for (const QChar key : keys) {
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        }
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// The key at this place of the top row, from 1, on a layout where it types this sign.
    static void pressInTopRow(int place, QChar sign, Qt::KeyboardModifiers modifiers = {})
    {
#ifdef Q_OS_WIN
        const auto scanCode = static_cast<quint32>(place + 1);
#else
        const auto scanCode = static_cast<quint32>(place + 9);
#endif
        QKeyEvent event(QEvent::KeyPress, sign.toUpper().unicode(), modifiers, scanCode, 0, 0, sign);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    void click(const QString &button) const { QTest::mouseClick(find(button), Qt::LeftButton); }
    void trigger(const QString &action) const { find<QAction>(action)->trigger(); }
    [[nodiscard]] SheetLayout layout() const { return find<Scoresheet>("scoresheet")->sheetLayout(); }
    void clickBox(int line, int frame, int ball) const { clickCell(layout().ballBox({line, {frame, ball}})); }

    void clickCell(const QRectF &cell) const
    {
        QTest::mouseClick(find("scoresheet"), Qt::LeftButton, {}, cell.center().toPoint());
    }

    /// Names the first line, and adds one for each further name.
    void lineUp(const QStringList &names) const
    {
        for (const QString &name : names) {
            trigger(name == names.front() ? "nameAction" : "addBowlerAction");
            type(name);
            press(Qt::Key_Return);
        }
    }

    QDate today{2026, 3, 17};

private:
    QTemporaryDir m_folder;
    std::unique_ptr<BowlingTab> m_tab;
};

} // namespace gamenight::bowling
