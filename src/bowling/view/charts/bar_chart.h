#pragma once

#include "bowling/view/parted_widget.h"

namespace gamenight::bowling {

/// Upright bars from zero, each under its figure and over its label.
class BarChart : public PartedWidget
{
    Q_OBJECT

public:
    struct Bar
    {
        QString label;
        int value = 0;
        /// In the accent's colour; the others are maple.
        bool standsOut = false;
        /// A second line under the label.
        QString note = {};
        /// For where the labels do not all fit.
        QString shortLabel = {};
    };

    explicit BarChart(QWidget *parent = nullptr);

    void setBars(std::vector<Bar> bars);
    /// Shown while there is no bar.
    void setPlaceholder(const QString &text) { m_placeholder = text; }
    [[nodiscard]] QSize minimumSizeHint() const override;

    [[nodiscard]] int partCount() const override { return static_cast<int>(m_bars.size()); }
    [[nodiscard]] Part part(int index) const override;
    [[nodiscard]] int currentPart() const override { return -1; }
    void activatePart(int) override {}

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QRectF column(int index) const;

    std::vector<Bar> m_bars;
    QString m_placeholder;
};

} // namespace gamenight::bowling
