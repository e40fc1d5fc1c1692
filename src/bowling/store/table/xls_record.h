#pragma once

#include <QList>
#include <QString>

namespace gamenight::bowling {

/// One record of an .xls workbook, with those that continue it, read from its start. Reading past its end throws
/// Error. Layouts are those of Microsoft's [MS-XLS].
class XlsRecord
{
public:
    enum Type {
        Formula = 0x06,
        End = 0x0A,
        DateMode = 0x22,
        Password = 0x2F,
        Continuation = 0x3C,
        Sheet = 0x85,
        PackedNumbers = 0xBD,
        RichLabel = 0xD6,
        Style = 0xE0,
        Merges = 0xE5,
        Strings = 0xFC,
        SharedLabel = 0xFD,
        Number = 0x203,
        Label = 0x204,
        FlagOrError = 0x205,
        FormulaText = 0x207,
        PackedNumber = 0x27E,
        Format = 0x41E,
        Start = 0x809
    };

    /// Takes it off the front of the stream.
    explicit XlsRecord(QByteArrayView &stream);

    [[nodiscard]] int type() const { return m_type; }
    /// Of the piece being read.
    [[nodiscard]] qsizetype bytesLeft() const { return m_piece.size(); }
    [[nodiscard]] bool atEnd() const { return m_piece.isEmpty() && m_rest.isEmpty(); }

    int byte();
    int word();
    quint64 bytes(int count);
    /// A double squeezed into 32 bits.
    double packedNumber();
    /// Its length comes first, in one byte or two.
    QString text(int length);

private:
    void continueIfEmpty();

    int m_type = 0;
    QByteArrayView m_piece;
    /// The continuations, with their headers.
    QByteArrayView m_rest;
};

} // namespace gamenight::bowling
