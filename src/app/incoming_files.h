#pragma once

#include <QObject>
#include <QStringList>

class QWidget;

namespace gamenight::app {

/// The id of the tab that reads a file, by its ending or else by what it says it is. Empty if that is not plain.
[[nodiscard]] QString tabForFile(const QString &path);

/// Files that are dropped anywhere on a window, over a text box too, or that macOS asks the program to open.
class IncomingFiles : public QObject
{
    Q_OBJECT

public:
    explicit IncomingFiles(QWidget *window);

signals:
    void arrived(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
};

} // namespace gamenight::app
