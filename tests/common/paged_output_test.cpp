#include "common/report/paged_output.h"
#include "common/report/text_line.h"
#include "common/view/printing.h"
#include "support/test_support.h"

#include <QFontDatabase>

namespace gamenight {

class PagedOutputTest : public QObject
{
    Q_OBJECT

    static Report reportOf(const QString &text)
    {
        return {.title = "Title", .paint = [text](Pages &pages) {
                    drawSingleLine(pages.painter(), QRectF(0, 0, 200, 20), Qt::AlignLeft, text);
                }};
    }

private slots:
    void aColourEmojiIsPrintedAsAPicture()
    {
        if (!QFontDatabase::hasFamily("Noto Color Emoji")) {
            QSKIP("No colour emoji font is installed.");
        }
        QVERIFY(!renderPdf(reportOf("Zoé")).contains("/Subtype /Image"));
        QVERIFY(renderPdf(reportOf("Zoé 🎳")).contains("/Subtype /Image"));
    }

    void printingAnEmojiLeavesThoseOnScreenAsTheyWere()
    {
        const auto onScreen = [] {
            QImage image(200, 40, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setFont(Pages::font(14));
            painter.drawText(2, 30, "a🎲b🎿c");
            return image;
        };
        const QImage before = onScreen();
        QVERIFY(!renderPdf(reportOf("a🎲b")).isEmpty());
        QCOMPARE(onScreen(), before);
    }

    void thePreviewPrintsFromTheKeyboard_data()
    {
        QTest::addColumn<QKeySequence>("keys");
        QTest::newRow("the shortcut") << QKeySequence(QKeySequence::Print);
        QTest::newRow("the button that has the focus") << QKeySequence(Qt::Key_Space);
    }
    void thePreviewPrintsFromTheKeyboard()
    {
        QFETCH(QKeySequence, keys);
        bool askedForPrinter = false;
        test::onNextDialog([&](QWidget &preview) {
            preview.activateWindow();
            for (QAction *action : preview.findChildren<QAction *>()) {
                if (action->text() == "Print") {
                    // In place of the dialog that would look for printers.
                    action->disconnect(&preview);
                    connect(action, &QAction::triggered, this, [&] { askedForPrinter = true; });
                }
            }
            if (QTest::qWaitForWindowActive(&preview)) {
                QTest::keySequence(preview.focusWidget(), keys);
            }
            preview.close();
        });
        printReport(nullptr, reportOf("Zoé"));
        QVERIFY(askedForPrinter);
    }
};

GAMENIGHT_TEST(PagedOutputTest)

} // namespace gamenight

#include "paged_output_test.moc"
