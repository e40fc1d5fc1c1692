#include "bowling/report/sheet_report.h"
#include "bowling/sheet_samples.h"
#include "support/printed_text.h"
#include "support/test_support.h"

namespace gamenight::bowling {

class SheetReportTest : public QObject
{
    Q_OBJECT

private slots:
    void twelveLinesPrintWholeOnOnePage()
    {
        Sheet sheet{.date = QDate(2026, 3, 17), .title = "Finals", .teams = {"Owls"}, .lines = {}};
        for (char initial = 'A'; initial < 'A' + maxLines; ++initial) {
            sheet.lines.push_back(samples::lineOf(QString(initial + QString("lex")), "X X X 72 (8)/ F9 X 7/ 9- XX8"));
        }
        const QStringList pages = test::printedPages(sheetReport(sheet));
        QCOMPARE(pages.size(), 1);
        const QString text = pages.front().simplified().remove(' ');
        QVERIFY2(text.startsWith("Finals") && text.contains("2026") && text.contains("Owls"), qPrintable(text));
        for (const SheetLine &line : sheet.lines) {
            // Each frame's marks and then its running total, and last the game's.
            const QString frames = QString("X30 X57 X76 7285 8/95 F9104 X124 7/143 9–152 XX8180 180").remove(' ');
            QVERIFY2(text.contains(line.name + frames), qPrintable(text));
        }
    }
};

GAMENIGHT_TEST(SheetReportTest)

} // namespace gamenight::bowling

#include "sheet_report_test.moc"
