#include "slalom/view/field/sky.h"

#include "common/model/random.h"
#include "common/view/theme.h"
#include "slalom/view/field/sprites.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace gamenight::slalom {
namespace {

class SkyPainter
{
public:
    SkyPainter(QPainter &painter, const Light &light, double hidden, double halfWidth)
        : m_painter(painter)
        , m_light(light)
        , m_hidden(hidden)
        , m_halfWidth(halfWidth)
    {
    }

    void paint()
    {
        QLinearGradient air(0, 0, 0, 400);
        air.setStops({{0, m_light.zenith}, {1, m_light.horizon}});
        m_painter.fillRect(band(0, 470), air);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        if (m_light.night) {
            paintStars();
        }
        paintSun();
        if (!m_light.night) {
            paintCloud({-inTheOpen(0.75), 84}, 1);
            paintCloud({inTheOpen(0.3), 150}, 0.7);
            paintCloud({inTheOpen(0.95), 62}, 1.2);
        }
        paintRange(470, 215, 0.5F);
        paintRange(600, 270, 0.1F);
        for (int hill = 0; hill < 3; ++hill) {
            paintHill(610 + 68 * hill, 0.35F + 0.325F * static_cast<float>(hill));
        }
        if (!m_light.night) {
            const double scale = m_painter.transform().m11();
            SpriteSet distant;
            distant.setLook(scale * 0.7, Level::Blue);
            const QPixmap &balloon = distant.image(Sprite::Balloon).pixmap;
            m_painter.drawPixmap(QRectF({inTheOpen(0.62), 190}, QSizeF(balloon.size()) / scale), balloon,
                                 balloon.rect());
        }
    }

private:
    [[nodiscard]] QRectF band(double top, double bottom) const
    {
        return {-m_halfWidth, top, 2 * m_halfWidth, bottom - top};
    }

    /// From the slope's edge at 0 to the view's at 1.
    [[nodiscard]] double inTheOpen(double share) const
    {
        return std::lerp(m_hidden + 80, std::max(m_halfWidth, m_hidden + 200), share);
    }

    double between(int low, int high) { return m_random.between(low, high); }

    void paintStars()
    {
        for (int star = 0; star < m_halfWidth / 3; ++star) {
            const QPointF place(between(-1000, 1000) * m_halfWidth / 1000, between(0, 340));
            const double radius = between(5, 14) / 10;
            m_painter.setBrush(seeThrough(Qt::white, 0.9 - place.y() / 500));
            m_painter.drawEllipse(place, radius, radius);
        }
    }

    void paintSun()
    {
        const QPointF centre(-inTheOpen(0.42), m_light.sunHeight * fieldHeight);
        constexpr double halo = 170;
        QRadialGradient glow(centre, halo);
        glow.setStops({{0, seeThrough(m_light.sun, m_light.night ? 0.35 : 0.9)},
                       {0.4, seeThrough(m_light.sun, m_light.night ? 0.08 : 0.28)},
                       {1, seeThrough(m_light.sun, 0)}});
        m_painter.setBrush(glow);
        m_painter.drawEllipse(centre, halo, halo);
        m_painter.setBrush(m_light.sun);
        m_painter.drawEllipse(centre, 30, 30);
        if (m_light.night) {
            m_painter.setBrush(mixed(m_light.sun, m_light.horizon, 0.16F));
            m_painter.drawEllipse(centre + QPointF(-9, -8), 7, 7);
            m_painter.drawEllipse(centre + QPointF(11, 6), 5, 5);
            m_painter.drawEllipse(centre + QPointF(-3, 15), 3.5, 3.5);
        }
    }

    void paintCloud(QPointF centre, double size)
    {
        QPainterPath cloud;
        cloud.setFillRule(Qt::WindingFill);
        cloud.addRoundedRect(-62, -4, 124, 20, 10, 10);
        cloud.addEllipse({-22, -4}, 21, 17);
        cloud.addEllipse({12, -9}, 27, 23);
        m_painter.fillPath(QTransform::fromTranslate(centre.x(), centre.y()).scale(size, size).map(cloud),
                           seeThrough(m_light.peak, 0.88));
    }

