#include "app/catalogue.h"

#include "common/model/files.h"
#include "support/test_support.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace gamenight::test {

QString quotedText(QString label)
{
    static const QRegularExpression mnemonic("&(.)");
    static const QRegularExpression ending(" ?(…|:.*)$");
    return label.replace(mnemonic, "\\1").replace(u'’', u'\'').simplified().remove(ending);
}

const QMultiHash<QString, QString> &catalogue()
{
    static const QMultiHash<QString, QString> texts = [] {
        QMultiHash<QString, QString> found;
        QXmlStreamReader xml(readFile(fixturePath("../../resources/i18n/gamenight_fr.ts"), 1 << 24));
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"source") {
                source = quotedText(xml.readElementText());
            } else if (xml.name() == u"translation") {
                found.insert(source, quotedText(xml.readElementText(QXmlStreamReader::SkipChildElements)));
            }
        }
        return found;
    }();
    return texts;
}

} // namespace gamenight::test
