#include "bowling/view/club/restore_dialog.h"

#include "bowling/model/date_text.h"
#include "bowling/store/backups.h"
#include "bowling/view/club/club_document.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/dialogs.h"
#include "ui_restore_dialog.h"

#include <QGuiApplication>

#include <algorithm>

namespace gamenight::bowling {

RestoreDialog::RestoreDialog(ClubDocument &club, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RestoreDialog>())
    , m_club(club)
    , m_model(new RowsModel(this))
{
    m_ui->setupUi(this);
    addHeading(*this, "clock");
    m_ui->backups->setModel(m_model);
    m_ui->backups->setSelectionMode(QAbstractItemView::SingleSelection);
    m_ui->empty->setContent(u"clock"_s, {}, tr("There is no automatic backup yet."));
    QPushButton *restore = m_ui->buttons->button(QDialogButtonBox::Ok);
    restore->setText(tr("Restore"));
    connect(m_ui->otherFile, &QPushButton::clicked, this, &RestoreDialog::chooseOtherFile);

    // One that a wrong clock dated in the future must not pass for the latest.
    std::vector<BackupFile> backups = listBackups(club.context().dataDir);
    std::ranges::stable_partition(backups, [&](const BackupFile &each) { return each.day <= club.context().today(); });
    for (const BackupFile &backup : backups) {
        addChoice(describe(backup), backup.path);
    }
    showChoices();
    // Room for the longest line, whatever the font and the language.
    constexpr int linesWide = 32;
    m_ui->backups->setMinimumWidth(linesWide * fontMetrics().height());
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
    m_choices.append({{{.text = text, .toolTip = QDir::toNativeSeparators(path)},
                       games ? RowsModel::Cell{locale().toString(*games), *games}
                             : RowsModel::Cell{.text = tr("Unreadable"), .tone = Tone::Bad}},
                      path});
}

void RestoreDialog::showChoices()
{
    m_model->setRows({tr("Backup"), tr("Games")}, m_choices);
    m_ui->backups->setCurrentIndex(m_model->index(0, 0));
    m_ui->backups->setHidden(m_choices.isEmpty());
    m_ui->empty->setVisible(m_choices.isEmpty());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_choices.isEmpty());
}

void RestoreDialog::chooseOtherFile()
{
    const QString path = askFileToOpen(this, windowTitle(), tr("Club backups (*.sqlite);;All files (*)"));
    if (!path.isEmpty()) {
        addChoice(QDir::toNativeSeparators(path), path);
        m_choices.move(m_choices.size() - 1, 0);
        showChoices();
        m_ui->backups->setFocus();
    }
}

void RestoreDialog::accept()
{
    const QString chosen = m_ui->backups->currentId().toString();
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const bool done = !chosen.isEmpty() && m_ui->errorLabel->attempt([&] { m_club.restore(chosen); });
    QGuiApplication::restoreOverrideCursor();
    if (done) {
        QDialog::accept();
    }
}

} // namespace gamenight::bowling
