#include "bowling/view/club/frames_delegate.h"

#include "bowling/model/bowling_game.h"

#include <QApplication>
#include <QPainter>

namespace gamenight::bowling {

void FramesDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QStringList frames = std::exchange(cell.text, {}).split(u' ');
    const QStyle *style = cell.widget ? cell.widget->style() : QApplication::style();
    style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);

    // One step more than the frames, for the tenth's third ball.
    const int step = cell.rect.width() / (frameCount + 1);
    QRect place = style->subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget);
    place.setLeft(place.left() + style->pixelMetric(QStyle::PM_FocusFrameHMargin, &cell, cell.widget) + 1);
    painter->save();
    painter->setClipRect(cell.rect);
    painter->setFont(cell.font);
    painter->setPen(
        cell.palette.color(cell.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
    for (const QString &frame : frames) {
        painter->drawText(place, Qt::AlignLeft | Qt::AlignVCenter, frame);
        place.translate(step, 0);
    }
    painter->restore();
}

} // namespace gamenight::bowling
