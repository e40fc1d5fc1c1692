#include "bowling/store/table/compound_file.h"
#include "bowling/store/table/number_formats.h"
#include "bowling/store/table/workbook_errors.h"
#include "bowling/store/table/workbook_readers.h"
#include "bowling/store/table/xls_record.h"

#include <algorithm>
#include <bit>

// Read here and not by a library: FreeXL, the only one in Debian, drops the values of formulas and the merged cells.
namespace gamenight::bowling {

namespace {

class XlsReader
{
public:
    explicit XlsReader(QByteArray stream)
        : m_stream(std::move(stream))
        , m_bytesLeft(m_stream.size())
    {
    }

    std::vector<CellTable> read()
    {
        constexpr int excel97 = 0x0600;
        QByteArrayView rest = m_stream;
        if (XlsRecord start(rest); start.type() != XlsRecord::Start || start.word() != excel97) {
            throw WorkbookErrors::otherKind();
        }
        for (XlsRecord record(rest); record.type() != XlsRecord::End; record = XlsRecord(rest)) {
            readOfBook(record);
        }
        std::vector<CellTable> tables;
        for (const SheetEntry &sheet : m_sheets) {
            TableBuilder builder(m_budget, sheet.name, sheet.hidden, m_formats.epochShift());
            readSheet(sheet.offset, builder);
            tables.push_back(builder.finish());
        }
        return tables;
    }

private:
    struct SheetEntry
    {
        qsizetype offset = 0;
        bool hidden = false;
        QString name;
    };
    struct Placed
    {
        int line = 0;
        int column = 0;
        CellTable::Cell cell{};
    };

    void readOfBook(XlsRecord &record)
    {
        switch (record.type()) {
        case XlsRecord::Password:
            throw WorkbookErrors::locked();
        case XlsRecord::DateMode:
            if (record.word() == 1) {
                m_formats.countFrom1904();
            }
            break;
        case XlsRecord::Format: {
            const int id = record.word();
            m_formats.define(id, record.text(record.word()));
            break;
        }
        case XlsRecord::Style:
            record.word();
            m_formats.addStyle(record.word());
            break;
        case XlsRecord::Sheet: {
            const auto offset = static_cast<qsizetype>(record.bytes(4));
            const bool hidden = (record.byte() & 3) != 0;
            // The others are charts and macros.
            if (record.byte() == 0) {
                m_sheets.push_back({offset, hidden, record.text(record.byte())});
            }
            break;
        }
        case XlsRecord::Strings:
            for (record.bytes(8); !record.atEnd();) {
                // About what a string takes beside its letters.
                m_budget.spendCells(8);
                m_strings.append(record.text(record.word()));
            }
            break;
        default:
            break;
        }
    }

    void readSheet(qsizetype offset, TableBuilder &builder)
    {
        QByteArrayView rest = QByteArrayView(m_stream).sliced(std::min(offset, m_stream.size()));
        const qsizetype before = rest.size();
        if (XlsRecord(rest).type() != XlsRecord::Start) {
            throw WorkbookErrors::damaged();
        }
        m_cells.clear();
        // A chart on the sheet has a start and an end of its own.
        for (int depth = 1; depth > 0;) {
            XlsRecord record(rest);
            depth += record.type() == XlsRecord::Start ? 1 : record.type() == XlsRecord::End ? -1 : 0;
            if (depth == 1) {
                readOfSheet(record, builder);
            }
        }
        // Sheets that overlap would be read over and over.
        m_bytesLeft -= before - rest.size();
        if (m_bytesLeft < 0) {
            throw WorkbookErrors::damaged();
        }
        std::ranges::sort(m_cells, {}, &Placed::line);
        for (const Placed &placed : m_cells) {
            builder.place(placed.line, placed.column, placed.cell);
        }
    }

    /// Reads where a cell is, and returns its style.
    int startCell(XlsRecord &record)
    {
        const int line = record.word() + 1;
        m_cells.push_back({line, record.word()});
        return record.word();
    }

    void readOfSheet(XlsRecord &record, TableBuilder &builder)
    {
        switch (record.type()) {
        case XlsRecord::Label:
        case XlsRecord::RichLabel:
            startCell(record);
            [[fallthrough]];
        case XlsRecord::FormulaText:
            if (!m_cells.empty()) {
                m_cells.back().cell = builder.keep(record.text(record.word()), CellType::Text);
            }
            break;
        case XlsRecord::SharedLabel: {
            startCell(record);
            const auto index = static_cast<qsizetype>(record.bytes(4));
            if (index >= m_strings.size()) {
                throw WorkbookErrors::damaged();
            }
            m_cells.back().cell = builder.keep(m_strings.at(index), CellType::Text);
            break;
        }
        case XlsRecord::Number:
        case XlsRecord::Formula: {
            const int style = startCell(record);
            m_cells.back().cell = valueOf(record.bytes(8), style, builder);
            break;
        }
        case XlsRecord::PackedNumber:
        case XlsRecord::PackedNumbers:
            readPacked(record, builder);
            break;
        case XlsRecord::FlagOrError: {
            startCell(record);
            const int value = record.byte();
            m_cells.back().cell = flagOrError(record.byte() != 0, value, builder);
            break;
        }
        case XlsRecord::Merges:
            for (int count = record.word(); count > 0; --count) {
                const int firstLine = record.word() + 1;
                const int lastLine = record.word() + 1;
                builder.merge(firstLine, lastLine, record.word());
                record.word();
            }
            break;
        default:
            break;
        }
    }

    void readPacked(XlsRecord &record, TableBuilder &builder)
    {
        constexpr int styleAndNumberSize = 6;
        int style = startCell(record);
        m_cells.back().cell = m_formats.keep(builder, record.packedNumber(), style);
        while (record.bytesLeft() >= styleAndNumberSize) {
            style = record.word();
            m_cells.push_back({m_cells.back().line, m_cells.back().column + 1,
                               m_formats.keep(builder, record.packedNumber(), style)});
        }
    }

    /// A formula's result that is no number is marked in its top two bytes. If it is text, the next record has it.
    CellTable::Cell valueOf(quint64 bits, int style, TableBuilder &builder) const
    {
        if (bits >> 48 != 0xFFFF) {
            return m_formats.keep(builder, std::bit_cast<double>(bits), style);
        }
        const quint64 kind = bits & 0xFF;
        return kind == 1 || kind == 2 ? flagOrError(kind == 2, static_cast<int>(bits >> 16 & 0xFF), builder)
                                      : CellTable::Cell();
    }

    static CellTable::Cell flagOrError(bool isError, int value, TableBuilder &builder)
    {
        constexpr int notAvailable = 0x2A;
        const QStringView error = value == notAvailable ? u"#N/A" : u"#VALUE!";
        return builder.keep(isError ? error : QStringView(value != 0 ? u"TRUE" : u"FALSE"), CellType::Text);
    }

    QByteArray m_stream;
    qsizetype m_bytesLeft;
    TableBudget m_budget;
    NumberFormats m_formats;
    QStringList m_strings;
    std::vector<SheetEntry> m_sheets;
    std::vector<Placed> m_cells;
};

} // namespace

std::vector<CellTable> readXls(const QByteArray &bytes)
{
    if (std::optional<QByteArray> stream = compoundStream(bytes, u"Workbook")) {
        return XlsReader(std::move(*stream)).read();
    }
    // A locked .xlsx is wrapped in the older container.
    throw compoundStream(bytes, u"EncryptionInfo") ? WorkbookErrors::locked() : WorkbookErrors::otherKind();
}

} // namespace gamenight::bowling
