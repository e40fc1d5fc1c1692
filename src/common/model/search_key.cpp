#include "common/model/search_key.h"

#include "common/model/strings.h"

namespace gamenight {

QString searchKey(const QString &text)
{
    QString key = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    // Only the accents of alphabets: in other scripts a mark is a vowel, or makes another consonant.
    key.removeIf([](QChar letter) { return letter >= u'\u0300' && letter <= u'\u036F'; });
    return key.replace(u'œ', "oe"_L1).replace(u'æ', "ae"_L1).replace(u'’', u'\'');
}

} // namespace gamenight
