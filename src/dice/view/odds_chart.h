#pragma once

#include "dice/view/chart_axis.h"
#include "dice/view/spoken_widget.h"

namespace gamenight::dice {

/// Bars for one roll's odds, and a line for a second's. The pointer or the arrow keys pick a result to read.
class OddsChart : public SpokenWidget
{
    Q_OBJECT

public:
    explicit OddsChart(QWidget *parent = nullptr);

    /// Either may be null. Only numbers can be compared.
    void setChances(std::shared_ptr<const Chances> first, std::shared_ptr<const Chances> second);
    /// Shown while there are no odds.
    void setPlaceholder(const QString &text);
    void setReading(Reading reading);
    void pick(qint64 value);

    /// The picked result and its chance, such as "At least 15: 23.1%".
    [[nodiscard]] QString readout() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] Reading reading() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] ChartAxis axis() const;
    [[nodiscard]] std::vector<double> heights(const ChartAxis &columns, const Chances &chances) const;
    void paintSeries(QPainter &painter, const ChartAxis &columns) const;
    void paintTicks(QPainter &painter, const ChartAxis &columns) const;
    void refresh();

    std::shared_ptr<const Chances> m_first;
    std::shared_ptr<const Chances> m_second;
    QString m_placeholder;
    Reading m_reading = Reading::Exactly;
    qint64 m_picked = 0;
};

} // namespace gamenight::dice
