#include "common/view/dialogs.h"

#include "common/model/data_folder.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace gamenight {
namespace {

/// For a dialog that has closed together with a question of its own. A window manager passes the question's focus to
/// that dialog, and Openbox, finding it gone too, focuses nothing.
void activateParent(const QWidget &dialog)
{
    if (dialog.parentWidget() != nullptr) {
        dialog.parentWidget()->activateWindow();
    }
}

void giveAir(QMessageBox &box)
{
    box.setContentsMargins(QMargins() + space::small);
}

constexpr auto guardedFolderProperty = "guardedDataFolder";

QString guardedFolder(const QWidget *widget)
{
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const QVariant folder = widget->property(guardedFolderProperty); folder.isValid()) {
            return folder.toString();
        }
    }
    return defaultDataDir();
}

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
    giveAir(*box);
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
    giveAir(box);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == goAhead;
}

void rejectIfConfirmed(QDialog &dialog, const QString &question, const QString &verb)
{
    if (confirm(&dialog, question, verb)) {
        dialog.done(QDialog::Rejected);
        activateParent(dialog);
    }
}

QString askFileToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askFile(dialog, {});
}

std::optional<OutputFile> askFileToSave(QWidget *parent, const QString &title, const QString &suggestedName,
                                        const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString &chosen) {
        // "CSV files (*.csv)": the name's ending follows the kind of file that is chosen.
        const QString ending = chosen.section("*."_L1, 1, 1).section(u')', 0, 0).trimmed();
        const QString typed = QFileInfo(dialog.selectedFiles().value(0)).completeBaseName();
        if (!ending.isEmpty() && !typed.isEmpty()) {
            dialog.setDefaultSuffix(ending);
            dialog.selectFile(typed + u'.' + ending);
        }
    });
    // A desktop's own dialog would ask before the suffix is added, and about files that are never replaced.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    const QString path = askFile(dialog, suggestedName);
    using enum OutputFile::Replacing;
    const bool exists = QFileInfo::exists(path);
    std::optional<OutputFile> file;
    if (path.isEmpty() ||
        !attempt(parent, [&] { file.emplace(guardedFolder(parent), path, exists ? AnyFile : Nothing); })) {
        return std::nullopt;
    }
    const QString question = QCoreApplication::translate("Dialogs", "%1 already exists. Replace it?");
    if (exists &&
        !confirm(parent, question.arg(file->shownPath()), QCoreApplication::translate("Dialogs", "Replace"))) {
        return std::nullopt;
    }
    return file;
}

void guardDataFolder(QWidget *window, const QString &dataDir)
{
    window->setProperty(guardedFolderProperty, dataDir);
}

} // namespace gamenight
