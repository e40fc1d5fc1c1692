#pragma once

#include <QStringList>

// What the program's start does differently on Windows.
namespace gamenight::app {

/// The words after the program's name, whatever letters they hold. It needs no application.
[[nodiscard]] QStringList commandLine(int argc, char **argv);

/// Lets the next application draw text where there may be no display.
void chooseWindowlessPlatform();

/// While it lives, the standard streams carry UTF-8 unchanged to whoever started the program.
class StandardStreams
{
public:
    StandardStreams();
    ~StandardStreams();
    Q_DISABLE_COPY_MOVE(StandardStreams)

private:
    [[maybe_unused]] unsigned m_codePageBefore = 0;
};

} // namespace gamenight::app
