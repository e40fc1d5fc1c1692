#include "bowling/report/sheet_report.h"

#include "bowling/model/lead.h"
#include "bowling/report/sheet_painter.h"
#include "bowling/report/sheet_text.h"
#include "common/model/strings.h"
#include "common/report/text_line.h"

#include <QLocale>

namespace gamenight::bowling {

namespace {

// In points.
constexpr qreal sheetTitleHeight = 26;
constexpr qreal sheetCaptionHeight = 24;
constexpr SheetLayout::Heights printedHeights{.band = 20, .minLine = 24, .maxLine = 54};

/// Dark enough to survive a black and white printer.
SheetInk printedInk()
{
    const QColor black(0x11, 0x11, 0x11);
    return {.paper = Qt::white,
            .tint = Qt::white,
            .rule = QColor(0x99, 0x99, 0x99),
            .text = black,
            .muted = QColor(0x55, 0x55, 0x55),
            .accent = black,
            .onAccent = Qt::white,
            .good = black,
            .bad = black};
}

void paintSheetPage(Pages &pages, const Sheet &sheet, const QString &title)
{
    QPainter &painter = pages.painter();
    const qreal width = pages.size().width();
    const auto write = [&](const QString &text, const QFont &font, qreal height) {
        painter.setFont(font);
        drawSingleLine(painter, QRectF(0, 0, width, height), Qt::AlignLeft | Qt::AlignTop,
                       QFontMetricsF(font).elidedText(text, Qt::ElideRight, width));
        painter.translate(0, height);
    };
    const QString result = sheet.isComplete() ? u"  ·  "_s + describeResult(sheet, QLocale()) : QString();

    painter.save();
    painter.setPen(printedInk().text);
    write(title, Pages::font(18, QFont::Bold), sheetTitleHeight);
    write(describeOccasion(sheet) + result, Pages::font(10), sheetCaptionHeight);
    const SheetLayout layout(sheet, pages.size() - QSizeF(0, sheetTitleHeight + sheetCaptionHeight), printedHeights);
    SheetPainter(painter, sheet, {}, layout, printedInk()).paint();
    painter.restore();
}

} // namespace

Report sheetReport(const Sheet &sheet)
{
    const QString title =
        sheet.title.isEmpty() ? QCoreApplication::translate("Sheet", "Bowling scoresheet") : sheet.title;
    return {title, QPageLayout::Landscape, [sheet, title](Pages &pages) { paintSheetPage(pages, sheet, title); }};
}

} // namespace gamenight::bowling
