#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

#include <initializer_list>

namespace gamenight {

/// A JSON value that knows where it is. Whatever is not as asked throws an Error that names the file and the place.
class JsonNode
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::JsonNode)

public:
    using Words = std::initializer_list<const char *>;

    static constexpr int maxListLength = 2000;

    JsonNode(QJsonValue value, QString fileName, QString path = {});

    /// A file that holds one object. One larger than the limit is refused before it is read.
    [[nodiscard]] static JsonNode fromFile(const QString &path, qint64 maxBytes);

    /// False for a missing key and for null.
    [[nodiscard]] bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }
    [[nodiscard]] const QJsonValue &value() const { return m_value; }
    /// "file.json, at feats[2].name". Lists count from 1.
    [[nodiscard]] QString place() const;

    [[nodiscard]] bool has(const char *key) const;
    [[nodiscard]] JsonNode operator[](const char *key) const;
    [[nodiscard]] JsonNode operator[](const QString &key) const;
    /// None if it is missing.
    [[nodiscard]] QStringList keys() const;
    /// A misspelt key would otherwise be lost without a word.
    void allowOnly(Words allowed) const;

    /// None if it is missing; a lone value stands for a list of one.
    [[nodiscard]] QList<JsonNode> list(qsizetype longest = maxListLength) const;
    /// Empty if it is missing. Letters that would turn round the text beside it are dropped.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString requiredText() const;
    [[nodiscard]] QStringList texts() const;
    /// The index of the text among these words.
    [[nodiscard]] int oneOf(Words words) const;
    [[nodiscard]] int integer(int low, int high) const;
    [[nodiscard]] int integer(int low, int high, int fallback) const;
    [[nodiscard]] qint64 longInteger(qint64 low, qint64 high) const;
    /// 0 if it is missing.
    [[nodiscard]] double real(int high) const;
    /// False if it is missing.
    [[nodiscard]] bool flag() const;

    /// Refuses a file whose "version" is missing or later than this one, and returns it.
    int checkVersion(int newestKnown) const;

    [[noreturn]] void fail(const QString &cause) const;

private:
    [[nodiscard]] QJsonObject object() const;
    [[nodiscard]] QString path() const;

    QJsonValue m_value;
    QString m_fileName;
    QString m_path;
    /// The last step of the path, joined on only when needed: most keys asked for are absent.
    const char *m_key = nullptr;
};

} // namespace gamenight
