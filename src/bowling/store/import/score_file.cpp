#include "bowling/store/import/score_file.h"

#include "bowling/store/import/layout_guess.h"
#include "bowling/store/table/table_reader.h"
#include "common/model/error.h"

#include <QCoreApplication>

namespace gamenight::bowling {

namespace {

ScoreFile::Sheets sharedSheets(std::optional<std::vector<CellTable>> tables)
{
    return tables ? std::make_shared<const std::vector<CellTable>>(std::move(*tables)) : nullptr;
}

} // namespace

ScoreFile ScoreFile::fromBytes(const QByteArray &bytes, const QString &name)
{
    const Sheets read = sharedSheets(readTables(bytes, name, {}, knownHeadings));
    return {name, read, read ? QByteArray() : bytes};
}

ScoreFile ScoreFile::fromPasted(const QString &cells)
{
    std::vector<CellTable> tables{readPasted(cells, knownHeadings)};
    if (tables.front().rowCount() == 0) {
        throw Error(QCoreApplication::translate("ScoreFile", "Copy some cells in your spreadsheet first."));
    }
    return {QCoreApplication::translate("ScoreFile", "Pasted cells"), sharedSheets(std::move(tables))};
}

ScoreFile::Sheets ScoreFile::decoded(const QString &encoding) const
{
    return sharedSheets(readTables(undecoded, name, encoding, knownHeadings));
}

} // namespace gamenight::bowling
