#include "common/report/paged_output.h"

#include "common/model/error.h"
#include "common/model/strings.h"

#include "common/report/typeface.h"
#include <QBuffer>
#include <QGuiApplication>
#include <QLocale>
#include <QPdfWriter>

namespace gamenight {

Pages::Pages(QPagedPaintDevice &device)
    : m_device(device)
{
    if (!m_painter.begin(&device)) {
        throw Error(QCoreApplication::translate("Pages", "Printing could not start. Check the printer or the file."));
    }
    constexpr qreal pointsPerInch = 72;
    const qreal scale = device.logicalDpiX() / pointsPerInch;
    m_size = QSizeF(device.width(), device.height()) / scale;
    m_painter.scale(scale, scale);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painter.setPen(Qt::black);
    m_painter.setFont(font(10));
}

void Pages::newPage()
{
    m_device.newPage();
}

QFont Pages::font(int points, QFont::Weight weight)
{
    QFont font = typeface();
    font.setPixelSize(points);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off. A PDF has no letters for Lato's "ti" or "ft", so a search would miss them.
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    return font;
}

QPageSize::PageSizeId defaultPaper()
{
    switch (QLocale::system().territory()) {
    case QLocale::UnitedStates:
    case QLocale::Canada:
    case QLocale::Mexico:
        return QPageSize::Letter;
    default:
        return QPageSize::A4;
    }
}

QPageLayout pageLayout(const Report &report, QPageSize::PageSizeId paper)
{
    constexpr qreal margin = 34;
    return {QPageSize(paper), report.orientation, QMarginsF(margin, margin, margin, margin), QPageLayout::Point};
}

QByteArray renderPdf(const Report &report, QPageSize::PageSizeId paper)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(report.title);
        writer.setCreator(u"Game Night"_s);
        writer.setPageLayout(pageLayout(report, paper));
        Pages pages(writer);
        report.paint(pages);
    }
    return buffer.data();
}

} // namespace gamenight
