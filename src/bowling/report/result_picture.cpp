#include "bowling/report/result_picture.h"

#include "bowling/report/sheet_painter.h"
#include "bowling/report/sheet_text.h"
#include "common/model/strings.h"
#include "common/report/paged_output.h"
#include "common/report/text_line.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

// In pixels.
constexpr int pictureWidth = 1500;
constexpr int pictureMargin = 32;
constexpr int bannerHeight = 190;
constexpr int bannerArtWidth = 330;
constexpr SheetLayout::Heights pictureHeights{.band = 40, .minLine = 100, .maxLine = 100};

SheetInk pictureInk()
{
    return {.paper = Qt::white,
            .tint = Qt::white,
            .rule = QColor(0xc4, 0xb5, 0xa0),
            .text = QColor(0x26, 0x1e, 0x18),
            .muted = QColor(0x6b, 0x5e, 0x52),
            .accent = pinRed,
            .onAccent = Qt::white,
            .good = QColor(0x17, 0x71, 0x3f),
            .bad = pinRed};
}

void paintBanner(QPainter &painter, const Sheet &sheet)
{
    const qreal width = pictureWidth - pictureMargin - bannerArtWidth;
    const auto write = [&](const QString &text, int size, QFont::Weight weight, qreal top) {
        QFont font = Pages::font(size, weight);
        const qreal needed = QFontMetricsF(font).horizontalAdvance(text);
        font.setPixelSize(qRound(size * std::clamp(0.98 * width / std::max(1.0, needed), 0.5, 1.0)));
        painter.setFont(font);
        drawSingleLine(painter, QRectF(pictureMargin, top, width, size * 1.3), Qt::AlignLeft,
                       QFontMetricsF(font).elidedText(text, Qt::ElideRight, width));
    };
    painter.setPen(laneInk(false).text);
    write(resultHeadline(sheet), 60, QFont::Bold, 34);
    write((sheet.title.isEmpty() ? QString() : sheet.title + u"  ·  "_s) + describeOccasion(sheet), 27, QFont::Normal,
          118);

    const qreal right = pictureWidth - pictureMargin;
    paintPin(painter, {right - 160, 160}, 126, -14);
    paintPin(painter, {right - 40, 160}, 126, 17);
    paintPin(painter, {right - 100, 168}, 140);
    paintBowlingBall(painter, {right - 222, 126}, 44);
}

} // namespace

QImage resultPicture(const Sheet &sheet, const Evening &evening)
{
    const SheetLayout layout(sheet, QSizeF(pictureWidth - 2 * pictureMargin, 0), pictureHeights, {0, lastFrame},
                             evening.hasSeries());
    QImage picture(pictureWidth, bannerHeight + qRound(layout.bounds().height()) + pictureMargin, QImage::Format_RGB32);
    QPainter painter(&picture);
    paintBoards(painter, picture.rect(), laneInk(false), 16);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBanner(painter, sheet);
    painter.translate(pictureMargin, bannerHeight);
    SheetPainter(painter, sheet, evening, layout, pictureInk()).paint();
    painter.end();
    return picture;
}

} // namespace gamenight::bowling
