#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/league_night_view.h"
#include "bowling/view/league/league_page.h"
#include "bowling/view/league/league_setup_dialog.h"
#include "bowling/view/league/league_sharing.h"
#include "bowling/view/league/rules_dialog.h"
#include "common/model/file_kind.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace gamenight::bowling {

QAction *LeaguePage::addPageAction(const char *name, const QString &text, const std::function<void()> &work)
{
    QAction *action = menuAction(name, text, this);
    connect(action, &QAction::triggered, this, [this, work] { attempt(this, work); });
    return action;
}

void LeaguePage::makeActions()
{
    const auto setUp = [this](LeagueSetupDialog::Purpose purpose) {
        return [this, purpose] {
            const QUndoCommand *last = undoStack()->command(undoStack()->index() - 1);
            if (LeagueSetupDialog(*m_document, purpose, this).exec() != QDialog::Accepted) {
                return;
            }
            if (purpose != LeagueSetupDialog::Purpose::Change) {
                switchTo(View::LeagueNight);
                takeFocus();
            } else if (undoStack()->command(undoStack()->index() - 1) != last) {
                offerLeagueUndo(*m_document, this, tr("The league has been changed."));
            }
        };
    };
    m_leagueActions = {
        addPageAction("settingsAction", tr("&Teams, rules and weeks…"), setUp(LeagueSetupDialog::Purpose::Change)),
        addPageAction("handOverAction", tr("&Hand this league over…"), [this] { handOver(); }),
        addPageAction("newSeasonAction", tr("New &season…"), setUp(LeagueSetupDialog::Purpose::NewSeason))};
    QAction *newLeague =
        addPageAction("newLeagueAction", tr("&New league…"), setUp(LeagueSetupDialog::Purpose::NewLeague));
    m_deleteAction = addPageAction("deleteAction", tr("&Delete this league…"), [this] { deleteLeague(); });
    connect(m_setUpButton, &QPushButton::clicked, newLeague, &QAction::trigger);

    m_sharing = new LeagueSharing([this] { return season(); }, this);
    connect(m_sharing, &LeagueSharing::statusMessage, this, &Tab::statusMessage);
    m_printButton->setMenu(m_sharing->printMenu());
    m_shareButton->setMenu(m_sharing->shareMenu());

    const QList<QAction *> ofLeague = m_leagueActions + QList{newLeague, m_deleteAction};
    m_leagueButton->setMenu(new QMenu(this));
    m_leagueButton->menu()->addActions(ofLeague);
    m_menu = new QMenu(tr("&League"), this);
    m_menu->addActions(ofLeague);
    m_menu->addSeparator();
    m_menu->addActions(m_night->menuActions());
    enableActions();
}

QList<QAction *> LeaguePage::fileActions() const
{
    return m_sharing->fileActions();
}

void LeaguePage::enableActions()
{
    const bool readable = m_document->hasLeague();
    m_sharing->offerFor(readable ? &m_document->league() : nullptr);
    for (QAction *action : std::as_const(m_leagueActions)) {
        action->setEnabled(readable);
    }
    m_deleteAction->setEnabled(m_document->currentId() != 0);
    for (QAction *action : m_night->menuActions()) {
        action->setVisible(readable && view() == View::LeagueNight);
    }
}

QString LeaguePage::guidePage() const
{
    return u"league-night"_s;
}

void LeaguePage::handOver()
{
    const QString name = safeFileName(m_document->league().name) + fileEnding(FileKind::League);
    if (const auto file = askFileToSave(this, tr("Hand this league over"), name, fileFilter(FileKind::League))) {
        file->write(m_document->handOverFile());
        emit statusMessage(
            tr("Saved %1. Whoever imports it gets the whole league, its money included.").arg(file->shownPath()));
    }
}

void LeaguePage::deleteLeague()
{
    const QString question =
        tr("Delete the league %1, with its teams, schedule and standings? Its games stay in the "
           "club as practice games.\n\nA backup is made first: File > Restore a backup goes back to it.");
    if (confirm(this, question.arg(m_leagueChoice->currentText()), tr("Delete"))) {
        m_document->removeCurrent();
    }
}

} // namespace gamenight::bowling
