#include "character/view/tab_driver.h"
#include "character/view/widgets/number_button.h"

#include <QImage>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace gamenight::character {

class SheetLayoutTest : public QObject
{
    Q_OBJECT

    static QStringList pages() { return {"Sheet", "Choices", "Features", "Spells", "Equipment", "Notes"}; }

private slots:
    void everyPageHasNamedControlsAndFitsASmallWindow()
    {
        const TabDriver driver;
        QCOMPARE(test::unnamedControls(driver.tab()), QStringList());
        startAs(driver, "Wizard");
        driver.enter("level", "20");
        driver.click("quickBuild");
        driver.tab().resize(1000, 560);
        for (const QString &page : pages()) {
            driver.openPage(page);
            QCOMPARE(test::unnamedControls(driver.tab()), QStringList());
            QCOMPARE(driver.tab().size(), QSize(1000, 560));
            for (const QScrollArea *area : driver.tab().findChildren<QScrollArea *>()) {
                QVERIFY2(!area->horizontalScrollBar()->isVisible(), qPrintable(page));
            }
        }
    }

    void aSkillIsWholeAtTheWidthItAsksFor()
    {
        const TabDriver driver;
        NumberButton row(driver.document(), NumberButton::Shape::Row);
        for (const char *ability : {"Str", "Dex", "Con", "Int", "Wis", "Cha", "For", "Sag"}) {
            row.setContent({.label = "Performance", .number = {}, .text = "+0", .aside = ability});
            const QSize wanted = row.sizeHint();
            const QRect words(0, 0, wanted.width() - 2 * row.fontMetrics().horizontalAdvance("+0"), wanted.height());
            row.resize(wanted);
            const QImage tight = row.grab(words).toImage();
            QVERIFY(tight != tight.mirrored(true, false));
            row.resize(2 * wanted.width(), wanted.height());
            QVERIFY2(tight == row.grab(words).toImage(), ability);
        }
    }

    void theAttacksLineUpInColumns()
    {
        const TabDriver driver;
        startAs(driver, "Wizard");
        chooseOnSheet(driver, "Cantrips", {"Acid Splash", "Fire Bolt"});
        for (const QString column : {"attack.", "damage."}) {
            QSet<int> middles;
            for (const char *id : {"unarmed-strike", "spell.acid-splash", "spell.fire-bolt"}) {
                const QWidget *cell = shown(driver.tab(), column + id);
                middles.insert(cell->mapTo(&driver.tab(), cell->rect().center()).x());
            }
            QCOMPARE(middles.size(), 1);
        }
    }

    void theTabKeyGoesDownTheSheet()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        shown<QWidget>(driver.tab(), "roster")->setFocus();
        QStringList visited;
        for (int press = 0; press < 120; ++press) {
            QTest::keyClick(driver.tab().focusWidget(), Qt::Key_Tab);
            visited.append(driver.tab().focusWidget()->objectName());
        }
        qsizetype before = -1;
        for (const char *name : {"name", "characterClass", "species", "pages", "reroll", "score.strength",
                                 "save.charisma", "skill.acrobatics", "skill.survival", "expressionEdit"}) {
            QVERIFY2(visited.indexOf(name) > before, name);
            before = visited.indexOf(name);
        }
    }
};

GAMENIGHT_TEST(SheetLayoutTest)

} // namespace gamenight::character

#include "sheet_layout_test.moc"
