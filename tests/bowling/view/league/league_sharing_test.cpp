#include "bowling/model/league/sample_league.h"
#include "bowling/view/league/league_sharing.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>

namespace gamenight::bowling {

class LeagueSharingTest : public QObject
{
    Q_OBJECT

    static Season bowledSeason()
    {
        League league = samplePlan().create();
        bowlSampleNight(league);
        return Season(league);
    }

    static void choose(QWidget &page, const char *name)
    {
        auto *action = page.findChild<QAction *>(name);
        auto *menu = qobject_cast<QMenu *>(action->parent());
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }

private slots:
    void theStandingsAreCopiedAsTextAndAsAPicture()
    {
        QWidget page;
        const LeagueSharing sharing(bowledSeason, &page);
        choose(page, "copyTextAction");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\n1. Foxes: 2½ won, 1½ lost\n"));
        choose(page, "copyPictureAction");
        const QImage picture = QGuiApplication::clipboard()->image();
        QCOMPARE(picture.width(), 1080);
        // The lower third holds the teams' rows, in dark ink.
        int inked = 0;
        for (int y = picture.height() * 2 / 3; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                inked += qGray(picture.pixel(x, y)) < 50 ? 1 : 0;
            }
        }
        QCOMPARE_GT(inked, 1000);
    }

    void eachFormIsSavedWhereTheUserSays_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("picture") << QByteArray("savePictureAction") << "out.png" << QByteArray("\x89PNG");
        QTest::newRow("web page") << QByteArray("saveWebPageAction") << "out.html" << QByteArray("<!DOCTYPE html>");
        QTest::newRow("workbook") << QByteArray("saveWorkbookAction") << "out.xlsx" << QByteArray("PK");
        QTest::newRow("pack") << QByteArray("packPdfAction") << "out.pdf" << QByteArray("%PDF");
    }

    void eachFormIsSavedWhereTheUserSays()
    {
        QFETCH(QByteArray, action);
        QFETCH(QString, file);
        QFETCH(QByteArray, start);
        const QTemporaryDir folder;
        QWidget page;
        const LeagueSharing sharing(bowledSeason, &page);
        test::onNextDialog([&](QWidget &dialog) {
            dialog.findChild<QLineEdit *>("fileNameEdit")->setText(folder.filePath("out"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        choose(page, action.constData());
        QVERIFY(readFile(folder.filePath(file), 1 << 24).startsWith(start));
    }

    void moneyIsOfferedOnlyOnceThereIsAFee()
    {
        QWidget page;
        LeagueSharing sharing(bowledSeason, &page);
        League league = samplePlan().create();
        sharing.offerFor(&league);
        QVERIFY(!page.findChild<QAction *>("prizesPrintAction")->isVisible());
        league.money.fee = 100;
        sharing.offerFor(&league);
        QVERIFY(page.findChild<QAction *>("prizesPrintAction")->isVisible());
        sharing.offerFor(nullptr);
        QVERIFY(!page.findChild<QAction *>("packPrintAction")->isEnabled());
    }
};

GAMENIGHT_TEST(LeagueSharingTest)

} // namespace gamenight::bowling

#include "league_sharing_test.moc"
