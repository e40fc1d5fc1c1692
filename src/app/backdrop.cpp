#include "app/backdrop.h"

#include "common/model/strings.h"

#include <QBackingStore>
#include <QGuiApplication>
#include <QWidget>

namespace gamenight::app {

Backdrop::Backdrop(QWidget &window)
{
    // Other platforms may not lend their pixels before the window is shown.
    if (QGuiApplication::platformName() != "xcb"_L1) {
        return;
    }
    (void)window.winId();
    m_store = window.backingStore();
    m_store->resize(window.size());
    m_store->beginPaint(window.rect());
    if (auto *pixels = dynamic_cast<QImage *>(m_store->paintDevice())) {
        m_painter = std::thread([pixels, color = window.palette().window().color()] { pixels->fill(color); });
    }
}

Backdrop::~Backdrop()
{
    if (m_painter.joinable()) {
        m_painter.join();
    }
    if (m_store != nullptr) {
        m_store->endPaint();
    }
}

} // namespace gamenight::app
