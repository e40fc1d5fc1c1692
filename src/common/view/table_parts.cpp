#include "common/view/table_parts.h"

#include "common/model/safe_text.h"
#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/chip.h"
#include "common/view/data_table.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>

namespace gamenight {
namespace {

/// With the margin that the style adds to an item's text.
constexpr int cellPadding = 6;
constexpr int headingPadding = 9;
constexpr int sortMarkSide = 11;

int indentOf(const QStyleOptionViewItem &option, int column)
{
    const auto *table = qobject_cast<const QTableView *>(option.widget);
    const auto *header = table != nullptr ? dynamic_cast<const TableHeader *>(table->horizontalHeader()) : nullptr;
    return header != nullptr ? header->indent(column) : 0;
}

bool looksLikeFormula(const CopiedCell &cell)
{
    static const QRegularExpression signedNumber(uR"(^[+-]?[\d\s.,%½]*$)"_s,
                                                 QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression start(uR"(^\s*[=+\-@"])"_s);
    return start.match(cell.text).hasMatch() && !(cell.isNumber && signedNumber.match(cell.text).hasMatch());
}

} // namespace

bool isNumberCell(const QModelIndex &index)
{
    const QVariant key = index.data(SortKeyRole);
    switch ((key.isValid() ? key : index.data()).typeId()) {
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::Long:
    case QMetaType::LongLong:
    case QMetaType::ULongLong:
    case QMetaType::Double:
        return true;
    default:
        return false;
    }
}

void CellDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (!index.data(Qt::TextAlignmentRole).isValid() && isNumberCell(index)) {
        option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
    }
    if (const auto tone = static_cast<Tone>(index.data(ToneRole).toInt()); tone != Tone::Plain) {
        option->palette.setColor(QPalette::Text, toneColor(tone, colors(option->palette)));
    }
    option->backgroundBrush = Qt::NoBrush;
}

void CellDelegate::paintBackground(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const Colors own = colors(option.palette);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, own.tint);
    } else if (const QVariant brush = index.data(Qt::BackgroundRole); brush.isValid()) {
        painter->fillRect(option.rect, brush.value<QBrush>());
    }
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                      mixed(own.card, own.border, 0.5F));
    if (option.state.testFlag(QStyle::State_HasFocus) &&
        (option.state.testFlag(QStyle::State_KeyboardFocusChange) || index.flags().testFlag(Qt::ItemIsEditable))) {
        drawBox(painter, option.rect, Qt::NoBrush, own.accent, 1.5, 3);
    }
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    paintBackground(painter, option, index);
    QStyleOptionViewItem content = option;
    content.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
    // Qt looks for a click on a check box where it would have drawn it.
    if (!index.data(Qt::CheckStateRole).isValid()) {
        content.rect.adjust(cellPadding + indentOf(option, index.column()), 0, -cellPadding, 0);
    }
    if (index.data(DetailRole).isValid()) {
        paintWithDetail(painter, content, index);
    } else {
        QStyledItemDelegate::paint(painter, content, index);
    }
}

void CellDelegate::paintWithDetail(QPainter *painter, QStyleOptionViewItem option, const QModelIndex &index) const
{
    initStyleOption(&option, index);
    const int line = option.fontMetrics.lineSpacing() + 2;
    QRect room = option.rect.adjusted(3, 0, 0, 0);
    if (!option.icon.isNull()) {
        option.icon.paint(painter, QRect(room.left(), room.center().y() - line / 2, line, line));
        room.setLeft(room.left() + line + space::small);
    }
    QRect box(room.left(), room.center().y() - line + 1, room.width(), line);
    const auto write = [&](const QString &text, const QFont &font, const QColor &color) {
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(box, option.displayAlignment.toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                          painter->fontMetrics().elidedText(text, option.textElideMode, box.width()));
        box.translate(0, line);
    };
    painter->save();
    write(option.text, option.font, option.palette.color(QPalette::Text));
    write(index.data(DetailRole).toString(), typeFont(Type::Caption), colors(option.palette).mutedText);
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // A text that wraps does so inside the padding.
    QStyleOptionViewItem content = option;
    content.rect.adjust(cellPadding + indentOf(option, index.column()), 0, -cellPadding, 0);
    return QStyledItemDelegate::sizeHint(content, index) + QSize(2 * cellPadding + 1, space::medium);
}

TableHeader::TableHeader(QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent)
{
    setFont(scaledFont(typeFont(Type::Caption), 1, QFont::Bold));
    setSectionsClickable(true);
    setMinimumSectionSize(space::huge);
}

