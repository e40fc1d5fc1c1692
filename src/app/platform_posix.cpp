#include "app/platform.h"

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

StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;

} // namespace gamenight::app
