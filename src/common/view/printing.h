#pragma once

#include "common/report/paged_output.h"

class QWidget;

namespace gamenight {

/// Opens a preview from which to print.
void printReport(QWidget *parent, const Report &report);
/// Asks where, then writes. Returns the path, or nothing if cancelled or failed.
QString saveReportAsPdf(QWidget *parent, const Report &report, QPageSize::PageSizeId paper = defaultPaper());

} // namespace gamenight
