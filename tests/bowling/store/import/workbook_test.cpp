#include "bowling/club_support.h"
#include "bowling/store/import/game_export.h"
#include "bowling/store/table/table_reader.h"
#include "bowling/store/table/workbook_writer.h"
#include "support/fuzz_in_place.h"

#include <QtEndian>

#include <zip.h>

namespace gamenight::bowling {

class WorkbookTest : public QObject
{
    Q_OBJECT
    using Parts = QMap<QByteArray, QByteArray>;
    using Sheets = QList<std::pair<QString, QList<QVariantList>>>;

    static QByteArray zipped(const Parts &parts)
    {
        zip_source_t *buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
        zip_source_keep(buffer);
        zip_t *archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
        for (const auto &[name, text] : parts.asKeyValueRange()) {
            zip_file_add(archive, name.constData(),
                         zip_source_buffer(archive, text.constData(), static_cast<zip_uint64_t>(text.size()), 0), 0);
        }
        zip_close(archive);
        QByteArray bytes(1 << 16, '\0');
        zip_source_open(buffer);
        bytes.resize(zip_source_read(buffer, bytes.data(), static_cast<zip_uint64_t>(bytes.size())));
        zip_source_close(buffer);
        zip_source_free(buffer);
        return bytes;
    }

    static QByteArray xlsxOf(const QByteArray &sheet)
    {
        return zipped(
            {{"_rels/.rels", "<r><Relationship Id='1' Type='x/officeDocument' Target='/xl/book.xml'/></r>"},
             {"xl/_rels/book.xml.rels", "<r><Relationship Id='a' Target='../xl/s.xml'/>"
                                        "<Relationship Id='b' Type='x/styles' Target='t.xml'/>"
                                        "<Relationship Id='c' Type='x/sharedStrings' Target='u.xml'/></r>"},
             {"xl/book.xml", "<x:workbook xmlns:x='x'><x:sheet name='One' id='a'/></x:workbook>"},
             {"xl/t.xml", "<s><numFmt numFmtId='200' formatCode='0 \"days\"'/><cellStyleXfs><xf numFmtId='14'/>"
                          "</cellStyleXfs><xf numFmtId='200'/><xf numFmtId='14'/></s>"},
             {"xl/u.xml", "<s><si><r><t>Zo</t></r><r><t>_x00E9_</t></r><rPh><t>zo</t></rPh></si></s>"},
             {"xl/s.xml", "<w>" + sheet + "</w>"}});
    }

    static QByteArray odsOf(const QByteArray &rows, const QByteArray &manifest = "<m/>")
    {
        return zipped({{"META-INF/manifest.xml", manifest},
                       {"content.xml", "<spreadsheet><table name='One'>" + rows + "</table></spreadsheet>"}});
    }

    static QByteArray written(const Sheets &sheets)
    {
        WorkbookWriter writer;
        for (const auto &[name, rows] : sheets) {
            writer.addSheet(name, QVariant(rows.first()).toStringList());
            std::ranges::for_each(rows.mid(1), [&](const QVariantList &row) { writer.addRow(row); });
        }
        return writer.finish();
    }

    /// "a|b;c|d".
    static QString cellsOf(const QByteArray &bytes)
    {
        const CellTable table = readTables(bytes, "book").value_or(std::vector<CellTable>(1)).front();
        QStringList rows;
        for (int row = 0; row < table.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < table.width(row); ++column) {
                cells.append(table.cell(row, column).toString());
            }
            rows.append(cells.join('|'));
        }
        return rows.join(';');
    }

    static QByteArray fixture(const QString &name)
    {
        return readFile(test::fixturePath("bowling/workbooks/" + name), 1 << 20);
    }

