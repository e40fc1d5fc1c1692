#include "bowling/club_support.h"
#include "bowling/store/league/hand_over.h"
#include "bowling/store/league/league_store.h"
#include "bowling/view/club/club_actions.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/import_dialog.h"
#include "bowling/view/club/league_arrival.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QUndoStack>

namespace gamenight::bowling {

class ImportDialogTest : public QObject
{
    Q_OBJECT

    /// A dialog on a file, shown.
    struct Rig
    {
        Rig(const TestClub &club, const QByteArray &text)
            : document({club.dataDir})
            , dialog(document, club.write("a.csv", text), nullptr)
        {
            dialog.show();
        }

        template <typename Widget = QComboBox>
        [[nodiscard]] Widget *find(const char *name) const
        {
            return dialog.findChild<Widget *>(name);
        }
        [[nodiscard]] bool shows(const char *name) const
        {
            return find<QWidget>(name) != nullptr && find<QWidget>(name)->isVisible();
        }
        [[nodiscard]] QString cell(const char *table, int row, int column) const
        {
            return find<QTableView>(table)->model()->index(row, column).data().toString();
        }
        [[nodiscard]] bool import()
        {
            return QTest::qWaitFor([this] { return canImport(dialog); }) &&
                   (QTest::mouseClick(find<QPushButton>("importButton"), Qt::LeftButton),
                    QTest::qWaitFor([this] { return dialog.result() == QDialog::Accepted; }));
        }

        ClubDocument document;
        ImportDialog dialog;
    };

    static bool canImport(const QWidget &dialog)
    {
        return dialog.findChild<QPushButton *>("importButton")->isEnabled();
    }

    static void acceptNextImport()
    {
        test::onNextDialog([](QWidget &dialog) {
            std::ignore = QTest::qWaitFor([&] { return canImport(dialog); });
            QTest::keyClick(&dialog, canImport(dialog) ? Qt::Key_Return : Qt::Key_Escape);
        });
    }

    const QByteArray m_season = "Week,Team,Opponent,Bowler,G1\n1,A,B,Ann,150\n1,B,A,Bob,99";

private slots:
    void theImportWaitsForItsQuestionsAndCanBeUndone()
    {
        const TestClub club;
        Rig rig(club, "Name,Date,Score,Notes\nAnn,3/4/2026,150,x\nBob,3/4/2026,999,y");
        QTRY_VERIFY(rig.shows("dateOrder"));
        QCOMPARE(test::unnamedControls(rig.dialog), QStringList());
        QVERIFY(rig.cell("notes", 0, 0).startsWith("Line 3"));
        QVERIFY(!canImport(rig.dialog));
        QTest::keyClick(rig.find("dateOrder"), Qt::Key_M);
        QTest::keyClick(rig.find<QCheckBox>("skipBad"), Qt::Key_Space);
        QTRY_VERIFY(canImport(rig.dialog));
        QCOMPARE(club.games(), QStringList());
        QVERIFY(rig.import());
        QCOMPARE(club.games(), QStringList("Ann 2026-03-04 150"));
        rig.document.undoStack()->undo();
        QTRY_COMPARE(club.games(), QStringList());
        QCOMPARE(club.names(), QStringList());
    }

    void aColumnInDoubtIsAskedAboutAndAnyCanBeChanged()
    {
        const TestClub club;
        Rig rig(club, "Name,Alias,Wynik\nAnn,Ace,150\nAnn,Ace,161");
        QTRY_VERIFY(rig.shows("column3"));
        QCOMPARE(rig.cell("account", 2, 2), "may hold scores");
        QVERIFY(!canImport(rig.dialog));
        QTest::keyClick(rig.find("column3"), Qt::Key_S);
        QTest::keyClick(rig.find("column2"), Qt::Key_B);
        QTRY_VERIFY(canImport(rig.dialog));
        QCOMPARE(rig.find("column1")->currentText(), "Not used");
        QCOMPARE(rig.cell("bowlers", 0, 0) + ' ' + rig.cell("bowlers", 0, 1) + ' ' + rig.cell("bowlers", 0, 2),
                 "Ace 2 311");
        QVERIFY(rig.import());
        QCOMPARE(club.games(), QStringList({"Ace - 150", "Ace - 161"}));
    }

