#pragma once

#include "bowling/view/parted_widget.h"

#include <QDate>

namespace gamenight::bowling {

/// Up to three lines over a calendar, and a dot for each day. The pointer or the arrow keys read out a day.
class TimeChart : public PartedWidget
{
    Q_OBJECT

public:
    struct Point
    {
        QDate date;
        /// One for each line, which breaks where there is none.
        std::vector<std::optional<double>> values;
        std::optional<double> dot;
        /// No line joins it to the point before.
        bool startsAnew = false;
        QString description;
    };

    enum class Unit { Pins, Percent };

    /// The names are for the legend. With no name for them, dots are not mentioned there.
    TimeChart(Unit unit, QStringList lineNames, QString dotName, QWidget *parent = nullptr);

    /// In the order of their dates.
    void setPoints(std::vector<Point> points);
    /// Shown while there is no point.
    void setPlaceholder(const QString &text) { m_placeholder = text; }
    /// The unbroken stretches of a line, as drawn.
    [[nodiscard]] QList<QPolygonF> stretches(int line) const;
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
    [[nodiscard]] qreal yOf(double value) const;
    [[nodiscard]] QString axisLabel(int value) const;
    [[nodiscard]] QPen linePen(int line) const;
    void paintLegend(QPainter &painter) const;
    void paintAxes(QPainter &painter) const;
    void paintPoints(QPainter &painter) const;

    Unit m_unit;
    QStringList m_lineNames;
    QString m_dotName;
    QString m_placeholder;
    std::vector<Point> m_points;
    int m_current = -1;
    /// The vertical axis.
    int m_low = 0;
    int m_high = 1;
    int m_step = 1;
};

} // namespace gamenight::bowling
