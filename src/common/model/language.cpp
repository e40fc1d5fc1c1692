#include "common/model/language.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace gamenight {
namespace {

/// Picks the singular or plural out of the source text, which spares a second catalogue that would repeat it.
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char * /*context*/, const char *source, const char * /*disambiguation*/,
                      int count) const override
    {
        if (count < 0) {
            return {};
        }
        static const QRegularExpression ending(uR"(\((e?s)\))"_s);
        static const QRegularExpression pair(uR"(\(([^()|]*)\|([^()|]*)\))"_s);
        return QString::fromUtf8(source)
            .replace(ending, count == 1 ? QString() : u"\\1"_s)
            .replace(pair, count == 1 ? u"\\1"_s : u"\\2"_s);
    }
};

bool systemPrefersFrench()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::French || language == QLocale::English) {
            return language == QLocale::French;
        }
    }
    return false;
}

void installCatalogue(QObject *owner, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(owner);
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

std::optional<Language> languageFromCode(const QString &code)
{
    for (const Language language : {Language::English, Language::French}) {
        if (code.compare(languageCode(language), Qt::CaseInsensitive) == 0) {
            return language;
        }
    }
    return std::nullopt;
}

QString languageCode(Language language)
{
    if (language == Language::System) {
        return {};
    }
    return language == Language::French ? u"fr"_s : u"en"_s;
}

void applyLanguage(Language language)
{
    const bool french = language == Language::French || (language == Language::System && systemPrefersFrench());
    const QLocale::Language spoken = french ? QLocale::French : QLocale::English;
    const QLocale system = QLocale::system();
    // Keeping the country keeps its dates and numbers: Swiss French, British English.
    QLocale::setDefault(system.language() == spoken ? system : QLocale(spoken, system.territory()));

    // A translator removes itself from the application when it is destroyed.
    const QString ownerName = u"translators"_s;
    delete QCoreApplication::instance()->findChild<QObject *>(ownerName, Qt::FindDirectChildrenOnly);
    auto *owner = new QObject(QCoreApplication::instance());
    owner->setObjectName(ownerName);
    if (french) {
        installCatalogue(owner, u"qtbase_fr"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(owner, u"gamenight_fr"_s, u":/i18n"_s);
    } else {
        QCoreApplication::installTranslator(new EnglishPlurals(owner));
    }
}

} // namespace gamenight
