#pragma once

#include "slalom/model/slalom_game.h"
#include "slalom/view/key_bindings.h"

#include <QObject>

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
    [[nodiscard]] Steer steer(const SlalomGame &game);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct HeldKey
    {
        int key = 0;
        quint32 scanCode = 0;
        Steer steer = Steer::None;
    };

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
    /// A short tap may fall between two frames. It still counts for one tick.
    Steer m_tapped = Steer::None;
};

} // namespace gamenight::slalom
