#pragma once

#include "character/view/widgets/sheet_button.h"

namespace gamenight::character {

/// Two opposed arrows. They are painted, since looking for a font that has them would slow the start.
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
