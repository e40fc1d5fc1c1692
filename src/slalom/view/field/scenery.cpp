#include "slalom/view/field/scenery.h"

#include "common/model/random.h"
#include "common/view/theme.h"
#include "slalom/view/field/sky.h"
#include "slalom/view/field/sprites.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gamenight::slalom {
namespace {

// In pixels of the field, from its middle.
constexpr int pisteEdge = fieldWidth / 2;
/// The slope's edge wanders between these two, and its firs hang over.
constexpr int slopeSolidTo = 385;
constexpr int slopeEndsBy = 465;
constexpr int slopeLength = 1200;
constexpr int mistHeight = 128;

/// Paints one length of the slope, which meets itself at both ends.
class SlopePainter
{
public:
    SlopePainter(QPainter &painter, const Scenery::View &view, double scale)
        : m_painter(painter)
        , m_view(view)
        , m_light(lightOf(view.level))
    {
        m_sprites.setLook(scale, view.level);
    }

    void paint()
    {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.scale(m_sprites.scale(), static_cast<double>(m_painter.device()->height()) / slopeLength);
        m_painter.setPen(Qt::NoPen);
        paintSnow();
        if (!m_view.still) {
            paintDrifts();
        }
        for (const int side : {-1, 1}) {
            plantBank(side);
        }
        m_painter.restore();

        std::ranges::sort(m_standing, {}, [](const Standing &thing) { return thing.at.y(); });
        for (const int lap : {-1, 0, 1}) {
            for (const Standing &thing : m_standing) {
                const SpriteSet::Image &image = m_sprites.image(thing.sprite, 0, thing.onBank);
                const QPoint lapOffset(0, lap * m_painter.device()->height());
                m_painter.drawPixmap((thing.at * m_sprites.scale()).toPoint() + image.offset + lapOffset, image.pixmap);
            }
        }
    }

private:
    struct Standing
    {
        Sprite sprite = Sprite::FirTall;
        QPointF at;
        bool onBank = true;
    };

    /// From -1 to 1.
    [[nodiscard]] static double wave(double y, int side, int ripples)
    {
        const double turn = 2 * std::numbers::pi * y / slopeLength;
        return 0.62 * std::sin(2 * turn + side * 1.3) + 0.38 * std::sin(ripples * turn + side * 2.1);
    }

    [[nodiscard]] static double edge(double y, int side)
    {
        return std::lerp(slopeSolidTo + 4, slopeEndsBy - 14, (1 + wave(y, side, 5)) / 2);
    }

    /// Fills all that is nearer to the middle than the outline, which is given a depth and a side.
    template <typename Outline>
    void fillWithin(const QBrush &brush, int step, Outline outline)
    {
        QPolygonF shape;
        for (const int side : {-1, 1}) {
            for (int along = -step; along <= slopeLength + step; along += step) {
                const double y = side < 0 ? along : slopeLength - along;
                shape += QPointF(side * outline(y, side), y);
            }
        }
        m_painter.setBrush(brush);
        m_painter.drawPolygon(shape);
    }

    void paintSnow()
    {
        // What the piste will cover is not worth painting.
        m_painter.setClipRegion(QRegion(-Scenery::slopeReach, -1, 2 * Scenery::slopeReach, slopeLength + 2) -
                                QRect(-pisteEdge + 2, -1, fieldWidth - 4, slopeLength + 2));
        // Crags show under the snow's edge.
        fillWithin(mixed(m_light.rock, m_light.valley, 0.45F), 30,
                   [](double y, int side) { return edge(y, side) + 11 + 7 * wave(y * 3, side, 13); });
        QLinearGradient across(-slopeEndsBy, 0, slopeEndsBy, 0);
        const QColor inner = mixed(m_light.bank, m_light.hollow, 0.75F);
        across.setStops({{0.04, m_light.bank}, {0.24, inner}, {0.76, inner}, {0.96, m_light.bank}});
        fillWithin(across, 10, edge);
        m_painter.setClipping(false);
        fillWithin(m_light.snow, 10, [](double y, int side) { return pisteEdge + 5 + 4 * wave(y * 2, side, 7); });
    }

    void paintDrifts()
    {
        for (int y = 40; y < slopeLength - 30; y += 75) {
            const double half = m_random.between(45, 85);
            const QPointF middle(m_random.between(-160, 160), y);
            QPainterPath drift(middle - QPointF(half, 0));
            drift.quadTo(middle + QPointF(-half / 5, -half / 3), middle + QPointF(half, 0));
            drift.quadTo(middle + QPointF(0, -half / 7), middle - QPointF(half, 0));
            m_painter.fillPath(drift, seeThrough(m_light.hollow, 0.7));
        }
        for (int speck = 0; speck < 260; ++speck) {
            const QPointF place(m_random.between(-pisteEdge, pisteEdge), m_random.between(0, slopeLength - 16));
            m_painter.fillRect(QRectF(place, QSizeF(1.4, speck % 3 == 0 ? m_random.between(7, 15) : 2)),
                               m_light.hollow);
        }
    }

