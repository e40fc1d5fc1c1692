#pragma once

#include "common/model/random.h"

#include <QDir>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QMainWindow;

namespace gamenight::test {

/// Clicks and types at random in a window and in whatever it opens. Files that it saves or opens stay in one folder,
/// and it never prints.
class Monkey : public QObject
{
public:
    Monkey(QMainWindow &window, const QDir &folder, quint64 seed);

    /// Returns once the steps are taken and every dialog is closed.
    void play(int steps);

    /// The classes of the widgets that it has clicked.
    [[nodiscard]] const QSet<QString> &clickedKinds() const { return m_clickedKinds; }

    /// What faultsOf() found in the windows that it passed through.
    [[nodiscard]] QStringList faults() const { return m_faults.values(); }

private:
    void step();
    void act(QWidget &target);
    void answerFileDialog(QWidget &dialog);
    void click(QWidget &target);
    void pressKey(QWidget &target);
    void typeText();
    void chooseFromMenus();

    QMainWindow &m_window;
    QDir m_folder;
    Random m_random;
    int m_stepsLeft = 0;
    /// The event loop in which the step under way began. The next may begin only in a loop that this one opened.
    int m_busyLevel = -1;
    QSet<QString> m_clickedKinds;
    QSet<QString> m_faults;
    /// A window that looked wrong, and the ticks that it has to settle: tables place their columns by a timer.
    QPointer<QWidget> m_suspect;
    int m_ticksToSettle = 0;
};

} // namespace gamenight::test
