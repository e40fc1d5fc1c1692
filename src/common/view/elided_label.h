#pragma once

#include <QLabel>
#include <QPainter>

namespace gamenight {

/// One line of plain text that ends in an ellipsis where it runs out of room.
class ElidedLabel : public QLabel
{
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace gamenight
