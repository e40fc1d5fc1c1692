#pragma once

#include <QLabel>

namespace gamenight::dice {

/// Wrapped plain text that never widens the tray: muted for a note, red for a problem, and hidden when empty.
class MessageLabel : public QLabel
{
    Q_OBJECT

public:
    explicit MessageLabel(QWidget *parent = nullptr);

    void showNote(const QString &note) { showMessage(note, false); }
    void showProblem(const QString &problem) { showMessage(problem, true); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showMessage(const QString &message, bool isProblem);

    bool m_isProblem = false;
};

} // namespace gamenight::dice
