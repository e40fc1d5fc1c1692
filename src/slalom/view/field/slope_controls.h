#pragma once

#include "slalom/model/slalom_game.h"
#include "slalom/view/key_bindings.h"

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace gamenight::slalom {

class SlalomDocument;
class SlopeView;

/// Listens to the field's keys, mouse and focus on the document's behalf.
class SlopeControls : public QObject
{
    Q_OBJECT

public:
    SlopeControls(SlopeView &view, SlalomDocument &document, QObject *parent);

    /// The last steering key pressed of those still down; else towards the pointer, while its button is down.
    /// Tucked, while Down is.
    [[nodiscard]] Steer steer(const SlalomGame &game);
    /// Where a click would send a snowball, if the mouse throws them.
    [[nodiscard]] std::optional<Child> aim() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct HeldKey
    {
        int key = 0;
        quint32 scanCode = 0;
        Steer steer = Steer::None;
    };

    [[nodiscard]] Steer turn(const SlalomGame &game);
    [[nodiscard]] bool mouseThrows() const;
    bool press(const QKeyEvent &event);
    void release(const QKeyEvent &event);
    void act(Control control);
    void escape();
    void point(const QMouseEvent &event);
    void letGo();

    SlopeView &m_view;
    SlalomDocument &m_document;
    std::vector<HeldKey> m_held;
    std::optional<qint64> m_pointer;
    /// Where the pointer is in the viewport, with its button down or not.
    std::optional<QPointF> m_hover;
    bool m_mouseTucks = false;
    /// A short tap may fall between two frames. It still counts for one tick.
    Steer m_tapped = Steer::None;
};

} // namespace gamenight::slalom
