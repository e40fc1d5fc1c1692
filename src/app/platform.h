#pragma once

#include <QIODevice>
#include <QStringList>

#include <cstdio>
#include <memory>

// What the program's start does differently on Windows.
namespace gamenight::app {

/// The words after the program's name, whatever letters they hold. It needs no application.
[[nodiscard]] QStringList commandLine(int argc, char **argv);

/// Lets the next application draw text where there may be no display.
void chooseWindowlessPlatform();

/// Standard output or error, which takes UTF-8 to whoever started the program, with its line ends unchanged.
[[nodiscard]] std::unique_ptr<QIODevice> openStandardStream(FILE *stream);

} // namespace gamenight::app
