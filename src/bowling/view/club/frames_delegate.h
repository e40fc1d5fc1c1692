#pragma once

#include <QStyledItemDelegate>

namespace gamenight::bowling {

/// Draws a game's marks with each frame in a place of its own, so that the frames of all rows line up.
class FramesDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace gamenight::bowling
