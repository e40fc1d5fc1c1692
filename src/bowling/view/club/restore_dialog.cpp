#include "bowling/view/club/restore_dialog.h"

#include "bowling/report/date_text.h"
#include "bowling/store/backups.h"
#include "bowling/view/club/club_document.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "ui_restore_dialog.h"

#include <QGuiApplication>

#include <algorithm>

namespace gamenight::bowling {

RestoreDialog::RestoreDialog(ClubDocument &club, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RestoreDialog>())
    , m_club(club)
{
    m_ui->setupUi(this);
    m_ui->backups->hide();
    m_ui->emptyLabel->setText(tr("There is no automatic backup yet."));
    QPushButton *restore = m_ui->buttons->button(QDialogButtonBox::Ok);
    restore->setText(tr("Restore"));
    restore->setEnabled(false);
    makePrimary(restore);
    connect(m_ui->otherFile, &QPushButton::clicked, this, &RestoreDialog::chooseOtherFile);

    // One that a wrong clock dated in the future must not pass for the latest.
    std::vector<BackupFile> backups = listBackups(club.context().dataDir);
    std::ranges::stable_partition(backups, [&](const BackupFile &each) { return each.day <= club.context().today(); });
    for (const BackupFile &backup : backups) {
        addChoice(describe(backup), backup.path);
    }
    m_ui->backups->setCurrentRow(0);
    // Room for the longest line, whatever the font and the language, and for a scroll bar.
    m_ui->backups->setMinimumWidth(m_ui->backups->sizeHintForColumn(0) + 2 * fontMetrics().height());
}

RestoreDialog::~RestoreDialog() = default;

QString RestoreDialog::describe(const BackupFile &backup)
{
    const QString day = dateText(backup.day);
    const QString time = QLocale().toString(backup.time, QLocale::ShortFormat);
    switch (backup.moment) {
    case BackupMoment::StartOfDay:
        return tr("%1, at the start of the day").arg(day);
    case BackupMoment::EndOfDay:
        return tr("%1, on closing").arg(day);
    case BackupMoment::BeforeRemoval:
        return tr("%1, before the deletion or merge at %2").arg(day, time);
    case BackupMoment::BeforeImport:
        return tr("%1, before the import at %2").arg(day, time);
    case BackupMoment::BeforeUpgrade:
        return tr("%1, before Game Night was updated").arg(day);
    case BackupMoment::BeforeRestore:
        break;
    }
    return tr("%1, before the restore at %2").arg(day, time);
}

void RestoreDialog::addChoice(const QString &text, const QString &path)
{
    const auto games = gamesInBackup(path);
    auto *item = new QListWidgetItem(games ? tr("%1 (%Ln game(s))", nullptr, *games).arg(text) : text, m_ui->backups);
    item->setData(Qt::UserRole, path);
    item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    m_ui->backups->setCurrentItem(item);
    m_ui->backups->show();
    m_ui->emptyLabel->hide();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
}

void RestoreDialog::chooseOtherFile()
{
    const QString path = askFileToOpen(this, windowTitle(), tr("Club backups (*.sqlite);;All files (*)"));
    if (!path.isEmpty()) {
        addChoice(QDir::toNativeSeparators(path), path);
        m_ui->backups->setFocus();
    }
}

void RestoreDialog::accept()
{
    const QListWidgetItem *chosen = m_ui->backups->currentItem();
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const bool done =
        chosen && m_ui->errorLabel->attempt([&] { m_club.restore(chosen->data(Qt::UserRole).toString()); });
    QGuiApplication::restoreOverrideCursor();
    if (done) {
        QDialog::accept();
    }
}

} // namespace gamenight::bowling
