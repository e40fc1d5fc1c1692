#include "slalom/view/key_bindings.h"

#include "common/model/strings.h"

#include <QKeySequence>
#include <QSettings>

namespace gamenight::slalom {
namespace {

std::size_t slotOf(Control control)
{
    return static_cast<std::size_t>(control);
}

QString settingFor(Control control)
{
    constexpr std::array ids = {"left", "right", "go", "pause", "retry", "new", "mute", "tuck"};
    return "slalom/keys/"_L1 + QLatin1StringView(ids.at(slotOf(control)));
}

bool isReservedKey(int key)
{
    const QList<int> reserved = {Qt::Key_Left,     Qt::Key_Right,   Qt::Key_Escape,  Qt::Key_Tab,
                                 Qt::Key_Backtab,  Qt::Key_F1,      Qt::Key_F11,     Qt::Key_Shift,
                                 Qt::Key_Control,  Qt::Key_Alt,     Qt::Key_AltGr,   Qt::Key_Meta,
                                 Qt::Key_CapsLock, Qt::Key_NumLock, Qt::Key_Super_L, Qt::Key_Super_R};
    return key <= 0 || key >= Qt::Key_unknown || reserved.contains(key);
}

} // namespace

std::optional<Control> KeyBindings::control(int key) const
{
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        return key == Qt::Key_Left ? Control::Left : Control::Right;
    }
    for (const Control candidate : allControls) {
        if (m_keys.at(slotOf(candidate)).contains(key)) {
            return candidate;
        }
    }
    return key == Qt::Key_Down ? std::optional(Control::Tuck) : std::nullopt;
}

bool KeyBindings::bind(Control control, int key)
{
    if (isReservedKey(key)) {
        return false;
    }
    QList<int> &own = m_keys.at(slotOf(control));
    for (QList<int> &other : m_keys) {
        if (&other != &own && other.removeOne(key) && other.isEmpty()) {
            other = own;
        }
    }
    own = {key};
    return true;
}

QString KeyBindings::keyNames(Control control) const
{
    QStringList names;
    for (const int key : m_keys.at(slotOf(control))) {
        names += QKeySequence(key).toString(QKeySequence::NativeText);
    }
    return names.join(", "_L1);
}

QString KeyBindings::title(Control control)
{
    switch (control) {
    case Control::Left:
        return tr("Turn left");
    case Control::Right:
        return tr("Turn right");
    case Control::Go:
        return tr("Start, go again");
    case Control::Pause:
        return tr("Pause");
    case Control::Retry:
        return tr("Same course again");
    case Control::NewCourse:
        return tr("New course");
    case Control::Mute:
        return tr("Sound on or off");
    case Control::Tuck:
        return tr("Tuck, in a race");
    }
    return {};
}

void KeyBindings::load(const QSettings &settings)
{
    for (const Control control : allControls) {
        QList<int> keys;
        for (const QString &text : settings.value(settingFor(control)).toStringList()) {
            if (!isReservedKey(text.toInt())) {
                keys += text.toInt();
            }
        }
        if (!keys.isEmpty()) {
            m_keys.at(slotOf(control)) = keys;
        }
    }
}

void KeyBindings::save(QSettings &settings) const
{
    for (const Control control : allControls) {
        QStringList keys;
        for (const int key : m_keys.at(slotOf(control))) {
            keys += QString::number(key);
        }
        settings.setValue(settingFor(control), keys);
    }
}

} // namespace gamenight::slalom
