#pragma once

#include <QtGlobal>

#include <thread>

class QBackingStore;
class QWidget;

namespace gamenight::app {

/// Paints the background of a window that is not shown yet, on another thread, for as long as it lives. The first
/// touch of those megabytes is slow, and so is done while the main thread builds what goes on them.
class Backdrop
{
public:
    explicit Backdrop(QWidget &window);
    ~Backdrop();
    Q_DISABLE_COPY_MOVE(Backdrop)

private:
    QBackingStore *m_store = nullptr;
    std::thread m_painter;
};

} // namespace gamenight::app
