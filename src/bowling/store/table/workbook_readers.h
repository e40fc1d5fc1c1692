#pragma once

#include "bowling/store/table/cell_table.h"

// A reader for each format of workbook. Each gives the sheets in their order, with the values that formulas last had,
// and throws Error for a workbook that is damaged, locked or past the limits.
namespace gamenight::bowling {

class XmlArchive;

[[nodiscard]] std::vector<CellTable> readXlsx(XmlArchive &archive);
[[nodiscard]] std::vector<CellTable> readOds(XmlArchive &archive);
/// Excel 97 to 2003.
[[nodiscard]] std::vector<CellTable> readXls(const QByteArray &bytes);

} // namespace gamenight::bowling
