#pragma once

#include <QCoreApplication>
#include <QIODevice>
#include <QXmlStreamReader>

#include <memory>

struct zip;
struct zip_file;

namespace gamenight::bowling {

/// A zip archive of XML parts, as .xlsx and .ods files are. Every failure is an Error.
class XmlArchive
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::XmlArchive)

public:
    static constexpr qint64 maxUnpackedBytes = 512LL * 1024 * 1024;
    static constexpr int maxDepth = 64;
    /// Of one tag or one run of text, which the parser holds whole.
    static constexpr qint64 maxTokenBytes = 1024LL * 1024;

    /// The bytes must outlive it. An archive that says it unpacks past the limit is refused here.
    explicit XmlArchive(const QByteArray &bytes);

    [[nodiscard]] bool has(const QString &part) const;

private:
    friend class XmlPart;

    static void refusePastLimit(quint64 unpackedBytes);

    std::unique_ptr<zip, void (*)(zip *)> m_zip;
    quint64 m_opened = 0;
};

/// Reads one part as it is unpacked, so that it is never whole in memory. Names are compared without their prefix.
class XmlPart : private QIODevice
{
public:
    XmlPart(XmlArchive &archive, const QString &part);

    /// Steps to the next tag or text. False at the end.
    bool next();
    /// The same, but false once the element that was open at this depth() has ended.
    bool nextWithin(int level) { return next() && m_depth >= level; }
    void skipElement();
    [[nodiscard]] int depth() const { return m_depth; }

    [[nodiscard]] bool isStart() const { return m_xml.isStartElement(); }
    [[nodiscard]] bool starts(QStringView element) const { return m_xml.isStartElement() && m_xml.name() == element; }
    /// Of the tag just started, and valid until the next step. Empty if it has none such.
    [[nodiscard]] QStringView attribute(QStringView name);
    /// Empty on a tag.
    [[nodiscard]] QStringView text() const { return m_xml.isCharacters() ? m_xml.text() : QStringView(); }
    /// Adds all the text of the element just started, and steps to its end.
    void appendText(QString &to);
    /// Throws Error for text that is too long for any cell.
    static void checkLength(qsizetype letters);

private:
    [[nodiscard]] bool isSequential() const override { return true; }
    qint64 readData(char *data, qint64 maxSize) override;
    qint64 writeData(const char *, qint64) override { return -1; }

    std::unique_ptr<zip_file, int (*)(zip_file *)> m_file;
    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
    /// Of the size that the archive states, which is not trusted.
    qint64 m_bytesLeft = 0;
    qint64 m_bytesInToken = 0;
    int m_depth = 0;
    bool m_isDamaged = false;
};

} // namespace gamenight::bowling
