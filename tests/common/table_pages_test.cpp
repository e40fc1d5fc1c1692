#include "common/report/table_pages.h"
#include "support/printed_text.h"
#include "support/test_support.h"

namespace gamenight {

class TablePagesTest : public QObject
{
    Q_OBJECT

    static Table numbered(int rows, int columns = 1)
    {
        Table table{.title = "Title", .columns = QList<Table::Column>(columns, {"Heading"})};
        for (int row = 0; row < rows; ++row) {
            table.rows << QList<Table::Cell>(columns, {QString("<%1>").arg(row)});
        }
        return table;
    }

    static QStringList print(const std::function<void(TablePages &)> &add)
    {
        return test::printedPages({.paint = [&](Pages &pages) {
            TablePages flow(pages, "Masthead", "Today");
            add(flow);
        }});
    }

private slots:
    void aLongTableRepeatsItsHeadingAndLosesNoRow()
    {
        const QStringList pages = print([](TablePages &flow) { flow.addTable(numbered(120)); });
        QCOMPARE(pages.size(), 3);
        QString rows;
        for (const QString &page : pages) {
            QVERIFY(page.startsWith("MastheadTodayTitleHeading<"));
            rows += page.mid(page.indexOf('<'));
        }
        QString expected;
        for (int row = 0; row < 120; ++row) {
            expected += QString("<%1>").arg(row);
        }
        QCOMPARE(rows, expected);
    }

    void aShortTableMovesWhole()
    {
        const QStringList pages = print([](TablePages &flow) {
            flow.addTable(numbered(45));
            flow.addTable(numbered(8));
        });
        QCOMPARE(pages.value(1), "MastheadTodayTitleHeading<0><1><2><3><4><5><6><7>");
    }

    void whatIsTooWideOrMustFitIsMadeSmaller()
    {
        QCOMPARE(print([](TablePages &flow) { flow.addTable(numbered(1, 30)); }).first().count("<0>"), 30);
        const QStringList pages = print([](TablePages &flow) { flow.addTableOnThisPage(numbered(80), {"Note"}); });
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages.first().endsWith("<79>Note"));
    }
};

GAMENIGHT_TEST(TablePagesTest)

} // namespace gamenight

#include "table_pages_test.moc"
