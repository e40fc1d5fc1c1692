#pragma once

#include "bowling/model/bowling_game.h"

#include <QWidget>

#include <vector>

class QAbstractButton;
class QPushButton;

namespace gamenight::bowling {

class SheetDocument;

/// The ten pins as the bowler sees them. Those left standing are marked, then the ball is entered.
/// With the focus here, the digits mark pins (0 is the 10 pin) and Enter enters the ball.
class PinDeck : public QWidget
{
    Q_OBJECT

public:
    explicit PinDeck(SheetDocument &document, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// A ball was entered or given up from the keyboard, which can go back to the sheet.
    void left();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showRack();
    void showBall();
    void enterBall();
    [[nodiscard]] PinSet marked() const;
    /// Nothing if the marked pins cannot be what this ball left.
    [[nodiscard]] std::optional<Ball> markedBall() const;
    [[nodiscard]] QRect lane() const;
    [[nodiscard]] QAbstractButton *pinButton(int pin) const;

    SheetDocument &m_document;
    std::vector<QAbstractButton *> m_pins;
    QPushButton *m_enter = nullptr;
};

} // namespace gamenight::bowling
