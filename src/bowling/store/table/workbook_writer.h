#pragma once

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QVariant>

// NOLINTBEGIN(readability-identifier-naming): the names are libxlsxwriter's.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace gamenight::bowling {

/// Makes an .xlsx workbook a row at a time, without holding the rows. Every failure is an Error.
class WorkbookWriter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::WorkbookWriter)

public:
    WorkbookWriter();
    ~WorkbookWriter();
    Q_DISABLE_COPY_MOVE(WorkbookWriter)

    /// The headings are bold, stay in view and have filters. The name is changed as far as a sheet's name must be.
    void addSheet(const QString &name, const QStringList &headings);
    /// On the last sheet. A QString stays text, whatever it looks like; a QDate is a date, any other value a number,
    /// and a null one an empty cell.
    void addRow(const QVariantList &cells);
    /// The file's bytes. Nothing can be added afterwards.
    [[nodiscard]] QByteArray finish();

private:
    void write(int column, const QVariant &cell, lxw_format *format);
    void endSheet();
    static void check(int status);

    /// The library writes only to files.
    QTemporaryDir m_folder;
    lxw_workbook *m_book = nullptr;
    lxw_worksheet *m_sheet = nullptr;
    lxw_format *m_headingFormat = nullptr;
    lxw_format *m_dateFormat = nullptr;
    QStringList m_names;
    /// In letters.
    QList<qsizetype> m_widths;
    quint32 m_row = 0;
};

} // namespace gamenight::bowling
