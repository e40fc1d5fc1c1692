#include "support/test_support.h"

#include "common/cli/command_line.h"
#include "test_paths.h"

#include <QAccessible>
#include <QApplication>
#include <QBuffer>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTimer>
#include <QWidget>

namespace gamenight::test {
namespace {

QByteArray mutated(QByteArray bytes, const QList<QByteArray> &samples, Random &random)
{
    static const QList<QByteArray> tokens = {"0",          "-1",          "99999999999999999999",
                                             "2147483647", "-2147483648", "1e308",
                                             "\"",         "\"\"",        ",",
                                             ";",          "\n",          "{",
                                             "}",          "[",           "]",
                                             "null",       "true",        "(",
                                             ")",          "%1",          "\xff",
                                             "é",          " ",           "\t"};
    const auto place = [&random](const QByteArray &in) { return random.between(0, static_cast<int>(in.size())); };
    for (int edits = random.between(1, 4); edits > 0; --edits) {
        const int at = place(bytes);
        const int length = random.between(1, 12);
        switch (random.below(8)) {
        case 0:
            bytes.remove(at, length);
            break;
        case 1:
            bytes.insert(at, random.pick(tokens));
            break;
        case 2:
            bytes.insert(at, bytes.mid(at, length).repeated(random.between(1, 20)));
            break;
        case 3: {
            const QByteArray &other = random.pick(samples);
            bytes.insert(at, other.mid(place(other), length));
            break;
        }
        case 4:
            bytes = bytes.left(at) + static_cast<char>(random.below(256)) + bytes.mid(at + 1);
            break;
        case 5:
            bytes.truncate(random.below(4) == 0 ? at : bytes.size());
            break;
        default: {
            // Changing a number keeps the syntax whole, and so reaches the checks behind the parser.
            const auto digit =
                std::find_if(bytes.cbegin() + at, bytes.cend(), [](char c) { return c >= '0' && c <= '9'; });
            if (digit != bytes.cend()) {
                bytes.replace(digit - bytes.cbegin(), 1,
                              random.below(2) == 0 ? tokens[random.between(0, 5)]
                                                   : QByteArray::number(random.below(40)));
            }
        }
        }
    }
    return bytes;
}

QString runningTest()
{
    return QString::fromUtf8(QTest::currentTestFunction()) + '(' + QString::fromUtf8(QTest::currentDataTag()) + ')';
}

} // namespace

// Through absoluteFilePath(), which under Wine adds the drive that a file dialog wants.
QString fixturePath(const QString &name)
{
    return QDir(QFileInfo(GAMENIGHT_FIXTURES).absoluteFilePath()).filePath(name);
}

QString referencePath(const QString &name)
{
    return QDir(QFileInfo(GAMENIGHT_REFERENCE).absoluteFilePath()).filePath(name);
}

QJsonObject CommandResult::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

CommandResult runCommand(const std::vector<Command> &commands, const QStringList &arguments)
{
    const QTemporaryDir folder;
    QBuffer outBytes;
    QBuffer errBytes;
    outBytes.open(QIODevice::WriteOnly);
    errBytes.open(QIODevice::WriteOnly);
    QTextStream out(&outBytes);
    QTextStream err(&errBytes);
    const int status = runCommandLine(commands, QStringList{"--data-dir", folder.path()} + arguments, out, err);
    out.flush();
    err.flush();
    return {status, QString::fromUtf8(outBytes.data()), QString::fromUtf8(errBytes.data())};
}

qint64 fuzzRounds(int rounds)
{
    return qint64{rounds} * std::max(1, qEnvironmentVariableIntValue("GAMENIGHT_FUZZ"));
}

void fuzz(const QList<QByteArray> &samples, int rounds, const std::function<void(const QByteArray &)> &read)
{
    Random random(1);
    const qint64 total = fuzzRounds(rounds);
    qint64 accepted = 0;
    for (qint64 round = 0; round < total && !QTest::currentTestFailed(); ++round) {
        const QByteArray input = mutated(random.pick(samples), samples, random);
        try {
            read(input);
            accepted += samples.contains(input) ? 0 : 1;
        } catch (const Error &error) {
            QVERIFY2(!error.message().isEmpty(), input.toPercentEncoding(" ,\"{}[]:").constData());
        } catch (const std::exception &error) {
            QFAIL((error.what() + (" for " + input.toPercentEncoding(" ,\"{}[]:"))).constData());
        }
    }
    QVERIFY2(accepted * 200 >= total, "Hardly any changed input was accepted, so what follows the parser went untried");
}

QStringList awkwardNames()
{
    return {"<b>Bo</b><img src=x>", "%1 %2 %n",    "O'Neil \"Ace\", Jr; --", "=SUM(A1)",
            "R&D \\ a/b",           "Zoé 🎳 Ünal", QString(500, u'W')};
}

QStringList unnamedControls(QWidget &root)
{
    QStringList unnamed;
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        const bool isPartOfAnother = widget->focusProxy() != nullptr || widget->objectName().startsWith("qt_") ||
                                     widget->parentWidget()->inherits("QComboBox");
        if (!widget->isVisibleTo(&root) || (widget->focusPolicy() & Qt::TabFocus) == 0 || isPartOfAnother) {
            continue;
        }
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
        // On Unix a combo box gives its value as its name, and its label through a relation.
        if (widget->accessibleName().isEmpty() && accessible->text(QAccessible::Name).isEmpty() &&
            accessible->relations(QAccessible::Label).isEmpty()) {
            unnamed += widget->metaObject()->className() + (' ' + widget->objectName());
        }
    }
    return unnamed;
}

QString lastAnnouncement(const QWidget &widget)
{
    const QAccessibleInterface *window = QAccessible::queryAccessibleInterface(widget.window());
    for (int index = 0; index < window->childCount(); ++index) {
        if (const QAccessibleInterface *child = window->child(index); child->role() == QAccessible::Notification) {
            return child->text(QAccessible::Name);
        }
    }
    return {};
}

void onNextDialog(const std::function<void(QWidget &)> &action)
{
    auto *timer = new QTimer(QCoreApplication::instance());
    const QPointer<QWidget> alreadyOpen = QApplication::activeModalWidget();
    QObject::connect(timer, &QTimer::timeout, timer, [timer, action, alreadyOpen, test = runningTest()] {
        if (runningTest() != test) {
            // Left for dropAwaitedDialogs() to report: it must not answer another test's dialog.
            timer->setInterval(std::chrono::hours(1));
            return;
        }
        QWidget *dialog = QApplication::activeModalWidget();
        if (dialog != nullptr && dialog != alreadyOpen) {
            timer->stop();
            action(*dialog);
            timer->deleteLater();
        }
    });
    timer->setObjectName("awaitedDialog");
    timer->setProperty("test", runningTest());
    timer->start(1);
}

QStringList dropAwaitedDialogs()
{
    QStringList tests;
    for (QTimer *timer : QCoreApplication::instance()->findChildren<QTimer *>("awaitedDialog")) {
        if (timer->isActive()) {
            tests += timer->property("test").toString();
        }
        delete timer;
    }
    return tests;
}

} // namespace gamenight::test
