#pragma once

#include <QDialog>

namespace gamenight::character {

struct ImportedCharacter;

/// Shows who was read from another program's file, and what needs a look. Accepting it imports them.
class ImportReportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportReportDialog(const ImportedCharacter &imported, QWidget *parent);
};

} // namespace gamenight::character
