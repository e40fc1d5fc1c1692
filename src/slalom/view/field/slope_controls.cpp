#include "slalom/view/field/slope_controls.h"

#include "slalom/view/field/slope_view.h"
#include "slalom/view/slalom_document.h"

#include <QKeyEvent>

namespace gamenight::slalom {
namespace {

/// The keypad's arrows are digits while NumLock is on.
int keyOf(const QKeyEvent &event)
{
    static const QHash<int, int> arrows = {
        {Qt::Key_4, Qt::Key_Left}, {Qt::Key_6, Qt::Key_Right}, {Qt::Key_2, Qt::Key_Down}};
    return event.modifiers().testFlag(Qt::KeypadModifier) ? arrows.value(event.key(), event.key()) : event.key();
}

} // namespace

SlopeControls::SlopeControls(SlopeView &view, SlalomDocument &document, QObject *parent)
    : QObject(parent)
    , m_view(view)
    , m_document(document)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
}

Steer SlopeControls::steer(const SlalomGame &game)
{
    const bool down = m_mouseTucks || std::ranges::find(m_held, Steer::Tuck, &HeldKey::steer) != m_held.end();
    return down ? tucked(turn(game)) : turn(game);
}

std::optional<Child> SlopeControls::aim() const
{
    if (!m_hover || !mouseThrows()) {
        return std::nullopt;
    }
    const Point at = m_view.slopePoint(*m_hover);
    return m_document.run().game().throwAt(static_cast<int>(at.x / finePerPixel), at.y / finePerPixel);
}

bool SlopeControls::mouseThrows() const
{
    return m_document.party() && m_document.party()->hasSnowballs() && m_document.run().phase() == Phase::Skiing;
}

Steer SlopeControls::turn(const SlalomGame &game)
{
    const Steer tapped = std::exchange(m_tapped, Steer::None);
    const auto turning =
        std::find_if(m_held.rbegin(), m_held.rend(), [](const HeldKey &held) { return held.steer != Steer::Tuck; });
    if (turning != m_held.rend()) {
        return turning->steer;
    }
    if (!m_pointer) {
        return tapped;
    }
    // Wider than the slide that ends a turn, or the skier would weave around the pointer.
    const qint64 nearEnough = qint64{3} * game.currentLeg().pace.turnSpeed;
    const qint64 away = std::clamp(*m_pointer, fine(sideMargin), fine(fieldWidth - sideMargin)) - game.skier().place.x;
    if (std::abs(away) <= nearEnough) {
        return Steer::None;
    }
    return away < 0 ? Steer::Left : Steer::Right;
}

bool SlopeControls::eventFilter(QObject * /*watched*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        return press(*static_cast<QKeyEvent *>(event));
    case QEvent::KeyRelease:
        release(*static_cast<QKeyEvent *>(event));
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        point(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::Leave:
        m_hover.reset();
        return false;
    case QEvent::Wheel:
        return true;
    case QEvent::FocusOut:
    case QEvent::Hide:
        letGo();
        m_view.viewport()->update();
        return false;
    case QEvent::FocusIn:
        m_view.viewport()->update();
        return false;
    default:
        return false;
    }
}

bool SlopeControls::press(const QKeyEvent &event)
{
    const int key = keyOf(event);
    const std::optional<Control> control = m_document.settings().keys.control(key);
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event.isAutoRepeat() || (!control && key != Qt::Key_Escape)) {
        return control.has_value();
    }
    if (control == Control::Left || control == Control::Right) {
        const Steer steer = control == Control::Left ? Steer::Left : Steer::Right;
        m_held.push_back({key, event.nativeScanCode(), steer});
        m_tapped = m_document.run().phase() == Phase::Skiing ? steer : Steer::None;
    } else if (control == Control::Tuck) {
        m_held.push_back({key, event.nativeScanCode(), Steer::Tuck});
    } else if (control) {
        act(*control);
    } else {
        escape();
    }
    return true;
}

void SlopeControls::release(const QKeyEvent &event)
{
    if (event.isAutoRepeat()) {
        return;
    }
    // Shift or NumLock may have renamed the key while it was down; its scan code stays the same.
    std::erase_if(m_held, [&event](const HeldKey &held) {
        return held.scanCode != 0 ? held.scanCode == event.nativeScanCode() : held.key == keyOf(event);
    });
}

void SlopeControls::act(Control control)
{
    if (control == Control::Go || (control == Control::Pause && m_document.run().phase() == Phase::Paused)) {
        m_document.go();
    } else if (control == Control::Pause) {
        m_document.pause();
    } else if (control == Control::Retry) {
        m_document.retry();
    } else if (control == Control::NewCourse) {
        m_document.newCourse();
    } else if (control == Control::Mute) {
        m_document.changeSettings([](SlalomSettings &settings) { settings.sound = !settings.sound; });
    }
}

void SlopeControls::escape()
{
    QWidget *window = m_view.window();
    if (m_document.run().needsTime()) {
        m_document.pause();
    } else if (window->isFullScreen()) {
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    }
}

void SlopeControls::point(const QMouseEvent &event)
{
    const Point at = m_view.slopePoint(event.position());
    const bool held = event.buttons().testFlag(Qt::LeftButton);
    const bool clicked = event.button() == Qt::LeftButton && held;
    const bool steers = !m_document.party() || !m_document.party()->hasSnowballs();
    m_hover = event.position();
    m_pointer = held && steers ? std::optional(at.x) : std::nullopt;
    m_mouseTucks = event.buttons().testFlag(Qt::RightButton);
    const Phase phase = m_document.run().phase();
    if (clicked && mouseThrows()) {
        m_document.throwSnowball(static_cast<int>(at.x / finePerPixel), at.y / finePerPixel);
    } else if (clicked && steers && (phase == Phase::Ready || phase == Phase::Paused)) {
        m_view.setFocus();
        m_document.go();
    }
}

void SlopeControls::letGo()
{
    // The releases will go elsewhere.
    m_held.clear();
    m_pointer.reset();
    m_mouseTucks = false;
    m_tapped = Steer::None;
    m_document.pause();
}

} // namespace gamenight::slalom
