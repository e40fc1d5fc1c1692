#pragma once

#include <QLabel>

#include <functional>

namespace gamenight::bowling {

/// Says in place why an entry was refused, so that the hands need not leave the keys. Hidden while all is well.
class ProblemLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ProblemLabel(QWidget *parent = nullptr);

    /// An empty message hides it.
    void report(const QString &message);
    /// Runs the work and reports what it throws. False if it threw.
    bool attempt(const std::function<void()> &work);
};

} // namespace gamenight::bowling
