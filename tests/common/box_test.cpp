#include "common/view/box.h"
#include "support/test_support.h"

#include <QPainter>

namespace gamenight {

class BoxTest : public QObject
{
    Q_OBJECT

    static int largestDifference(const QImage &one, const QImage &other)
    {
        int largest = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const QRgb a = one.pixel(x, y);
                const QRgb b = other.pixel(x, y);
                largest = std::max({largest, std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                    std::abs(qBlue(a) - qBlue(b))});
            }
        }
        return largest;
    }

private slots:
    void looksLikeQtsOwnRoundedRectangle_data()
    {
        QTest::addColumn<qreal>("ratio");
        QTest::addColumn<QRect>("rect");
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("filled");
        for (const qreal ratio : {1.0, 1.5, 2.0}) {
            for (const QRect &rect : {QRect(4, 6, 70, 40), QRect(4, 6, 14, 14), QRect(4, 6, 60, 13)}) {
                for (const int width : {1, 2}) {
                    for (const bool filled : {false, true}) {
                        QTest::addRow("%gx, %d high, %d wide, filled %d", ratio, rect.height(), width, filled ? 1 : 0)
                            << ratio << rect << width << filled;
                    }
                }
            }
        }
    }
    void looksLikeQtsOwnRoundedRectangle()
    {
        QFETCH(qreal, ratio);
        QFETCH(QRect, rect);
        QFETCH(int, width);
        QFETCH(bool, filled);
        const QBrush fill = filled ? QBrush(Qt::yellow) : QBrush();
        const auto painted = [ratio](const auto &paint) {
            QImage image(QSize(80, 50) * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::white);
            QPainter painter(&image);
            paint(painter);
            painter.end();
            return image;
        };
        const QImage ours = painted([&](QPainter &painter) { drawBox(&painter, rect, fill, Qt::blue, width, 5); });
        const QImage qts = painted([&](QPainter &painter) {
            const qreal half = width / 2.0;
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::blue, width));
            painter.setBrush(fill);
            painter.drawRoundedRect(QRectF(rect).adjusted(half, half, -half, -half), 5, 5);
        });
        // The smoothing of a curve may differ. A missing or misplaced pixel differs by 255.
        QCOMPARE_LT(largestDifference(ours, qts), 128);
    }
};

GAMENIGHT_TEST(BoxTest)

} // namespace gamenight

#include "box_test.moc"
