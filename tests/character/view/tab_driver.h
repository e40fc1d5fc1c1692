#pragma once

#include "character/view/character_document.h"
#include "character/view/character_tab.h"
#include "character/view/widgets/card_list.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/summary_list.h"
#include "support/test_support.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>

namespace gamenight::character {

/// The widget of this name that is on show. A test that asks for one that is not cannot go on.
template <typename Widget = QAbstractButton>
Widget *shown(const QWidget &root, const QString &name)
{
    for (Widget *widget : root.findChildren<Widget *>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    qFatal("Nothing named %s is on show", qPrintable(name));
}

inline bool isShown(const QWidget &root, const QString &name)
{
    return std::ranges::any_of(root.findChildren<QWidget *>(name), &QWidget::isVisible);
}

inline void clickOn(const QWidget &root, const QString &name)
{
    QCoreApplication::processEvents();
    QTest::mouseClick(shown(root, name), Qt::LeftButton);
}

inline void pressStandard(const QWidget &dialog, QDialogButtonBox::StandardButton which)
{
    QTest::mouseClick(dialog.findChild<QDialogButtonBox *>()->button(which), Qt::LeftButton);
}

/// Through the box's own list, as a user does.
inline void pickFrom(const QWidget &root, const QString &name, const QString &text)
{
    auto *combo = shown<QComboBox>(root, name);
    const int row = combo->findText(text, Qt::MatchStartsWith);
    QVERIFY2(row >= 0, qPrintable(text));
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(row, 0));
    QTest::keyClick(combo->view(), Qt::Key_Return);
}

inline void typeInto(const QWidget &root, const QString &name, const QString &text)
{
    auto *field = shown<QWidget>(root, name);
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClicks(field, text);
    settleFocusedBox(root);
}

inline void clickRow(const QWidget &root, const QString &listName, const QString &title)
{
    auto *list = shown<SummaryList>(root, listName);
    const QList<QListWidgetItem *> found = list->findItems(title, Qt::MatchExactly);
    QVERIFY2(!found.isEmpty(), qPrintable(title));
    list->scrollToItem(found.first());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(found.first()).topLeft() + QPoint(60, 8));
}

/// Works the next dialog once it has the focus. One that is still open afterwards fails the test instead of hanging it.
inline void inDialog(const std::function<void(QWidget &)> &work)
{
    test::onNextDialog([work](QWidget &dialog) {
        dialog.activateWindow();
        const bool active = QTest::qWaitForWindowActive(&dialog);
        work(dialog);
        const bool leftOpen = dialog.isVisible();
        dialog.hide();
        QVERIFY(active && !leftOpen);
    });
}

inline void clickCard(const QWidget &dialog, const QString &name)
{
    auto *cards = shown<CardList>(dialog, "cards");
    const QList<QListWidgetItem *> found = cards->findItems(name, Qt::MatchStartsWith);
    QVERIFY2(!found.isEmpty(), qPrintable(name));
    cards->scrollToItem(found.first());
    QTest::mouseClick(cards->viewport(), Qt::LeftButton, {}, cards->visualItemRect(found.first()).center());
}

inline void answerFileDialog(const QString &path)
{
    inDialog([path](QWidget &dialog) {
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dynamic_cast<QDialog &>(dialog).accept();
    });
}

/// A Character tab on screen, with a data folder of its own.
class TabDriver
{
public:
    static constexpr quint64 seed = 7;

    TabDriver() { restart(); }

    void restart()
    {
        m_tab.reset();
        m_tab = std::make_unique<CharacterTab>(AppContext{m_folder.path(), seed});
        m_tab->resize(1340, 620);
        m_tab->show();
        QVERIFY(QTest::qWaitForWindowActive(m_tab.get()));
    }

    [[nodiscard]] CharacterTab &tab() const { return *m_tab; }
    [[nodiscard]] CharacterDocument &document() const { return m_tab->document(); }
    /// A copy, which later edits leave alone.
    [[nodiscard]] Character character() const { return document().character(); }
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    [[nodiscard]] QStringList rosterFiles() const { return QDir(path("characters")).entryList(QDir::Files); }

    /// What a number of the sheet reads.
    [[nodiscard]] QString reads(const QString &key) const { return shown(*m_tab, key)->text(); }
    void click(const QString &name) const { clickOn(*m_tab, name); }
    /// From a box's list, or from the cards that a button opens.
    void pick(const QString &name, const QString &text) const
    {
        if (m_tab->findChild<QComboBox *>(name) != nullptr) {
            pickFrom(*m_tab, name, text);
            return;
        }
        inDialog([text](QWidget &dialog) {
            clickCard(dialog, text);
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        click(name);
    }
    void type(const QString &name, const QString &text) const { typeInto(*m_tab, name, text); }
    void trigger(const QString &action) const { m_tab->findChild<QAction *>(action)->trigger(); }
    void undo() const { m_tab->undoStack()->undo(); }

    void enter(const QString &name, const QString &text) const
    {
        type(name, text);
        QTest::keyClick(shown<QWidget>(*m_tab, name), Qt::Key_Return);
    }

    void openPage(const QString &title) const
    {
        QCoreApplication::processEvents();
        auto *pages = shown<QTabBar>(*m_tab, "pages");
        for (int index = 0; index < pages->count(); ++index) {
            if (pages->tabText(index).startsWith(title)) {
                QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(index).center());
            }
        }
        QCoreApplication::processEvents();
    }

    /// The founding rules' example: 14, 11, 3, 14, 12 and 18.
    void enterExampleDice() const
    {
        inDialog([](QWidget &dialog) {
            for (const char digit : QByteArray("531632531111216635346666")) {
                QTest::keyClick(dialog.focusWidget(), digit);
            }
            pressStandard(dialog, QDialogButtonBox::Ok);
        });
        click("enterDice");
    }

    /// The same, kept where they are whatever the class.
    void placeExampleDice() const
    {
        enterExampleDice();
        document().editScores({}, [](Scores &scores) { scores.setPlaced(true); });
    }

    /// The text of the error on show, which is then closed. Empty if there is none.
    [[nodiscard]] QString takeError() const
    {
        auto *box = m_tab->findChild<QMessageBox *>("errorBox");
        const QString text = box != nullptr ? box->text() : QString();
        delete box;
        return text;
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<CharacterTab> m_tab;
};

/// Strength 14, Dexterity 11, Constitution 3, Intelligence 14, Wisdom 12, Charisma 18, and nothing chosen.
inline void startAs(const TabDriver &driver, const QString &className)
{
    driver.placeExampleDice();
    driver.pick("characterClass", className);
}

inline void chooseOnSheet(const TabDriver &driver, const QString &title, const QStringList &options)
{
    driver.openPage("Choices");
    inDialog([options](QWidget &dialog) {
        for (const QString &option : options) {
            clickRow(dialog, "options", option);
        }
        pressStandard(dialog, QDialogButtonBox::Ok);
    });
    clickRow(driver.tab(), "choiceList", title);
    driver.openPage("Sheet");
}

} // namespace gamenight::character
