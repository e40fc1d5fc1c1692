#include "bowling/view/club/frames_delegate.h"

#include "bowling/model/bowling_game.h"
#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::bowling {

namespace {

/// Room for a split that was picked up.
int frameStep(const QStyleOptionViewItem &option)
{
    return option.fontMetrics.horizontalAdvance(QLatin1StringView("(8)/")) + space::tiny;
}

} // namespace

void FramesDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    paintBackground(painter, option, index);
    const Colors own = colors(option.palette);
    QRect place = option.rect.adjusted(space::small, 0, 0, 0);
    const int step = std::max(frameStep(option), option.rect.width() / (frameCount + 1));
    painter->save();
    painter->setClipRect(option.rect);
    painter->setFont(option.font);
    for (const QString &frame : index.data().toString().split(u' ')) {
        painter->setPen(frame.contains(u'X') ? own.accent : frame.contains(u'/') ? own.text : own.mutedText);
        painter->drawText(place, Qt::AlignLeft | Qt::AlignVCenter, frame);
        place.translate(step, 0);
    }
    painter->restore();
}

QSize FramesDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // One step more than the frames, for the tenth's third ball.
    return {frameStep(option) * (frameCount + 1), CellDelegate::sizeHint(option, index).height()};
}

} // namespace gamenight::bowling
