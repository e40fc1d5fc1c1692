#pragma once

#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QPainter>

#include <functional>

namespace gamenight {

/// Paper to paint on, the same for a printer and a PDF. Units are points, from the top left corner of the margins.
/// Size fonts with setPixelSize() or font(): point sizes would depend on the device.
class Pages
{
public:
    /// Throws Error if the device cannot be painted on.
    explicit Pages(QPagedPaintDevice &device);

    [[nodiscard]] QPainter &painter() { return m_painter; }
    /// The room within the margins.
    [[nodiscard]] QSizeF size() const { return m_size; }
    /// The first page is open from the start.
    void newPage();

    /// The program's typeface, unhinted so that it measures alike on every device.
    [[nodiscard]] static QFont font(int points, QFont::Weight weight = QFont::Normal);

private:
    QPagedPaintDevice &m_device;
    QPainter m_painter;
    QSizeF m_size;
};

/// Something that can be printed.
struct Report
{
    QString title;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
    std::function<void(Pages &)> paint;
};

/// Letter where the system's country uses it, else A4.
[[nodiscard]] QPageSize::PageSizeId defaultPaper();
[[nodiscard]] QPageLayout pageLayout(const Report &report, QPageSize::PageSizeId paper);

[[nodiscard]] QByteArray renderPdf(const Report &report, QPageSize::PageSizeId paper = defaultPaper());

} // namespace gamenight
