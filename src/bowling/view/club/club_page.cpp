#include "bowling/view/club/club_page.h"

#include "bowling/view/club/club_document.h"

#include <QAction>

namespace gamenight::bowling {

ClubPage::ClubPage(ClubDocument &club, QWidget *parent)
    : Tab(parent)
    , m_club(club)
{
    connect(&club, &ClubDocument::changed, this, &ClubPage::noteChange);
    connect(&club, &ClubDocument::sheetSaved, this, &ClubPage::noteChange);
}

QUndoStack *ClubPage::undoStack() const
{
    return m_club.undoStack();
}

QAction *ClubPage::newAction(const char *name, const QString &text, const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    connect(action, &QAction::triggered, this, act);
    return action;
}

void ClubPage::noteChange()
{
    m_outOfDate = !isVisible();
    if (!m_outOfDate) {
        reload();
    }
}

void ClubPage::showEvent(QShowEvent *event)
{
    Tab::showEvent(event);
    if (std::exchange(m_outOfDate, false)) {
        reload();
    }
}

} // namespace gamenight::bowling
