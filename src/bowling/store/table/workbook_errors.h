#pragma once

#include "common/model/error.h"

#include <QCoreApplication>

namespace gamenight::bowling {

/// What every workbook's reader may have to say. readTables() puts the file's name in front.
struct WorkbookErrors
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::WorkbookErrors)

public:
    [[nodiscard]] static Error damaged()
    {
        return Error(tr("The workbook is damaged. If your spreadsheet program still opens it, save it again."));
    }
    [[nodiscard]] static Error locked()
    {
        return Error(tr("The workbook is protected by a password. Save a copy without one, and import that."));
    }
    [[nodiscard]] static Error otherKind()
    {
        return Error(tr("It is not a kind of workbook that Game Night reads. Save it as .xlsx, .ods or CSV."));
    }
};

} // namespace gamenight::bowling
