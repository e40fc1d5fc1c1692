#include "app/platform.h"

#include <QFile>

namespace gamenight::app {

QStringList commandLine(int argc, char **argv)
{
    QStringList line;
    for (int index = 1; index < argc; ++index) {
        line += QString::fromLocal8Bit(argv[index]);
    }
    return line;
}

void chooseWindowlessPlatform()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plugin may want the display that this run is to do without.
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

std::unique_ptr<QIODevice> openStandardStream(FILE *stream)
{
    auto file = std::make_unique<QFile>();
    file->open(stream, QIODevice::WriteOnly);
    return file;
}

} // namespace gamenight::app
