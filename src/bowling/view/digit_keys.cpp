#include "bowling/view/digit_keys.h"

#include <QKeyEvent>

namespace gamenight::bowling {

namespace {

// The scan code of the top row's 1, which 2 to 9 and 0 follow, whatever the layout. X11 and Wayland add 8 to the PC's.
#ifdef Q_OS_WIN
constexpr quint32 scanCodeOfOne = 2;
#else
constexpr quint32 scanCodeOfOne = 10;
#endif
constexpr quint32 keysInTopRow = 10;

} // namespace

std::optional<int> digitOfKey(const QKeyEvent &event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) {
        return event.key() - Qt::Key_0;
    }
    // With Shift, a key that gives no digit gives the sign that was meant, such as QWERTZ's slash on the 7.
    const quint32 code = event.nativeScanCode();
    if (event.modifiers() != Qt::NoModifier || code < scanCodeOfOne || code >= scanCodeOfOne + keysInTopRow) {
        return std::nullopt;
    }
    return static_cast<int>((code - scanCodeOfOne + 1) % keysInTopRow);
}

} // namespace gamenight::bowling