    void theNamesShowUnderAChoiceOfEncoding()
    {
        const TestClub club;
        Rig rig(club, "Name,Score\n\xA3ukasz,150");
        QTRY_VERIFY(canImport(rig.dialog));
        QVERIFY(rig.shows("encoding"));
        QTest::keyClicks(rig.find("encoding"), "Cen");
        QTRY_COMPARE(rig.cell("bowlers", 0, 0), "Łukasz");
        QVERIFY(rig.import());
        QCOMPARE(club.names(), QStringList("Łukasz"));
    }

    void aSimilarNameAndAChangedScoreEachNeedAnAnswer()
    {
        const TestClub club;
        club.import("Name,Date,Score\nAnn Roy,2026-03-17,150", {}, "a.csv");
        Rig rig(club, "Name,Date,Score\nROY Ann,2026-03-17,151");
        QTRY_VERIFY(rig.shows("name1"));
        QVERIFY(rig.cell("notes", 0, 0).endsWith("150 is now 151."));
        QTest::keyClick(rig.find("name1"), Qt::Key_T);
        QVERIFY(!canImport(rig.dialog));
        QTest::keyClick(rig.find("onChange"), Qt::Key_C);
        QVERIFY(rig.import());
        QCOMPARE(club.games(), QStringList("Ann Roy 2026-03-17 151"));
    }

    void aCancelledImportStoresNothing()
    {
        const TestClub club;
        ClubStore otherProgram = club.open();
        Rig rig(club, "Name,Score\nAnn,150");
        QTRY_VERIFY(canImport(rig.dialog));
        // The import cannot end while another program is writing.
        otherProgram.db().transaction([&] {
            QTest::mouseClick(rig.find<QPushButton>("importButton"), Qt::LeftButton);
            QVERIFY(rig.shows("progress"));
            QTest::keyClick(&rig.dialog, Qt::Key_Escape);
        });
        QTRY_VERIFY(!rig.dialog.isVisible());
        QCOMPARE(club.games(), QStringList());
    }

    void theRulesAreOfferedBeforeALeagueIsMade()
    {
        const TestClub club;
        Rig rig(club, m_season);
        QTRY_VERIFY(rig.shows("chooseRules"));
        test::onNextDialog([](QWidget &rules) {
            auto *base = rules.findChild<QSpinBox *>("handicap_base");
            base->selectAll();
            QTest::keyClicks(base, "205");
            QTest::keyClick(base, Qt::Key_Return);
        });
        QTest::mouseClick(rig.find<QPushButton>("chooseRules"), Qt::LeftButton);
        QVERIFY(rig.import());
        ClubStore store = club.open();
        LeagueStore leagues(store);
        QCOMPARE(leagues.load(leagues.find("a")).rules.handicapBase, 205);
    }

    void theColumnsTakeNoAnswerBeforeTheFileIsRead()
    {
        const TestClub club;
        Rig rig(club, "Bowler,Score\nAnn,150");
        auto *firstLine = rig.find<QWidget>("firstLine");
        QVERIFY(QTest::qWaitFor([&] {
            // Each answer asks for another preview, so stop at the first.
            const bool isReady = firstLine->isEnabled();
            if (!isReady) {
                QTest::keyClick(firstLine, Qt::Key_Up);
            }
            return isReady;
        }));
        QCOMPARE(firstLine->property("value"), 2);
        QVERIFY(rig.import());
    }

