#pragma once

#include <QComboBox>

namespace gamenight::character {

/// Asks for its minimumContentsLength, however long its items are. Qt's own policy for that builds the list at once,
/// which the opening sheet would pay for five times.
class ShortComboBox : public QComboBox
{
public:
    using QComboBox::QComboBox;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace gamenight::character
