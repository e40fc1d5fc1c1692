#include "common/model/file_kind.h"

#include "common/model/strings.h"

#include <QCoreApplication>

#include <array>

namespace gamenight {
namespace {

struct SentFile
{
    QLatin1StringView ending;
    const char *plural;
};

/// In the order of FileKind.
constexpr std::array sentFiles = {
    SentFile{".gnleague"_L1, QT_TRANSLATE_NOOP("FileKind", "Leagues")},
    SentFile{".gncharacter"_L1, QT_TRANSLATE_NOOP("FileKind", "Characters")},
    SentFile{".gnreplay"_L1, QT_TRANSLATE_NOOP("FileKind", "Slalom replays")},
};

} // namespace

QString fileEnding(FileKind kind)
{
    return sentFiles.at(static_cast<int>(kind)).ending;
}

QString fileFilter(FileKind kind)
{
    const SentFile &file = sentFiles.at(static_cast<int>(kind));
    return u"%1 (*%2 *.json)"_s.arg(QCoreApplication::translate("FileKind", file.plural), file.ending);
}

QStringList scoreSheetEndings()
{
    return u".xlsx .xlsm .ods .xls .csv .tsv .txt"_s.split(u' ');
}

} // namespace gamenight
