#include "bowling/model/names.h"

namespace gamenight::bowling {

QString tidyName(const QString &name)
{
    QString tidy = name.normalized(QString::NormalizationForm_C).simplified();
    tidy.removeIf([](QChar letter) {
        return letter.category() == QChar::Other_Control || letter == QChar::ByteOrderMark || letter == u'\u200B';
    });
    return tidy.simplified();
}

QString nameKey(const QString &name)
{
    const QString key = tidyName(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
    return key.size() > 1 && key.endsWith(u'.') ? key.chopped(1) : key;
}

bool isSameName(const QString &one, const QString &other)
{
    return nameKey(one) == nameKey(other);
}

} // namespace gamenight::bowling
