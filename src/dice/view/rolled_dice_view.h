#pragma once

#include "dice/model/roller.h"
#include "dice/view/spoken_widget.h"

namespace gamenight::dice {

/// The dice of a roll, in rows, each marked with what became of it.
class RolledDiceView : public SpokenWidget
{
    Q_OBJECT

public:
    /// Any more are only counted.
    static constexpr int mostShown = 200;

    explicit RolledDiceView(QWidget *parent = nullptr);

    void setDice(const std::vector<RolledDie> &dice);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int cellSize(int width) const;
    [[nodiscard]] QRect cellOf(int index, int width) const;
    [[nodiscard]] int shown() const { return static_cast<int>(m_dice.size()); }

    std::vector<RolledDie> m_dice;
    QString m_more;
    /// In degrees, while they tumble.
    qreal m_tilt = 0;
};

} // namespace gamenight::dice
