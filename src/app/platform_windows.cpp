#include "app/platform.h"

#include <QFile>
#include <QStringDecoder>
#include <qt_windows.h>

#include <bit>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace gamenight::app {
namespace {

/// A console shows every letter only if it is given UTF-16.
class Console : public QIODevice
{
public:
    explicit Console(HANDLE handle)
        : m_handle(handle)
    {
        QIODevice::open(WriteOnly | Unbuffered);
    }

protected:
    qint64 readData(char * /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char *data, qint64 size) override
    {
        const QString text = m_decoder(QByteArrayView(data, size));
        DWORD written = 0;
        return WriteConsoleW(m_handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) != FALSE ? size
                                                                                                                  : -1;
    }

private:
    HANDLE m_handle;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

} // namespace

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

std::unique_ptr<QIODevice> openStandardStream(FILE *stream)
{
    // A program made for windows is given no console: it has to join that of its parent.
    static const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
        std::freopen(hasConsole ? "CONOUT$" : "NUL", "w+", stream);
    }
    auto *const handle = std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != FALSE) {
        return std::make_unique<Console>(handle);
    }
    _setmode(_fileno(stream), _O_BINARY);
    auto file = std::make_unique<QFile>();
    file->open(stream, QIODevice::WriteOnly);
    return file;
}

} // namespace gamenight::app
