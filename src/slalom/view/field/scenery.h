#pragma once

#include "slalom/view/field/light.h"

#include <QPixmap>

namespace gamenight::slalom {

/// All that lies under and around the field: the piste and its wooded banks, which scroll, before a sky that does not.
/// Each is painted once for a view, so that a frame only copies them.
class Scenery
{
public:
    struct View
    {
        /// In device pixels. The field is as high as this, and in its middle.
        QSize size;
        Level level = Level::Green;
        /// For reduced motion: the piste is plain, and the banks do not scroll.
        bool still = false;

        friend bool operator==(const View &, const View &) = default;
    };

    /// From the middle, in pixels of the field. Nothing moves beyond.
    static constexpr int slopeReach = 500;

    void setView(const View &view);
    /// The depth is that of the skier, in pixels of the field.
    void paintGround(QPainter &painter, double depth);
    /// Fades the top of the field, so that what is written there can be read.
    void paintMist(QPainter &painter);

private:
    [[nodiscard]] double scale() const { return static_cast<double>(m_view.size.height()) / fieldHeight; }
    void prepare();

    View m_view;
    QPixmap m_sky;
    /// One length of the slope, which repeats. Its middle is opaque, and so copied without blending.
    QPixmap m_middle;
    std::array<QPixmap, 2> m_edges;
    QPixmap m_mist;
};

} // namespace gamenight::slalom
