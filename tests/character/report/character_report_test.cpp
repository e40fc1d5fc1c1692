#include "character/model/character_file.h"
#include "character/model/homebrew.h"
#include "character/model/items.h"
#include "character/model/quick_build.h"
#include "character/report/character_report.h"
#include "character/report/party_glance.h"
#include "character/report/portrait.h"
#include "character/report/sheet_text.h"
#include "character/report/spell_cards.h"
#include "common/model/files.h"
#include "common/model/language.h"
#include "support/test_support.h"

#include <QFontDatabase>
#include <QPaintEngine>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace gamenight::character {

/// Paper that remembers each piece of text drawn on it, and where.
class RecordedPaper : public QPdfWriter
{
public:
    struct Text
    {
        int page;
        QRectF box;
        QString words;
    };

    RecordedPaper(const Report &report, QPageSize::PageSizeId size)
        : QPdfWriter(static_cast<QIODevice *>(nullptr))
    {
        setPageLayout(gamenight::pageLayout(report, size));
        Pages pages(*this);
        report.paint(pages);
    }

    bool newPage() override { return ++m_engine.page > 0; }
    [[nodiscard]] QPaintEngine *paintEngine() const override { return &m_engine; }
    [[nodiscard]] const QList<Text> &texts() const { return m_engine.texts; }

    /// Lines break anywhere, so spaces do not count. Headings and footers may interrupt only a very long text.
    [[nodiscard]] bool holds(const QString &wanted) const
    {
        if (m_letters.isEmpty()) {
            for (const Text &text : texts()) {
                m_letters += lettersOf(text.words);
            }
        }
        return m_letters.contains(lettersOf(wanted));
    }

    [[nodiscard]] int pageOf(const QString &words) const
    {
        const auto found = std::ranges::find(texts(), words, &Text::words);
        return found == texts().end() ? 0 : found->page;
    }

    /// The first text that leaves the page or runs into another.
    [[nodiscard]] QString fault() const
    {
        const QRectF page = QRectF(0, 0, width(), height()).adjusted(-10, -10, 10, 10);
        for (auto one = texts().begin(); one != texts().end(); ++one) {
            if (!page.contains(one->box)) {
                return "Off the page: " + one->words;
            }
            for (auto other = one + 1; other != texts().end() && other->page == one->page; ++other) {
                if (one->box.intersects(other->box)) {
                    return one->words + " runs into " + other->words;
                }
            }
        }
        return {};
    }

private:
    static QString lettersOf(QString text)
    {
        return text.removeIf([](QChar letter) { return letter.isSpace(); });
    }

    struct Engine : QPaintEngine
    {
        Engine()
            : QPaintEngine(AllFeatures)
        {
        }
        bool begin(QPaintDevice * /*device*/) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState & /*state*/) override {}
        void drawPath(const QPainterPath & /*path*/) override {}
        void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawLines(const QLineF * /*lines*/, int /*count*/) override {}
        void drawPixmap(const QRectF & /*to*/, const QPixmap & /*pixmap*/, const QRectF & /*from*/) override {}
        [[nodiscard]] Type type() const override { return User; }
        void drawTextItem(const QPointF &start, const QTextItem &item) override
        {
            // From the baseline to the height of a capital, and a little short of its neighbours.
            const qreal height = item.font().pixelSize() * 0.7;
            const QRectF box(start.x() + 0.2, start.y() - height, item.width() - 0.4, height);
            if (!item.text().trimmed().isEmpty()) {
                texts.append({page, painter()->transform().mapRect(box), item.text()});
            }
        }

        int page = 1;
        QList<Text> texts;
    };

    mutable Engine m_engine;
    mutable QString m_letters;
};

class CharacterReportTest : public QObject
{
    Q_OBJECT

    static Character built(Edition edition, const QString &classId, int level)
    {
        Random random(3);
        Character character(Scores::standardArray());
        character.setEdition(edition);
        character.setClass(classId);
        character.setLevel(level);
        quickBuild(character, Rules::builtIn(edition, QLocale::c()), random);
        return character;
    }

private slots:
    void theRecordedPaperSeesWhatIsWrong()
    {
        const auto faultOf = [](const QPointF &second) {
            const auto paint = [second](Pages &pages) {
                pages.painter().setFont(Pages::font(10));
                pages.painter().drawText(QPointF(10, 20), "One");
                pages.painter().drawText(second, "Two");
            };
            return RecordedPaper({{}, QPageLayout::Portrait, paint}, QPageSize::A4).fault();
        };
        QCOMPARE(faultOf({10, 40}), "");
        QCOMPARE(faultOf({15, 22}), "One runs into Two");
        QCOMPARE(faultOf({900, 40}), "Off the page: Two");
    }

