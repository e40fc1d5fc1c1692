#include "common/cli/terminal.h"

#include "common/model/safe_text.h"

#include <algorithm>

namespace gamenight {
namespace {

/// The first bytes, in UTF-8, of U+0080 to U+009F and of the direction controls.
constexpr uchar highControlStart = 0xc2;
constexpr uchar punctuationStart = 0xe2;

bool mayStartControl(char byte)
{
    const auto code = static_cast<uchar>(byte);
    return (code < ' ' && code != '\n' && code != '\t') || code == 0x7f || code == highControlStart ||
           code == punctuationStart;
}

/// The bytes that must be seen to judge such a start. A carriage return is harmless only before a line feed.
qsizetype bytesToJudge(char start)
{
    if (static_cast<uchar>(start) == punctuationStart) {
        return 3;
    }
    return start == '\r' || static_cast<uchar>(start) == highControlStart ? 2 : 1;
}

/// Copies the bytes, with `replace(letter)` for each control letter. Returns how many it could judge.
template <typename Replace>
qsizetype replaceControls(QByteArrayView bytes, QByteArray &copy, Replace replace)
{
    const char *at = bytes.begin();
    while (true) {
        const char *start = std::find_if(at, bytes.end(), mayStartControl);
        copy.append(at, start - at);
        if (start == bytes.end() || bytes.end() - start < bytesToJudge(*start)) {
            return start - bytes.begin();
        }
        const qsizetype length = *start == '\r' ? 1 : bytesToJudge(*start);
        const QChar letter = QString::fromUtf8(start, length).front();
        const bool isLineEnd = *start == '\r' && start[1] == '\n';
        if (!isLineEnd && (letter.category() == QChar::Other_Control || isDirectionControl(letter.unicode()))) {
            copy.append(replace(letter.unicode()));
            at = start + length;
        } else {
            copy.append(*start);
            at = start + 1;
        }
    }
}

} // namespace

TerminalFilter::TerminalFilter(QIODevice &target)
    : m_target(target)
{
    QIODevice::open(WriteOnly | Unbuffered);
}

qint64 TerminalFilter::writeData(const char *data, qint64 size)
{
    m_undecided.append(data, size);
    QByteArray safe;
    safe.reserve(m_undecided.size());
    const qsizetype judged = replaceControls(m_undecided, safe, [](char16_t letter) {
        return isDirectionControl(letter) ? QByteArray() : QByteArray("\xef\xbf\xbd");
    });
    m_undecided.remove(0, judged);
    return m_target.write(safe) == safe.size() ? size : -1;
}

QByteArray escapedForTerminal(const QByteArray &json)
{
    QByteArray escaped;
    escaped.reserve(json.size());
    replaceControls(json, escaped, [](char16_t letter) {
        return QByteArray("\\u" + QByteArray::number(letter, 16).rightJustified(4, '0'));
    });
    return escaped;
}

} // namespace gamenight
