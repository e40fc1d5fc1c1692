#pragma once

#include <QSpinBox>

namespace gamenight::dice {

/// Shows its number with a sign, so that it reads as a modifier without a label.
class ModifierBox : public QSpinBox
{
public:
    using QSpinBox::QSpinBox;

protected:
    [[nodiscard]] QString textFromValue(int value) const override
    {
        return (value < 0 ? QString() : locale().positiveSign()) + QSpinBox::textFromValue(value);
    }
};

} // namespace gamenight::dice