    void nothingIsCutOffAtLevel20_data()
    {
        QTest::addColumn<Edition>("edition");
        QTest::addColumn<QString>("classId");
        QTest::addColumn<QPageSize::PageSizeId>("paper");
        bool letter = false;
        for (const Edition edition : allEditions) {
            for (const Entry *each : Rules::builtIn(edition, QLocale::c()).all(EntryKind::Class)) {
                letter = !letter;
                QTest::newRow(qPrintable(editionId(edition) + ' ' + each->id))
                    << edition << each->id << (letter ? QPageSize::Letter : QPageSize::A4);
            }
            letter = !letter;
        }
    }

    void nothingIsCutOffAtLevel20()
    {
        QFETCH(Edition, edition);
        QFETCH(QString, classId);
        QFETCH(QPageSize::PageSizeId, paper);
        const Character character = built(edition, classId, maxLevel);
        const Sheet sheet = deriveSheet(character, Rules::builtIn(edition, QLocale::c()));
        const RecordedPaper printed(characterReport({character}), paper);
        QCOMPARE(printed.fault(), "");

        QStringList wanted = sheet.languages + sheet.tools;
        for (const FeatureLine &feature : sheet.features) {
            wanted << feature.name << feature.summary << feature.detail;
        }
        for (const SpellLine &line : sheet.spells) {
            wanted << line.spell.name << line.spell.summary << line.spell.upcast << line.spell.componentsText();
        }
        for (const AttackLine &attack : sheet.attacks) {
            wanted << attack.name << attack.damage() << attack.notes;
        }
        for (const ItemLine &item : sheet.items) {
            wanted << item.name;
        }
        for (const QString &text : std::as_const(wanted)) {
            QVERIFY2(printed.holds(text), qPrintable(text));
        }
        QCOMPARE(printed.pageOf("Spell save DC") > 1, !sheet.castings.isEmpty());
    }

    void theTurnAttunementAndBeastsArePrinted()
    {
        Character character = built(defaultEdition, "druid", 3);
        const Rules &rules = Rules::builtIn(defaultEdition, QLocale::c());
        character.choose(choiceKey::extraSpells, {"shield"});
        giveItem(character, rules, {.id = "ring-of-protection"});
        const Sheet sheet = deriveSheet(character, rules);
        const RecordedPaper printed(characterReport({character}), QPageSize::Letter);
        QCOMPARE(printed.fault(), "");
        QVERIFY(!sheet.beasts.isEmpty());
        for (const QString &text :
             QStringList{"Experience", "Attuned items Ring of Protection", "Wild Shape 2 per long rest",
                         "leaves your reach Other spells Shield (1)",
                         sheet.beasts.first().name + sheet.beasts.first().headline()}) {
            QVERIFY2(printed.holds(text), qPrintable(text));
        }
    }

    void everySpellHasACardThatHoldsAllItsText()
    {
        Character character = built(defaultEdition, "wizard", 9);
        const QJsonObject essay{{"name", "Essay"}, {"summary", QString("Many words. ").repeated(300) + "The end"}};
        character.setHomebrew({{"version", 2}, {"spells", essay}});
        character.choose(choiceKey::extraSpells, {"essay"});
        const RecordedPaper printed(spellCardsReport(character), QPageSize::Letter);
        QCOMPARE(printed.fault(), "");
        const Sheet sheet = deriveSheet(character, rulesFor(character, QLocale::c()));
        QCOMPARE_GT(sheet.spells.size(), 20);
        for (const SpellLine &line : sheet.spells) {
            QVERIFY2(printed.holds(line.spell.id == "essay" ? "The end" : line.spell.summary),
                     qPrintable(line.spell.name));
        }
    }

