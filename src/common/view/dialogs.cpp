#include "common/view/dialogs.h"

#include "common/model/files.h"
#include "common/model/strings.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPushButton>
#include <QStandardPaths>

namespace gamenight {
namespace {

QString askFile(QFileDialog &dialog, const QString &suggested)
{
    static QString lastFolder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    dialog.setDirectory(QFileInfo::exists(lastFolder) ? lastFolder : QDir::homePath());
    if (!suggested.isEmpty()) {
        dialog.selectFile(suggested);
    }
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    lastFolder = QFileInfo(path).absolutePath();
    return path;
}

} // namespace

void showError(QWidget *parent, const QString &message)
{
    // A failure that repeats, as on a full disk, must not bury the window in boxes.
    for (const QWidget *window : QApplication::topLevelWidgets()) {
        const auto *open = qobject_cast<const QMessageBox *>(window);
        if (open != nullptr && open->isVisible() && open->text() == message) {
            return;
        }
    }
    auto *box =
        new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box->setObjectName(u"errorBox"_s);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->open();
}

bool attempt(QWidget *parent, const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const std::exception &error) {
        showError(parent, QString::fromUtf8(error.what()));
        return false;
    }
}

bool confirm(QWidget *parent, const QString &question, const QString &verb)
{
    QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Cancel, parent);
    box.setObjectName(u"confirmBox"_s);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    QPushButton *goAhead = box.addButton(verb, QMessageBox::AcceptRole);
    goAhead->setObjectName(u"confirmButton"_s);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == goAhead;
}

QString askFileToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askFile(dialog, {});
}

QString askFileToSave(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return askFile(dialog, suggestedName);
}

void printReport(QWidget *parent, const Report &report)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(report.title);
    printer.setPageLayout(pageLayout(report, defaultPaper()));
    QPrintPreviewDialog preview(&printer, parent);
    if (parent != nullptr) {
        preview.resize(parent->window()->size() * 0.9);
    }
    QObject::connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter *target) {
        attempt(parent, [&] {
            Pages pages(*target);
            report.paint(pages);
        });
    });
    preview.exec();
}

QString saveReportAsPdf(QWidget *parent, const Report &report, QPageSize::PageSizeId paper)
{
    const QString path = askFileToSave(parent, QCoreApplication::translate("Dialogs", "Save as PDF"),
                                       safeFileName(report.title) + ".pdf"_L1,
                                       QCoreApplication::translate("Dialogs", "PDF files (*.pdf)"));
    return !path.isEmpty() && attempt(parent, [&] { writePdf(report, path, paper); }) ? path : QString();
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>"_L1 + text.toHtmlEscaped() + "</p>"_L1;
}

QString plainLabel(const QString &text)
{
    return QString(text).replace(u'&', "&&"_L1).replace(u'\t', u' ');
}

} // namespace gamenight
