#pragma once

#include "common/view/table_parts.h"

namespace gamenight::bowling {

/// Draws a game's marks with each frame in a place of its own, so that the frames of all rows line up.
class FramesDelegate : public CellDelegate
{
public:
    using CellDelegate::CellDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace gamenight::bowling
