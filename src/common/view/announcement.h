#pragma once

#include <QString>

class QWidget;

namespace gamenight {

/// Has a screen reader say a text that appears away from the focus, such as a result or a refusal. Nothing is said
/// while the window is hidden.
void announce(QWidget *source, const QString &text);

} // namespace gamenight
