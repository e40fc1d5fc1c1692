#include "bowling/store/table/workbook_writer.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDate>
#include <QRegularExpression>

#include <xlsxwriter.h>

#include <algorithm>
#include <limits>

namespace gamenight::bowling {

namespace {

constexpr auto temporaryWorkbook = "book.xlsx"_L1;

QString freeSheetName(QString name, const QStringList &taken)
{
    static const QRegularExpression forbidden(uR"([\[\]:*?/\\'\p{Cc}]+)"_s);
    // Of Excel's 31 letters, four are kept for a number.
    constexpr int longest = 27;
    name = name.replace(forbidden, u" "_s).simplified().left(longest);
    if (!name.isEmpty() && name.back().isHighSurrogate()) {
        name.chop(1);
    }
    QString free = name;
    for (int number = 2; free.isEmpty() || taken.contains(free, Qt::CaseInsensitive); ++number) {
        free = QString(name + u' ' + QString::number(number)).trimmed();
    }
    return free;
}

} // namespace

WorkbookWriter::WorkbookWriter()
{
    QByteArray folder = QFile::encodeName(m_folder.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    if (m_folder.isValid()) {
        m_book = workbook_new_opt(QFile::encodeName(m_folder.filePath(temporaryWorkbook)).constData(), &options);
    }
    check(m_book != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    m_headingFormat = workbook_add_format(m_book);
    format_set_bold(m_headingFormat);
    format_set_bottom(m_headingFormat, LXW_BORDER_THIN);
    m_dateFormat = workbook_add_format(m_book);
    format_set_num_format(m_dateFormat, "yyyy-mm-dd");
}

WorkbookWriter::~WorkbookWriter()
{
    // Only closing releases the sheets' temporary files.
    if (m_book != nullptr) {
        workbook_close(m_book);
    }
}

void WorkbookWriter::check(int status)
{
    if (status != LXW_NO_ERROR) {
        throw Error(
            tr("The workbook cannot be made: %1").arg(QString::fromUtf8(lxw_strerror(static_cast<lxw_error>(status)))));
    }
}

void WorkbookWriter::addSheet(const QString &name, const QStringList &headings)
{
    constexpr int filterButton = 3;
    endSheet();
    m_names.append(freeSheetName(name, m_names));
    m_sheet = workbook_add_worksheet(m_book, m_names.last().toUtf8().constData());
    check(m_sheet != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    m_row = 0;
    m_widths.clear();
    for (int column = 0; column < headings.size(); ++column) {
        write(column, headings[column], m_headingFormat);
        m_widths[column] += filterButton;
    }
    worksheet_freeze_panes(m_sheet, 1, 0);
    worksheet_repeat_rows(m_sheet, 0, 0);
}

void WorkbookWriter::addRow(const QVariantList &cells)
{
    constexpr quint32 mostRows = 1'048'576;
    if (++m_row == mostRows) {
        throw Error(tr("A workbook's sheet holds at most %L1 rows. Export as CSV instead.").arg(mostRows));
    }
    for (int column = 0; column < cells.size(); ++column) {
        write(column, cells[column], nullptr);
    }
}

void WorkbookWriter::write(int column, const QVariant &cell, lxw_format *format)
{
    constexpr int longestText = 32'767;
    const auto at = static_cast<lxw_col_t>(column);
    QString text = cell.toString().left(longestText);
    m_widths.resize(std::max<qsizetype>(m_widths.size(), column + 1));
    m_widths[column] = std::max(m_widths[column], text.size());
    if (text.isEmpty()) {
        return;
    }
    // Spreadsheets disagree on the days before March 1900.
    if (cell.typeId() == QMetaType::QDate && cell.toDate() >= QDate(1900, 3, 1)) {
        const auto days = static_cast<double>(QDate(1899, 12, 30).daysTo(cell.toDate()));
        check(worksheet_write_number(m_sheet, m_row, at, days, m_dateFormat));
    } else if (cell.typeId() == QMetaType::QString || cell.typeId() == QMetaType::QDate) {
        // The library takes "<r>…</r>" for markup of its own, and leaves "_x0041_" to be read back as "A".
        static const QRegularExpression escapeLike(u"_(x[0-9A-Fa-f]{4}_)"_s);
        text.replace(escapeLike, uR"(_x005F_\1)"_s).remove(QChar(0xFFFE)).remove(QChar(0xFFFF));
        if (text.startsWith("<r>"_L1)) {
            text.replace(0, 1, u"_x003C_"_s);
        }
        check(worksheet_write_string(m_sheet, m_row, at, text.toUtf8().constData(), format));
    } else {
        check(worksheet_write_number(m_sheet, m_row, at, cell.toDouble(), format));
    }
}

void WorkbookWriter::endSheet()
{
    constexpr qsizetype widest = 48;
    if (m_sheet == nullptr || m_widths.isEmpty()) {
        return;
    }
    const auto columns = static_cast<lxw_col_t>(m_widths.size());
    for (lxw_col_t column = 0; column < columns; ++column) {
        const auto width = static_cast<double>(std::min(m_widths[column] + 2, widest));
        check(worksheet_set_column(m_sheet, column, column, width, nullptr));
    }
    check(worksheet_autofilter(m_sheet, 0, 0, m_row, static_cast<lxw_col_t>(m_widths.size() - 1)));
}

QByteArray WorkbookWriter::finish()
{
    endSheet();
    check(workbook_close(std::exchange(m_book, nullptr)));
    return readFile(m_folder.filePath(temporaryWorkbook), std::numeric_limits<int>::max());
}

} // namespace gamenight::bowling
