#include "app/screen_reader.h"
#include "common/view/plain_text.h"
#include "support/test_support.h"

#include <QAccessible>
#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gamenight::app {

class ScreenReaderTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QWidget> m_window;

    /// Adds it after a button that has the focus, and tabs to it.
    void tabTo(QWidget *control)
    {
        m_window->layout()->addWidget(control);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keyClick(m_window->windowHandle(), Qt::Key_Tab);
        QVERIFY(control->hasFocus());
    }
    static QString description(QWidget *control)
    {
        return QAccessible::queryAccessibleInterface(control)->text(QAccessible::Description);
    }

private slots:
    void init()
    {
        m_window = std::make_unique<QWidget>();
        (new QVBoxLayout(m_window.get()))->addWidget(new QPushButton("First"));
        helpScreenReaders(m_window.get());
    }
    void cleanup() { m_window.reset(); }

    void aStackOfPagesHasNoRoleToSay()
    {
        QStackedWidget stack;
        QCOMPARE(QAccessible::queryAccessibleInterface(&stack)->role(), QAccessible::Client);
    }

    void aTooltipIsSaidWithoutItsMarkupAndKeptFresh()
    {
        auto *button = new QPushButton("Second");
        button->setToolTip(plainToolTip("Cats & <b>"));
        tabTo(button);
        QCOMPARE(description(button), "Cats & <b>");
        button->setToolTip(plainToolTip("Owls"));
        button->clearFocus();
        button->setFocus();
        QCOMPARE(description(button), "Owls");
    }

    void aDescriptionOfItsOwnStays()
    {
        auto *button = new QPushButton("Second");
        button->setToolTip(plainToolTip("Owls"));
        button->setAccessibleDescription("Its own");
        tabTo(button);
        QCOMPARE(description(button), "Its own");
    }

    void aComboBoxSaysWhatItIsFor()
    {
        auto *box = new QComboBox;
        box->addItem("All time");
        box->setAccessibleName("Period");
        tabTo(box);
        QCOMPARE(description(box), "Period");
    }
};

GAMENIGHT_TEST(ScreenReaderTest)

} // namespace gamenight::app

#include "screen_reader_test.moc"
