#include "common/report/drawing.h"
#include "support/test_support.h"

#include <QPainter>

namespace gamenight {

/// The expected values are read from the SVG files.
class DrawingTest : public QObject
{
    Q_OBJECT

    static QImage tenTimes(const Drawing &drawing)
    {
        QImage image(drawing.box().size().toSize() * 10, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        drawing.paint(painter, image.rect());
        return image;
    }

private slots:
    void keepsItsBoxFillAndStroke()
    {
        const Drawing disc(":/sprites/level_green.svg");
        QCOMPARE(disc.box(), QRectF(-12, -12, 24, 24));
        const QImage image = tenTimes(disc);
        QCOMPARE(image.pixelColor(120, 120), QColor(0x1f9d55));
        QCOMPARE(image.pixelColor(210, 120), QColor(Qt::white));
        QCOMPARE(image.pixelColor(225, 120).alpha(), 0);
    }

    void takesAnotherColour()
    {
        Drawing disc(":/sprites/level_green.svg");
        disc.recolour(QColor(0x1f9d55), Qt::red);
        QCOMPARE(tenTimes(disc).pixelColor(120, 120), QColor(Qt::red));
        QCOMPARE(tenTimes(disc).pixelColor(210, 120), QColor(Qt::white));
        QCOMPARE(tenTimes(Drawing(":/icons/ui/left.svg", Qt::blue)).pixelColor(80, 120), QColor(Qt::blue));
    }
};

GAMENIGHT_TEST(DrawingTest)

} // namespace gamenight

#include "drawing_test.moc"
