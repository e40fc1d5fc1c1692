#pragma once

#include "bowling/model/sheet.h"
#include "common/report/paged_output.h"

namespace gamenight::bowling {

/// The scoresheet on one page. What has not been bowled is left blank, to be filled in with a pen.
[[nodiscard]] Report sheetReport(const Sheet &sheet);

} // namespace gamenight::bowling
