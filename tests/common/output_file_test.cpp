#include "common/model/error.h"
#include "common/model/output_file.h"
#include "support/test_support.h"

#include <QTemporaryDir>

using namespace gamenight;

namespace {

/// Writes each file that it is given, then fails if told to.
std::vector<Command> writingCommand()
{
    const auto run = [](const Invocation &call) {
        for (const QString option : {"pdf", "out"}) {
            if (const auto file = call.outputOption(option)) {
                file->write("new");
            }
        }
        if (call.has("fail")) {
            throw Error("It failed.");
        }
    };
    const std::vector<Option> options = {{"pdf", "FILE", {}}, {"out", "FILE", {}}, {"fail", {}, {}}, forceOption()};
    return {{"test", "write", {}, {"[FILE]"}, options, run}};
}

} // namespace

class OutputFileTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] QString at(const QString &name) const { return m_folder->filePath(name); }
    [[nodiscard]] QByteArray contents(const QString &name) const { return readFile(at(name), 100); }
    [[nodiscard]] test::CommandResult write(const QStringList &options) const
    {
        return test::runCommand(writingCommand(), QStringList{"test", "write", "--data-dir", at("data")} + options);
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void replacesOnlyWhatItMay_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("option");
        QTest::addColumn<bool>("forced");
        QTest::addColumn<bool>("replaced");
        QTest::newRow("a spreadsheet") << "a,b"_ba << "--out" << false << false;
        QTest::newRow("a spreadsheet, forced") << "a,b"_ba << "--out" << true << true;
        QTest::newRow("a PDF by a PDF") << "%PDF-1.4"_ba << "--pdf" << false << true;
        QTest::newRow("a PDF by something else") << "%PDF-1.4"_ba << "--out" << false << false;
        QTest::newRow("what is only named like a PDF") << "notes"_ba << "--pdf" << false << false;
        QTest::newRow("the same, forced") << "notes"_ba << "--pdf" << true << true;
    }

    void replacesOnlyWhatItMay()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, option);
        QFETCH(bool, forced);
        QFETCH(bool, replaced);
        writeFile(at("file.pdf"), before);
        const auto result = write(QStringList{option, at("file.pdf")} + QStringList(forced ? 1 : 0, "--force"));
        QCOMPARE(result.status, replaced ? 0 : 1);
        QCOMPARE(result.err.contains("--force"), !replaced);
        QCOMPARE(contents("file.pdf"), replaced ? "new"_ba : before);
    }

    void neverReplacesWhatTheProgramKeeps_data()
    {
        QTest::addColumn<QString>("spelling");
        for (const char *spelling :
             {"data/club.sqlite", "data/./backups/../club.sqlite", "data//club.sqlite", "data/CLUB.SQLITE",
              "data/club.sqlite-journal", "data/settings.ini", "data/backups/old.sqlite", "data/characters/a.json",
              "data/slalom/new.json", "data/homebrew", "to-data/club.sqlite", "to-backups/../club.sqlite", "to-club",
              "to-missing", "elsewhere/a.json"}) {
            QTest::newRow(spelling) << spelling;
        }
    }

    void neverReplacesWhatTheProgramKeeps()
    {
        QFETCH(QString, spelling);
        const QStringList kept = {"data/club.sqlite", "data/backups/old.sqlite", "elsewhere/a.json", "data/slalom/a"};
        for (const QString &name : kept) {
            writeFile(at(name), "kept");
        }
        if (spelling.startsWith("to-") || spelling.endsWith("/a.json")) {
            SKIP_UNLESS_POSIX("symbolic links");
        }
        // On Windows these are mere shortcuts, which no other row goes through.
        QVERIFY(QFile::link(at("elsewhere"), at("data/characters")));
        QVERIFY(QFile::link(at("data"), at("to-data")));
        QVERIFY(QFile::link(at("data/backups"), at("to-backups")));
        QVERIFY(QFile::link(at("data/club.sqlite"), at("to-club")));
        QVERIFY(QFile::link(at("data/dice-tray.json"), at("to-missing")));
        const auto result = write({"--force", "--out", at(spelling)});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains("its own data"), qPrintable(result.err));
        for (const QString &name : kept) {
            QCOMPARE(contents(name), "kept");
        }
    }

    void theDataFolderIsMadeAndTakesTheUsersFiles()
    {
        QCOMPARE(write({"--out", at("data/characters.pdf")}).status, 0);
        QCOMPARE(write({"--force", "--out", at("data/characters.pdf")}).status, 0);
        QCOMPARE(contents("data/characters.pdf"), "new");
    }

    void aFailureLeavesNothing_data()
    {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a mistyped folder") << "Docuemnts/b" << "there is no folder";
        QTest::newRow("one name twice") << "./a" << "two different files";
        QTest::newRow("a folder") << "." << "it is a folder";
        QTest::newRow("after both were written") << "b" << "It failed.";
    }

    void aFailureLeavesNothing()
    {
        QFETCH(QString, second);
        QFETCH(QString, cause);
        const auto result = write({"--pdf", at("a"), "--out", at(second), "--fail"});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
        QCOMPARE(QDir(at(".")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList());
    }

    void neverReplacesTheFileThatItReads()
    {
        writeFile(at("hero.json"), "hero");
        QCOMPARE(write({at("hero.json"), "--force", "--pdf", at("./hero.json")}).status, 1);
        QCOMPARE(contents("hero.json"), "hero");
    }
};

GAMENIGHT_TEST(OutputFileTest)
#include "output_file_test.moc"
