#include "common/view/data_table.h"
#include "common/view/icons.h"
#include "common/view/motion.h"
#include "common/view/rows_model.h"
#include "common/view/spare_room.h"
#include "common/view/table_parts.h"
#include "common/view/toast.h"
#include "support/test_support.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDirIterator>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

using namespace gamenight;

class ComponentsTest : public QObject
{
    Q_OBJECT

    struct Scores
    {
        RowsModel model;
        QAbstractItemModelTester tester{&model};
        DataTable table;

        Scores()
        {
            model.setRows({"Name", "Pins"}, {{{{"=1+1"}, {"99", 99}}, 1},
                                             {{{"<b>Zoé"}, {"–"}}, 2},
                                             {{{"3/4"}, {"100", 100}}, 3},
                                             {{{"Al\tBo"}, {"−5", -5}}, 4}});
            table.setSourceModel(&model);
            table.resize(400, 300);
            table.show();
        }

        [[nodiscard]] QList<int> ids() const
        {
            QList<int> found;
            for (int row = 0; row < 4; ++row) {
                found += table.model()->index(row, 0).data(RowIdRole).toInt();
            }
            return found;
        }
    };

private slots:
    void cleanup() { setReduceMotion(false); }

    void numbersSortAsNumbersAndBlanksComeLast()
    {
        Scores scores;
        QCOMPARE(scores.ids(), (QList{1, 2, 3, 4}));
        const QHeaderView *header = scores.table.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(1) + 15, 8});
        QCOMPARE(scores.ids(), (QList{4, 1, 3, 2}));
        scores.table.selectId(1);
        QTest::keyClick(&scores.table, Qt::Key_Right);
        QTest::keyClick(&scores.table, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(scores.ids(), (QList{3, 1, 4, 2}));
        QCOMPARE(scores.table.currentId(), 1);
        QCOMPARE(header->length(), scores.table.viewport()->width());
    }

    void copiedTextStaysText()
    {
        Scores scores;
        QTest::keyClick(&scores.table, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&scores.table, Qt::Key_C, Qt::ControlModifier);
        const QMimeData *copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text(), "Name\tPins\n'=1+1\t99\n<b>Zoé\t–\n3/4\t100\nAl Bo\t-5\n");
        QVERIFY(copied->html().contains(";@\">3/4</td><td>100</td>"));
        QVERIFY(copied->html().contains("&lt;b&gt;Zoé"));

        QTest::mouseClick(scores.table.viewport(), Qt::LeftButton, {}, {9, scores.table.rowViewportPosition(2) + 5});
        QTest::keyClick(&scores.table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "3/4\t100\n");
    }

    void aTextStandsClearOfTheFiguresShownBeforeIt()
    {
        RowsModel model;
        model.setRows({"Score", "Frames", "League"}, {{{{"180", 180}, {""}, {"Tuesday"}}}});
        DataTable table;
        table.setModel(&model);
        table.hideColumn(1);
        table.show();
        const auto *header = dynamic_cast<const TableHeader *>(table.horizontalHeader());
        QCOMPARE(header->indent(0), 0);
        QVERIFY(header->indent(2) > 0);
    }

    void headingsFoldBeforeTheTableScrolls()
    {
        RowsModel model;
        model.setRows({"Team", "Points so far won", "Pins with handicap"}, {{{{"Owls"}, {"7", 7}, {"512", 512}}}});
        DataTable table;
        table.setModel(&model);
        table.resize(600, 200);
        table.show();
        const int oneLine = table.horizontalHeader()->height();
        table.resize(table.fontMetrics().horizontalAdvance("Team Points so far won Pins with handicap") + 20, 200);
        QTRY_VERIFY(table.horizontalHeader()->height() > oneLine);
        QCOMPARE(table.horizontalHeader()->length(), table.viewport()->width());
        table.resize(600, 200);
        QTRY_COMPARE(table.horizontalHeader()->height(), oneLine);
    }

    void onlyAShortTableLeavesRoomToItsFiller()
    {
        RowsModel model;
        model.setRows({"Week"}, QList<RowsModel::Row>(3, {{{"1"}}}));
        auto *table = new DataTable;
        table->setModel(&model);
        auto *filler = new QLabel("Lanes");
        SpareRoom room(table, table, filler);
        room.resize(400, 400);
        room.show();
        QVERIFY(filler->isVisible() && filler->y() > table->geometry().bottom());
        QVERIFY(table->rowViewportPosition(2) + table->rowHeight(2) <= table->viewport()->height());
        model.setRows({"Week"}, QList<RowsModel::Row>(30, {{{"1"}}}));
        room.share();
        QVERIFY(!filler->isVisible());
        QCOMPARE(table->height(), 400);
    }

    void sentencesWrapAndDetailsAreCopied()
    {
        RowsModel model;
        const QString sentence = QString("Line 3 has a word where a score should be. ").repeated(4).trimmed();
        model.setRows({"Notes"}, {{{{.text = "Owls", .detail = "Lanes 1-2"}}}, {{{sentence}}}});
        DataTable table;
        table.setModel(&model);
        table.setWrapsText();
        table.horizontalHeader()->hide();
        table.resize(240, 300);
        table.show();
        QVERIFY(table.rowHeight(1) > 4 * table.fontMetrics().height());
        QCOMPARE(table.copiedCells()->text(), "Owls (Lanes 1-2)\n" + sentence + '\n');
    }

    void aToastUndoesOnceAndOnlyTheLatestStep()
    {
        QWidget window;
        window.show();
        QStringList undone;
        showToast(&window, "first", [&] { undone += "first"; });
        showToast(&window, "<b>second", [&] { undone += "second"; });
        QCOMPARE(window.findChild<QLabel *>("toastText")->text(), "<b>second");
        QCOMPARE(window.findChild<QLabel *>("toastText")->textFormat(), Qt::PlainText);
        QTest::mouseClick(window.findChild<QPushButton *>("toastUndo"), Qt::LeftButton);
        QCOMPARE(undone, QStringList{"second"});
        QVERIFY(window.findChild<QPushButton *>("toastUndo") == nullptr);
    }

    void reducedMotionGoesStraightToTheEnd()
    {
        QObject owner;
        QList<qreal> shares;
        animate(&owner, 40, [&](qreal share) { shares += share; });
        QCOMPARE(shares, QList<qreal>{0});
        QTRY_COMPARE(shares.last(), 1);
        shares.clear();
        setReduceMotion(true);
        animate(&owner, 40, [&](qreal share) { shares += share; });
        QCOMPARE(shares, QList<qreal>{1});
    }

    void everyDrawingShows()
    {
        QTest::failOnWarning(QRegularExpression("."));
        int drawn = 0;
        for (const QString folder : {":/icons/ui", ":/art"}) {
            for (QDirIterator files(folder, {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
                 ++drawn) {
                QImage blank(96, 96, QImage::Format_ARGB32_Premultiplied);
                blank.fill(Qt::transparent);
                QImage picture = blank;
                QPainter painter(&picture);
                drawArt(painter, picture.rect(), files.next());
                painter.end();
                QVERIFY2(picture != blank, qPrintable(files.filePath()));
            }
        }
        QVERIFY(drawn > 50);
    }
};

GAMENIGHT_TEST(ComponentsTest)
#include "components_test.moc"
