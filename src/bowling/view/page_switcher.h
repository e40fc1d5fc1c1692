#pragma once

#include <QTabBar>

namespace gamenight::bowling {

/// A slim row of pills. It looks unlike the window's tabs, under which it sits.
class PageSwitcher : public QTabBar
{
    Q_OBJECT

public:
    explicit PageSwitcher(QWidget *parent = nullptr);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace gamenight::bowling
