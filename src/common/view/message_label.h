#pragma once

#include "common/view/wrapped_label.h"

#include <functional>

namespace gamenight {

/// Answers an entry in place, so that the hands need not leave the keys. Its text is plain and wraps: muted for a
/// note, red for a problem. It is hidden while it has nothing to say.
class MessageLabel : public WrappedLabel
{
    Q_OBJECT

public:
    explicit MessageLabel(QWidget *parent = nullptr);

    void showNote(const QString &note);
    /// A screen reader says it too.
    void showProblem(const QString &problem);
    /// For one that the next key may mend.
    void showProblemQuietly(const QString &problem);
    /// Runs the work and shows what it throws. False if it threw.
    bool attempt(const std::function<void()> &work);

private:
    void showMessage(const QString &message, QPalette::ColorRole role);
};

} // namespace gamenight