    void plantBank(int side)
    {
        for (int y = 50; y < slopeLength; y += 100) {
            const bool lit = m_light.night && (y / 100 + side) % 3 == 0;
            m_standing.push_back({lit ? Sprite::Lamp : Sprite::Marker, QPointF(side * (lit ? 298 : 256), y), false});
            if (lit) {
                paintLamplight(QPointF(side * 280, y));
            }
        }
        // Each bank has a clearing where it is widest.
        const int clearing = side < 0 ? 270 : 650;
        m_standing.push_back({side < 0 ? Sprite::Chalet : Sprite::Rock, QPointF(side * 368, clearing), side > 0});
        m_standing.push_back({side < 0 ? Sprite::FirSmall : Sprite::Snowman, QPointF(side * 335, clearing + 62)});
        for (int y = 0; y < slopeLength; y += 40) {
            for (int x = m_random.between(320, 365); x < edge(y, side) + 4; x += m_random.between(36, 58)) {
                const int kind = m_random.between(0, 11);
                const Sprite sprite = kind == 0 ? Sprite::Rock : kind < 6 ? Sprite::FirSmall : Sprite::FirTall;
                if (kind < 11 && (y < clearing - 50 || y > clearing + 110)) {
                    m_standing.push_back({sprite, QPointF(side * x, y + m_random.between(0, 22))});
                }
            }
        }
    }

    void paintLamplight(QPointF centre)
    {
        constexpr double reach = 105;
        for (const int lap : {-1, 0, 1}) {
            const QPointF middle = centre + QPointF(0, lap * slopeLength);
            QRadialGradient pool(middle, reach);
            pool.setStops({{0, QColor(255, 238, 190, 190)}, {1, QColor(255, 238, 190, 0)}});
            m_painter.setBrush(pool);
            m_painter.drawEllipse(middle, reach, reach);
        }
    }

    QPainter &m_painter;
    const Scenery::View &m_view;
    const Light &m_light;
    SpriteSet m_sprites;
    Random m_random{3};
    std::vector<Standing> m_standing;
};

QPixmap mistPixmap(const Light &light, double scale)
{
    QPixmap mist(qRound((fieldWidth + 90) * scale), qRound(mistHeight * scale));
    mist.fill(Qt::transparent);
    QPainter painter(&mist);
    QLinearGradient down(0, 0, 0, mist.height());
    down.setStops({{0, light.snow}, {0.6, seeThrough(light.snow, 0.88)}, {1, seeThrough(light.snow, 0)}});
    painter.fillRect(mist.rect(), down);
    QLinearGradient across(0, 0, mist.width(), 0);
    across.setStops({{0, Qt::transparent}, {0.08, Qt::white}, {0.92, Qt::white}, {1, Qt::transparent}});
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(mist.rect(), across);
    return mist;
}

} // namespace

void Scenery::setView(const View &view)
{
    if (std::exchange(m_view, view) != view) {
        m_sky = {};
    }
}

void Scenery::prepare()
{
    if (!m_sky.isNull()) {
        return;
    }
    const Light &light = lightOf(m_view.level);
    m_mist = mistPixmap(light, scale());

    const int solid = qRound(slopeSolidTo * scale());
    const int edge = qRound(slopeReach * scale()) - solid;
    QImage slope(2 * (solid + edge), qRound(slopeLength * scale()), QImage::Format_ARGB32_Premultiplied);
    slope.fill(Qt::transparent);
    QPainter painter(&slope);
    painter.translate(solid + edge, 0);
    SlopePainter(painter, m_view, scale()).paint();
    painter.end();
    QImage middle = slope.copy(edge, 0, 2 * solid, slope.height());
    middle.reinterpretAsFormat(QImage::Format_RGB32);
    m_middle = QPixmap::fromImage(std::move(middle));
    m_edges = {QPixmap::fromImage(slope.copy(0, 0, edge, slope.height())),
               QPixmap::fromImage(slope.copy(edge + 2 * solid, 0, edge, slope.height()))};

    m_sky = QPixmap(m_view.size);
    m_sky.fill(light.horizon);
    painter.begin(&m_sky);
    const int hidden = qRound((slopeSolidTo - 2) * scale());
    painter.setClipRegion(QRegion(m_sky.rect()) - QRect(m_sky.width() / 2 - hidden, 0, 2 * hidden, m_sky.height()));
    painter.translate(m_sky.width() / 2.0, 0);
    painter.scale(scale(), scale());
    paintSky(painter, light, slopeSolidTo - 2, m_sky.width() / scale() / 2);
}

void Scenery::paintGround(QPainter &painter, double depth)
{
    prepare();
    const int middle = m_sky.width() / 2;
    const int solid = m_middle.width() / 2;
    for (const int left : {0, middle + solid}) {
        if (middle > solid) {
            painter.drawPixmap(left, 0, m_sky, left, 0, middle - solid + 1, m_sky.height());
        }
    }
    const auto scrolled = m_view.still ? 0 : static_cast<int>(qRound64(depth * scale()) % m_middle.height());
    for (int top = -scrolled; top < m_sky.height(); top += m_middle.height()) {
        painter.drawPixmap(middle - solid - m_edges.front().width(), top, m_edges.front());
        painter.drawPixmap(middle - solid, top, m_middle);
        painter.drawPixmap(middle + solid, top, m_edges.back());
    }
}

void Scenery::paintMist(QPainter &painter)
{
    prepare();
    painter.drawPixmap((m_sky.width() - m_mist.width()) / 2, 0, m_mist);
}

} // namespace gamenight::slalom
