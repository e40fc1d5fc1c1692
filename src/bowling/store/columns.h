#pragma once

#include "bowling/store/records.h"

#include <QVariant>

// Values as the tables hold them, with NULL for none.
namespace gamenight::bowling {

[[nodiscard]] inline QVariant idColumn(RecordId id)
{
    return id != 0 ? QVariant(id) : QVariant();
}

[[nodiscard]] inline QVariant scoreColumn(std::optional<int> score)
{
    return score ? QVariant(*score) : QVariant();
}

[[nodiscard]] inline QVariant textColumn(const QString &text)
{
    return text.isEmpty() ? QVariant() : QVariant(text);
}

[[nodiscard]] inline QVariant dateColumn(QDate date)
{
    return date.isValid() ? QVariant(date.toJulianDay()) : QVariant();
}

[[nodiscard]] inline QDate dateOfColumn(const QVariant &day)
{
    return day.isNull() ? QDate() : QDate::fromJulianDay(day.toLongLong());
}

} // namespace gamenight::bowling
