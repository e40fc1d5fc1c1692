#include "bowling/store/csv/score_file.h"

#include "bowling/store/csv/cross_table.h"
#include "bowling/store/csv/layout_guess.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/table_reader.h"
#include "common/model/error.h"
#include "common/model/files.h"

#include <QFileInfo>

#include <algorithm>

namespace gamenight::bowling {

ScoreFile ScoreFile::load(const QString &path)
{
    return fromBytes(readFile(path, maxBytes), QFileInfo(path).fileName());
}

ScoreFile ScoreFile::fromBytes(const QByteArray &bytes, const QString &name)
{
    std::vector<CellTable> tables =
        readTables(bytes, name, QStringLiteral("windows-1252"), knownHeadings).value_or(std::vector<CellTable>(1));
    ScoreFile file{name, std::move(*std::ranges::max_element(tables, {}, knownHeadings)), {}};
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
