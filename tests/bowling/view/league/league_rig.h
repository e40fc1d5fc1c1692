#pragma once

#include "bowling/model/league/sample_league.h"
#include "bowling/store/league/league_store.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/league_page.h"
#include "support/test_support.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>

namespace gamenight::bowling {

/// A League page on a club of its own, driven by keys and clicks.
class LeagueRig
{
protected:
    void openClub()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_club = std::make_unique<ClubDocument>(AppContext{m_folder->path()});
    }

    void closeClub()
    {
        m_page.reset();
        m_club.reset();
    }

    template <typename Widget>
    Widget *child(const char *name) const
    {
        return m_page->findChild<Widget *>(name);
    }

    /// Each key goes to whatever has the focus by then. A line break is Enter.
    static void type(const QString &keys)
    {
        for (const QChar key : keys) {
            if (key == '\n') {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            } else {
                QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
            }
        }
    }

    static bool activate(QWidget &window)
    {
        window.activateWindow();
        return QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; });
    }

    void click(const char *button) const { QTest::mouseClick(child<QAbstractButton>(button), Qt::LeftButton); }

    void withDialog(const char *button, const std::function<void()> &work) const
    {
        test::onNextDialog([&](QWidget &dialog) {
            if (activate(dialog)) {
                work();
            }
            if (dialog.isVisible()) {
                QTest::qFail("The dialog stayed open", __FILE__, __LINE__);
                dialog.hide();
            }
        });
        click(button);
        QVERIFY(activate(*m_page));
    }

    void open(const std::optional<LeaguePlan> &plan)
    {
        if (plan) {
            m_club->write([&](ClubStore &club) { LeagueStore(club).add(plan->create()); });
        }
        m_page = std::make_unique<LeaguePage>(*m_club);
        m_page->resize(1200, 560);
        m_page->show();
        QVERIFY(activate(*m_page));
        QTRY_VERIFY(child<QWidget>(plan ? "totalsGrid" : "setUpButton")->isVisible());
        m_page->takeFocus();
    }

    League stored() const
    {
        LeagueStore store(m_club->store());
        return store.load(store.leagues().value(0).id);
    }

    QString cell(const char *table, int row, int column) const
    {
        return child<QTableView>(table)->model()->index(row, column).data().toString();
    }

    void showView(int view) const
    {
        auto *tabs = child<QTabBar>("viewTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(view).center());
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<ClubDocument> m_club;
    std::unique_ptr<LeaguePage> m_page;
};

} // namespace gamenight::bowling
