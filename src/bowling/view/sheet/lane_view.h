#pragma once

#include "bowling/model/moment.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gamenight::bowling {

class SheetDocument;

/// A lane, with the ball at one end and the pins at the other. A ball worth a cheer rolls down it, and its words stay
/// there until the sheet next changes.
class LaneView : public QWidget
{
    Q_OBJECT

public:
    explicit LaneView(SheetDocument &document, QWidget *parent = nullptr);

    /// It may be squeezed below that.
    void setPreferredHeight(int pixels);
    [[nodiscard]] QSize sizeHint() const override { return {0, m_preferredHeight}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void startMoment(const Moment &moment);
    void followSheet();
    /// How far the ball has rolled, and then how far the pins have flown, each from 0 to 1.
    [[nodiscard]] qreal rolled() const;
    [[nodiscard]] qreal scattered() const;
    [[nodiscard]] qreal pinHeight() const;
    void paintLane(QPainter &painter) const;
    void paintPins(QPainter &painter) const;
    void paintConfetti(QPainter &painter) const;
    void paintWords(QPainter &painter) const;

    SheetDocument &m_document;
    std::optional<Moment> m_moment;
    QVariantAnimation m_motion;
    int m_preferredHeight = 0;
};

} // namespace gamenight::bowling
