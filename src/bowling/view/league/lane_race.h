#pragma once

#include "bowling/view/parted_widget.h"

namespace gamenight::bowling {

/// A bar chart as a row of lanes: on each, a ball has rolled as far towards the pins as its team has come.
class LaneRace : public PartedWidget
{
    Q_OBJECT

public:
    struct Lane
    {
        QString name;
        QColor ball;
        /// Written behind the pins.
        QString figure = {};
        /// From 0, at the foul line, to 1.
        double share = 0;
    };

    explicit LaneRace(QWidget *parent = nullptr);

    /// Where the room is short, the last ones are left out.
    void setLanes(QList<Lane> lanes);
    [[nodiscard]] QSize minimumSizeHint() const override;

    [[nodiscard]] int partCount() const override;
    [[nodiscard]] Part part(int index) const override;
    [[nodiscard]] int currentPart() const override { return -1; }
    void activatePart(int) override {}

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// The same on every lane, so that the balls can be compared.
    struct Widths
    {
        qreal name = 0;
        qreal figure = 0;
    };

    [[nodiscard]] int thinnestLane() const;
    [[nodiscard]] QRectF laneRect(int index) const;
    void paintLane(QPainter &painter, const Lane &lane, const QRectF &room, Widths widths) const;

    QList<Lane> m_lanes;
};

} // namespace gamenight::bowling
