#include "slalom/store/json_fields.h"

#include "common/model/error.h"
#include "common/model/strings.h"

#include <limits>

namespace gamenight::slalom {
namespace {

constexpr qint64 largestExactNumber = (qint64{1} << 53) - 1;

} // namespace

JsonFields::JsonFields(QJsonObject object)
    : m_object(std::move(object))
{
}

void JsonFields::expectFormat(const QString &format, int newestVersion) const
{
    if (m_object.value("format"_L1).toString() != format) {
        throw Error(tr("It is another kind of file: its \"format\" is not \"%1\".").arg(format));
    }
    if (integer(u"version"_s, 1, std::numeric_limits<int>::max()) > newestVersion) {
        throw Error(tr("It was written by a newer Game Night."));
    }
}

int JsonFields::integer(const QString &key, int low, int high) const
{
    const qint64 value = m_object.value(key).toInteger(qint64{low} - 1);
    if (value < low || value > high) {
        throw Error(tr("\"%1\" must be a whole number from %2 to %3.").arg(key).arg(low).arg(high));
    }
    return static_cast<int>(value);
}

quint64 JsonFields::seed(const QString &key) const
{
    const QJsonValue value = m_object.value(key);
    bool valid = value.toInteger(-1) >= 0;
    const quint64 seed = valid ? static_cast<quint64>(value.toInteger()) : value.toString().toULongLong(&valid);
    if (!valid) {
        throw Error(tr("\"%1\" must be a whole number, zero or more.").arg(key));
    }
    return seed;
}

int JsonFields::choice(const QString &key, const QStringList &allowed) const
{
    const qsizetype index = allowed.indexOf(m_object.value(key).toString());
    if (index < 0) {
        throw Error(tr("\"%1\" must be one of: %2.").arg(key, allowed.join(", "_L1)));
    }
    return static_cast<int>(index);
}

QJsonArray JsonFields::list(const QString &key) const
{
    if (!m_object.value(key).isArray()) {
        throw Error(tr("\"%1\" must be a list.").arg(key));
    }
    return m_object.value(key).toArray();
}

QJsonValue JsonFields::seedValue(quint64 seed)
{
    return seed <= largestExactNumber ? QJsonValue(static_cast<qint64>(seed)) : QJsonValue(QString::number(seed));
}

} // namespace gamenight::slalom
