#pragma once

#include <QCoreApplication>
#include <QList>

#include <array>
#include <optional>

class QSettings;

namespace gamenight::slalom {

enum class Control { Left, Right, Go, Pause, Retry, NewCourse, Mute, Tuck };
inline constexpr std::array allControls = {Control::Left,  Control::Right,     Control::Go,   Control::Pause,
                                           Control::Retry, Control::NewCourse, Control::Mute, Control::Tuck};

/// Which Qt::Key does what. Left and Right always steer, and Escape always pauses. Down tucks unless it has
/// been given another use.
class KeyBindings
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::KeyBindings)

public:
    [[nodiscard]] std::optional<Control> control(int key) const;
    /// False, with nothing changed, for a key that is kept for other use. A control that loses its only key to this
    /// one gets this one's in exchange.
    bool bind(Control control, int key);

    /// Such as "A, Q".
    [[nodiscard]] QString keyNames(Control control) const;
    [[nodiscard]] static QString title(Control control);

    void load(const QSettings &settings);
    void save(QSettings &settings) const;

private:
    /// Q is where A is on a French keyboard.
    std::array<QList<int>, allControls.size()> m_keys = {{{Qt::Key_A, Qt::Key_Q},
                                                          {Qt::Key_D},
                                                          {Qt::Key_Space},
                                                          {Qt::Key_P},
                                                          {Qt::Key_R},
                                                          {Qt::Key_N},
                                                          {Qt::Key_M},
                                                          {Qt::Key_S}}};
};

} // namespace gamenight::slalom
