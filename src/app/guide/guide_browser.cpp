#include "app/guide/guide_browser.h"

#include "common/view/announcement.h"
#include "common/view/theme.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

namespace gamenight::app {
namespace {

constexpr qreal readingScale = 1.1;
constexpr int lettersInLine = 100;
/// The scale at which tests/screenshots takes the pictures.
constexpr qreal pictureDensity = 1.25;

/// Taken before any is changed, since a change of format moves the document's own fragments.
std::vector<QTextCursor> runsOf(QTextDocument &document)
{
    std::vector<QTextCursor> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            QTextCursor &run = runs.emplace_back(&document);
            run.setPosition(block.position() + range.start);
            run.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, range.length);
        }
    }
    return runs;
}

void spaceBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    // A document leaves out the gap between lines that the typeface counts on.
    format.setLineHeight(space::tiny + 1, QTextBlockFormat::LineDistanceHeight);
    if (cursor.currentTable() == nullptr) {
        format.setTopMargin(format.headingLevel() == 2 ? space::huge : 0);
        format.setBottomMargin(block.textList() != nullptr ? space::small : space::medium);
    }
    cursor.setBlockFormat(format);
}

void dressRun(QTextCursor &run, const QFont &body, const Colors &color)
{
    QTextCharFormat format = run.charFormat();
    if (const int level = run.blockFormat().headingLevel(); level > 0) {
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setFont(scaledFont(body, level == 1 ? 1.9 : 1.3, QFont::Bold));
        format.setForeground(level == 1 ? color.text : color.accent);
    } else if (format.isAnchor()) {
        format.setForeground(color.accent);
        format.setFontUnderline(true);
    } else if (format.hasProperty(QTextFormat::FontFamilies)) {
        // What Markdown sets as code is here a key to press or a text to type.
        format.setFont(scaledFont(body, 1, QFont::DemiBold));
        format.setBackground(color.tint);
    }
    run.setCharFormat(format);
}

void dressTable(QTextTable &table, const Colors &color)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(space::small - 2);
    format.setBottomMargin(space::large);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setColumnWidthConstraints(
        {QTextLength(QTextLength::PercentageLength, 36), QTextLength(QTextLength::PercentageLength, 64)});
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(row == 0 ? color.mutedText : color.border);
            cell.setFormat(ruled);
        }
    }
}

/// Scaled here to the screen's own pixels: a document would scale it without smoothing.
QImage framedPicture(const QImage &picture, int width, qreal pixelRatio, const QColor &border)
{
    const QImage scaled = picture.scaledToWidth(qRound(width * pixelRatio), Qt::SmoothTransformation);
    QImage framed(scaled.size(), QImage::Format_ARGB32_Premultiplied);
    framed.fill(Qt::transparent);
    QPainter painter(&framed);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(scaled);
    painter.setPen(QPen(border, pixelRatio));
    const qreal inset = pixelRatio / 2;
    const qreal radius = space::controlRadius * pixelRatio;
    painter.drawRoundedRect(QRectF(framed.rect()).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.end();
    framed.setDevicePixelRatio(pixelRatio);
    return framed;
}

} // namespace

GuideBrowser::GuideBrowser(QWidget *parent)
    : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setFont(scaledFont(font(), readingScale));
    // A bar that came and went would change the width, and so the height that called for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setIndentWidth(fontMetrics().height() * 1.5);
    if (QAccessible::isActive()) {
        // A screen reader follows a caret. Without one, the arrows scroll.
        setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
    }
    connect(this, &QTextBrowser::sourceChanged, this, &GuideBrowser::dress);
    connect(this, &QTextEdit::cursorPositionChanged, this, &GuideBrowser::sayLinkOrPicture);
}

bool GuideBrowser::event(QEvent *event)
{
    const bool handled = QTextBrowser::event(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::ScreenChangeInternal) {
        dress();
    }
    return handled;
}

bool GuideBrowser::focusNextPrevChild(bool next)
{
    const bool moved = QTextBrowser::focusNextPrevChild(next);
    if (hasFocus()) {
        sayLinkOrPicture();
    }
    return moved;
}

void GuideBrowser::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitColumn();
}

/// Qt tells a screen reader of neither.
void GuideBrowser::sayLinkOrPicture()
{
    const QTextCursor caret = textCursor();
    if (caret.hasSelection() && caret.charFormat().isAnchor()) {
        announce(this, tr("Link: %1").arg(caret.selectedText()));
    } else if (caret.charFormat().isImageFormat()) {
        announce(this, tr("Picture: %1").arg(caret.charFormat().stringProperty(QTextFormat::ImageAltText)));
    }
}

void GuideBrowser::dress()
{
    const Colors color = colors(palette());
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        spaceBlock(block);
    }
    for (QTextCursor &run : runsOf(*document())) {
        dressRun(run, font(), color);
    }
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            dressTable(*table, color);
        }
    }
    batch.endEditBlock();
    fitColumn();
}

void GuideBrowser::fitColumn()
{
    const int widest = lettersInLine * fontMetrics().averageCharWidth();
    const int margin = std::max(space::huge, (viewport()->width() - widest) / 2);
    const int column = std::max(space::huge, viewport()->width() - 2 * margin);
    for (const QTextCursor &run : runsOf(*document())) {
        if (run.charFormat().isImageFormat()) {
            const QUrl address = document()->baseUrl().resolved(run.charFormat().toImageFormat().name());
            const QImage picture(u':' + address.path());
            if (!picture.isNull()) {
                const int shown = std::min(column, qRound(picture.width() / pictureDensity));
                document()->addResource(QTextDocument::ImageResource, address,
                                        framedPicture(picture, shown, devicePixelRatio(), colors(palette()).border));
            }
        }
    }
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(space::huge);
    page.setLeftMargin(margin);
    page.setRightMargin(margin);
    document()->rootFrame()->setFrameFormat(page);
    document()->markContentsDirty(0, document()->characterCount());
}

} // namespace gamenight::app
