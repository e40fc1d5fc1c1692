#pragma once

#include "common/view/card.h"

namespace gamenight::slalom {

class SlalomActions;

/// The ways to play, and the levels.
class MenuCard : public Card
{
    Q_OBJECT

public:
    MenuCard(const SlalomActions &actions, QWidget *parent);

private:
    QWidget *addButton(QAction *action, Qt::ToolButtonStyle style, int iconSide);
};

} // namespace gamenight::slalom