    void anOpenedSeasonBecomesALeagueAndLaterFindsIt()
    {
        const TestClub club;
        ClubDocument document({club.dataDir});
        QWidget tab;
        ClubActions actions(document, &tab);
        tab.show();
        const QSignalSpy imports(&actions, &ClubActions::imported);
        acceptNextImport();
        actions.importFile(club.write("Spring.csv", m_season));
        QTRY_COMPARE(imports.size(), 1);

        const Rig rig(club, m_season);
        QTRY_VERIFY(canImport(rig.dialog));
        QCOMPARE(rig.find("league")->currentText(), "Spring");
    }

    void aWeekWithoutOpponentsIsOfferedToTheLeagueThatAwaitsIt()
    {
        const TestClub club;
        club.import(m_season, {.league = "Spring", .leagueChoices = {.rulesWords = "weeks=3"}});
        Rig rig(club, "Week,Team,Bowler,G1\n2,A,Ann,160\n2,B,Bob,110");
        QVERIFY(rig.import());
        QCOMPARE(club.open().games({.kind = GameFilter::Kind::League}).size(), 4U);
    }

    void aLeaguesFileThatDisagreesWithTheClubIsAQuestion_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("steps");
        QTest::newRow("follow") << "&Follow the file" << "Ann - 155" << 1;
        QTest::newRow("keep") << "&Keep the club's games" << "Ann - 150" << 0;
        QTest::newRow("cancel") << "Cancel" << "Ann - 150" << 0;
    }

    void aLeaguesFileThatDisagreesWithTheClubIsAQuestion()
    {
        QFETCH(QString, answer);
        QFETCH(QString, game);
        QFETCH(int, steps);
        const TestClub club;
        club.import(m_season, {.league = "Spring"});
        ClubStore store = club.open();
        QByteArray sent = leagueToFile(store, LeagueStore(store).find("Spring"));
        const QString file = club.write("spring.gnleague", sent.replace(R"("score":150)", R"("score":155)"));

        ClubDocument document({club.dataDir});
        QWidget tab;
        ClubActions actions(document, &tab);
        tab.show();
        actions.importFile(file);
        QTRY_VERIFY(tab.findChild<QMessageBox *>() != nullptr);
        const auto *question = tab.findChild<QMessageBox *>();
        QVERIFY(question->text().contains("1 game that the file lacks or has otherwise"));
        QCOMPARE(question->defaultButton()->text(), "&Keep the club's games");
        QCOMPARE(club.games(), QStringList({"Ann - 150", "Bob - 99"}));

        const QList<QAbstractButton *> buttons = question->buttons();
        const auto chosen = std::ranges::find(buttons, answer, &QAbstractButton::text);
        QVERIFY(chosen != buttons.end() && tab.findChild<LeagueArrival *>() != nullptr);
        QTest::mouseClick(*chosen, Qt::LeftButton);
        QTRY_VERIFY(tab.findChild<LeagueArrival *>() == nullptr);
        QCOMPARE(document.undoStack()->count(), steps);
        QCOMPARE(club.games(), QStringList({game, "Bob - 99"}));
    }

    void copiedCellsAndALeaguesFileComeInToo()
    {
        const TestClub sender;
        sender.import(m_season, {.league = "Spring"});
        ClubStore store = sender.open();
        const QString file = sender.write("spring.json", leagueToFile(store, LeagueStore(store).find("Spring")));

        const TestClub club;
        ClubDocument document({club.dataDir});
        QWidget tab;
        ClubActions actions(document, &tab);
        tab.show();
        QGuiApplication::clipboard()->setText("Name\tScore\nCyd\t120\n");
        acceptNextImport();
        actions.findChild<QAction *>("importPasted")->trigger();
        actions.importFile(file);
        QTRY_COMPARE(document.undoStack()->count(), 2);
        QCOMPARE(club.games(), QStringList({"Ann - 150", "Bob - 99", "Cyd - 120"}));
    }
};

GAMENIGHT_TEST(ImportDialogTest)

} // namespace gamenight::bowling

#include "import_dialog_test.moc"
