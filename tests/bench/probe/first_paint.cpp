#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <chrono>
#include <cstdlib>
#include <iostream>

/// Loaded into any Qt program by QT_QPA_GENERIC_PLUGINS=firstpaint:MS, it prints the steady clock when the first paint
/// is done, and ends the program MS later. So the program and its baseline are timed alike, and neither holds code for
/// it.
class FirstPaint : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_paint.json")

public:
    QObject *create(const QString & /*name*/, const QString &specification) override
    {
        m_linger = specification.toInt();
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            QCoreApplication::instance()->removeEventFilter(this);
            // The timer fires once the whole window has been painted and sent to the display.
            QTimer::singleShot(0, this, [this] {
                std::cout << std::chrono::steady_clock::now().time_since_epoch().count() << std::flush;
                QTimer::singleShot(m_linger, this, [] { std::_Exit(0); });
            });
        }
        return false;
    }

private:
    int m_linger = 0;
};

#include "first_paint.moc"
