#include "character/view/tab_driver.h"

#include <QTableView>

namespace gamenight::character {

class CharacterImportViewTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsStoredUntilTheReportIsAccepted()
    {
        const TabDriver driver;
        for (const auto button : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            QVERIFY(driver.rosterFiles().isEmpty());
            inDialog([button](QWidget &files) {
                files.findChild<QLineEdit *>("fileNameEdit")
                    ->setText(test::fixturePath("character/import-beyond.json"));
                dynamic_cast<QDialog &>(files).accept();
                inDialog([button](QWidget &report) {
                    const QAbstractItemModel *notes = shown<QTableView>(report, "importReport")->model();
                    QVERIFY(
                        !notes->match(notes->index(0, 1), Qt::DisplayRole, "Mothfolk", 1, Qt::MatchContains).isEmpty());
                    QCOMPARE(test::unnamedControls(report), QStringList());
                    pressStandard(report, button);
                });
            });
            driver.trigger("importCharacter");
        }
        QCOMPARE(driver.character().details().name, "Vesper Ash");
        QCOMPARE(driver.document().sheet().armorClass.value, 15);
        QTRY_COMPARE(driver.rosterFiles().size(), 1);
    }
};

GAMENIGHT_TEST(CharacterImportViewTest)

} // namespace gamenight::character

#include "import_view_test.moc"
