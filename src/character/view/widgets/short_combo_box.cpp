#include "character/view/widgets/short_combo_box.h"

#include <QStyleOption>

namespace gamenight::character {

QSize ShortComboBox::sizeHint() const
{
    ensurePolished();
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QFontMetrics metrics = fontMetrics();
    const int text = std::max(minimumContentsLength() * metrics.horizontalAdvance(u'X'),
                              metrics.horizontalAdvance(placeholderText()));
    // As Qt's policy does, this leaves room for an icon.
    const QSize contents(text + iconSize().width() + 4, std::max(metrics.height(), iconSize().height()) + 2);
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, contents, this);
}

} // namespace gamenight::character