    const QByteArray m_xlsxCells =
        "<row><c t='s'><v>0</v></c><c t='inlineStr'><is><t>a&amp;b</t></is></c><c s='1'><v>46098.8</v></c>"
        "<c><v>46098</v></c><c r='F1'><f>1/3</f><v>149.99999999999997</v></c></row>"
        "<row r='3'><c r='B3' t='e'><v>#REF!</v></c><c r='C3' s='1'><v>150</v></c><c><f>A1</f></c></row><mergeCell "
        "ref='A1:A3'/>";
    const QByteArray m_odsCells =
        "<table-row number-rows-repeated='2'><table-cell value-type='float' value='150' number-columns-repeated='2'/>"
        "<table-cell><annotation><p>no</p></annotation><p>Ann<s/><span>Roy</span></p></table-cell>"
        "<table-cell number-columns-repeated='16000'/></table-row><table-row "
        "number-rows-repeated='1000000'><table-cell/></table-row>";

private slots:
    /// Each was saved by LibreOffice 7.4, and has a sheet of rules, a merged title and date, formulas and rich text.
    void eachFormatReadsAlike_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"season.xlsx", "season.ods", "season.xls", "season-1904.xlsx", "season-1904.xls"}) {
            QTest::newRow(name) << name;
        }
    }

    void eachFormatReadsAlike()
    {
        QFETCH(QString, name);
        const TestClub club;
        QCOMPARE(club.import(fixture(name)).obstacle, ImportOutcome::Obstacle::None);
        QCOMPARE(club.games(), QStringList({"Zoé 2026-03-04 99", "Zoé 2026-03-11 120", "Zoé 2026-03-11 120",
                                            "Łucja Król 2026-03-04 150", "Łucja Król 2026-03-04 161"}));
        QVERIFY(cellsOf(fixture(name)).endsWith(";Règle 23 " + QString(300, 'x')));
    }

    void cellsKeepTheirTypes()
    {
        QCOMPARE(cellsOf(xlsxOf(m_xlsxCells)), "Zoé|a&b|2026-03-17|46098||150;Zoé|#REF!|150|=A1");
        QCOMPARE(cellsOf(odsOf(m_odsCells)), "150|150|Ann Roy;150|150|Ann Roy");
    }

    void pastedCellsAreATable()
    {
        const TestClub club;
        ClubStore store = club.open();
        QCOMPARE(runImport(store, ScoreFile::fromPasted("Name\tScore\r\nRoy, Ann\t150\r\n"), {}).imported, 1);
        QCOMPARE(club.games(), QStringList("Roy, Ann - 150"));
    }

    void aWorkbookThatCannotBeReadIsNamedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const char *cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const QByteArray xls = fixture("season.xls");
        row("cut .xlsx", fixture("season.xlsx").chopped(100), "damaged");
        row("cut .xls", xls.first(3000), "damaged");
        row("broken XML", xlsxOf("<row>"), "damaged");
        row("a missing string", xlsxOf("<row><c t='s'><v>9</v></c></row>"), "damaged");
        row("locked .ods", odsOf("", "<m><encryption-data/></m>"), "password");
        // The record after the first becomes FILEPASS.
        row("locked .xls", QByteArray(xls).replace(xls.indexOf("\x09\x08\x10\x00\x00\x06"_ba) + 20, 1, "\x2F"),
            "password");
        QByteArray wrapped = xls;
        const qsizetype entry = xls.indexOf("W\0o\0r\0k\0b\0"_ba);
        wrapped.replace(entry, 28, "E\0n\0c\0r\0y\0p\0t\0i\0o\0n\0I\0n\0f\0o\0"_ba)[entry + 64] = 30;
        row("locked .xlsx", wrapped, "password");
        row("another archive", zipped({{"a.txt", "a"}}), "not a kind of workbook");
        row("a web page", "<html><table>", "not a kind of workbook");
        row("nested", xlsxOf(QByteArray("<a>").repeated(70)), "64 deep");
        row("one endless text", xlsxOf("<a>" + QByteArray(2 << 20, 'x')), "65");
        row("repeated rows",
            odsOf("<table-row number-rows-repeated='99999999999'><table-cell><p>a</p></table-cell></table-row>"),
            "rows");
        row("repeated cells",
            odsOf("<table-row number-rows-repeated='999999'><table-cell "
                  "number-columns-repeated='400'><p>a</p></table-cell></table-row>"),
            "cells");
        QByteArray large = xlsxOf("");
        qToLittleEndian<quint32>(600 << 20, large.data() + large.lastIndexOf("PK\x01\x02") + 24);
        row("too large unpacked", large, "512 MB");
        qToLittleEndian<quint32>(3, large.data() + large.lastIndexOf("PK\x01\x02") + 24);
        row("larger than it says", large, "damaged");
    }

    void aWorkbookThatCannotBeReadIsNamedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = failureOf([&] { cellsOf(bytes); });
        QVERIFY2(message.startsWith("Cannot read book.") && message.contains(cause), qPrintable(message));
    }

    void aSheetAWeekIsOneSeason()
    {
        const QVariantList header{"Name", "G1", "G2"};
        const TestClub club;
        club.import(written({{"17 March 2026", {header, {"Ann", 150, 160}}},
                             {"Week 2", {{"Date:", QDate(2026, 3, 24)}, header, {"Ann", 150, 170}}},
                             {"Averages", {{"Name", "Games", "Pins"}, {"Ann", 4, 630}}}}));
        QCOMPARE(club.games(),
                 QStringList({"Ann 2026-03-17 150", "Ann 2026-03-17 160", "Ann 2026-03-24 150", "Ann 2026-03-24 170"}));
    }

    void sheetsThatMayNotBelongTogetherAreAskedAboutOnce()
    {
        const QList<QVariantList> scores{{"Name", "Date", "Score"}, {"Ann", QDate(2026, 3, 17), 150}};
        const QByteArray copied = written({{"Scores", scores}, {"Copy", scores}});
        const TestClub club;
        QCOMPARE(club.import(written({{"Scores", scores}, {"Records", {{"Name", "Score"}, {"Bob", 279}}}})).obstacle,
                 ImportOutcome::Obstacle::Sheets);
        QCOMPARE(club.import(copied).obstacle, ImportOutcome::Obstacle::Sheets);
        QCOMPARE(club.import(copied, {.sheets = QStringList{"scores"}}).imported, 1);
        QCOMPARE(club.import(copied).describe(),
                 "0 games imported. 1 game already in the club. Sheets left out: Copy.");
    }

    void aSheetABowlerNeedsTheUsersWord()
    {
        const QByteArray bytes = written({{"Ann", {{"Score"}, {150}}}, {"Bob", {{"Score"}, {120}}}});
        const TestClub club;
        QCOMPARE(club.import(bytes).obstacle, ImportOutcome::Obstacle::Bowler);
        club.import(bytes, {.bowlerSheets = true});
        QCOMPARE(club.games(), QStringList({"Ann - 150", "Bob - 120"}));
    }

    void writtenTextStaysText()
    {
        const QVariantList cells{"=1+1", "007", "<r><t>a</t></r>", "_x0041_", 150, QDate(2026, 3, 17)};
        const QByteArray bytes = written({{"a/b", {{"One"}, cells}}, {"A b", {{"Two"}}}});
        QCOMPARE(cellsOf(bytes), "One;=1+1|007|<r><t>a</t></r>|_x0041_|150|2026-03-17");
        const std::vector<CellTable> tables = readTables(bytes, "book").value_or(std::vector<CellTable>(2));
        QCOMPARE(tables[1].name(), "A b 2");
        QCOMPARE(tables[0].type(1, 1), CellType::Text);
        QCOMPARE(tables[0].type(1, 4), CellType::Number);
        QCOMPARE(tables[0].type(1, 5), CellType::Date);
    }

    void anExportMayHoldOnlyTheGamesShown()
    {
        const TestClub club;
        club.add("Ann", 150);
        club.add("Bob", 120);
        ClubStore store = club.open();
        QCOMPARE(cellsOf(exportWorkbook(store, {.search = GameSearch{.text = "bob"}}).bytes).section(';', 1),
                 "Bob|2026-03-17||120||standard");
    }

    void fuzzedSheetsAreReadOrRefused()
    {
        test::fuzz({m_xlsxCells}, 300, [](const QByteArray &text) { cellsOf(xlsxOf(text)); });
        test::fuzz({m_odsCells}, 300,
                   [](const QByteArray &text) { cellsOf(odsOf(QByteArray(text).replace("1000000", "9"))); });
    }

    void fuzzedFilesAreReadOrRefused()
    {
        for (const char *name : {"season.xls", "season.xlsx", "season.ods"}) {
            test::fuzzInPlace(fixture(name), name == "season.xls"_L1 ? 400 : 100,
                              [](const QByteArray &bytes) { cellsOf(bytes); });
        }
    }
};

GAMENIGHT_TEST(WorkbookTest)

} // namespace gamenight::bowling

#include "workbook_test.moc"
