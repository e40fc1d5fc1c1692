#pragma once

#include <QEasingCurve>

#include <functional>

class QObject;

namespace gamenight {

/// View > Reduce motion. Whatever moves for show asks this, or goes through animate().
[[nodiscard]] bool reduceMotion();
void setReduceMotion(bool reduced);

/// Calls `step` with a share that runs from 0 to 1, then stops for good. With motion reduced it is called once, with 1.
/// It ends with its owner, and an owner's next animation replaces it.
void animate(QObject *owner, int milliseconds, const std::function<void(qreal share)> &step,
             QEasingCurve::Type curve = QEasingCurve::OutCubic);

} // namespace gamenight
