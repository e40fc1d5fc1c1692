#include "bowling/store/csv/score_file.h"

#include "bowling/store/csv/cross_table.h"
#include "bowling/store/csv/layout_guess.h"
#include "bowling/store/csv/spreadsheet_text.h"
#include "bowling/store/table/cells.h"
#include "common/model/error.h"
#include "common/model/files.h"

#include <QFileInfo>

#include <algorithm>

namespace gamenight::bowling {

namespace {

bool looksBinary(QStringView text)
{
    constexpr int sampleSize = 4096;
    constexpr int oneIn = 16;
    const QStringView sample = text.left(sampleSize);
    const auto controls = std::count_if(sample.begin(), sample.end(),
                                        [](QChar letter) { return letter.unicode() < u' ' && !letter.isSpace(); });
    return controls * oneIn > sample.size();
}

} // namespace

ScoreFile ScoreFile::load(const QString &path)
{
    return fromBytes(readFile(path, maxBytes), QFileInfo(path).fileName());
}

ScoreFile ScoreFile::fromBytes(const QByteArray &bytes, const QString &name)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw Error(
            tr("%1 is a workbook. Save it as CSV from your spreadsheet program, then import that file.").arg(name));
    }
    QString text = decodeSpreadsheet(bytes);
    if (looksBinary(text) || bytes.startsWith("%PDF")) {
        throw Error(tr("%1 is not a CSV file: it does not hold text.").arg(name));
    }
    const QChar separator = guessSeparator(text);
    ScoreFile file{name, CsvTable(std::move(text), separator), {}};
    if (file.table.rowCount() == 0) {
        throw Error(tr("%1 is empty.").arg(name));
    }
    file.guessed = guessLayout(file.table);
    return file;
}

QStringList ScoreFile::bowlerHeadings() const
{
    QStringList names;
    for (const int column : guessed.findAll(Column::Role::ScoreOfBowler)) {
        names.append(quotable(columnHeading(table, guessed.headerRow, column).text));
    }
    names.removeDuplicates();
    return names;
}

} // namespace gamenight::bowling
