#pragma once

#include "common/report/table_layout.h"

namespace gamenight::bowling {

/// Pin red and maple, for the tables that the Bowling tab prints and shares.
[[nodiscard]] inline TableStyle paperStyle()
{
    return {.muted = QColor(0x5e544b), .accent = QColor(0x8f1d18), .shade = QColor(0xf8f0e3)};
}

} // namespace gamenight::bowling