    void aPartyOfTwelveIsOnOnePage()
    {
        Random random(5);
        QList<Character> party = quickParty(12, 5, Rules::builtIn(defaultEdition, QLocale::c()), random);
        Character &last = party.last();
        last = Character(Scores::standardArray());
        last.setClass("wizard");
        last.details().name = "Zed";
        const RecordedPaper printed(PartyGlance::report(party), QPageSize::A4);
        QCOMPARE(printed.fault(), "");
        QCOMPARE(printed.texts().last().page, 1);
        // Dexterity 14, Constitution 13, Intelligence 12 and Wisdom 10, with no skill.
        QVERIFY(printed.holds("Zed Wizard 1 12 7 10 10 11 11 30 ft"));
    }

    void noFrenchLabelIsShortened()
    {
        applyLanguage(Language::French);
        const auto restore = qScopeGuard([] { applyLanguage(Language::English); });
        const RecordedPaper printed(characterReport({built(defaultEdition, "wizard", 9)}), QPageSize::A4);
        QCOMPARE(printed.fault(), "");
        QVERIFY(printed.holds("Emplacements de sort"));
        QVERIFY(!printed.holds("…"));
    }

    void awkwardAndLongTextsStayTextAndRunOn()
    {
        for (const QString &name : test::awkwardNames()) {
            Character character = built(defaultEdition, "fighter", 1);
            character.details().name = name;
            character.details().player = name;
            character.setInventory(Inventory{{{.name = name}}});
            const RecordedPaper printed(characterReport({character}), QPageSize::Letter);
            QCOMPARE(printed.fault(), "");
            // A line with an emoji reaches the paper as glyphs, which it cannot read: the next test has that case.
            QVERIFY2(printed.holds(name) || std::ranges::any_of(name, [](QChar unit) { return unit.isSurrogate(); }),
                     qPrintable(name));
        }
        Character character = built(defaultEdition, "fighter", 1);
        character.details().notes = QString("A long tale. ").repeated(1500) + "\nThe end";
        const RecordedPaper printed(characterReport({character}), QPageSize::A4);
        QCOMPARE(printed.fault(), "");
        QVERIFY(printed.pageOf("The end") > 2);
    }

    void aColourEmojiIsPrintedAsAPictureAmongText()
    {
        if (!QFontDatabase::hasFamily("Noto Color Emoji")) {
            QSKIP("No colour emoji font is installed.");
        }
        Character character;
        character.details().name = "Ada";
        const QByteArray plain = renderPdf(characterReport({character}));
        character.details().name = "Ж 🐉";
        character.details().notes = "Dice 🎲 Ψ";
        const QByteArray withEmoji = renderPdf(characterReport({character}));
        // A PDF lists the code point of each letter that it holds as text.
        for (const char *sign : {"/Subtype /Image", "<0416>", "<03A8>"}) {
            QVERIFY2(!plain.contains(sign) && withEmoji.contains(sign), sign);
        }
    }

    void eachOfAPartyStartsOnANewPage()
    {
        Character first = built(defaultEdition, "fighter", 1);
        Character second = first;
        first.details().name = "Ada";
        second.details().name = "Bran";
        const RecordedPaper printed(characterReport({first, second}), QPageSize::A4);
        QCOMPARE(printed.pageOf("Ada"), 1);
        const RecordedPaper alone(characterReport({first}), QPageSize::A4);
        QCOMPARE(printed.pageOf("Bran"), alone.texts().last().page + 1);
    }

    void anOverrideIsMarkedAndExplained()
    {
        Character character = built(defaultEdition, "fighter", 1);
        character.setOverride("ac", 23);
        const QString text = SheetText::of(character, deriveSheet(character, rulesFor(character, QLocale::c())));
        QVERIFY(text.contains("Armour class 23*") && text.endsWith("* Set by the player, not by the rules."));
        const RecordedPaper printed(characterReport({character}), QPageSize::A4);
        QVERIFY(printed.holds("23*") && printed.holds("* Set by the player"));
    }

    void whatIsNoPictureIsRefusedOrPassedOver()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("face.png"), "not a picture");
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = readPortrait(folder.filePath("face.png")));
        QVERIFY(decodePortrait("\x89PNG and nothing more").isNull());
        QVERIFY(decodePortrait("<svg width='10' height='10'/>").isNull());
    }
};

GAMENIGHT_TEST(CharacterReportTest)

} // namespace gamenight::character

#include "character_report_test.moc"
