#include <QApplication>
#include <QMainWindow>

/// The baseline for start-up: nothing but a window, of the size that the arguments give.
int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(QApplication::arguments().value(1).toInt(), QApplication::arguments().value(2).toInt());
    window.show();
    return QApplication::exec();
}
