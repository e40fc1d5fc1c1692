#pragma once

#include <QTabBar>

namespace gamenight::bowling {

/// A slim row of pills. It looks unlike the window's tabs, under which it sits.
class PageSwitcher : public QTabBar
{
    Q_OBJECT

public:
    /// The sections of one page sit in a maple trough, so that they are not taken for more pages.
    enum class Level { Page, Section };

    explicit PageSwitcher(Level level, QWidget *parent = nullptr);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    Level m_level;
};

} // namespace gamenight::bowling
