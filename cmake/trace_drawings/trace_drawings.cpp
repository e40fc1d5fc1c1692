// A step of the build: turns SVG files into the shapes that Drawing reads.
// Usage: trace_drawings FROM-FOLDER TO-FOLDER FILE...

#include "common/report/traced_drawing.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace {

/// Qt turns every other figure into a path or a polygon for an engine that takes only these.
class Tracer : public QPaintEngine
{
public:
    explicit Tracer(QDataStream &stream)
        : QPaintEngine(AllFeatures)
        , m_stream(stream)
    {
    }

    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    void drawPath(const QPainterPath &path) override { trace(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        trace(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF & /*place*/, const QPixmap & /*pixmap*/, const QRectF & /*part*/) override
    {
        qFatal("A drawing may hold only shapes");
    }

private:
    void trace(const QPainterPath &path, const QBrush &brush)
    {
        m_stream << gamenight::TracedShape{path, painter()->pen(), brush, painter()->worldTransform(),
                                           painter()->opacity()};
    }

    QDataStream &m_stream;
};

class TracingPaper : public QPaintDevice
{
public:
    TracingPaper(QSize size, QDataStream &stream)
        : m_size(size)
        , m_tracer(stream)
    {
    }

    [[nodiscard]] QPaintEngine *paintEngine() const override { return &m_tracer; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsAnInch = 96;
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return qRound(devicePixelRatioFScale());
        default:
            return dotsAnInch;
        }
    }

private:
    QSize m_size;
    mutable Tracer m_tracer;
};

bool trace(const QString &from, const QString &to)
{
    QFile source(from);
    QFile result(to);
    if (!source.open(QIODevice::ReadOnly) || !QFileInfo(to).dir().mkpath(".") || !result.open(QIODevice::WriteOnly)) {
        return false;
    }
    QSvgRenderer svg(source.readAll().replace("currentColor", QColor(gamenight::tracedInk).name().toLatin1()));
    QDataStream stream(&result);
    stream.setVersion(gamenight::tracedStreamVersion);
    const QRectF box = svg.viewBoxF();
    stream << box;
    TracingPaper paper(box.toAlignedRect().size(), stream);
    QPainter painter(&paper);
    svg.render(&painter, box);
    return svg.isValid() && result.flush();
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    for (const QString &name : arguments.mid(3)) {
        if (!trace(QDir(arguments[1]).filePath(name), QDir(arguments[2]).filePath(name))) {
            qCritical("Cannot trace %s", qPrintable(name));
            return 1;
        }
    }
    return 0;
}
