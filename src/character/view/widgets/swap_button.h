#pragma once

#include "character/view/widgets/sheet_button.h"

namespace gamenight::character {

/// Two opposed arrows.
class SwapButton : public SheetButton
{
    Q_OBJECT

public:
    using SheetButton::SheetButton;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace gamenight::character
