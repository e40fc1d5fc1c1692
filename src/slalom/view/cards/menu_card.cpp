#include "slalom/view/cards/menu_card.h"

#include "common/model/strings.h"
#include "common/view/theme.h"
#include "slalom/view/slalom_actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace gamenight::slalom {

MenuCard::MenuCard(const SlalomActions &actions, QWidget *parent)
    : Card(tr("Ways to play"), parent)
{
    setObjectName("menuCard");
    body()->setSpacing(2);
    body()->addSpacing(space::tiny);
    for (QAction *action : actions.ways) {
        body()->addWidget(addButton(action, Qt::ToolButtonTextBesideIcon, 32));
    }
    auto *levels = new QHBoxLayout;
    for (QAction *action : actions.levels) {
        levels->addWidget(addButton(action, Qt::ToolButtonTextUnderIcon, 20));
    }
    body()->addSpacing(space::medium);
    body()->addLayout(levels);
}

QWidget *MenuCard::addButton(QAction *action, Qt::ToolButtonStyle style, int iconSide)
{
    auto *button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName().replace("Action"_L1, "Button"_L1));
    button->setToolButtonStyle(style);
    button->setIconSize({iconSide, iconSide});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setRole(button, "quiet");
    return button;
}

} // namespace gamenight::slalom
