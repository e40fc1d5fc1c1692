#include "character/model/rule_text.h"
#include "character/model/rules.h"
#include "character/model/schema/mechanics.h"

#include "common/model/files.h"
#include "common/model/json_node.h"
#include "support/test_support.h"

#include <QDir>

namespace gamenight::character {

class FrenchRulesTest : public QObject
{
    Q_OBJECT

    struct Text
    {
        RuleKey key;
        QString field;
        QString english;
        /// Empty if there is none.
        QString french = {};

        [[nodiscard]] QString path() const { return key.kind + '/' + key.id; }
        [[nodiscard]] QString place() const { return QString("%1 %2 %3").arg(key.edition).arg(path(), field); }
    };

    QList<Text> m_texts;

    void collect(const Entry &entry, int edition)
    {
        const RuleKey key{edition, entry.path.section('/', 0, 0), entry.path.section('/', 1)};
        m_texts +=
            {{key, "name", entry.englishName}, {key, "summary", entry.summary}, {key, "good-at", entry.card.goodAt}};
        for (const Entry &feature : entry.mechanics->features) {
            collect(feature, edition);
        }
    }

    void collect(const Rules &rules)
    {
        const int edition = editionId(rules.edition()).toInt();
        for (int kind = 0; kind < static_cast<int>(EntryKind::Feature); ++kind) {
            for (const Entry *entry : rules.all(static_cast<EntryKind>(kind))) {
                collect(*entry, edition);
            }
        }
        const JsonNode beasts = JsonNode::fromFile(QString(":/rules/beasts/%1.json").arg(edition), maxRulesFileBytes);
        for (const JsonNode &beast : beasts["beasts"].list()) {
            m_texts.append({{edition, "beasts", beast["id"].text()}, "name", beast["name"].text()});
        }
        for (const QString &id : beasts["phrases"].keys()) {
            for (const QString &field : beasts["phrases"][id].keys()) {
                m_texts.append({{edition, "beast-phrases", id}, field, beasts["phrases"][id][field].text()});
            }
        }
        for (const Spell *spell : rules.spells()) {
            const RuleKey key{edition, "spells", spell->id};
            m_texts += {{key, "name", spell->name},
                        {key, "summary", spell->summary},
                        {key, "upcast", spell->upcast},
                        {key, "material", spell->material}};
        }
    }

    /// The dice, numbers and marks such as {dice} of a text, sorted, with every measure in metres, kilograms or litres.
    static QStringList figuresOf(QString text)
    {
        static const QRegularExpression thousands("(?<=\\d)[,\u00a0](?=\\d{3}\\b)");
        static const QRegularExpression figure(
            "\\{\\w+\\}|\\d*d\\d+|(\\d+(?:[.,]\\d+)?)(?:[ \u00a0](ft|mile|lb|gallon|cm)s?\\b)?");
        static const QHash<QString, double> factors{
            {"ft", 0.3}, {"mile", 1.5}, {"lb", 0.5}, {"gallon", 4}, {"cm", 0.01}};
        QStringList figures;
        for (const auto &match : figure.globalMatch(text.remove(thousands).replace("in feet", "1 ft"))) {
            const double amount = match.captured(1).replace(',', '.').toDouble() * factors.value(match.captured(2), 1);
            figures.append(match.captured(1).isEmpty() ? match.captured() : QString::number(amount));
        }
        figures.sort();
        return figures;
    }

    void verifyEach(const std::function<bool(const Text &)> &holds) const
    {
        QStringList places;
        for (const Text &text : m_texts) {
            if (!holds(text)) {
                places.append(text.place());
            }
        }
        QVERIFY2(places.isEmpty(), qPrintable(places.join('\n')));
    }

private slots:
    void initTestCase()
    {
        for (const Edition edition : allEditions) {
            collect(Rules::builtIn(edition, QLocale::c()));
        }
        m_texts.removeIf([](const Text &text) { return text.english.isEmpty(); });
        QVERIFY(m_texts.size() > 3000);
        const QLocale french(QLocale::French, QLocale::France);
        const QString missing = "(missing)";
        for (Text &text : m_texts) {
            text.french = ruleText(text.key, text.field, missing, french).remove(missing);
        }
    }

    void everyNameAndSummaryIsTranslated()
    {
        // A name can be the same word in both languages.
        verifyEach([](const Text &text) {
            return !text.french.isEmpty() && (text.field != "summary" || text.french != text.english);
        });
    }

    void theFrenchHasTheNumbersOfTheEnglish()
    {
        verifyEach([](const Text &text) {
            return text.french.isEmpty() || figuresOf(text.french) == figuresOf(text.english);
        });
    }

    void aSummaryThatTheRevisionChangedHasFrenchOfItsOwn()
    {
        QHash<QString, Text> first;
        verifyEach([&first](const Text &text) {
            if (text.field != "summary") {
                return true;
            }
            const Text other = first.value(text.path(), text);
            first.insert(text.path(), other);
            return (other.english == text.english) == (other.french == text.french);
        });
    }

    void allFrenchBelongsToAnEntry()
    {
        QSet<QString> paths;
        for (const Text &text : std::as_const(m_texts)) {
            paths.insert(text.path());
        }
        const QFileInfoList files = QDir(":/rules/fr").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const QJsonObject overlay = parseJsonObject(readFile(file.filePath(), maxRulesFileBytes), file.fileName());
            for (const QString &id : overlay.keys()) {
                QVERIFY2(paths.contains(file.baseName() + '/' + id), qPrintable(file.fileName() + ": " + id));
            }
        }
    }

    void theRulesFollowTheLanguage()
    {
        QCOMPARE(Rules::builtIn(Edition::Srd2024, QLocale::c()).nameOf(EntryKind::Class, "fighter"), "Fighter");
        const QLocale french(QLocale::French, QLocale::France);
        const Rules &rules = Rules::builtIn(Edition::Srd2024, french);
        QCOMPARE(rules.nameOf(EntryKind::Class, "fighter"), "Guerrier");
        QCOMPARE(rules.nameOf(EntryKind::Item, "longsword"), "Épée longue");
        QCOMPARE(rules.findSpell("fireball")->damageText(), "feu");
    }
};

GAMENIGHT_TEST(FrenchRulesTest)

} // namespace gamenight::character

#include "french_rules_test.moc"
