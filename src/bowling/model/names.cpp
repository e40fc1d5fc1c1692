#include "bowling/model/names.h"

#include "common/model/search_key.h"
#include "common/model/strings.h"

#include "common/model/safe_text.h"
#include <QRegularExpression>

namespace gamenight::bowling {

QString tidyName(const QString &name)
{
    QString tidy = withoutDirectionControls(name).normalized(QString::NormalizationForm_C).simplified();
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

QString looseNameKey(const QString &name)
{
    static const QRegularExpression between(uR"([\s,.-]+)"_s);
    QStringList words = searchKey(name).remove(u'\'').split(between, Qt::SkipEmptyParts);
    words.sort();
    return words.isEmpty() ? nameKey(name) : words.join(u' ');
}

} // namespace gamenight::bowling