Qt::Alignment TableHeader::columnAlignment(int column) const
{
    constexpr int rowsLookedAt = 20;
    for (int row = 0; row < std::min(rowsLookedAt, model()->rowCount()); ++row) {
        const QModelIndex cell = model()->index(row, column);
        if (const QVariant given = cell.data(Qt::TextAlignmentRole); given.isValid()) {
            return Qt::Alignment::fromInt(given.toInt()) & Qt::AlignHorizontal_Mask;
        }
        if (isNumberCell(cell)) {
            return Qt::AlignRight;
        }
    }
    return Qt::AlignLeft;
}

void TableHeader::surveyColumns()
{
    m_columns.clear();
    bool followsFigures = false;
    for (int column = 0; column < count(); ++column) {
        const Qt::Alignment side = columnAlignment(column);
        m_columns.append({side, followsFigures && side.testFlag(Qt::AlignLeft) ? space::large : 0});
        if (!isSectionHidden(column)) {
            followsFigures = side.testFlag(Qt::AlignRight);
        }
    }
    viewport()->update();
}

void TableHeader::paintSection(QPainter *painter, const QRect &rect, int column) const
{
    const Colors own = colors(palette());
    const bool sorted = isSortIndicatorShown() && sortIndicatorSection() == column;
    const Qt::Alignment side = m_columns.value(column).side | Qt::AlignVCenter;
    const QString heading = headingText(column, m_folded);
    const QRect room = rect.adjusted(headingPadding + indent(column), 0, -headingPadding, 0);
    painter->save();
    painter->fillRect(rect, own.card);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, own.border);
    painter->setFont(font());
    painter->setPen(sorted ? own.accent : own.mutedText);
    QRect written;
    painter->drawText(
        room, side.toInt(),
        heading.contains(u'\n') ? heading : fontMetrics().elidedText(heading, Qt::ElideRight, room.width()), &written);
    if (sorted) {
        const int left = side.testFlag(Qt::AlignRight) ? written.left() - sortMarkSide : written.right() + 1;
        drawIcon(*painter, QRect(left, rect.center().y() - sortMarkSide / 2, sortMarkSide, sortMarkSide),
                 sortIndicatorOrder() == Qt::AscendingOrder ? u"up"_s : u"down"_s, own.accent);
    }
    painter->restore();
}

QString TableHeader::headingText(int column, bool folded) const
{
    QString heading = model()->headerData(column, Qt::Horizontal).toString();
    if (folded && !heading.contains(u'\n')) {
        const qsizetype middle = heading.size() / 2;
        const qsizetype after = heading.indexOf(u' ', middle);
        if (const qsizetype gap = after >= 0 ? after : heading.lastIndexOf(u' '); gap > 0) {
            heading[gap] = u'\n';
        }
    }
    return heading;
}

void TableHeader::setFolded(bool folded)
{
    if (std::exchange(m_folded, folded) != folded) {
        headerDataChanged(Qt::Horizontal, 0, count() - 1);
        emit geometriesChanged();
    }
}

QSize TableHeader::headingSize(int column, bool folded) const
{
    return fontMetrics().size(0, headingText(column, folded)) + QSize(2 * headingPadding + 3, space::medium + 2);
}

QSize TableHeader::sectionSizeFromContents(int column) const
{
    return headingSize(column, m_folded);
}

std::unique_ptr<QMimeData> cellsForClipboard(const QList<QList<CopiedCell>> &rows)
{
    // The first mark is Excel's, the second LibreOffice's.
    constexpr auto textCell = R"(<td style="mso-number-format:'\@'" sdnum="1033;0;@">)"_L1;
    QString plain;
    QString html = uR"(<html><head><meta charset="utf-8"></head><body><table>)"_s;
    for (const QList<CopiedCell> &row : rows) {
        QStringList line;
        html += "<tr>"_L1;
        for (const CopiedCell &given : row) {
            const CopiedCell cell{given.isNumber ? given.text.trimmed().replace(u'−', u'-') : oneLine(given.text),
                                  given.isNumber};
            const bool risky = looksLikeFormula(cell);
            line += risky ? QString(u'\'' + cell.text) : cell.text;
            html += (cell.isNumber && !risky ? "<td>"_L1 : textCell) + cell.text.toHtmlEscaped() + "</td>"_L1;
        }
        plain += line.join(u'\t') + u'\n';
        html += "</tr>"_L1;
    }
    auto data = std::make_unique<QMimeData>();
    data->setText(plain);
    data->setHtml(html + "</table></body></html>"_L1);
    return data;
}

} // namespace gamenight
