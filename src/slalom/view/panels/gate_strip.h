#pragma once

#include "slalom/model/slalom_game.h"

#include <QLabel>

namespace gamenight::slalom {

/// Ten gates in a row, each ticked, crossed or still numbered. A label, so that screen readers say its name.
class GateStrip : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void showGame(const SlalomGame &game);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Not 0 only on an endless slope.
    int m_firstGate = 0;
    std::vector<GateMark> m_marks;
};

} // namespace gamenight::slalom
