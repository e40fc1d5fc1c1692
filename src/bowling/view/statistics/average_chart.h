#pragma once

#include "bowling/model/statistics.h"
#include "bowling/view/parted_widget.h"

namespace gamenight::bowling {

/// A dot for each night's average and a line for the running one. The pointer or the arrow keys read out a night.
class AverageChart : public PartedWidget
{
    Q_OBJECT

public:
    explicit AverageChart(QWidget *parent = nullptr);

    void setPoints(std::vector<AveragePoint> points);
    [[nodiscard]] QSize minimumSizeHint() const override;

    [[nodiscard]] int partCount() const override { return static_cast<int>(m_points.size()); }
    [[nodiscard]] Part part(int index) const override;
    [[nodiscard]] int currentPart() const override { return m_current; }
    void activatePart(int index) override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] qreal xOf(QDate date) const;
    [[nodiscard]] qreal yOf(double score) const;
    void paintAxes(QPainter &painter) const;
    void paintPoints(QPainter &painter) const;

    std::vector<AveragePoint> m_points;
    int m_current = -1;
    /// The vertical axis.
    int m_low = 0;
    int m_high = 1;
    int m_step = 1;
};

} // namespace gamenight::bowling
