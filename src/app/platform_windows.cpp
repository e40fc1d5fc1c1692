#include "app/platform.h"

#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace gamenight::app {

QStringList commandLine(int /*argc*/, char ** /*argv*/)
{
    // Those two are in the computer's code page, which lacks most letters.
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList line;
    for (int index = 1; index < count; ++index) {
        line += QString::fromWCharArray(words[index]);
    }
    LocalFree(static_cast<void *>(words));
    return line;
}

void chooseWindowlessPlatform()
{
    // Windows' own always works, and it alone knows the computer's fonts.
}

StandardStreams::StandardStreams()
{
    // A program made for windows is given no console: it has to join that of its parent.
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (FILE *stream : {stdout, stderr}) {
        const bool leadsNowhere = _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0;
        if (!leadsNowhere || std::freopen(hasConsole ? "CONOUT$" : "NUL", "w", stream) != nullptr) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    m_codePageBefore = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

StandardStreams::~StandardStreams()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(m_codePageBefore);
}

} // namespace gamenight::app
