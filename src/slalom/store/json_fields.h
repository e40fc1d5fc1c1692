#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace gamenight::slalom {

/// Reads the fields of a stored object. Each method throws an Error that names the field and what it should hold.
class JsonFields
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::JsonFields)

public:
    explicit JsonFields(QJsonObject object);

    /// Checks the "format" and "version" fields.
    void expectFormat(const QString &format, int newestVersion) const;

    [[nodiscard]] int integer(const QString &key, int low, int high) const;
    /// A number, or a string of digits for one that JSON cannot hold exactly.
    [[nodiscard]] quint64 seed(const QString &key) const;
    /// The index of the value among those allowed.
    [[nodiscard]] int choice(const QString &key, const QStringList &allowed) const;
    [[nodiscard]] QJsonArray list(const QString &key) const;

    /// What seed() reads.
    [[nodiscard]] static QJsonValue seedValue(quint64 seed);

private:
    QJsonObject m_object;
};

} // namespace gamenight::slalom
