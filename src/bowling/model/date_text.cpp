#include "bowling/model/date_text.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace gamenight::bowling {
namespace {

struct DateText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::DateText)
};

/// French writes the first of a month "1er", for which QLocale has no format.
QString writtenAs(QDate date, QString format)
{
    if (date.day() == 1 && QLocale().language() == QLocale::French) {
        static const QRegularExpression dayOfMonth(uR"(\bd\b)"_s);
        format.replace(dayOfMonth, u"d'er'"_s);
    }
    return QLocale().toString(date, format);
}

} // namespace

QString dateText(QDate date)
{
    //: A date format of QLocale: the day, the month's short name, the year.
    return writtenAs(date, DateText::tr("d MMM yyyy"));
}

QString longDateText(QDate date)
{
    return writtenAs(date, QLocale().dateFormat(QLocale::LongFormat));
}

} // namespace gamenight::bowling
