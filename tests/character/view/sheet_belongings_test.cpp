#include "character/view/tab_driver.h"
#include "common/model/language.h"

#include <QClipboard>
#include <QCompleter>
#include <QImage>
#include <QLabel>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTableView>

namespace gamenight::character {

class SheetBelongingsTest : public QObject
{
    Q_OBJECT

private slots:
    void itemsAreAddedEquippedCountedAndRemoved()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.openPage("Equipment");
        driver.type("newItem", "A lucky pebble");
        driver.click("addItem");
        driver.enter("quantity", "3");
        driver.type("gp", "120");
        QCOMPARE(driver.document().sheet().items.last().name, "A lucky pebble");
        QCOMPARE(driver.document().sheet().items.last().quantity, 3);
        QCOMPARE(driver.document().sheet().inventory.coins(Coin::Gold), 120);

        driver.pick("newItem", "Shield");
        driver.click("addItem");
        QCOMPARE(driver.document().sheet().armorClass.value, 10);
        QTest::keyClick(shown(driver.tab(), "equipped"), Qt::Key_Space);
        QCOMPARE(driver.document().sheet().armorClass.value, 12);
        QCOMPARE(shown<QTableView>(driver.tab(), "items")->currentIndex().siblingAtColumn(4).data(), "10 gp");
        QVERIFY(shown<QLabel>(driver.tab(), "itemText")->text().startsWith("AC +2"));
        driver.click("removeItem");
        QCOMPARE(driver.document().sheet().armorClass.value, 10);
        driver.click("resetGear");
        QVERIFY(!driver.character().inventory());
        QCOMPARE(driver.tab().focusWidget()->objectName(), "items");
    }

    void theOtherEditionSaysWhatItLacks()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.pick("species", "Human");
        driver.pick("background", "Soldier");
        QSignalSpy said(&driver.tab(), &Tab::statusMessage);
        driver.pick("edition", "2014");
        QVERIFY(said.value(0).value(0).toString().contains("removed: Soldier."));
    }

    void theStartingGearFollowsItsChoiceBesideThePlayersOwn()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        driver.openPage("Equipment");
        driver.type("newItem", "Pebble");
        driver.click("addItem");
        driver.type("gp", "900");
        const auto take = [&driver](const char *bundle) {
            driver.document().edit({}, [=](Character &edited) { edited.choose("classes/fighter/gear", {bundle}); });
            return driver.document().sheet().inventory;
        };
        QVERIFY(driver.document().sheet().choice("classes/fighter/gear")->isOpen());
        // The first bundle has chain mail and 4 gp; the third is 155 gp alone.
        QCOMPARE(take("a").coins(Coin::Gold), 904);
        QCOMPARE(driver.document().sheet().armorClass.value, 16);
        const Inventory coinOnly = take("c");
        QCOMPARE(coinOnly.coins(Coin::Gold), 1055);
        QCOMPARE(coinOnly.items.size(), 1);
        QCOMPARE(coinOnly.items.first().name, "Pebble");
    }

    void anItemIsFoundWithoutItsAccents()
    {
        applyLanguage(Language::French);
        const auto restore = qScopeGuard([] { applyLanguage(Language::English); });
        const TabDriver driver;
        startAs(driver, "Guerrier");
        driver.openPage("Équipement");
        driver.type("newItem", "epee longue");
        QCOMPARE(shown<QComboBox>(driver.tab(), "newItem")->completer()->currentCompletion(), "Épée longue");
        driver.click("addItem");
        QCOMPARE(driver.document().sheet().inventory.items.last().id, "longsword");
    }

    void notesAndAPortraitAreKept()
    {
        const TabDriver driver;
        startAs(driver, "Bard");
        driver.openPage("Notes");
        driver.type("player", "Sam");
        driver.pick("alignment", "Chaotic");
        driver.type("notes", "Owes money.");
        QImage picture(900, 1400, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QVERIFY(picture.save(driver.path("face.png")));
        answerFileDialog(driver.path("face.png"));
        driver.click("portrait");

        const Details details = driver.character().details();
        QCOMPARE(details.player, "Sam");
        QVERIFY(details.alignment.startsWith("chaotic"));
        QCOMPARE(details.notes, "Owes money.");
        QCOMPARE(QImage::fromData(details.portrait).size(), QSize(360, 360));
        driver.undo();
        driver.undo();
        QCOMPARE(driver.character().details().notes, "");
    }

    void copyAsTextFillsTheClipboard()
    {
        const TabDriver driver;
        startAs(driver, "Monk");
        driver.trigger("copyAsText");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Level 1 Monk\nStr 14 (+2) · Dex 11 (+0) · Con 3 (-4)"));
    }

    void magicItemsComeOnlyWhenAskedAndInOneUndoStep()
    {
        const TabDriver driver;
        startAs(driver, "Fighter");
        QVERIFY(!driver.tab().findChild<QAction *>("giveMagicItems")->isEnabled());
        driver.document().edit({}, [](Character &edited) { edited.setLevel(11); });
        driver.trigger("quickBuildCharacter");
        const auto ofRarity = [&driver](const char *rarity) {
            int count = 0;
            for (const ItemLine &item : driver.document().sheet().items) {
                count += item.rarity == rarity ? item.quantity : 0;
            }
            return count;
        };
        const Character before = driver.character();
        QCOMPARE(ofRarity("Uncommon") + ofRarity("Rare"), 0);
        driver.trigger("giveMagicItems");
        QCOMPARE(QList({ofRarity("Common"), ofRarity("Uncommon"), ofRarity("Rare")}), QList({2, 3, 1}));
        QVERIFY(std::ranges::all_of(driver.document().sheet().items,
                                    [](const ItemLine &item) { return item.attuned == item.needsAttunement; }));
        driver.undo();
        QVERIFY(driver.character() == before);
    }
};

GAMENIGHT_TEST(SheetBelongingsTest)

} // namespace gamenight::character

#include "sheet_belongings_test.moc"
