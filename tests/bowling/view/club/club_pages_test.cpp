#include "bowling/club_support.h"
#include "bowling/store/backups.h"
#include "bowling/view/club/bowlers_page.h"
#include "bowling/view/club/club_actions.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/games_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QUndoStack>

namespace gamenight::bowling {

class ClubPagesTest : public QObject
{
    Q_OBJECT

    static void press(QWidget &parent, const char *button)
    {
        QTest::mouseClick(parent.findChild<QPushButton *>(button), Qt::LeftButton);
    }

    static void chooseFromMore(QWidget &page, const char *action)
    {
        QMenu *menu = page.findChild<QPushButton *>("more")->menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(page.findChild<QAction *>(action)).center());
    }

    static void enter(QWidget &parent, const char *field, const QString &text)
    {
        auto *edit = parent.findChild<QLineEdit *>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
        QTest::keyClick(&parent, Qt::Key_Return);
    }

    static QStringList column(QWidget &page, int index)
    {
        const QAbstractItemModel *model = page.findChild<QTableView *>()->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            cells.append(model->index(row, index).data().toString());
        }
        return cells;
    }

    static QString label(QWidget &parent, const char *name) { return parent.findChild<QLabel *>(name)->text(); }

private slots:
    void totalsAreAddedForOneBowlerAfterAnother()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        page.show();
        QTRY_VERIFY(page.findChild<QWidget *>("empty")->accessibleName() == "No games yet");
        test::onNextDialog([](QWidget &dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            enter(dialog, "bowler", "Ann");
            enter(dialog, "scores", "150 310");
            QVERIFY(label(dialog, "errorLabel").contains("310"));
            enter(dialog, "scores", "150 130");
            enter(dialog, "scores", "99");
        });
        press(page, "addScores");
        QTRY_COMPARE(column(page, 3), QStringList({"99", "130", "150"}));
        QCOMPARE(column(page, 1), QStringList({"Guest", "Ann", "Ann"}));
        QTest::keyClick(page.findChild<QTableView *>(), Qt::Key_Down);
        QTRY_COMPARE(page.findChild<QWidget *>("scoreBars")->accessibleName(), "That night's series: 280");
        QCOMPARE(test::unnamedControls(page), QStringList());
    }

    void enterLeavesAKnownNameWhileItIsSuggested()
    {
        const TestClub club;
        club.add("Ann", 150);
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        page.show();
        test::onNextDialog([](QWidget &dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            auto *name = dialog.findChild<QLineEdit *>("bowler");
            QTRY_VERIFY(name->hasFocus() && name->completer()->model()->rowCount() == 1);
            QTest::keyClicks(name, "Ann");
            QVERIFY(name->completer()->popup()->isVisible());
            QTest::keyClick(name->completer()->popup(), Qt::Key_Return);
            QCOMPARE(name->text(), "Ann");
            QCOMPARE(dialog.focusWidget()->objectName(), "scores");
        });
        press(page, "addScores");
    }

    void keysReachAFoundGameFromTheSearchField()
    {
        const TestClub club;
        club.add("Ann", 150);
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page));
        page.takeFocus();
        QTRY_COMPARE(column(page, 3), QStringList("150"));
        QTest::keyClick(page.focusWidget(), Qt::Key_Down);
        QCOMPARE(page.focusWidget()->objectName(), "gameTable");
        page.takeFocus();
        test::onNextDialog([](QWidget &dialog) { enter(dialog, "scores", "151"); });
        QTest::keyClick(page.focusWidget(), Qt::Key_F2);
        QTRY_COMPARE(column(page, 3), QStringList("151"));
    }

    void aGameIsFoundCorrectedReopenedAndDeleted()
    {
        const TestClub club;
        const RecordId id = club.add("Ann", 150);
        club.add("Bob", 120);
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        const QAbstractItemModelTester tester(page.findChild<QTableView *>()->model());
        page.show();
        QTest::keyClicks(page.findChild<QLineEdit *>("gameSearch"), "ann");
        QTRY_COMPARE(column(page, 1), QStringList("Ann"));

        test::onNextDialog([](QWidget &dialog) { enter(dialog, "frames", "xxxxxxxxxxxx"); });
        press(page, "correctGame");
        QTRY_COMPARE(column(page, 3), QStringList("300"));

        GameRecord opened;
        connect(&page, &GamesPage::openRequested, this, [&](const GameRecord &game) { opened = game; });
        QTest::keyClick(page.findChild<QTableView *>(), Qt::Key_Return);
        QCOMPARE(opened.id, id);

        chooseFromMore(page, "deleteGames");
        QTRY_VERIFY(page.findChild<QWidget *>("empty")->isVisible());
        QCOMPARE(club.games(), QStringList("Bob 2026-03-17 120"));

        page.undoStack()->undo();
        QTRY_COMPARE(column(page, 3), QStringList("300"));
        page.undoStack()->redo();
        QTRY_COMPARE(column(page, 3), QStringList());
        document.restore(listBackups(club.dataDir).at(0).path);
        QTRY_COMPARE(column(page, 3), QStringList("300"));
    }

    void theToastUndoesADeletionAndNothingElse()
    {
        const TestClub club;
        club.add("Ann", 150);
        club.add("Bob", 121);
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        const ClubActions actions(document, &page);
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page));
        QTRY_COMPARE(column(page, 3).size(), 2);
        auto *table = page.findChild<QTableView *>();
        table->setFocus();
        QTest::keyClick(table, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(label(page, "summaryTitle"), "2 games");
        QTest::keyClick(table, Qt::Key_Delete);
        QCOMPARE(club.games(), QStringList());
        QCOMPARE(label(page, "toastText"), "2 games deleted.");
        QTest::mouseClick(page.findChild<QAbstractButton *>("toastUndo"), Qt::LeftButton);
        QCOMPARE(club.games(), QStringList({"Ann 2026-03-17 150", "Bob 2026-03-17 121"}));

        QTRY_VERIFY(table->isVisible() && page.findChild<QAction *>("deleteGames")->isEnabled());
        chooseFromMore(page, "deleteGames");
        const QPointer undo = page.findChildren<QAbstractButton *>("toastUndo").last();
        QVERIFY(undo->isVisible());
        document.edit("Add", [](ClubStore &store) { store.addBowler("Cyd"); });
        QVERIFY(!undo || !undo->isVisible());
    }

    void theLastBallIsOfferedAndKept()
    {
        const TestClub club;
        club.open().saveGame({.bowler = "Ann", .score = 150, .details = {"Zen", "Elm Lanes", "", "Sore thumb"}});
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        page.show();
        test::onNextDialog([](QWidget &dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            dialog.findChild<QLineEdit *>("bowler")->setText("ann");
            enter(dialog, "scores", "101");
            dialog.findChild<QLineEdit *>("bowler")->setText("ann");
            press(dialog, "showDetails");
            QCOMPARE(test::unnamedControls(dialog), QStringList());
            QTest::keyClicks(dialog.findChild<QLineEdit *>("gamePattern"), "Shark");
            enter(dialog, "scores", "102");
            dialog.findChild<QLineEdit *>("bowler")->setText("Bob");
            enter(dialog, "scores", "103");
        });
        press(page, "addScores");
        const std::vector<GameRecord> games = club.open().games();
        QVERIFY(games.at(1).details == GameDetails());
        QVERIFY(games.at(2).details == (GameDetails{"Zen", "Elm Lanes", "Shark", ""}));
        QVERIFY(games.at(3).details == (GameDetails{"", "Elm Lanes", "Shark", ""}));

        QTest::keyClicks(page.findChild<QLineEdit *>("gameSearch"), "thumb");
        QTRY_COMPARE(column(page, 3), QStringList("150"));
        test::onNextDialog([](QWidget &dialog) { enter(dialog, "gameNote", "Better"); });
        press(page, "correctGame");
        QVERIFY(club.open().games().at(0).details == (GameDetails{"Zen", "Elm Lanes", "", "Better"}));
    }

    void bowlersSortByAverageAndShowTheirLastGames()
    {
        const TestClub club;
        club.add("Ann", 100, {2026, 3, 18});
        club.add("Ann", 151);
        club.open().saveGame({.bowler = "Ann", .rules = Rules::NoTap, .score = 290});
        club.add("Bob", 99);
        ClubDocument document({club.dataDir});
        BowlersPage page(document);
        page.show();
        QTRY_COMPARE(column(page, 2), QStringList({"125", "99"}));
        QCOMPARE(column(page, 3), QStringList({"151", "99"}));
        QTRY_COMPARE(page.findChild<QWidget *>("scoreBars")->accessibleDescription(), "151, 100");
        page.findChild<QTableView *>()->sortByColumn(2, Qt::AscendingOrder);
        QCOMPARE(column(page, 0), QStringList({"Bob", "Ann"}));
        QTest::keyClick(page.findChild<QTableView *>(), Qt::Key_Up);
        QCOMPARE(label(page, "summaryTitle"), "Bob");
    }

    void guestsGamesAreAssignedTogether()
    {
        const TestClub club;
        club.add("", 100);
        club.add("Bob", 120);
        club.add("", 110);
        ClubDocument document({club.dataDir});
        GamesPage page(document);
        page.show();
        QTest::keyClick(page.findChild<QComboBox *>("gameKind"), Qt::Key_G);
        QTRY_COMPARE(column(page, 1), QStringList({"Guest", "Guest"}));
        QTest::keyClick(page.findChild<QTableView *>(), Qt::Key_A, Qt::ControlModifier);
        test::onNextDialog([](QWidget &dialog) { enter(dialog, "bowlerName", "Cyd"); });
        chooseFromMore(page, "assignGames");
        QCOMPARE(club.games(), QStringList({"Bob 2026-03-17 120", "Cyd 2026-03-17 100", "Cyd 2026-03-17 110"}));
    }

    void bowlersAreAddedRenamedRetiredAndMerged()
    {
        const TestClub club;
        club.add("Anne", 150);
        ClubDocument document({club.dataDir});
        BowlersPage page(document);
        page.show();
        test::onNextDialog([](QWidget &dialog) { enter(dialog, "bowlerName", "Zed"); });
        press(page, "addBowler");
        QTRY_COMPARE(column(page, 0), QStringList({"Anne", "Zed"}));

        test::onNextDialog([](QWidget &dialog) {
            enter(dialog, "bowlerName", "anne");
            const QString complaint = label(dialog, "errorLabel");
            enter(dialog, "bowlerName", "Ann");
            QVERIFY(complaint.contains("already has"));
        });
        press(page, "renameBowler");
        QTRY_COMPARE(column(page, 0), QStringList({"Ann", "Anne"}));
        chooseFromMore(page, "retireBowler");
        QTRY_COMPARE(column(page, 6), QStringList({"Retired", "Active"}));
        QCOMPARE(test::unnamedControls(page), QStringList());

        QTest::keyClick(page.findChild<QTableView *>(), Qt::Key_A, Qt::ControlModifier);
        test::onNextDialog([](QWidget &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        chooseFromMore(page, "mergeBowlers");
        QTRY_COMPARE(column(page, 0), QStringList("Anne"));
        QCOMPARE(column(page, 1), QStringList("1"));

        QCOMPARE(listBackups(club.dataDir).at(0).moment, BackupMoment::BeforeRemoval);
        page.undoStack()->undo();
        QTRY_COMPARE(column(page, 0), QStringList({"Ann", "Anne"}));
    }
};

GAMENIGHT_TEST(ClubPagesTest)

} // namespace gamenight::bowling

#include "club_pages_test.moc"
