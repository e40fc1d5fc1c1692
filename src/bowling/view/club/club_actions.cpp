#include "bowling/view/club/club_actions.h"

#include "bowling/store/backups.h"
#include "bowling/store/import/game_export.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/import_dialog.h"
#include "bowling/view/club/league_arrival.h"
#include "bowling/view/club/restore_dialog.h"
#include "common/model/file_kind.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/toast.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>
#include <QUndoStack>

namespace gamenight::bowling {

ClubActions::ClubActions(ClubDocument &club, QWidget *tab)
    : QObject(tab)
    , m_club(club)
    , m_tab(tab)
{
    const auto add = [this](const QString &name, const QString &text, void (ClubActions::*slot)()) {
        auto *action = m_actions.emplace_back(new QAction(text, this));
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    add(u"importGames"_s, tr("&Import games…"), &ClubActions::chooseImport)->setShortcut(Qt::CTRL | Qt::Key_I);
    add(u"importPasted"_s, tr("Import &copied cells…"), &ClubActions::importPasted)
        ->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    add(u"exportGames"_s, tr("&Export games…"), &ClubActions::exportAll)->setShortcut(Qt::CTRL | Qt::Key_E);
    m_actions.emplace_back(new QAction(this))->setSeparator(true);
    add(u"backUpClub"_s, tr("&Back up the club…"), &ClubActions::backUp);
    add(u"restoreClub"_s, tr("&Restore a backup…"), &ClubActions::restore);

    connect(&club, &ClubDocument::undoOffered, this, &ClubActions::offerUndo);
    connect(&club, &ClubDocument::undoFailed, this, [this](const QString &reason) { showError(m_tab, reason); });
}

void ClubActions::offerUndo(const QString &note)
{
    QUndoStack *steps = m_club.undoStack();
    showToast(m_tab, note, [steps] { steps->undo(); });
    // After any other step, its button would undo that one instead.
    connect(steps, &QUndoStack::indexChanged, this, [this] { dismissToast(m_tab); }, Qt::SingleShotConnection);
}

bool ClubActions::canClose()
{
    if (m_club.hasUnsavedSheets()) {
        m_club.retry();
    }
    return !m_club.hasUnsavedSheets() ||
           confirm(m_tab,
                   m_club.problem() + "\n\n"_L1 + tr("If you close now, the balls that could not be stored are lost."),
                   tr("Close anyway"));
}

void ClubActions::chooseImport()
{
    const QString endings = u'*' + (scoreSheetEndings() << u".json"_s << fileEnding(FileKind::League)).join(" *"_L1);
    const QString path =
        askFileToOpen(m_tab, tr("Import games"), tr("Score sheets and leagues (%1);;All files (*)").arg(endings));
    if (!path.isEmpty()) {
        importFile(path);
    }
}

void ClubActions::importFile(const QString &path)
{
    ImportDialog dialog(m_club, path, m_tab);
    if (dialog.exec() == QDialog::Accepted) {
        emit imported();
    } else if (const auto &league = dialog.league()) {
        connect(new LeagueArrival(m_club, *league, m_tab), &LeagueArrival::arrived, this, &ClubActions::imported);
    }
}

void ClubActions::importPasted()
{
    const auto read = [cells = QGuiApplication::clipboard()->text()] {
        return ImportedFile(ScoreFile::fromPasted(cells));
    };
    if (ImportDialog(m_club, tr("copied cells"), read, m_tab).exec() == QDialog::Accepted) {
        emit imported();
    }
}

void ClubActions::exportAll()
{
    exportGames({});
}

void ClubActions::exportShown(const GameSearch &search)
{
    exportGames({.search = search});
}

void ClubActions::exportGames(const ExportChoice &choice)
{
    //: A file's name, with today's date
    const QString name = tr("games-%1").arg(m_club.context().today().toString(Qt::ISODate)) + ".xlsx"_L1;
    const auto file = askFileToSave(m_tab, tr("Export games"), name, tr("Workbooks (*.xlsx);;CSV files (*.csv)"));
    if (file) {
        saveInBackground([target = *file, choice, dataDir = m_club.context().dataDir, locale = QLocale()] {
            return exportToFile(dataDir, target, locale, choice);
        });
    }
}

void ClubActions::backUp()
{
    const QString name = u"club-%1.sqlite"_s.arg(m_club.context().today().toString(Qt::ISODate));
    const auto file = askFileToSave(m_tab, tr("Back up the club"), name, tr("Club backups (*.sqlite)"));
    if (file) {
        saveInBackground([target = *file, dataDir = m_club.context().dataDir] {
            bowling::backUp(dataDir, target);
            return ExportReport{tr("The club is backed up in %1.").arg(target.shownPath())};
        });
    }
}

void ClubActions::restore()
{
    if (RestoreDialog(m_club, m_tab).exec() == QDialog::Accepted) {
        emit statusMessage(tr("The backup has been restored."));
    }
}

void ClubActions::saveInBackground(const std::function<ExportReport()> &work)
{
    // Each has a job of its own, so that a slow disk does not hold up the next.
    auto *job = new Job(this);
    job->start([work](const JobControl &) { return work(); },
               [this, job](const JobResult<ExportReport> &result) {
                   job->deleteLater();
                   if (result.value) {
                       emit statusMessage(result.value->summary);
                       m_club.warn(result.value->warning);
                   } else {
                       showError(m_tab, result.error);
                   }
               });
}

} // namespace gamenight::bowling
