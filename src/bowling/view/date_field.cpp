#include "bowling/view/date_field.h"

#include "common/model/strings.h"

#include <QDateEdit>

namespace gamenight::bowling {

void showWholeYears(QDateEdit *field)
{
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    if (!format.contains("yyyy"_L1)) {
        format.replace("yy"_L1, "yyyy"_L1);
    }
    field->setDisplayFormat(format);
}

} // namespace gamenight::bowling
