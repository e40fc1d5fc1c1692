#include "app/features.h"
#include "app/main_window.h"
#include "common/model/files.h"
#include "common/view/dialogs.h"
#include "support/folders.h"
#include "support/test_support.h"

#include <QFileDialog>
#include <QJsonArray>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

namespace gamenight::app {

/// A whole data folder, as version 1 of every format left it.
class DataFolderTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_data;

    [[nodiscard]] test::CommandResult run(const QStringList &line) const
    {
        return test::runCommand(allCommands(), line + QStringList{"--data-dir", m_data->path()});
    }

    static std::optional<OutputFile> saveAs(QWidget &window, const QString &path, const char *answer = nullptr)
    {
        test::onNextDialog([&](QWidget &dialog) {
            if (answer != nullptr) {
                test::onNextDialog([answer](QWidget &question) {
                    auto &box = static_cast<QMessageBox &>(question);
                    (answer == "yes"_L1 ? box.findChild<QAbstractButton *>("confirmButton")
                                        : box.button(QMessageBox::Cancel))
                        ->click();
                });
            }
            auto &files = static_cast<QFileDialog &>(dialog);
            files.hide();
            files.selectFile(path);
            static_cast<QDialog &>(files).accept();
        });
        return askFileToSave(&window, "Save", "games.csv", "*");
    }

private slots:
    void init()
    {
        m_data = std::make_unique<QTemporaryDir>();
        test::writeFiles(m_data->path(), test::filesIn(test::fixturePath("app/data-v1")));
    }

    void everyTabOpensIt()
    {
        const QJsonObject before =
            parseJsonObject(readFile(test::fixturePath("app/data-v1-stats.json"), 1 << 20), "stats");
        for (int opening = 0; opening < 2; ++opening) {
            MainWindow window({m_data->path()}, {});
            window.show();
            for (int tab = 0; tab < 3; ++tab) {
                window.findChild<QTabWidget *>("tabs")->setCurrentIndex(tab);
                QTest::qWait(50);
                QCOMPARE(window.findChild<QWidget *>("errorBox"), nullptr);
            }
            QVERIFY(window.close());
        }
        const QJsonArray bowlers = run({"bowling", "stats", "--json"}).json()["bowlers"].toArray();
        QCOMPARE(bowlers.size(), before["bowlers"].toArray().size());
        for (int index = 0; index < bowlers.size(); ++index) {
            for (const QString key : {"name", "games", "average", "high_game"}) {
                QVERIFY(bowlers[index].toObject().contains(key));
                QCOMPARE(bowlers[index][key], before["bowlers"][index][key]);
            }
        }
        QCOMPARE(QDir(m_data->filePath("characters")).entryList({"*.json"}, QDir::Files).size(), 2);
    }

    void noCommandReplacesAnyOfIt_data()
    {
        QTest::addColumn<QStringList>("line");
        QTest::newRow("standings") << QStringList{"bowling", "standings", "Tuesday", "--pdf"};
        QTest::newRow("export") << QStringList{"bowling", "export"};
        QTest::newRow("character") << QStringList{"character", "new", "--out"};
        QTest::newRow("printed character") << QStringList{"character", "new", "--pdf"};
        QTest::newRow("replay") << QStringList{"slalom", "solve", "--out"};
    }
    void noCommandReplacesAnyOfIt()
    {
        QFETCH(QStringList, line);
        const QTemporaryDir documents;
        QCOMPARE(run(line + QStringList{documents.filePath("mine")}).status, 0);
        writeFile(documents.filePath("mine"), "my own");
        QCOMPARE(run(line + QStringList{documents.filePath("mine")}).status, 1);
        QCOMPARE(readFile(documents.filePath("mine"), 100), "my own");

        const QMap<QString, QByteArray> before = test::filesIn(m_data->path());
        for (const QString &name : before.keys()) {
            const test::CommandResult result = run(line + QStringList{m_data->filePath(name), "--force"});
            QVERIFY2(result.status == 1 && result.err.contains("its own data"), qPrintable(name + ": " + result.err));
        }
        QCOMPARE(test::filesIn(m_data->path()), before);
    }

    void theWindowAsksBeforeReplacingAndGuardsIt()
    {
        MainWindow window({m_data->path()}, {});
        window.show();
        const QTemporaryDir documents;
        writeFile(documents.filePath("mine.csv"), "my own");
        QVERIFY(saveAs(window, documents.filePath("new")));
        QVERIFY(!saveAs(window, documents.filePath("mine"), "no"));
        QCOMPARE(saveAs(window, documents.filePath("mine"), "yes").value().path(), documents.filePath("mine.csv"));
        QVERIFY(!saveAs(window, m_data->filePath("club.sqlite")));
        QVERIFY(window.findChild<QMessageBox *>("errorBox")->text().contains("its own data"));
    }
};

GAMENIGHT_TEST(DataFolderTest)

} // namespace gamenight::app

#include "data_folder_test.moc"
