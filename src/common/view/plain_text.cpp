#include "common/view/plain_text.h"

#include "common/model/strings.h"

#include <QFontMetrics>
#include <QGuiApplication>

namespace gamenight {

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>"_L1 + text.toHtmlEscaped() + "</p>"_L1;
}

QString plainLabel(const QString &text)
{
    return QString(text).replace(u'&', "&&"_L1).replace(u'\t', u' ');
}

QString shortened(const QString &name, int mostLetters)
{
    const QFontMetrics metrics(QGuiApplication::font());
    return metrics.elidedText(name, Qt::ElideRight, mostLetters * metrics.averageCharWidth());
}

} // namespace gamenight
