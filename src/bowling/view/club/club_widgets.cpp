#include "bowling/view/club/club_widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QTableView>

namespace gamenight::bowling {

void standFor(QPushButton &button, QAction &action)
{
    QObject::connect(&button, &QPushButton::clicked, &action, &QAction::trigger);
    QObject::connect(&action, &QAction::enabledChanged, &button, &QWidget::setEnabled);
}

void fillBelow(QTableView &table, QWidget &filler)
{
    constexpr int fewRows = 8;
    const bool isShort = table.model()->rowCount() <= fewRows;
    table.setSizePolicy(QSizePolicy::Expanding, isShort ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    filler.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    filler.setVisible(isShort);
}

void steadyCard(QWidget &card)
{
    constexpr int linesWide = 20;
    card.setMinimumWidth(linesWide * card.fontMetrics().height());
    card.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void fitToTexts(QBoxLayout &dialogLayout)
{
    constexpr int digitsWide = 60;
    dialogLayout.addStrut(digitsWide * dialogLayout.parentWidget()->fontMetrics().horizontalAdvance(u'0'));
    dialogLayout.setSizeConstraint(QLayout::SetFixedSize);
}

} // namespace gamenight::bowling