    /// The haze is the share of the horizon's colour in it.
    void paintRange(double foot, int height, float haze)
    {
        for (const int side : {-1, 1}) {
            // Outwards from the middle, so that a wider view only adds peaks.
            m_random = Random(static_cast<quint64>(height + side));
            double x = m_hidden + between(20, 150);
            while (x < m_halfWidth + height) {
                paintPeak({side * x, foot}, height * between(75, 115) / 100, haze);
                x += height * between(60, 85) / 100;
            }
        }
        const QColor mist = mixed(m_light.horizon, m_light.peakShade, 0.55F - haze / 2);
        QLinearGradient fade(0, foot - height * 0.45, 0, foot);
        fade.setStops({{0, seeThrough(mist, 0)}, {1, mist}});
        m_painter.fillRect(band(foot - height * 0.45, foot), fade);
        m_painter.fillRect(band(foot - 1, foot + 132), mist);
    }

    void paintPeak(QPointF foot, double height, float haze)
    {
        const QPointF top = foot - QPointF(0, height);
        // A broken line from the top down to the foot, so far to the side.
        const auto ridge = [&](double spread) {
            QPolygonF line({top});
            for (int step = 1; step <= 5; ++step) {
                const double wobble = (step % 2 == 0 ? 1 : -1) * between(2, 7) / 100;
                line += top + QPointF(spread * step / 5 + wobble, step / 5.0) * height;
            }
            return line;
        };
        const QPolygonF spine = ridge(0.12);
        for (const int side : {-1, 1}) {
            const QPolygonF edge = ridge(side * between(85, 110) / 100);
            QPolygonF face = edge;
            std::copy(spine.rbegin(), spine.rend(), std::back_inserter(face));
            const QColor snow = side < 0 ? m_light.peak : m_light.peakShade;
            m_painter.setBrush(mixed(mixed(m_light.rock, snow, side < 0 ? 0.35F : 0), m_light.horizon, haze));
            m_painter.drawPolygon(face);

            QPolygonF cap = edge.mid(0, 3);
            for (int tooth = 1; tooth < 5; ++tooth) {
                const double reach = tooth % 2 == 0 ? -between(2, 9) : between(5, 16);
                cap += edge[2] + (spine[2] - edge[2]) * tooth / 5 + QPointF(0, reach * height / 100);
            }
            cap << spine[2] << spine[1];
            m_painter.setBrush(mixed(snow, m_light.horizon, haze));
            m_painter.drawPolygon(cap);
        }
    }

    /// Its nearness is the share of the valley's own colour in it.
    void paintHill(double level, float nearness)
    {
        m_random = Random(static_cast<quint64>(level));
        const auto crest = [level](double x) { return level + 17 * std::sin(x / 97 + level) + 9 * std::sin(x / 41); };
        const QColor colour = mixed(mixed(m_light.horizon, m_light.peakShade, 0.6F), m_light.valley, nearness);
        const double firWidth = 7 + 13 * nearness;
        for (const int side : {-1, 1}) {
            QPolygonF woods({QPointF(side * m_hidden, fieldHeight)});
            std::vector<QPointF> windows;
            for (int fir = 0; m_hidden + (fir - 1) * firWidth < m_halfWidth; ++fir) {
                const double x = side * (m_hidden + fir * firWidth);
                woods << QPointF(x, crest(x))
                      << QPointF(x + side * firWidth / 2, crest(x) - firWidth * between(6, 21) / 10);
                if (m_light.night && m_random.below(4) == 0) {
                    windows.emplace_back(x, crest(x) + between(10, 34));
                }
            }
            woods += QPointF(woods.last().x(), fieldHeight);
            m_painter.setBrush(colour);
            m_painter.drawPolygon(woods);
            m_painter.setBrush(QColor(0xffd97a));
            for (const QPointF window : windows) {
                m_painter.drawEllipse(window, 1 + nearness, 1 + nearness);
            }
        }
    }

    QPainter &m_painter;
    const Light &m_light;
    double m_hidden;
    double m_halfWidth;
    Random m_random{1};
};

} // namespace

void paintSky(QPainter &painter, const Light &light, double hidden, double halfWidth)
{
    SkyPainter(painter, light, hidden, halfWidth).paint();
}

} // namespace gamenight::slalom
